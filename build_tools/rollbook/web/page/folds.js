/** What the reader unfolds stays open on later visits. On a first load, head.js opens it sooner. */

import { on, one } from "./dom.js";
import { keep, parse, recall } from "./store.js";

/** @returns {string[]} The ids of the open folds, on all pages of the site. */
function openFolds() {
  const stored = parse(recall("unfolded"));
  return Array.isArray(stored) ? stored : [];
}

/** The notices make way for the open dock. A `:has()` on the body would slow every redraw. */
function markOpenDock() {
  one(".rb-notices")?.classList.toggle("rb-dock-is-open", Boolean(one("#rb-dock-panel[open]")));
}

/** A page has come. */
export function arriveAtFolds() {
  markOpenDock();
  for (const id of openFolds()) document.getElementById(id)?.setAttribute("open", "");
}

export function listenToFolds() {
  addEventListener("toggle", markOpenDock, true);
  // A link or a search of the page opens a fold too, but only for now.
  on("click", "details[data-fold] > summary", (summary) => {
    const fold = /** @type {HTMLDetailsElement} */ (summary.parentElement);
    const others = openFolds().filter((id) => id !== fold.id);
    const isOpening = !fold.open; // The browser has yet to act on the click.
    keep("unfolded", JSON.stringify(isOpening ? [...others, fold.id] : others));
  });
}
