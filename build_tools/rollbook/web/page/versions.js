/** Keeps a reader from running half one version and half another, or an old one unawares. */

import { backupButtons } from "./backup.js";
import { make, one } from "./dom.js";
import { button, notice } from "./notices.js";
import { askWorker, isOurs, serviceWorkers } from "./service_worker.js";
import { assets, root } from "./site.js";
import { keep, recall } from "./store.js";

/** @type {string[]} */
let names = [];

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
    updateStoredCopy();
  } else {
    updateStoredCopy().then(refetch).then(() => location.reload());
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

/** Store the newest version, if there is a stored copy. If it must stay old, say why. */
export async function updateStoredCopy() {
  const registration = await serviceWorkers()?.getRegistration(root).catch(() => undefined);
  if (!registration || !isOurs(registration.active)) return;
  try {
    await registration.update();
  } catch {
    return await sayIfMoved();
  }
  const newer = registration.installing;
  if (!newer || await takesOver(newer)) return;
  const open = button("Open it", () => registration.unregister().then(() => location.reload()));
  notice("version", "There is a new version, which could not be stored for offline use. ", open);
}

/**
 * @param {ServiceWorker} worker
 * @returns {Promise<boolean>}
 */
function takesOver(worker) {
  return new Promise((resolve) => {
    worker.onstatechange = () => {
      if (worker.state === "activated") resolve(true);
      if (worker.state === "redundant") resolve(false);
    };
  });
}

/** The stored copy stays, since nothing else can reach the characters kept under its address. */
async function sayIfMoved() {
  const site = await askWorker("findSite");
  if (site !== "moved" && site !== "gone") return;
  const backups = backupButtons();
  const onward = make("a", { href: "?online", target: "_self" }, "Go to the new address");
  notice(
    "moved",
    site === "moved" ? "This site has moved." : "This site is no longer at this address.",
    " You are reading a stored copy, which may be out of date. ",
    backups.length ? "Export your characters here, and import them at the new address. " : "",
    ...backups.flatMap((each) => [each, " "]),
    site === "moved" ? onward : "",
  );
}
