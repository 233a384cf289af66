/** Mends what the theme does, or leaves undone. */

import { all, around, make, one } from "./dom.js";
import { notice } from "./notices.js";

/** Give screen readers and keyboards what the theme leaves out. */
export function nameThemeParts() {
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

/**
 * Put our search in place of the theme's. Only its box is made here, so that it takes keys at once
 * and nothing is fetched until it opens.
 */
export function offerSearch() {
  const button = make("button", { type: "button", className: "rb-search-button" }, "Search");
  const box = make("input", { type: "text", enterKeyHint: "go", spellcheck: false });
  const close = make("button", { type: "button" }, "Close");
  const form = make("form", { autocomplete: "off", autocapitalize: "off" }, box, close);
  const dialog = make("dialog", { className: "rb-search" }, form);
  for (const part of [box, dialog]) part.setAttribute("aria-label", "Search");
  button.setAttribute("aria-keyshortcuts", "/");
  one(".md-header__title")?.after(button);

  const results = () => import("../search/results.js");
  button.onclick = () => {
    document.body.appendChild(dialog).showModal();
    box.select();
    results().then(({ showResults }) => showResults(dialog, box), () => {
      dialog.close();
      notice("search", "Search could not be loaded. Check your connection, and reload the page.");
    });
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    results().then(({ openFirst }) => openFirst());
  };
  close.onclick = () => dialog.close();
  dialog.addEventListener("mousedown", ({ target }) => target === dialog && dialog.close());
  addEventListener("keydown", (event) => {
    if (event.key !== "/" || around(event.target, "input, textarea, select, dialog")) return;
    event.preventDefault();
    button.click();
  });
}
