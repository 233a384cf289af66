/** What the reader has asked for, and the shelf that keeps it when a tab closes before the answer. */

import { randomText } from "./site.js";
import { keep, keys, parse, recall } from "./store.js";
import { inTurn } from "./turns.js";

/**
 * @typedef {object} Job Plain data, so that it can be shelved.
 * @property {{command: string} & Record<string, unknown>} [do] With none, the page is only redrawn.
 * @property {string} [id] For the characters that it makes.
 * @property {string} [label] What Undo calls it, when the answer says nothing.
 * @property {string} [run] Jobs that share this are one step for Undo.
 * @property {string} [faces]
 * @property {Record<string, unknown>} [inputs]
 * @property {string} [character] Whom it is about, once shelved. Empty for the sample.
 */

/** These are about one tab, or give the reader something, so they are no use on another visit. */
const PASSING = /^(undo|redo|switch|export_.*|share_.*|copy_text)$/;

/** Ids sort by the time they were made. */
export function newId() {
  return `${Date.now().toString(36)}${randomText(1)}`;
}

/** @param {Job} job Whether it changes the character being played, and needs no other. */
export function isPersonal({ do: asked }) {
  return asked?.command === "edit" || asked?.command === "records" ||
    (asked?.command === "act" && asked.action !== "new_character");
}

/** @param {Job} job Whether it leaves the reader playing a character that it adds. */
function addsCharacter(job) {
  const adding = /^(act|copy|load_example|open_character|import_file)$/;
  return !isPersonal(job) && adding.test(job.do?.command ?? "");
}

/**
 * Keep unanswered jobs for the next page to carry out. Each tab has a shelf of its own.
 * @param {string} game
 * @param {Iterable<Job>} jobs
 * @param {string} active Who is being played as the first of them starts.
 */
export function shelve(game, jobs, active) {
  /** @type {string | undefined} Not known once a job has added a character. */
  let character = active;
  const kept = [];
  for (const job of jobs) {
    if (job.do?.command === "switch") character = String(job.do.id);
    if (!job.do || PASSING.test(job.do.command)) continue;
    kept.push({ character, ...job });
    if (addsCharacter(job) || (character === "" && isPersonal(job))) character = undefined;
  }
  if (kept.length) keep(`waiting:${game}:${newId()}`, JSON.stringify(kept));
}

/**
 * Take every tab's shelved jobs, oldest first. No other tab gets the same ones.
 * @param {string} game
 * @param {(jobs: Job[]) => void} take Called in the moment that they leave the shelf.
 */
export async function unshelve(game, take) {
  const shelves = () => keys().filter((key) => `${key}:`.startsWith(`waiting:${game}:`)).sort();
  if (!shelves().length) return;
  await inTurn(game, () => {
    const found = shelves();
    take(found.map((key) => parse(recall(key))).filter(Array.isArray).flat());
    found.forEach((key) => keep(key, null));
    return true;
  });
}
