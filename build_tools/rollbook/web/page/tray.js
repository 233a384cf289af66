/** The tray that rolls any dice and charts their odds: on the Dice page, and in a dialog elsewhere. */

import { make, on, one, valueOf } from "./dom.js";
import { log, showLog } from "./log.js";
import { morph } from "./morph.js";
import { button } from "./notices.js";
import { ask, enqueue } from "./python.js";
import { fill } from "./results.js";
import { askRoll, rollBehind, showRoll } from "./rolls.js";

const SETTINGS = ["expression", "compare", "view", "fractions"];

const dialog = make("dialog", { className: "rb-dialog md-typeset", ariaLabel: "Odds" });
/** @type {import("./rolls.js").LastRoll | undefined} The roll in the text that the tray shows. */
let source;
/** The total that the chart marks. */
let total = "";
let edits = 0;

/** The tray on the Dice page, or else the one in the dialog. */
function tray() {
  return one("form[data-widget=dice]");
}

function isOnPage() {
  return Boolean(tray()) && !dialog.isConnected;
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
  form.classList.remove("rb-stale");
  if (!answer.html) return output && fill(output, answer);
  morph([answer.html.dice]);
  const [scroller, row] = [one(".rb-tall", tray()), one("[aria-current]", tray())];
  if (scroller && row) scroller.scrollTop = row.offsetTop - scroller.clientHeight / 2;
  if (isOnPage()) writeAddress(wanted);
}

/** @param {Record<string, unknown>} wanted */
function writeAddress(wanted) {
  const state = SETTINGS.filter((name) => wanted[name]).map((name) => [name, String(wanted[name])]);
  history.replaceState(history.state, "", `#${new URLSearchParams(state)}`);
}

/** @param {HTMLInputElement} control */
function showOdds(control) {
  source = rollBehind(control);
  const kept = isOnPage() ? settings() : {};
  if (!isOnPage()) openDialog();
  enqueue(() => {
    total = control.dataset.total ?? "";
    return drawTray({ ...kept, expression: control.dataset.odds });
  });
}

/** It opens at once, and says that it is waiting until the tray is drawn in it. */
function openDialog() {
  const form = make("form", { id: "rb-dice", className: "rb-widget rb-tray rb-stale" });
  form.dataset.widget = "dice";
  dialog.replaceChildren(button("Close", () => dialog.close()), form);
  document.body.append(dialog);
  if (!dialog.open) dialog.showModal();
}

function rollInTray() {
  const expression = String(settings().expression);
  const box = one("details[open] [data-faces]", tray());
  const faces = box?.value;
  if (box === document.activeElement) box?.select();
  enqueue(async () => {
    const answer = await ask({ do: { command: "roll", expression }, faces });
    const output = one("output", tray());
    if (output) fill(output, answer);
    const rolled = answer.gives ?? {};
    total = rolled.total ?? "";
    // The same dice are also the result of the button that the tray was opened from.
    if (source && !answer.refused && rolled.expression === source.gives.expression) {
      const { button, changes } = source;
      showRoll(button, changes, await askRoll(button, changes, rolled.faces));
    } else if (!answer.refused) log(answer.say);
    await drawTray(settings());
  });
}

function clearRefusal() {
  one("output .rb-refusal", tray())?.remove();
}

/** The Dice page takes its state from its address, and hides other dice's odds meanwhile. */
function readAddress() {
  const state = new URLSearchParams(location.hash.slice(1));
  if (!isOnPage() || !SETTINGS.some((name) => state.has(name))) return;
  const wanted = Object.fromEntries(SETTINGS.map((name) => [name, state.get(name) ?? ""]));
  for (const name of ["expression", "compare"]) {
    const box = one(`[name=${name}]`, tray());
    if (box) box.value = wanted[name];
  }
  tray()?.classList.add("rb-stale");
  clearRefusal();
  total = "";
  enqueue(() => drawTray(wanted));
}

/** A page has come. */
export function arriveAtTray() {
  dialog.close();
  dialog.remove();
  source = undefined;
  total = "";
  showLog();
  readAddress();
}

export function listenToTray() {
  on("click", "[data-odds]", showOdds);
  on("submit", "[data-widget=dice]", (_, event) => {
    event.preventDefault();
    rollInTray();
  });
  on("input", "[data-widget=dice] [name]", (control) => {
    if (control.name === "expression") {
      total = "";
      clearRefusal();
    }
    const edit = ++edits;
    enqueue(() => edit === edits && drawTray(settings()));
  });
  // The menu's link to the Dice page drops the address's state, though the tray stays as it is.
  on("click", "a[href]", () => {
    const [form, hadState] = [tray(), location.hash.includes("=")];
    if (!isOnPage() || !hadState) return;
    const { pathname } = location;
    setTimeout(() => {
      const stayed = form?.isConnected && location.pathname === pathname;
      if (stayed && !location.hash) writeAddress(settings());
    });
  });
  addEventListener("hashchange", readAddress);
  dialog.onclose = () => {
    if (dialog.open) return;
    dialog.remove();
    // A roll in the tray replaces the result that opened it, to which the focus would return.
    if (document.activeElement === document.body) source?.button.focus({ preventScroll: true });
  };
  // A drag that selects text may end on the backdrop too.
  dialog.onpointerdown = (down) => {
    dialog.onclick = (up) => {
      if (down.target === dialog && up.target === dialog) dialog.close();
    };
  };
  dialog.onkeydown = (event) => event.stopPropagation(); // The theme's keys turn the page.
}
