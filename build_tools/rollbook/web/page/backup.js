/** Backups: all that this browser holds of a game, in one file. They need no Python. */

import { make } from "./dom.js";
import { button, notice } from "./notices.js";
import { parse, Store, storedGames, TABLE } from "./store.js";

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
  notice("reply", `Exported ${name}. Import restores your characters, rulings and fight from it.`);
}

/** @param {string[]} games By default, all of which this browser holds anything. */
export function backupButtons(games = storedGames()) {
  return games.map((game) => button(`Export ${game}`, () => saveBackup(game)));
}
