/** Mends what the theme does, or leaves undone. */

import { all, around, one } from "./dom.js";

/** Give screen readers and keyboards what the theme leaves out. */
export function nameThemeParts() {
  one(".md-search")?.setAttribute("aria-label", "Search");
  for (const scroller of all(".md-typeset__scrollwrap, .md-typeset pre > code, .rb-lines")) {
    scroller.tabIndex = 0;
  }
}

/**
 * Instant navigation takes its first link for a new page, even one to a place in this page, and
 * loads it afresh without the reader's inputs and results. So the browser follows such links.
 */
export function keepFirstPage() {
  let here = location.pathname;
  Reflect.get(globalThis, "location$").subscribe(() => here = ""); // The theme has moved on.
  addEventListener("click", ({ target }) => {
    const link = around(target, "a");
    if (link instanceof HTMLAnchorElement && link.hash && here && link.pathname === here) {
      link.target ||= "_self";
    }
  }, true);
  onpopstate = (event) => {
    if (location.pathname === here) event.stopImmediatePropagation();
  };
}
