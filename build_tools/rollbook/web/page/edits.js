/** Turns what the reader types, ticks and picks in a game's widgets into jobs. */

import { around, on, one, takesTyping, valueOf } from "./dom.js";
import { gameOf, newId } from "./game.js";
import { isAhead, markAhead, setTyping } from "./morph.js";
import { notice } from "./notices.js";
import { enqueue } from "./python.js";

const OURS = "form[data-game] :is(input, select, textarea)";
const EDITED = "[data-field], [data-tie], [data-ruling]";
const AMOUNT = "[data-input][inputmode]";
const SIGN = /^[-+−]$/;

/** The run of keystrokes in progress. `key`: one is down, which not every keyboard reports. */
let burst = { control: /** @type {Element | null} */ (null), text: "", id: "", key: false };

/** @param {string[]} texts Whether one is the other with a character put in, anywhere. */
function oneKeyApart(...texts) {
  const [short, long] = texts.sort((a, b) => a.length - b.length);
  let at = 0;
  while (at < short.length && short[at] === long[at]) at++;
  return at < long.length && long.slice(at + 1) === short.slice(at);
}

/** @param {HTMLInputElement} control */
function edit(control) {
  const text = control.value;
  const typed = takesTyping(control);
  const goesOn = burst.control === control && typed && (burst.key || oneKeyApart(text, burst.text));
  burst = { control, text, id: goesOn ? burst.id : newId(), key: false };
  setTyping(control);
  if (SIGN.test(text) && document.activeElement === control) return; // Half a number so far.
  if (control.dataset.tie) notice("reply"); // Where its last refusal was shown.
  const name = control.ariaLabel ?? one("label", around(control, ".rb-field"))?.textContent ?? "";
  const label = control.type === "radio"
    ? "the ruling."
    : `the change to ${name.trim() || "a field"}.`;
  const command = control.dataset.tie
    ? { command: "break_tie", id: control.dataset.tie }
    : { command: "edit", field: control.name };
  gameOf(control).send(
    { do: { ...command, value: valueOf(control) }, id: burst.id, label },
    control.type === "radio" ? one("output", around(control, "fieldset")) : control,
  );
}

/** @param {HTMLInputElement} control Once left, it shows the value in use: 3 for "03". */
function leave(control) {
  if (document.activeElement === control) return; // Only the window was left.
  if (SIGN.test(control.value)) edit(control);
  burst.control = null;
  enqueue(() => {
    if (isAhead(control) || control.hasAttribute("aria-invalid")) return;
    if (control.type === "text") control.value = control.defaultValue;
  });
}

/** @param {HTMLInputElement} control */
function change(control) {
  markAhead(control); // Before its own job is queued.
  if (control.matches(EDITED)) edit(control);
  // Unlike a field's value, an action's input belongs to its page.
  else if (control.matches("[data-input]") && control.isConnected) {
    setTyping(control);
    gameOf(control).inputs[control.name] = valueOf(control);
    gameOf(control).refresh();
  }
}

/** Take in what head.js saw changed before these scripts came, each as of its last change. */
export function catchUp() {
  oninput = null;
  /** @type {HTMLInputElement[]} */
  const early = Reflect.get(self, "rollbookEarly") ?? [];
  const controls = [...new Set(early.splice(0).reverse())].reverse();
  controls.filter((control) => control.matches(OURS)).forEach(change);
}

export function listenToEdits() {
  on("input", OURS, change);
  on("focusout", EDITED, leave);
  on("keydown", EDITED, (_, { key }) => {
    if (key === "Enter") burst.control = null;
    burst.key = true;
  });
  // A tap and a number replace the last amount. A tap on selected text would end the selection.
  on("pointerdown", AMOUNT, (control) => control.setSelectionRange(0, 0));
  on("focusin", AMOUNT, (control) => control.select());
  on("click", AMOUNT, (control) => control.select());
}
