/** Where the site is, and what the build made. */

/**
 * @typedef {object} Manifest Paths are relative to assets/rollbook/.
 * @property {string} version Changes with the runtime, the scripts or any game's data.
 * @property {string} pyodide Pyodide's folder.
 * @property {string} library The trimmed, precompiled Python library.
 * @property {object} lock Pyodide's lock file, without its packages.
 * @property {Record<string, string>} games Each game's bundle.
 */

export const assets = new URL("../", import.meta.url);
export const root = new URL("../../", assets);

/** One owner's sites share an origin, so everything that we store carries the site's path. */
export const prefix = `rollbook:${root.pathname}:`;

/** A seed or an id, from the browser's cryptographic source. */
export function randomText(words = 4) {
  const numbers = crypto.getRandomValues(new Uint32Array(words));
  return Array.from(numbers, (number) => number.toString(36)).join("");
}
