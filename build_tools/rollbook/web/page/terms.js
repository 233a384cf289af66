/** A defined term shows its definition on hover or focus; on a touch screen, on the first tap. */

import { make, on, one } from "./dom.js";

const TERM = "a[data-definition]";
const GAP = 4; // pixels between a term and its definition
const tip = make("div", { className: "rb-tip", id: "rb-tip", role: "tooltip" });

/** @type {Element | null} */
let shown = null;
let firstTap = false;

/** @param {HTMLElement} term */
function show(term) {
  hide();
  shown = term;
  tip.textContent = term.dataset.definition ?? "";
  term.setAttribute("aria-describedby", tip.id);
  document.body.append(tip);
  const { left, top, bottom } = term.getBoundingClientRect();
  const room = document.documentElement.clientWidth - tip.offsetWidth - 8;
  tip.style.left = `${scrollX + Math.max(8, Math.min(left, room))}px`;
  const floor = Math.min(innerHeight, one(".rb-dock")?.getBoundingClientRect().top ?? Infinity);
  const fitsBelow = bottom + GAP + tip.offsetHeight <= floor;
  const above = Math.max(GAP, top - GAP - tip.offsetHeight);
  tip.style.top = `${scrollY + (fitsBelow ? bottom + GAP : above)}px`;
}

function hide() {
  shown?.removeAttribute("aria-describedby");
  shown = null;
  tip.remove();
}

export function listenToTerms() {
  on("pointerover", TERM, (term, event) => event.pointerType === "mouse" && show(term));
  on("pointerout", TERM, (_, event) => event.pointerType === "mouse" && hide());
  on("focusin", TERM, show);
  on("focusout", TERM, hide);
  on(
    "pointerdown",
    TERM,
    (term, event) => firstTap = event.pointerType !== "mouse" && shown !== term,
  );
  addEventListener("keydown", (event) => event.key === "Escape" && hide());
  // Captured, so that the theme's instant navigation never sees a tap that only previews.
  addEventListener("click", (event) => {
    const term = firstTap && event.target instanceof Element && event.target.closest(TERM);
    firstTap = false;
    if (!(term instanceof HTMLElement)) return hide();
    event.preventDefault();
    event.stopPropagation();
    show(term);
  }, true);
}
