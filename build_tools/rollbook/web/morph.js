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
    if (!old || !differs(old, fresh)) continue;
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
 * data-keep marks the page's own state. A field may hold typing that its markup does not show.
 * @param {Node} old
 * @param {Node} fresh
 */
function differs(old, fresh) {
  if (!(old instanceof Element)) return true;
  if (old.hasAttribute("data-keep")) return false;
  return !old.isEqualNode(fresh) || old.matches("[data-field], :has([data-field])");
}
