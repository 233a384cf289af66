/** Turns what the reader types, ticks and picks into jobs. Typing previews, and leaving commits. */

import { around, on, one, takesTyping, valueOf } from "./dom.js";
import { draftOf, hold } from "./drafts.js";
import { gameOf, gamesOnPage } from "./game.js";
import { newId } from "./jobs.js";
import { notice } from "./notices.js";

const OURS = "form[data-game] :is(input, select, textarea)";
const EDITED = "[data-field], [data-tie], [data-ruling]";
const WORDS = ":is(.rb-text, .rb-notes) > *";
const AMOUNT = "[data-input][inputmode]";
const SIGN = /^[-+−]$/;
/** Words are committed after this pause too. A number is not: it may be only half typed. */
const PAUSE = 700;

let pause = 0;
/** Names one stay in a box, all of which is one step for Undo. */
let run = newId();

/**
 * @param {HTMLInputElement} control
 * @returns {import("./jobs.js").Job}
 */
function jobOf(control) {
  const [field, value, { tie }] = [control.name, valueOf(control), control.dataset];
  if (control.matches("[data-ruling]")) return { do: { command: "pick_ruling", field, value } };
  if (tie) return { do: { command: "break_tie", id: tie, value }, label: "the tie-break." };
  const name = control.ariaLabel ?? one("label", around(control, ".rb-field"))?.textContent ?? "";
  return {
    do: { command: "edit", field, value, over: typedOver(control) },
    label: `the change to ${name.trim() || "a field"}.`,
    run: control.matches(WORDS) ? `${run} ${field}` : undefined,
  };
}

/** @param {HTMLInputElement} control For notes, the text that this tab takes to be saved. */
function typedOver(control) {
  if (!control.matches("textarea")) return undefined;
  const draft = draftOf(control);
  if (!draft) return control.defaultValue;
  return draft === gameOf(control).typing?.job ? draft.do?.over : draft.do?.value;
}

/** @param {HTMLInputElement} control */
function edit(control) {
  const game = gameOf(control);
  if (game.typing?.control !== control) game.commit();
  const job = jobOf(control);
  hold(control, job);
  if (!takesTyping(control)) {
    game.send(job, one("output", around(control, "fieldset")) ?? control);
    return;
  }
  control.removeAttribute("aria-invalid");
  if (control.dataset.tie) notice("reply"); // Where its last refusal was shown.
  game.typing = { job, control };
  if (!SIGN.test(control.value)) game.refresh();
  clearTimeout(pause);
  if (control.matches(WORDS)) pause = setTimeout(() => game.commit(), PAUSE);
}

/** @param {HTMLInputElement} control */
function change(control) {
  if (control.matches(EDITED)) return edit(control);
  // Unlike a field's value, an action's input belongs to its page.
  if (!control.matches("[data-input]") || !control.isConnected) return;
  const game = gameOf(control);
  game.inputs[control.name] = valueOf(control);
  hold(control, game.refresh());
}

/** @param {HTMLInputElement} control */
function leave(control) {
  const game = gameOf(control);
  if (game.typing?.control === control) game.commit();
  run = newId();
}

/** Take in what head.js saw changed before these scripts came, each as of its last change. */
export function catchUp() {
  oninput = null;
  /** @type {HTMLInputElement[]} */
  const early = Reflect.get(self, "rollbookEarly") ?? [];
  const controls = [...new Set(early.splice(0).reverse())].reverse();
  for (const control of controls.filter((control) => control.matches(OURS))) {
    if (control.matches("[data-field]") && gameOf(control).store.active) {
      const typed = takesTyping(control) ? ` It read: ${control.value}` : "";
      notice("sample", `A change to the sample was not saved, as you have a character.${typed}`);
      control.form?.reset();
      continue;
    }
    change(control);
    if (control !== document.activeElement) leave(control);
  }
}

export function listenToEdits() {
  on("input", OURS, change);
  on("change", EDITED, leave);
  on("focusout", EDITED, leave);
  on("keydown", "input:is([data-field], [data-tie])", (control, { key }) => {
    if (key === "Enter") leave(control);
  });
  // A phone may end a hidden page without warning.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) gamesOnPage().forEach((game) => game.commit());
  });
  // A tap and a number replace the last amount. A tap on selected text would end the selection.
  on("pointerdown", AMOUNT, (control) => control.setSelectionRange(0, 0));
  on("focusin", AMOUNT, (control) => control.select());
  on("click", AMOUNT, (control) => control.select());
}
