/** Roll buttons in the text, roll tables, and the tray that shows a roll's odds. */

import { all, around, make, on, one, valueOf } from "./dom.js";
import { morph } from "./morph.js";
import { button } from "./notices.js";
import { ask, enqueue } from "./python.js";
import { fill } from "./results.js";
import { keep, parse, recall } from "./store.js";

const LOG_LENGTH = 100;
const SETTINGS = ["expression", "compare", "view", "fractions"];

const dialog = make("dialog", { className: "rb-dialog md-typeset", ariaLabel: "Odds" });
/** @type {HTMLInputElement | null} The button in the text whose roll the tray shows. */
let source = null;
/** @type {WeakMap<Element, HTMLInputElement>} Each result's button. */
const buttons = new WeakMap();
let total = "";
let edits = 0;

/**
 * @param {string} expression
 * @param {HTMLInputElement | null} control A roll button, which gets the result beside it.
 */
async function roll(expression, control, faces = "") {
  const table = control?.hasAttribute("data-rolls-table") ? around(control, "[data-rows]") : null;
  /** @type {[totals: unknown, row: number, firstCell: number, endCell: number][]} */
  const entries = parse(table?.dataset.rows ?? "[]");
  const rows = entries.map(([totals]) => totals);
  const answer = await ask({ do: { command: "roll", expression, rows }, faces });
  if (!answer.refused) log(answer.say);
  if (!control) return answer;
  const output = outputOf(control);
  fill(output, answer);
  if (table && !answer.refused) markRow(table, entries[answer.row ?? -1] ?? [], output);
  return answer;
}

/** @param {HTMLInputElement} control */
function outputOf(control) {
  const table = control.hasAttribute("data-rolls-table") &&
    one("output", around(control, "[data-rows]"));
  const next = control.nextElementSibling;
  const output = table ||
    (next?.matches("output") ? next : make("output", { className: "rb-inline" }));
  if (!output.isConnected) control.after(output);
  buttons.set(output, control);
  return output;
}

/**
 * @param {Element} table
 * @param {[unknown?, number?, number?, number?]} entry
 * @param {Element} output
 */
function markRow(table, [, number, firstCell, endCell], output) {
  all(".rb-inline", table).forEach((old) => old.remove());
  const rows = all("tbody tr", table);
  rows.forEach((row, index) => row.ariaCurrent = index === number ? "true" : null);
  const row = rows[number ?? -1];
  const line = make("span", { className: "rb-line rb-say" });
  output.append(line);
  if (!row) return line.append("No row covers this total.");
  // The result is repeated beside the button, since its row may be a long way down.
  for (const cell of all("td", row).slice(firstCell, endCell)) {
    line.append(...cell.cloneNode(true).childNodes, " · ");
  }
  line.lastChild?.remove();
  for (const inner of all("[data-dice]", line)) inner.click();
}

/** @param {string} [line] With none, the log is only shown. */
function log(line) {
  const old = parse(recall("log"));
  const lines = [...(line ? [line] : []), ...(Array.isArray(old) ? old : [])].slice(0, LOG_LENGTH);
  if (line) keep("log", JSON.stringify(lines));
  one("[data-log]")?.replaceChildren(...lines.map((line) => make("li", {}, String(line))));
}

/** The tray on the Dice page, or else the one in the dialog. */
function tray() {
  return one("form[data-widget=dice]");
}

function settings() {
  return Object.fromEntries(SETTINGS.map((name) => [name, valueOf(one(`[name=${name}]`, tray()))]));
}

/** @param {Record<string, unknown>} wanted */
async function drawTray(wanted) {
  const edit = edits;
  const answer = await ask({ do: { command: "odds", total, ...wanted } });
  const form = tray();
  const output = one("output", form);
  if (!form || edit !== edits) return; // The reader has typed on, and a newer drawing is due.
  if (!answer.html) return output && fill(output, answer);
  morph([answer.html.dice]);
  const [scroller, row] = [one(".rb-tall", tray()), one("[aria-current]", tray())];
  if (scroller && row) scroller.scrollTop = row.offsetTop - scroller.clientHeight / 2;
  if (dialog.isConnected) return;
  const state = SETTINGS.map((name) => [name, String(wanted[name] || "")]).filter(([, v]) => v);
  history.replaceState(history.state, "", `#${new URLSearchParams(state)}`);
}

/** @param {HTMLInputElement} control */
function showOdds(control) {
  source = buttons.get(around(control, "output") ?? control) ?? null;
  enqueue(async () => {
    total = control.dataset.total ?? "";
    if (tray() && !dialog.isConnected) {
      return drawTray({ ...settings(), expression: control.dataset.odds });
    }
    const form = make("form", { id: "rb-dice" });
    form.dataset.widget = "dice";
    dialog.replaceChildren(button("Close", () => dialog.close()), form);
    document.body.append(dialog);
    if (!dialog.open) dialog.showModal();
    await drawTray({ expression: control.dataset.odds });
  });
}

function rollInTray() {
  const expression = String(settings().expression);
  const box = one("details[open] [data-faces]", tray());
  const faces = box?.value;
  if (box === document.activeElement) box?.select();
  enqueue(async () => {
    const same = source?.dataset.dice?.replace(/\s/g, "") === expression.replace(/\s/g, "");
    const answer = await roll(expression, same ? source : null, faces);
    const output = one("output", tray());
    if (output) fill(output, answer);
    total = answer.total ?? "";
    await drawTray(settings());
  });
}

/** A page has come: the Dice page takes its state from the link. */
export function arriveAtDice() {
  dialog.close();
  dialog.remove();
  source = null;
  log();
  const state = new URLSearchParams(location.hash.slice(1));
  if (!tray() || !SETTINGS.some((name) => state.has(name))) return;
  total = "";
  enqueue(() =>
    drawTray(Object.fromEntries(SETTINGS.map((name) => [name, state.get(name) ?? ""])))
  );
}

export function listenToDice() {
  on("click", "button[data-dice]", (control) => {
    outputOf(control); // A live region must be in the page before its text is, to be announced.
    enqueue(() => roll(control.dataset.dice ?? "", control));
  });
  on("click", "[data-odds]", showOdds);
  on("submit", "[data-widget=dice]", (_, event) => {
    event.preventDefault();
    rollInTray();
  });
  on("input", "[data-widget=dice] [name]", (control) => {
    if (control.name === "expression") total = "";
    const edit = ++edits;
    enqueue(() => edit === edits && drawTray(settings()));
  });
  on("click", "[data-clear-log]", () => {
    keep("log", null);
    log();
  });
  addEventListener("hashchange", arriveAtDice);
  dialog.onclose = () => {
    if (dialog.open) return;
    dialog.remove();
    // A roll in the tray replaces the result that opened it, to which the focus would return.
    if (document.activeElement === document.body) source?.focus({ preventScroll: true });
  };
  // A drag that selects text may end on the backdrop too.
  dialog.onpointerdown = (down) => {
    dialog.onclick = (up) => {
      if (down.target === dialog && up.target === dialog) dialog.close();
    };
  };
  dialog.onkeydown = (event) => event.stopPropagation(); // The theme's keys turn the page.
}
