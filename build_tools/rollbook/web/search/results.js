/** Fills the search dialog as the reader types. It is fetched when the dialog first opens. */

import { all, around, make } from "../page/dom.js";
import { root } from "../page/site.js";

const AT_ONCE = 20; // results

const status = make("p", { className: "rb-search-status", role: "status" });
const list = make("ol");
const more = make("button", { type: "button", hidden: true }, "More results");
const found = make("div", { className: "rb-search-results" }, list, more);

/** @type {Worker | undefined} */
let worker;
/** @type {HTMLInputElement} */
let input;
/** The request that the worker is busy with. One at a time, so fast typing builds no queue. */
let asked = "";
let most = AT_ONCE;
/** Enter was pressed before the results came. */
let wantsFirst = false;

/**
 * Call this whenever the dialog opens.
 * @param {HTMLDialogElement} dialog
 * @param {HTMLInputElement} box
 */
export function showResults(dialog, box) {
  input = box;
  if (!found.isConnected) listen(dialog);
  ask();
}

/** @param {HTMLDialogElement} dialog */
function listen(dialog) {
  dialog.append(status, found);
  input.oninput = () => {
    most = AT_ONCE;
    wantsFirst = false;
    found.scrollTop = 0;
    ask();
  };
  more.onclick = () => {
    all("a", list).at(-1)?.focus();
    most += AT_ONCE;
    ask();
  };
  list.onclick = ({ target, ctrlKey, metaKey }) => {
    if (around(target, "a") && !ctrlKey && !metaKey) dialog.close();
  };
  dialog.addEventListener("close", () => wantsFirst = false);
  dialog.onkeydown = pressKey;
}

/** @param {KeyboardEvent} event */
function pressKey(event) {
  if (event.isComposing || event.ctrlKey || event.metaKey) return;
  const stops = [input, ...all("a, button:not([hidden])", found)];
  const place = stops.findIndex((each) => each === event.target);
  if (event.key === "ArrowDown" || event.key === "ArrowUp") {
    event.preventDefault();
    stops[place + (event.key === "ArrowDown" ? 1 : -1)]?.focus();
  } else if (/^(\S|Backspace)$/.test(event.key)) {
    input.focus();
  }
}

/** Follow the best result, as soon as there is one for what is typed. */
export function openFirst() {
  wantsFirst = Boolean(asked);
  if (!asked) list.querySelector("a")?.click();
}

function request() {
  return { query: input.value, page: location.pathname.slice(root.pathname.length), most };
}

function ask() {
  if (asked) return;
  worker ??= startWorker();
  asked = JSON.stringify(request());
  worker.postMessage(request());
}

function startWorker() {
  status.textContent = "Reading the site…";
  const started = new Worker(new URL("../search/worker.js", import.meta.url), { type: "module" });
  started.onerror = fail;
  started.onmessage = ({ data }) => {
    if (!data) return fail();
    const isStale = asked !== JSON.stringify(request());
    asked = "";
    if (isStale) return ask();
    draw(data);
    if (wantsFirst) openFirst();
  };
  return started;
}

/** The next key tries again. */
function fail() {
  worker?.terminate();
  worker = undefined;
  asked = "";
  status.textContent = "Search could not be loaded. Check your connection, and try again.";
}

/** @param {import("./finder.js").Answer} answer */
function draw({ results, count, isNear }) {
  const focused = all("a", list).findIndex((link) => link === document.activeElement);
  list.replaceChildren(...results.map(itemFor));
  all("a", list)[focused]?.focus();
  more.hidden = count <= most;
  if (!input.value.trim()) status.textContent = "Type the name of a rule, or any words in it.";
  else if (!count) status.textContent = "Nothing found.";
  else if (isNear) status.textContent = "No exact match. These are the nearest.";
  else status.textContent = count === 1 ? "1 result" : `${count} results`;
}

/** @param {import("./finder.js").Result} result */
function itemFor({ url, name, trail, excerpt }) {
  const link = make(
    "a",
    { href: root.href + url },
    make("strong", {}, ...withMarks(name)),
    make("small", {}, trail.filter(Boolean).join(" › ")),
    make("span", {}, ...withMarks(excerpt)),
  );
  return make("li", {}, link);
}

/** @param {string[]} pieces */
function withMarks(pieces) {
  return pieces.map((piece, place) => place % 2 ? make("mark", {}, piece) : piece);
}
