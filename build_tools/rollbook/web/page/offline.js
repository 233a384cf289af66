/** Has the site stored for use with no network, and tells the reader how much of it is. */

import { all, make, one } from "./dom.js";
import { button, notice } from "./notices.js";
import { askWorker, isOurs, serviceWorkers, workerScript } from "./service_worker.js";
import { assets, root } from "./site.js";
import { updateStoredCopy } from "./versions.js";

/** @typedef {{bytes: number, pages: boolean, whole: number}} Missing See `findMissing` in sw.js. */

const servedBy = serviceWorkers()?.controller;
/** @type {Missing | undefined} Undefined until anything is stored. */
let missing;
let storing = false;

/** Called once Python has answered, so that storing the site does not slow the first result. */
export async function goOffline() {
  const workers = serviceWorkers();
  if (!workers) return;
  const first = !isOurs(workers.controller);
  workers.oncontrollerchange = async () => {
    if (isOurs(servedBy) && servedBy !== workers.controller) {
      notice("version", "There is a new version. ", button("Reload", () => location.reload()));
    }
    missing = await askWorker("findMissing");
    showOffline();
  };
  workers.dispatchEvent(new Event("controllerchange"));
  if (!first) return await updateStoredCopy();
  try {
    const registration = await workers.register(workerScript, { updateViaCache: "none" });
    // A page that was loading while the site was being stored has been passed over.
    registration.active?.postMessage("claim");
  } catch {
    // Storage is refused, or there is no network. The site works as any other does.
  }
}

/** The theme's instant navigation rewrites the head and the content, so each page needs this. */
export function showOffline() {
  for (const place of all("[data-offline]")) place.replaceChildren(...status());
  if (!missing || one("link[rel=manifest]")) return;
  document.head.append(
    make("link", { rel: "manifest", href: new URL("manifest.webmanifest", root).href }),
    make("link", { rel: "apple-touch-icon", href: new URL("icon-192.png", assets).href }),
  );
}

function status() {
  if (!missing) return [];
  const size = `${Math.ceil((missing.bytes || missing.whole) / 1e6)} MB`;
  if (!missing.bytes) return [`This site is ready to use offline, and takes ${size}.`];
  if (storing) return [`Storing ${size} for offline use…`];
  const words = missing.pages
    ? `An offline copy of this site takes ${size}. `
    : `The pages are ready to use offline. Pictures and other files take ${size} more. `;
  return [words, button("Store for offline use", storeEverything)];
}

async function storeEverything() {
  storing = true;
  showOffline();
  missing = await askWorker("storeEverything");
  storing = false;
  showOffline();
  if (missing?.bytes) {
    notice("offline", "Not all of it could be stored. Check your connection and free space.");
  }
}
