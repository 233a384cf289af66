/** Roll buttons in the text. Python rolls them, and the page shows what it answers. */

import { all, around, make, on } from "./dom.js";
import { gamesOnPage } from "./game.js";
import { log } from "./log.js";
import { ask, enqueue } from "./python.js";
import { fill } from "./results.js";
import { parse } from "./store.js";
import { startWaiting, stopWaiting } from "./waiting.js";

/** @typedef {{edge?: number, modifier?: number}} Changes What the reader has tapped. */

/**
 * @typedef {object} LastRoll
 * @property {HTMLInputElement} button
 * @property {Changes} changes
 * @property {Record<string, string>} gives What the answer gave: the expression and the faces.
 */

/** @type {WeakMap<Element, LastRoll>} By the output that shows it. */
const lastRolls = new WeakMap();
/** @type {Record<string, string>} What the reader has typed for each named modifier. */
let typed = {};

/**
 * @param {Element} control Anything in a result.
 * @returns {LastRoll | undefined}
 */
export function rollBehind(control) {
  return lastRolls.get(around(control, "output") ?? control);
}

/**
 * @param {HTMLInputElement} button
 * @param {Changes} changes
 */
export function askRoll(button, changes, faces = "") {
  const { dice: expression = "", bands = "[]", doubt = "" } = button.dataset;
  const wanted = { expression, bands: parse(bands), doubt, typed, adjustable: true, ...changes };
  const command = { command: "roll", ...wanted };
  const games = gamesOnPage();
  return games.length === 1 ? games[0].ask(command, faces) : ask({ do: command, faces });
}

/**
 * Put an answer beside its button, and in the log.
 * @param {HTMLInputElement} button
 * @param {Changes} changes
 * @param {import("./python.js").Answer} answer
 */
export function showRoll(button, changes, answer) {
  const output = outputOf(button);
  const hadFocus = output.contains(document.activeElement);
  replaceResult(output, answer);
  if (hadFocus && !output.contains(document.activeElement)) button.focus({ preventScroll: true });
  const gives = answer.refused ? lastRolls.get(output)?.gives : answer.gives;
  lastRolls.set(output, { button, changes, gives: gives ?? {} });
  if (button.dataset.roll) markBands(button.dataset.roll, answer.gives?.bands ?? "");
  if (!answer.refused) log(answer.say);
}

/**
 * Mark the rule's own words for the results that a roll came to, such as its "7-9".
 * @param {string} roll Its id.
 * @param {string} numbers Of those bands, with spaces between.
 */
function markBands(roll, numbers) {
  for (const words of all(`[data-band-of="${roll}"]`)) {
    words.ariaCurrent = numbers.split(" ").includes(words.dataset.band ?? "") ? "true" : null;
  }
}

/**
 * Say that a result is on its way, if Python is still starting.
 * @param {Element} output
 */
export function awaitResult(output) {
  if (!startWaiting(output)) return;
  output.after(make("span", { className: "rb-pending" }, " Rolling, once the dice have loaded… "));
}

/**
 * The keyboard's focus stays on the same control of the new result.
 * @param {Element} output
 * @param {import("./python.js").Answer} answer
 */
export function replaceResult(output, answer) {
  const controls = () => all(":is(button, input):not([data-dice], [data-odds])", output);
  const focused = controls().findIndex((control) => control === document.activeElement);
  fill(output, answer);
  stopWaiting(output);
  controls()[focused]?.focus({ preventScroll: true });
}

/**
 * A live region must be in the page before its text is, to be announced.
 * @param {Element} button
 */
function outputOf(button) {
  const next = button.nextElementSibling;
  if (next?.matches("output")) return next;
  const output = make("output", { className: "rb-inline" });
  button.after(output);
  return output;
}

/**
 * @param {HTMLInputElement} button
 * @param {Changes} changes
 */
async function roll(button, changes, faces = "") {
  showRoll(button, changes, await askRoll(button, changes, faces));
}

/**
 * Roll a result's button again, with its earlier changes and some more.
 * @param {Element} control In that result.
 * @param {(earlier: Changes) => Changes} more
 * @param {boolean} sameDice
 */
function change(control, more, sameDice) {
  const output = around(control, "output");
  enqueue(async () => {
    const last = output && lastRolls.get(output);
    if (!last) return;
    const changes = { ...last.changes, ...more(last.changes) };
    await roll(last.button, changes, sameDice ? last.gives.faces : "");
  });
}

/** A page has come, which may be another game's. */
export function arriveAtRolls() {
  typed = {};
}

export function listenToRolls() {
  on("click", "button[data-dice]:not([data-draw])", (button) => {
    awaitResult(outputOf(button));
    enqueue(() => roll(button, {}));
  });
  on("click", "[data-edge]", (button) => {
    change(button, () => ({ edge: Number(button.dataset.edge) }), false);
  });
  on("click", "[data-add]", (button) => {
    change(
      button,
      ({ modifier = 0 }) => ({ modifier: modifier + Number(button.dataset.add) }),
      true,
    );
  });
  on("change", "[data-blank]", (box) => {
    typed = { ...typed, [box.dataset.blank ?? ""]: box.value };
    change(box, () => ({}), true);
  });
}
