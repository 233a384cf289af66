/** Backups: all that this browser holds of a game, in one file. They need no Python. */

import { make, one } from "./dom.js";
import { button, notice } from "./notices.js";
import { keep, parse, recall, Store, storedGames, TABLE } from "./store.js";

const LARGEST_FILE = 20_000_000;

/** @type {string[]} The games that are saved here under an id that none of the site's has. */
let orphans = [];

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Save every stored document as it is, so that one which cannot be read is rescued too.
 * @param {string} game
 */
export function saveBackup(game) {
  const store = new Store(game);
  const texts = [...store.ids(), TABLE].map((id) => store.read(id)).filter((text) => text !== null);
  if (!texts.length) return notice("reply", "There is nothing to export yet.");
  const name = `${game}-backup.json`;
  download(name, `[\n${texts.map((text) => JSON.stringify(parse(text))).join(",\n")}\n]\n`);
  keep(`exported:${game}`, "yes");
  notice("reply", `Exported ${name}. Import restores your characters, rulings and fight from it.`);
}

/** @param {string[]} games By default, all of which this browser holds anything. */
export function backupButtons(games = storedGames()) {
  return games.map((game) => button(`Export ${game}`, () => saveBackup(game)));
}

/**
 * Until each has been exported, say that there are characters whose game has gone.
 * @param {string[]} games The site's.
 */
export function findOrphans(games) {
  orphans = storedGames().filter((game) => !games.includes(game));
  const unsaved = orphans.filter((game) => !recall(`exported:${game}`));
  if (unsaved.length) notice("orphans", ...offerOf(unsaved));
}

/** The bar's panel always offers them. */
export function showOrphans() {
  if (orphans.length) one("#rb-orphans:empty")?.append(...offerOf(orphans));
}

/** @param {string[]} games */
function offerOf(games) {
  const say = "This browser has characters from a game that has been renamed or removed. ";
  return [say, ...backupButtons(games)];
}

/**
 * @param {File} file
 * @returns {Promise<string | null>} Its text, or null once the reader has been told why not.
 */
export async function readBackup(file) {
  if (file.size > LARGEST_FILE) {
    notice("reply", "That file is too large: the limit is 20 MB.");
    return null;
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2).join()];
  try {
    return new TextDecoder(encoding ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    notice("reply", "That file is not UTF-8. Save it as UTF-8, or export it again.");
    return null;
  }
}
