/** Redraws a widget without disturbing the reader. */

import { Idiomorph } from "./idiomorph.js";

/** @type {EventTarget | null} */
let typing = null;

/** @param {EventTarget | null} control The control whose text must survive a redraw. */
export function setTyping(control) {
  typing = control;
}

/**
 * @param {Element} element
 * @param {string} html From the engine's autoescaped templates.
 */
export function morph(element, html) {
  Idiomorph.morph(element, html.trim(), {
    ignoreActiveValue: typing === document.activeElement,
    callbacks: {
      // data-keep is the page's own state; data-whole is skipped when nothing in it changed.
      beforeNodeMorphed: (old, fresh) =>
        !(old instanceof Element) ||
        !(old.hasAttribute("data-keep") ||
          old.hasAttribute("data-whole") && old.isEqualNode(fresh)),
      beforeAttributeUpdated: (name) => name !== "open",
    },
  });
}
