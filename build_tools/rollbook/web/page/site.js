/** Where the site is. */

export const assets = new URL("../../", import.meta.url);
export const root = new URL("../../", assets);

/** One owner's sites share an origin, so everything that we store carries the site's path. */
export const prefix = `rollbook:${root.pathname}:`;

/** A seed or an id, from the browser's cryptographic source. */
export function randomText(words = 4) {
  const numbers = crypto.getRandomValues(new Uint32Array(words));
  return Array.from(numbers, (number) => number.toString(36)).join("");
}
