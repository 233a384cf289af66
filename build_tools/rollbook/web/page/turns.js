/**
 * Lets one tab write at a time, and only once it can see all that the others wrote.
 *
 * A write to localStorage reaches other tabs a little later, so a lock alone would let them read
 * stale text. IndexedDB has no such delay, and needs no HTTPS. A transaction there is the lock, and
 * holds a count of the writes. Each write ends by putting that count in localStorage too.
 */

import { prefix } from "./site.js";
import { keep, recall } from "./store.js";

/** A count that has not come after this long never will: the storage was cleared. */
const PATIENCE = 2000;

/** @type {Promise<IDBDatabase> | null} */
let database = null;

/** @param {string} game How many of its writes this tab can see. */
export function revision(game) {
  return Number(recall(`revision:${game}`)) || 0;
}

/**
 * @param {string} game
 * @param {() => boolean} write Says whether it wrote anything.
 * @returns {Promise<boolean>} What it said.
 */
export async function inTurn(game, write) {
  const started = performance.now();
  while (true) {
    const wrote = await locked(game, (latest, publish) => {
      if (revision(game) < latest && performance.now() - started < PATIENCE) return null;
      if (!write()) return false;
      const next = Math.max(revision(game), latest) + 1;
      if (keep(`revision:${game}`, String(next))) publish(next);
      return true;
    });
    if (wrote !== null) return wrote;
    await new Promise((resolve) => setTimeout(resolve, 5));
  }
}

/**
 * Where the browser refuses us IndexedDB, the task runs without the lock.
 * @template Result
 * @param {string} game
 * @param {(latest: number, publish: (next: number) => void) => Result} task
 * @returns {Promise<Result>}
 */
async function locked(game, task) {
  let latest = 0;
  /** @type {IDBObjectStore | null} */
  let counts = null;
  try {
    const opened = await (database ??= open());
    const transaction = opened.transaction("revisions", "readwrite", { durability: "relaxed" });
    latest = await settled(transaction.objectStore("revisions").get(game)) ?? 0;
    counts = transaction.objectStore("revisions");
  } catch {
    database = null;
  }
  return task(latest, (next) => counts?.put(next, game));
}

function open() {
  const request = indexedDB.open(`${prefix}turns`);
  request.onupgradeneeded = () => request.result.createObjectStore("revisions");
  return settled(request);
}

/**
 * @template Result
 * @param {IDBRequest<Result>} request
 * @returns {Promise<Result>}
 */
function settled(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
