/** The stored side of a job: the documents that it is about, and storing its answer. */

import { saveBackup } from "./backup.js";
import { isPersonal } from "./jobs.js";
import { button, notice } from "./notices.js";
import { parse, TABLE } from "./store.js";

/**
 * @typedef {import("./game.js").Game} Game
 * @typedef {import("./jobs.js").Job} Job
 * @typedef {import("./python.js").Answer} Answer
 * @typedef {import("./drawing.js").Scene} Scene
 */

/** @param {Job} job */
export function wayOf(job) {
  const command = job.do?.command;
  return command === "undo" || command === "redo" ? command : null;
}

/**
 * The stored documents that a job is about.
 * @param {Game} game
 * @param {Job} job
 * @param {boolean} hasRoster
 * @returns {Scene}
 */
export function sceneFor({ store, inputs: typed }, job, hasRoster) {
  const inputs = job.inputs ?? { ...typed };
  const everybody = hasRoster || (job.do && !isPersonal(job));
  const named = new Set(Object.values(inputs));
  const party = store.ids().filter((id) => everybody || named.has(id));
  const active = job.character ?? store.active;
  const texts = Object.fromEntries([active, TABLE, ...party].map((id) => [id, store.read(id)]));
  return { texts, active, party, inputs };
}

/**
 * @param {Game} game
 * @param {Job} job
 * @param {Scene} scene
 */
export function requestFor({ id, store, history }, job, { texts, active, party, inputs }) {
  const way = wayOf(job);
  const mayAdd = job.do && !(isPersonal(job) && texts[active]);
  return {
    ...job,
    do: way ? { command: way, ...history.next(way) } : job.do,
    game: id,
    character: parse(texts[active]),
    table: parse(texts[TABLE]),
    party: party.map((id) => parse(texts[id])),
    names: mayAdd ? store.names().map(([, name]) => name) : [],
    inputs,
  };
}

/**
 * @param {Answer} answer
 * @returns {Record<string, string | null>} What it stores, by id. Null deletes.
 */
export function textsOf({ saves = [], raw = {} }) {
  const documents = [...saves.map((each) => [each.id, each]), ...Object.entries(raw)];
  return Object.fromEntries(
    documents.map(([id, each]) => [id, each === null ? null : JSON.stringify(each)]),
  );
}

/**
 * Store an answer, and note the step for Undo.
 * @param {Game} game
 * @param {Job} job
 * @param {Answer} answer
 */
export function save({ id, store, history }, job, answer) {
  const texts = textsOf(answer);
  const earlier = Object.fromEntries(Object.keys(texts).map((id) => [id, store.read(id)]));
  const before = { texts: earlier, active: store.active };
  if (!store.active) navigator.storage?.persist?.().catch(() => {});
  if (!store.write(texts)) {
    notice(
      "storage",
      "Characters are saved in this browser only, and its storage is full or switched off. " +
        "Your latest changes last until this page closes. ",
      button("Export all", () => saveBackup(id)),
    );
  }
  const way = wayOf(job);
  // A shelved job about somebody else leaves the reader with whom they are playing.
  const switched = answer.active === job.character ? "" : answer.active;
  store.play((way ? history.moved(way) : switched) || store.active);
  if (way || Object.keys(texts).every((id) => texts[id] === earlier[id])) return;
  const say = answer.say || job.label || "a change";
  history.record({ before, after: { texts, active: store.active }, say, run: job.run });
}
