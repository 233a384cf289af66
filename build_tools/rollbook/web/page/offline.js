/** Keeps the site usable with no network, and never half one version and half another. */

import { all, make, one } from "./dom.js";
import { button, notice } from "./notices.js";
import { assets, root } from "./site.js";
import { keep, recall } from "./store.js";

const servedBy = serviceWorkers()?.controller;
/** @type {string[]} */
let names = [];
let status = "";

/**
 * A page from one deploy with scripts from another is fetched afresh, once.
 * @param {string[]} own The names of these scripts' folder and of the bundles that they know.
 * @returns {boolean} Whether the page can be used as it is.
 */
export function checkVersion(own) {
  names = own;
  const wanted = one("[data-version]")?.dataset.version?.split(" ") ?? [];
  if (wanted.every((name) => own.includes(name))) return true;
  const pair = `${wanted} ${own}`;
  if (recall("mismatch", true) === pair || !keep("mismatch", pair, true)) {
    notice("version", "This site is being updated. Reload in a minute to use its calculators.");
    document.documentElement.dataset.rollbook = "failed";
  } else {
    refetch().then(() => location.reload());
  }
  return false;
}

/** Go past the browser's ten-minute cache, and reload if the scripts have been replaced. */
export async function refetch() {
  try {
    const urls = [new URL("rollbook.js", assets), location.href];
    const [script] = await Promise.all(urls.map((url) => fetch(url, { cache: "reload" })));
    const text = await script.text();
    if (script.ok && !names.every((name) => text.includes(name))) location.reload();
  } catch {
    // With no network there is nothing newer to be had.
  }
}

/** The theme's instant navigation rewrites the head and the content, so each page needs this. */
export function showOffline() {
  for (const place of all("[data-offline]")) place.textContent = status;
  if (!status || one("link[rel=manifest]")) return;
  document.head.append(
    make("link", { rel: "manifest", href: new URL("manifest.webmanifest", root).href }),
    make("link", { rel: "apple-touch-icon", href: new URL("icon-192.png", assets).href }),
  );
}

/** Called once Python has answered, so that storing the site does not slow the first result. */
export async function goOffline() {
  const workers = serviceWorkers();
  if (!workers) return;
  /** @param {ServiceWorker | null | undefined} worker */
  const ours = (worker) => worker?.scriptURL === new URL("sw.js", root).href;
  const first = !ours(workers.controller);
  workers.oncontrollerchange = () => {
    status = ours(workers.controller) ? "This site is ready to use offline." : "";
    showOffline();
    if (ours(servedBy) && servedBy !== workers.controller) {
      notice("version", "There is a new version. ", button("Reload", () => location.reload()));
    }
  };
  workers.dispatchEvent(new Event("controllerchange"));
  try {
    const registration = await workers.register(new URL("sw.js", root), { updateViaCache: "none" });
    // A page that was loading while the site was being stored has been passed over.
    if (first) registration.active?.postMessage("claim");
    else await registration.update();
  } catch {
    // Storage is refused, or there is no network. The site works as any other does.
  }
}

function serviceWorkers() {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined; // Refused, along with storage.
  }
}
