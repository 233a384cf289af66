/**
 * A record's passage, wherever it is wanted. It is cut from its own page, so that it has the same
 * look and the same roll buttons, and needs no Python.
 */

import { all, around, make } from "./dom.js";
import { root } from "./site.js";

const MOST_PAGES = 6;
/** @type {Map<string, Promise<Document>>} Those fetched last, by address. */
const pages = new Map();

/**
 * @param {string} link A record's, as a whole address.
 * @returns {Promise<Element>} Or a sentence that says why not.
 */
export async function passageAt(link) {
  const url = new URL(link);
  const name = decodeURIComponent(url.hash.slice(1));
  url.hash = "";
  try {
    const found = (await pageAt(url.href)).querySelector(`[data-passage="${CSS.escape(name)}"]`);
    if (found) return standingAlone(cutOut(found), url);
    return make("p", {}, "This passage is no longer in the book.");
  } catch {
    pages.delete(url.href);
    return make("p", {}, "This passage could not be fetched. Are you offline?");
  }
}

/** @param {string} address */
function pageAt(address) {
  const page = pages.get(address) ?? fetch(address).then(async (response) => {
    if (!response.ok) throw new Error(`${address} gave status ${response.status}`);
    return new DOMParser().parseFromString(await response.text(), "text/html");
  });
  pages.delete(address);
  pages.set(address, page);
  if (pages.size > MOST_PAGES) pages.delete([...pages.keys()][0]);
  return page;
}

/** @param {Element} found A record's panel, or its anchor in a row, an item or a paragraph. */
function cutOut(found) {
  /** @param {Node} node */
  const copy = (node) => document.importNode(node, true);
  if (found.matches(".rb-record")) return /** @type {Element} */ (copy(found));
  const panel = make("div", { className: "rb-record rb-stat-block" });
  const line = found.closest("td, th, li, p, pre") ?? found;
  const [row, table] = [line.closest("tr"), line.closest("table")];
  if (!row || !table || line.matches("th")) {
    panel.append(copy(table ?? untilNextRecord(found, line)));
    return panel;
  }
  for (const cell of [...row.cells].filter((cell) => cell.textContent?.trim())) {
    const label = cell === line ? "" : table.tHead?.rows[0].cells[cell.cellIndex]?.textContent;
    const words = [...cell.childNodes].map(copy);
    panel.append(make("p", {}, make("strong", {}, label ? `${label} ` : ""), ...words));
  }
  return panel;
}

/**
 * @param {Element} anchor
 * @param {Element} paragraph It may hold several records, a line or a few for each.
 */
function untilNextRecord(anchor, paragraph) {
  const anchors = [...paragraph.querySelectorAll("[data-passage]")];
  const next = anchors[anchors.indexOf(anchor) + 1];
  const range = paragraph.ownerDocument.createRange();
  range.selectNodeContents(paragraph);
  range.setStartBefore(anchor);
  if (next) range.setEndBefore(next);
  return range.cloneContents();
}

/**
 * Without what belongs to its own page, and with addresses that work from any other.
 * @param {Element} passage
 * @param {URL} page
 */
function standingAlone(passage, page) {
  all(".headerlink, .rb-table-bar, .rb-to-index", passage).forEach((each) => each.remove());
  for (const element of [passage, ...all("*", passage)]) {
    for (const name of ["id", "data-passage", "data-table", "data-draw", "data-record"]) {
      element.removeAttribute(name);
    }
    for (const name of ["href", "src"]) {
      const address = element.getAttribute(name);
      if (address !== null && URL.canParse(address, page)) {
        element.setAttribute(name, new URL(address, page).href);
      }
    }
  }
  return passage;
}

const coming = new IntersectionObserver((changes) => {
  for (const { target } of changes.filter((change) => change.isIntersecting)) {
    coming.unobserve(target);
    const link = target.getAttribute("link");
    const game = around(target, "[data-game]")?.dataset.game;
    passageAt(new URL(`games/${game}/${link}`, root).href).then((passage) => {
      if (target.getAttribute("link") === link) target.replaceChildren(passage);
    });
  }
});

/** `<rb-passage data-keep link="bestiary/#wolf">` fills itself when it comes into view. */
customElements.define(
  "rb-passage",
  class extends HTMLElement {
    connectedCallback() {
      if (!this.firstElementChild) coming.observe(this);
    }

    disconnectedCallback() {
      coming.unobserve(this);
    }
  },
);
