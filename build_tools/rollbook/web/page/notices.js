/** Messages that belong to no widget. They stack at the foot of the screen. */

import { make } from "./dom.js";

const stack = make("div", { className: "rb-notices md-typeset", role: "status" });
document.body.append(stack);

/**
 * @param {string} topic A notice replaces the last one on its topic.
 * @param {(Node | string)[]} content With none, the notice goes away.
 */
export function notice(topic, ...content) {
  stack.querySelector(`[data-topic="${topic}"]`)?.remove();
  if (!content.length) return;
  const from = document.activeElement;
  const close = button("Close", () => {
    const byKeyboard = close.matches(":focus-visible");
    box.remove();
    if (byKeyboard && from instanceof HTMLElement) from.focus({ preventScroll: true });
  });
  const box = make("div", {}, make("div", {}, ...content), close);
  box.dataset.topic = topic;
  stack.append(box);
}

/**
 * @param {string} label
 * @param {() => void} onclick
 */
export function button(label, onclick) {
  return make("button", { type: "button", className: "rb-button", onclick }, label);
}
