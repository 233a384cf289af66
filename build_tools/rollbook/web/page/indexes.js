/** Sorts and filters a catalogue's index. The page's address keeps what the reader has chosen. */

import { all, on, one } from "./dom.js";

/**
 * @typedef {object} Row
 * @property {HTMLTableRowElement} element
 * @property {string} words All that it says, as `plain` has it.
 * @property {string[]} texts By column.
 * @property {number[]} numbers By column; NaN where there is none.
 */

const CONTROL = ".rb-index-controls [name]";
const SCREENFUL = 20; // rows
const collator = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" });

/** @type {Row[]} In the book's order. */
let rows = [];
/** @type {Row[]} In the order of the table. */
let sorted = [];
let sortedBy = "";
let timer = 0;

/** @param {string} text */
function plain(text) {
  return text.normalize("NFKD").replace(/[\p{M}'’]/gu, "").toLowerCase();
}

/** @param {HTMLTableRowElement} element */
function rowOf(element) {
  const cells = [...element.cells].slice(0, -1);
  const texts = cells.map((cell) => cell.textContent ?? "");
  const numbers = cells.map((cell) => Number(cell.dataset.number));
  return { element, words: plain(texts.join(" ")), texts, numbers };
}

/** @param {string} key */
function columnOf(key) {
  return all("[data-sort]").findIndex((button) => button.dataset.sort === key);
}

/** @param {string} typed Such as "3", "0.5" or "1/4". */
function numberIn(typed) {
  const [top, bottom] = typed.replace("−", "-").replace(/,(?=\d{3})/g, "").split("/");
  return parseFloat(top.replace(",", ".")) / (Number(bottom) || 1);
}

/**
 * @param {HTMLInputElement} control
 * @returns {((row: Row) => boolean) | null} Nothing, if the control leaves out no row.
 */
function testOf(control) {
  const [key, way] = control.name.split(".");
  const [typed, limit] = [control.value.trim(), numberIn(control.value)];
  const isNoNumber = Boolean(typed) && (way === "min" || way === "max") && isNaN(limit);
  control.ariaInvalid = isNoNumber ? "true" : null;
  if (!typed || isNoNumber || control.name === "sort") return null;
  const [column, words] = [columnOf(key), plain(typed).split(/\s+/)];
  if (way === "min") return (row) => row.numbers[column] >= limit;
  if (way === "max") return (row) => row.numbers[column] <= limit;
  if (way === "is") return (row) => row.texts[column] === control.value;
  if (way === "has") return (row) => words.every((word) => plain(row.texts[column]).includes(word));
  return (row) => words.every((word) => row.words.includes(word));
}

/** @param {string} order A column's key, after a minus sign if it falls. Blanks come last. */
function sort(order) {
  const [column, sign] = [columnOf(order.replace(/^-/, "")), order.startsWith("-") ? -1 : 1];
  /** @param {Row} row */
  const rank = (row) => Number(isNaN(row.numbers[column])) + Number(!row.texts[column]);
  sortedBy = order;
  sorted = column < 0 ? rows : rows.toSorted((a, b) =>
    rank(a) - rank(b) ||
    sign *
      (a.numbers[column] - b.numbers[column] || collator.compare(a.texts[column], b.texts[column]))
  );
  one(".rb-index tbody")?.replaceChildren(...sorted.map((row) => row.element));
  all(".rb-index th[scope=col]").forEach((head, index) => {
    head.ariaSort = index !== column ? null : sign > 0 ? "ascending" : "descending";
  });
}

/**
 * Show what the controls ask for.
 * @param {number} redrawn How many of the matching rows to bring up to date, from the top.
 */
function update(redrawn = Infinity, problem = "") {
  const { total, most } = one(".rb-index")?.dataset ?? {};
  const order = one(`${CONTROL}[name=sort]`)?.value ?? "";
  if (order !== sortedBy || sorted.length !== rows.length) sort(order);
  const tests = all(CONTROL).flatMap((control) => testOf(control) ?? []);
  let count = 0;
  for (const row of sorted) {
    const hidden = !tests.every((test) => test(row)) || ++count > Number(most);
    if (count <= redrawn && row.element.hidden !== hidden) row.element.hidden = hidden;
  }
  const share = count === Number(total) ? `${total} records` : `${count} of ${total} records`;
  const cut = count > Number(most) ? `. The first ${most} are shown` : "";
  one(".rb-index [role=status]")?.replaceChildren(share + cut + problem);
  one("[data-clear]")?.toggleAttribute("hidden", !all(CONTROL).some((control) => control.value));
}

/** The rows in view change at once. The others, and the address, follow when typing pauses. */
function change() {
  update(SCREENFUL);
  const index = one(".rb-index");
  clearTimeout(timer);
  timer = setTimeout(() => {
    if (!index?.isConnected) return;
    update();
    const url = new URL(location.href);
    const chosen = all(CONTROL).filter((control) => control.value);
    url.search = String(new URLSearchParams(chosen.map(({ name, value }) => [name, value])));
    history.replaceState(history.state, "", url);
  }, 150);
}

/** A page has come, which may be an index. */
export async function arriveAtIndex() {
  const index = one(".rb-index");
  if (!index) return;
  const given = new URLSearchParams(location.search);
  for (const control of all(CONTROL)) {
    control.value = given.get(control.name) ?? control.value;
    if (control.value) control.closest("details")?.setAttribute("open", "");
  }
  rows = sorted = [...index.querySelectorAll("tbody > tr")].map((row) =>
    rowOf(/** @type {HTMLTableRowElement} */ (row))
  );
  sortedBy = "";
  update();
  if (!index.dataset.more) return;
  try {
    const more = document.createElement("tbody");
    more.innerHTML = await (await fetch(index.dataset.more)).json();
    if (!index.isConnected) return;
    rows = [...rows, ...[...more.rows].map(rowOf)];
    update();
  } catch {
    if (index.isConnected) update(Infinity, ". The rest could not be fetched");
  }
}

export function listenToIndexes() {
  on("input", CONTROL, change);
  on("click", ".rb-index [data-sort]", ({ dataset: { sort: key } }) => {
    const order = one(`${CONTROL}[name=sort]`);
    if (order) order.value = order.value === key ? `-${key}` : key ?? "";
    change();
  });
  on("click", ".rb-index [data-clear]", () => {
    for (const control of all(CONTROL)) control.value = "";
    one(CONTROL)?.focus();
    change();
  });
}
