/** What the reader unfolds stays open on later visits. On a first load, head.js opens it sooner. */

import { on } from "./dom.js";
import { keep, parse, recall } from "./store.js";

/** @returns {string[]} The ids of the open folds, on all pages of the site. */
function openFolds() {
  const stored = parse(recall("unfolded"));
  return Array.isArray(stored) ? stored : [];
}

/** A page has come. */
export function arriveAtFolds() {
  for (const id of openFolds()) document.getElementById(id)?.setAttribute("open", "");
}

export function listenToFolds() {
  // A link or a search of the page opens a fold too, but only for now.
  on("click", "details[data-fold] > summary", (summary) => {
    const fold = /** @type {HTMLDetailsElement} */ (summary.parentElement);
    const others = openFolds().filter((id) => id !== fold.id);
    const isOpening = !fold.open; // The browser has yet to act on the click.
    keep("unfolded", JSON.stringify(isOpening ? [...others, fold.id] : others));
  });
}
