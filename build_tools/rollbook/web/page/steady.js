/** Keeps what was pressed under the finger, however much its result adds or removes above it. */

import { around } from "./dom.js";

const PRESSABLE = ".md-content :is(button, summary, [type=checkbox], [type=radio]):not(.rb-dock *)";

/** @type {{control: Element, top: number} | null} What was pressed last, and its height on screen. */
let held = null;
let isDue = false;
const changes = new MutationObserver(() => {
  if (!isDue) requestAnimationFrame(scrollBack);
  isDue = true;
});

/** @param {Element} control */
function hold(control) {
  held = { control, top: control.getBoundingClientRect().top };
}

function letGo() {
  held = null;
  changes.disconnect();
}

function scrollBack() {
  isDue = false;
  if (!held) return;
  const { top, height } = held.control.getBoundingClientRect();
  if (!height) return letGo(); // It is gone, or hidden.
  if (Math.abs(top - held.top) >= 1) scrollBy(0, top - held.top);
}

export function keepPressedStill() {
  addEventListener("click", ({ target }) => {
    letGo();
    const control = around(target, PRESSABLE);
    if (!control) return;
    hold(control);
    changes.observe(document.body, { subtree: true, childList: true, characterData: true });
  }, true);
  addEventListener("beforeinput", letGo);
  addEventListener("resize", letGo);
  addEventListener("scroll", () => {
    if (!held || isDue) return;
    hold(held.control);
    if (held.top < 0 || held.top > innerHeight) letGo();
  });
}
