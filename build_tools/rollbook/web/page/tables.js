/** Roll tables. Python rolls them through, and says which rows to mark. */

import { all, around, on, one } from "./dom.js";
import { gameOf } from "./game.js";
import { log } from "./log.js";
import { enqueue } from "./python.js";
import { deliver } from "./results.js";
import { awaitResult, replaceResult } from "./rolls.js";
import { stopWaiting } from "./waiting.js";

/**
 * @typedef {object} Drawn What an answer gives. See engine/requests/tables.py.
 * @property {unknown[]} lines For Python, to keep those that are held.
 * @property {[table: string, row: number, columns: number[]][]} places
 * @property {string} text
 */

const TABLE = "[data-table]";

/** @type {WeakMap<Element, Drawn>} Each table's last result. */
const results = new WeakMap();

/** @param {string} id */
function tableWith(id) {
  return one(`[data-table="${id}"]`);
}

/** @param {HTMLInputElement} control A table's button, a Reroll in its result, or one of its boxes. */
function draw(control) {
  const table = control.dataset.draw ? tableWith(control.dataset.draw) : around(control, TABLE);
  const bar = one(".rb-table-bar", table);
  const output = one("output", bar);
  if (!table || !output) return;
  const faces = one("details[open] [data-faces]", bar)?.value;
  const command = {
    command: "draw",
    table: table.dataset.table,
    column: one("[data-column]", bar)?.value,
    modifier: one("[data-modifier]", bar)?.value,
    held: all("[data-hold]:checked", bar).map((box) => Number(box.dataset.hold)),
    only: control.dataset.reroll ? Number(control.dataset.reroll) : null,
  };
  awaitResult(output);
  enqueue(async () => {
    const lines = results.get(table)?.lines;
    const answer = await gameOf(table).ask({ ...command, lines }, faces);
    const problem = one(".rb-problem", bar);
    if (problem) problem.textContent = answer.refused ? answer.say : "";
    if (answer.refused) return stopWaiting(output); // The last result stays: some may be held.
    const drawn = /** @type {Drawn} */ (/** @type {unknown} */ (answer.gives));
    mark(results.get(table)?.places ?? [], drawn.places);
    results.set(table, drawn);
    replaceResult(output, answer);
    log(answer.say);
  });
}

/**
 * @param {Drawn["places"]} old
 * @param {Drawn["places"]} places
 */
function mark(old, places) {
  for (const [id] of [...old, ...places]) {
    all("[aria-current]", tableWith(id)).forEach((element) => element.ariaCurrent = null);
  }
  for (const [id, number, columns] of places) {
    const row = all("tbody > tr, :scope > :is(ol, ul) > li", tableWith(id))[number];
    const marked = columns.length ? columns.map((column) => row?.children[column]) : [row];
    for (const element of marked) element?.setAttribute("aria-current", "true");
  }
}

/** @param {HTMLInputElement} button */
function copy(button) {
  const text = results.get(around(button, TABLE) ?? button)?.text ?? "";
  const copied = deliver({ say: "", gives: { copy: text } }, "");
  button.nextElementSibling?.remove();
  if (copied) button.after(copied);
}

export function listenToTables() {
  on("click", "[data-draw], [data-reroll]", draw);
  on("keydown", ".rb-table-bar :is([data-faces], [data-modifier])", (box, event) => {
    if (event.key === "Enter") draw(box);
  });
  on("click", "[data-copy-drawn]", copy);
}
