/** The buttons of picks, rows and tracks, and the search for a row to add. Loaded where needed. */

import { around, on, one } from "./dom.js";
import { gameOf } from "./game.js";
import { notice } from "./notices.js";
import { enqueue } from "./python.js";

/** What these say is shown as a notice, since their row goes, or a link comes with it. */
const TOLD_APART = ["remove", "split_earlier", "share"];

/** @param {Element} control The output beside it. */
function outputOf(control) {
  return one(":scope > output", around(control, ".rb-record, .rb-adding, .rb-record-inputs"));
}

/**
 * @param {HTMLInputElement} button
 * @param {MouseEvent} event
 */
function press(button, event) {
  const { verb = "", path, way, catalogue, typed } = button.dataset;
  // A double click does a thing once, but a row may be moved several places.
  if (event.detail > 1 && verb !== "move") return;
  const box = one("[data-adds]", around(button, ".rb-adding"));
  const words = typed ?? (verb === "add" ? box?.value : undefined);
  notice("reply");
  const command = { command: "records", verb, path, way, catalogue, typed: words };
  const output = TOLD_APART.includes(verb) ? null : outputOf(button);
  gameOf(button).send({ do: command }, output);
  if (!box) return;
  if (verb === "add") box.value = "";
  closeSuggestions(box);
  if (verb === "add" && !typed) enqueue(() => giveBackIfRefused(box, words ?? "", output));
}

/**
 * @param {HTMLInputElement} box
 * @param {string} words
 * @param {Element | null} output
 */
function giveBackIfRefused(box, words, output) {
  if (one(".rb-refusal", output)) box.value ||= words;
}

/**
 * @param {HTMLInputElement} button
 * @param {MouseEvent} event
 */
function act(button, event) {
  if (event.detail > 1) return;
  const { rowAction: action, rowInput, row } = button.dataset;
  const game = gameOf(button);
  const inputs = { ...game.inputs, [`${action}.${rowInput}`]: row };
  notice("reply");
  game.send({ do: { command: "act", action }, inputs }, outputOf(button));
}

/**
 * @param {HTMLInputElement} box
 * @param {MouseEvent} event
 */
function mark(box, event) {
  if (event.detail > 1) return;
  const { track: field, label } = box.dataset;
  const command = { command: "edit", field, value: box.value };
  gameOf(box).send({ do: command, label: `the change to ${label}.` });
}

/** @type {WeakMap<Element, object>} Each box's latest search. An older one is not shown. */
const searches = new WeakMap();

/** @param {HTMLInputElement} box */
function closeSuggestions(box) {
  searches.delete(box);
  one(".rb-found", around(box, ".rb-adding"))?.replaceChildren();
}

/** @param {HTMLInputElement} box */
function suggest(box) {
  const search = { command: "records", verb: "search", path: box.name, typed: box.value };
  searches.set(box, search);
  enqueue(async () => {
    if (searches.get(box) !== search) return;
    const { result = "" } = await gameOf(box).ask(search);
    const found = one(".rb-found", around(box, ".rb-adding"));
    if (found && searches.get(box) === search) found.innerHTML = result;
  });
}

on("click", "[data-verb]", press);
on("click", "[data-row-action]", act);
on("click", "[data-track]", mark);
on("input", "[data-adds]", suggest);
on("click", "[data-adds]", suggest);
on("keydown", "[data-adds]", (box, { key, isComposing }) => {
  if (key === "Escape") closeSuggestions(box);
  if (key === "Enter" && !isComposing) one("[data-verb=add]", box.parentElement)?.click();
});
// A box of one line would run pasted lines together.
on("paste", "[data-adds]", (box, event) => {
  const lines = event.clipboardData?.getData("text").split(/[\r\n]+/).filter(Boolean) ?? [];
  if (lines.length < 2) return;
  event.preventDefault();
  box.setRangeText(lines.join("; "), box.selectionStart ?? 0, box.selectionEnd ?? 0, "end");
});
// After the click, so that what was aimed at does not move from under the pointer.
document.addEventListener("click", ({ target }) => {
  const box = one(".rb-adding:has(.rb-found > *) [data-adds]");
  if (box && !around(box, ".rb-adding")?.contains(/** @type {Node} */ (target))) {
    closeSuggestions(box);
  }
});
