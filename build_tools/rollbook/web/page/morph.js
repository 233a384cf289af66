/** Redraws a widget without disturbing the reader. */

import { takesTyping } from "./dom.js";
import { Idiomorph } from "./idiomorph.js";
import { enqueue } from "./python.js";

const READERS_OWN = ["open", "aria-pressed"];
const CONTROL = ":is(input, select, textarea):not([data-keep])";

/** @type {EventTarget | null} */
let typing = null;

/** @param {Element | null} control If it is a text box, its text must survive a redraw. */
export function setTyping(control) {
  typing = takesTyping(control) ? control : null;
}

/** @type {HTMLInputElement[]} Controls changed since the request in flight was queued. */
const ahead = [];

/** @param {HTMLInputElement} control Just changed: answers already queued must leave it alone. */
export function markAhead(control) {
  ahead.push(control);
  enqueue(() => ahead.shift());
}

/** @param {HTMLInputElement} control A radio button goes with the rest of its group. */
export function isAhead(control) {
  const { type, form, name } = control;
  return ahead.some((each) =>
    each === control || (type === "radio" && each.form === form && each.name === name)
  );
}

/** @param {string[]} fragments One element each, from the engine's autoescaped templates. */
export function morph(fragments) {
  const template = document.createElement("template");
  template.innerHTML = fragments.join("");
  for (const fresh of [...template.content.children]) {
    const old = document.getElementById(fresh.id);
    if (!old || reword(old, fresh)) continue;
    fresh.remove();
    Idiomorph.morph(old, fresh, {
      ignoreActiveValue: typing === document.activeElement,
      callbacks: {
        beforeNodeMorphed: differs,
        afterNodeMorphed: noteValue,
        beforeAttributeUpdated: (name) => !READERS_OWN.includes(name),
      },
    });
  }
}

/**
 * Most answers change only words, which takes a third of the time without Idiomorph.
 * @param {Node} old
 * @param {Node} fresh
 * @returns {boolean} Whether that was all that had changed.
 */
function reword(old, fresh) {
  if (old instanceof Text && fresh instanceof Text) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return true;
  }
  if (!differs(old, fresh)) return true;
  if (old instanceof Element && old.matches(CONTROL)) return false;
  const [olds, news] = [old.childNodes, fresh.childNodes];
  return olds.length === news.length && old.cloneNode().isEqualNode(fresh.cloneNode()) &&
    [...olds].every((child, index) => reword(child, news[index]));
}

/**
 * data-keep marks the page's own state, and data-same what the engine had no need to draw.
 * A control may hold a value that its markup does not show.
 * @param {Node} old
 * @param {Node} fresh
 */
function differs(old, fresh) {
  if (!(old instanceof Element && fresh instanceof Element)) return true;
  if (old.hasAttribute("data-keep") || fresh.hasAttribute("data-same")) return false;
  if (!old.matches(CONTROL)) return !old.isEqualNode(fresh) || Boolean(old.querySelector(CONTROL));
  const [shown, due] = /** @type {HTMLInputElement[]} */ ([old, fresh]);
  const same = shown.value === due.value && shown.checked === due.checked && old.isEqualNode(fresh);
  return !same && !isAhead(shown);
}

/**
 * A box that is being typed in keeps the engine's value as its default, for when it is left.
 * @param {Node} old
 * @param {Node} fresh
 */
function noteValue(old, fresh) {
  if (old === typing && old instanceof HTMLInputElement && fresh instanceof HTMLInputElement) {
    old.defaultValue = fresh.defaultValue;
  }
}
