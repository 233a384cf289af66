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
  /** @type {{next(url: URL): void}} */
  const moves = Reflect.get(globalThis, "location$");
  const next = moves.next.bind(moves);
  let here = location.pathname;
  moves.next = (url) => {
    if (url.pathname === here && event?.type === "popstate") return;
    here = "";
    next(url);
  };
  addEventListener("click", ({ target }) => {
    const link = around(target, "a");
    if (link instanceof HTMLAnchorElement && link.hash && here && link.pathname === here) {
      link.target ||= "_self";
    }
  }, true);
}

/** On a phone the theme locks scrolling during a search, and for too long to reach its result. */
export function unlockForSearchResults() {
  addEventListener("click", ({ target }) => {
    const { body } = document;
    if (!around(target, ".md-search-result__link") || !body.style.top) return;
    const scrolled = -parseInt(body.style.top);
    body.removeAttribute("data-md-scrolllock");
    body.style.top = "";
    scrollTo(0, scrolled); // For Back to return to.
  }, true);
}
