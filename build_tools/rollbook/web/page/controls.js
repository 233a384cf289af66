/** Turns the reader's presses, files and links in a game's widgets into jobs. */

import { readBackup, saveBackup } from "./backup.js";
import { all, around, on, one } from "./dom.js";
import { hold } from "./drafts.js";
import { showPicks } from "./drawing.js";
import { gameOf, gamesOnPage } from "./game.js";
import { notice } from "./notices.js";
import { enqueue } from "./python.js";
import { prefix } from "./site.js";
import { startWaiting, stopWaiting } from "./waiting.js";

/** Readers press these several times in a row on purpose. */
const REPEATED = "[data-do=undo], [data-do=redo]";

/**
 * @param {Element} control
 * @param {{command: string} & Record<string, unknown>} command
 * @param {Record<string, unknown>} tapped
 */
export function send(control, command, tapped = {}) {
  const game = gameOf(control);
  // A prompt goes once it is obeyed, so its result is shown as a notice.
  const box = control.matches("[data-prompt]") ? null : around(control, ".rb-action");
  const faces = one("[data-faces]", box);
  const inputs = { ...game.inputs, ...tapped };
  // Faces are for one roll, and only while the reader can see them.
  const typed = faces && !faces.closest("details:not([open])") ? faces.value : "";
  const output = one("output", box);
  game.send({ do: command, faces: typed, inputs }, output);
  if (output) {
    startWaiting(output);
    enqueue(() => stopWaiting(output));
  }
  faces?.select();
}

/** @type {Element | null} */
let lastPressed = null;

/**
 * @param {HTMLInputElement} control
 * @param {MouseEvent} event
 */
function press(control, event) {
  // A double click does a thing once, even if its second click is over another button by then.
  if (event.detail > 1 && !(control === lastPressed && control.matches(REPEATED))) return;
  lastPressed = control;
  const game = gameOf(control);
  // Named one by one, since the theme and browser extensions add data attributes of their own.
  const { do: command = "", id, action, name, link, count, accepted } = control.dataset;
  notice("reply");
  game.commit();
  if (command === "import") one("#rb-import")?.click();
  else if (command === "print") print();
  else if (command === "export_all") game.whenSaved(() => saveBackup(game.id));
  else if (command === "switch") game.send({ do: { command, id } });
  else send(control, { command, action, name, link, count, accepted, ids: idsFor(control) });
}

/** @param {HTMLInputElement} control The characters that a button is about, in the order shown. */
function idsFor(control) {
  const { ids, id, do: command } = control.dataset;
  if (ids !== undefined) return all("[data-pick]:checked").map((box) => box.dataset.pick);
  if (command === "delete") return [gameOf(control).store.active];
  return id ? [id] : undefined;
}

/** @type {HTMLInputElement[]} The tiles tapped so far, in order. */
let tapped = [];

/**
 * @param {HTMLInputElement} tile
 * @param {MouseEvent} event
 */
function tap(tile, event) {
  if (event.detail > 1) return;
  const group = around(tile, "[data-taps]");
  const names = group?.dataset.taps?.split(" ") ?? [];
  const action = around(tile, ".rb-action")?.dataset.action;
  const others = tapped.filter((each) =>
    each !== tile && group?.contains(each) && each.ariaPressed === "true"
  );
  tapped.forEach((each) => each.ariaPressed = "false");
  tapped = tapped.includes(tile) ? others : [...others, tile];
  if (tapped.length < names.length) return tapped.forEach((each) => each.ariaPressed = "true");
  const inputs = names.map((name, index) => [`${action}.${name}`, tapped[index].dataset.tile]);
  tapped = [];
  send(tile, { command: "act", action }, Object.fromEntries(inputs));
}

/** @param {HTMLInputElement} control */
async function importFile(control) {
  const file = control.files?.[0];
  if (!file) return;
  const text = await readBackup(file);
  if (text !== null) gameOf(control).send({ do: { command: "import_file", text } });
  control.value = "";
}

/** A link's fragment may carry a character or rulings. It is used once, then taken off. */
export function openLink() {
  const match = /^#(character|rulings)=(.*)/.exec(location.hash);
  const [game] = gamesOnPage();
  if (!match || !game) return;
  history.replaceState(history.state, "", location.pathname + location.search);
  game.send({ do: { command: `open_${match[1]}`, link: match[2] } });
}

export function listenToWidgets() {
  on("click", "[data-game] [data-do]", press);
  on("click", "[data-tile]", tap);
  on("change", "[data-characters=active]", (select) => {
    hold(select, gameOf(select).send({ do: { command: "switch", id: select.value } }));
  });
  on("change", "#rb-import", importFile);
  on(
    "change",
    "[data-pick-all]",
    (box) => all("[data-pick]").forEach((b) => b.checked = box.checked),
  );
  on("keydown", "[data-game] [data-do]", (control, event) => {
    if (event.repeat && event.key === "Enter" && !control.matches(REPEATED)) event.preventDefault();
  });
  on("change", "[data-pick]", showPicks);
  on("keydown", "form[data-game] input", (control, event) => {
    if (event.key !== "Enter") return;
    // Left alone, Enter would press the form's first button, whichever action that is.
    event.preventDefault();
    if (control.matches("[data-input], [data-faces]")) {
      one("[data-do]", around(control, ".rb-action"))?.click();
      if (control.inputMode) control.select();
    }
  });
  addEventListener("hashchange", openLink);
  addEventListener("storage", ({ key }) => {
    if (key === null || key.startsWith(`${prefix}game:`)) {
      gamesOnPage().forEach((game) => game.refresh());
    } else if (key.startsWith(`${prefix}waiting:`)) resumeIfSeen();
  });
  document.addEventListener("visibilitychange", resumeIfSeen);
}

/** What another tab left undone comes before anything that the reader does in this one. */
function resumeIfSeen() {
  if (!document.hidden) gamesOnPage().forEach((game) => game.resume());
}
