/** On a page cut from a long text: follows a link to a section that is on another of its pages. */

async function follow() {
  const list = document.querySelector("a[data-moved]");
  const id = decodeURIComponent(location.hash.slice(1));
  if (!(list instanceof HTMLAnchorElement) || !id || document.getElementById(id)) return;
  /** @type {Record<string, string>} Each id's page, from the list's own address. */
  const pages = await (await fetch(list.href)).json();
  if (!Object.hasOwn(pages, id)) return;
  const there = new URL(`./${pages[id]}${location.hash}`, list.href);
  if (there.pathname !== location.pathname) location.replace(there);
}

addEventListener("hashchange", follow);
follow();
