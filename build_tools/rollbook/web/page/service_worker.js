/** The page's side of sw.js. */

import { root } from "./site.js";

export const workerScript = new URL("sw.js", root);

/** Undefined where they are refused, along with storage. */
export function serviceWorkers() {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

/**
 * Another site on this origin may have one whose scope takes in this site.
 * @param {ServiceWorker | null | undefined} worker
 */
export function isOurs(worker) {
  return worker?.scriptURL === workerScript.href;
}

/**
 * @param {"findMissing" | "storeEverything" | "findSite"} task One of the `TASKS` in sw.js.
 * @returns {Promise<any>} Its result, or undefined if the page is not served by our worker.
 */
export function askWorker(task) {
  const worker = serviceWorkers()?.controller;
  if (!isOurs(worker)) return Promise.resolve(undefined);
  const { port1, port2 } = new MessageChannel();
  worker?.postMessage(task, [port2]);
  return new Promise((resolve) => port1.onmessage = ({ data }) => resolve(data));
}
