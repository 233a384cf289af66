/** Redraws a widget without disturbing the reader. */

import { Idiomorph } from "idiomorph";
import { draftOf } from "./drafts.js";

const READERS_OWN = ["open", "aria-pressed"];
const CONTROL = ":is(input, select, textarea):not([data-keep])";

/** @param {string[]} fragments One element each, from the engine's autoescaped templates. */
export function morph(fragments) {
  const template = document.createElement("template");
  template.innerHTML = fragments.join("");
  for (const fresh of [...template.content.children]) {
    const old = document.getElementById(fresh.id);
    if (!old || reword(old, fresh)) continue;
    fresh.remove();
    Idiomorph.morph(old, fresh, {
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
  if (old instanceof Element && old.matches(CONTROL)) return false;
  if (old instanceof HTMLDetailsElement && fresh instanceof HTMLDetailsElement) {
    fresh.open = old.open;
  }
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
  if (old.hasAttribute("data-keep")) return false;
  if (fresh.hasAttribute("data-same")) return old.id !== fresh.id; // It may have moved.
  if (!old.matches(CONTROL)) return !old.isEqualNode(fresh) || Boolean(old.querySelector(CONTROL));
  const [shown, due] = /** @type {HTMLInputElement[]} */ ([old, fresh]);
  const same = shown.value === due.value && shown.checked === due.checked && old.isEqualNode(fresh);
  return !same && !draftOf(shown);
}
