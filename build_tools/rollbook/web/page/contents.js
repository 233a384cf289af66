/** The contents on a small screen: the book's chapters, with this page's headings in their place. */

import { all, around, make, on } from "./dom.js";
import { button } from "./notices.js";

/**
 * @typedef {object} Entry A chapter or a section. See site/navigation.py.
 * @property {string} title
 * @property {string} [url] From the game's first page.
 * @property {Entry[]} [children]
 */

const dialog = make("dialog", { className: "rb-dialog rb-toc md-typeset", ariaLabel: "Contents" });

/** This page's headings, or nothing if it has none. */
function headings() {
  const items = all(".md-content :is(h2, h3)[id]").map((heading) => {
    const words = [...heading.childNodes].filter((node) => !around(node, ".headerlink"));
    const link = make("a", { href: `#${heading.id}` }, ...words.map((w) => w.textContent ?? ""));
    return make("li", { className: heading.tagName === "H3" ? "rb-minor" : "" }, link);
  });
  return items.length ? make("ul", {}, ...items) : "";
}

/**
 * @param {Entry[]} entries
 * @param {string} base The address that theirs are relative to.
 * @returns {HTMLUListElement} Only the sections around this page are open.
 */
function chapters(entries, base) {
  const items = entries.map(({ title, url, children }) => {
    const link = url === undefined
      ? null
      : make("a", { href: new URL(`./${url}`, base).href }, title);
    const isHere = link?.pathname === location.pathname.replace(/index\.html$/, "");
    if (link && isHere) link.ariaCurrent = "page";
    const own = make("li", {}, link ?? title, isHere ? headings() : "");
    if (!children) return own;
    const list = chapters(children, base);
    if (link) list.prepend(own);
    const open = Boolean(list.querySelector("[aria-current]"));
    return make("li", {}, make("details", { open }, make("summary", {}, title), list));
  });
  return make("ul", {}, ...items);
}

/** @param {string} file The list of the book's chapters. */
async function wholeBook(file) {
  const url = new URL(file, location.href).href;
  try {
    return chapters(await (await fetch(url)).json(), url);
  } catch {
    const say = "The other chapters cannot be listed without a connection.";
    return make("div", {}, make("p", { className: "rb-warning" }, say), headings());
  }
}

/** @param {HTMLElement} opener */
async function showContents({ dataset: { contents } }) {
  const list = contents ? await wholeBook(contents) : headings() || "This page has no headings.";
  const head = make("p", {}, make("b", {}, "Contents"), button("Close", () => dialog.close()));
  const nav = make("nav", { className: "rb-chapters", ariaLabel: "Contents" }, list);
  dialog.replaceChildren(head, nav);
  document.body.append(dialog);
  if (!dialog.open) dialog.showModal();
  dialog.querySelector("[aria-current]")?.scrollIntoView({ block: "start" });
}

export function listenToContents() {
  on("click", "[data-contents]", showContents);
  dialog.onclick = ({ target }) => {
    if (target === dialog || around(target, "a")) dialog.close();
  };
  dialog.onkeydown = (event) => event.stopPropagation(); // The theme's keys turn the page.
}
