/** Redraws a widget without disturbing the reader. */

import { Idiomorph } from "./idiomorph.js";

const READERS_OWN = ["open", "aria-pressed"];

/** @type {EventTarget | null} */
let typing = null;

/** @param {EventTarget | null} control The control whose text must survive a redraw. */
export function setTyping(control) {
  typing = control;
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
  if (old instanceof Element && old.hasAttribute("data-field")) return false;
  const [olds, news] = [old.childNodes, fresh.childNodes];
  return olds.length === news.length && old.cloneNode().isEqualNode(fresh.cloneNode()) &&
    [...olds].every((child, index) => reword(child, news[index]));
}

/**
 * data-keep marks the page's own state, and data-same what the engine had no need to draw.
 * A field may hold typing that its markup does not show.
 * @param {Node} old
 * @param {Node} fresh
 */
function differs(old, fresh) {
  if (!(old instanceof Element && fresh instanceof Element)) return true;
  if (old.hasAttribute("data-keep") || fresh.hasAttribute("data-same")) return false;
  return !old.isEqualNode(fresh) || old.matches("[data-field], :has([data-field])");
}
