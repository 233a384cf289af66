/** Turns the reader's presses, files and links in a game's widgets into jobs. */

import { all, around, on, one } from "./dom.js";
import { showPicks } from "./drawing.js";
import { gameOf, gamesOnPage } from "./game.js";
import { setTyping } from "./morph.js";
import { notice } from "./notices.js";
import { prefix } from "./site.js";

const LARGEST_FILE = 20_000_000;

/**
 * @param {Element} control
 * @param {Record<string, unknown>} command
 * @param {Record<string, unknown>} tapped
 */
function send(control, command, tapped = {}) {
  const game = gameOf(control);
  // A prompt goes once it is obeyed, so its result is shown as a notice.
  const box = control.matches("[data-prompt]") ? null : around(control, ".rb-action");
  const faces = one("[data-faces]", box);
  const inputs = control.matches("[data-prompt]") ? {} : { ...game.inputs, ...tapped };
  // Faces are for one roll, and only while the reader can see them.
  const typed = faces?.closest("details")?.open ? faces.value : "";
  game.send({ do: command, faces: typed, inputs }, one("output", box));
  faces?.select();
}

let lastCommand = "";

/**
 * @param {HTMLInputElement} control
 * @param {MouseEvent} event
 */
function press(control, event) {
  const game = gameOf(control);
  // Named one by one, since the theme and browser extensions add data attributes of their own.
  const { do: command = "", ids, id, action, name, link, accepted } = control.dataset;
  // By its second click, a double click is over the next character or another button.
  if (event.detail > 1 && (command === "delete" || command !== lastCommand)) return;
  lastCommand = command;
  const ticked = ids === undefined
    ? undefined
    : all("[data-pick]:checked").map((box) => box.dataset.pick ?? "");
  setTyping(null);
  notice("reply");
  if (command === "undo" || command === "redo") game.step(command);
  else if (command === "switch") game.switchTo(id ?? "");
  else if (command === "delete") game.delete(ticked ?? [game.store.active]);
  else if (command === "import") one("#rb-import")?.click();
  else if (command === "print") print();
  else send(control, { command, action, name, link, accepted, ids: id ? [id] : ticked });
}

/** @type {HTMLInputElement[]} The tiles tapped so far, in order. */
let tapped = [];

/** @param {HTMLInputElement} tile */
function tap(tile) {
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
  setTyping(null);
  send(tile, { command: "act", action }, Object.fromEntries(inputs));
}

/** @param {HTMLInputElement} control */
async function importFile(control) {
  const file = control.files?.[0];
  if (!file) return;
  if (file.size > LARGEST_FILE) notice("reply", "That file is too large: the limit is 20 MB.");
  else gameOf(control).send({ do: { command: "import_file", text: await file.text() } });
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
  on("change", "[data-characters=active]", (select) => gameOf(select).switchTo(select.value));
  on("change", "#rb-import", importFile);
  on(
    "change",
    "[data-pick-all]",
    (box) => all("[data-pick]").forEach((b) => b.checked = box.checked),
  );
  on("keydown", "[data-do=delete]", (_, event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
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
    if (key !== null && !key.startsWith(`${prefix}game:`)) return;
    setTyping(null);
    gamesOnPage().forEach((game) => game.refresh());
  });
}
