/** A record's name shows its passage on hover or focus; on a touch screen, on a tap. */

import { all, around, make, on, one } from "./dom.js";
import { passageAt } from "./passages.js";

const NAME = "a[data-record]";
const PAUSE = 250; // milliseconds, so that a pointer on its way opens and closes nothing
const MARGIN = 8;

const preview = make("div", { className: "rb-preview", popover: "auto", role: "dialog" });
/** @type {Element | null} The name whose passage is showing, or on its way. */
let wanted = null;
let timer = 0;
let isTouch = false;

/** @param {HTMLElement} name */
async function show(name) {
  clearTimeout(timer);
  wanted = name;
  const href = new URL(name.getAttribute("href") ?? "", location.href).href;
  const passage = await passageAt(href);
  if (wanted !== name || !name.isConnected) return;
  const close = make("button", { type: "button", className: "rb-link", onclick: hide }, "Close");
  const link = make("a", { href }, `Go to ${name.textContent}`);
  preview.ariaLabel = name.textContent;
  preview.replaceChildren(make("p", { className: "rb-preview-bar" }, link, close), passage);
  one(".md-content .md-typeset")?.append(preview);
  // With its source, the Tab key leads from the name into it.
  Reflect.apply(preview.showPopover, preview, [{ source: name }]);
  placeBy(name);
}

/** @param {Element} name */
function placeBy(name) {
  const { left, top, bottom } = name.getBoundingClientRect();
  const { clientWidth, clientHeight } = document.documentElement;
  const below = clientHeight - bottom;
  preview.style.maxHeight = `${Math.max(top, below) - 2 * MARGIN}px`;
  const x = Math.max(MARGIN, Math.min(left, clientWidth - preview.offsetWidth - MARGIN));
  const y = preview.offsetHeight + 2 * MARGIN <= below || below >= top
    ? bottom + 2
    : top - preview.offsetHeight - 2;
  preview.style.left = `${scrollX + x}px`;
  preview.style.top = `${scrollY + y}px`;
}

function hide() {
  clearTimeout(timer);
  wanted = null;
  preview.remove();
}

/** @param {() => void} step */
function afterPause(step) {
  clearTimeout(timer);
  timer = setTimeout(step, PAUSE);
}

export function listenToPreviews() {
  on("pointerover", `${NAME}, .rb-preview`, (element, { pointerType }) => {
    if (pointerType !== "mouse") return;
    const isShowing = preview.matches(":popover-open") && element === wanted;
    if (element.matches(NAME) && !isShowing) afterPause(() => show(element));
    else clearTimeout(timer);
  });
  on("pointerout", `${NAME}, .rb-preview`, (_, { pointerType }) => {
    // One that has been used, as for a roll, stays until the reader closes it.
    const isInUse = all(":focus", preview).length > 0;
    if (pointerType === "mouse") afterPause(isInUse ? () => {} : hide);
  });
  on("focusin", "*", (element) => {
    if (element.matches(`${NAME}:focus-visible`) && element !== wanted) show(element);
    else if (element !== wanted && !preview.contains(element)) hide();
  });
  addEventListener("pointerdown", ({ pointerType }) => isTouch = pointerType !== "mouse", true);
  // Captured, so that the theme's instant navigation never sees a tap that only previews.
  addEventListener("click", (event) => {
    const name = around(event.target, NAME);
    if (name && isTouch && event.detail) {
      event.preventDefault();
      event.stopPropagation();
      show(name);
    } else if (around(event.target, "a")) setTimeout(hide);
  }, true);
}
