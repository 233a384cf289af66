/** Saved documents, as JSON text by id. What the browser will not keep stays in memory. */

import { prefix } from "./site.js";

export const TABLE = "table";

/** @type {Map<string, string | null>} */
const unsaved = new Map();

/** @param {string} key */
export function recall(key, session = false) {
  if (!session && unsaved.has(key)) return unsaved.get(key) ?? null;
  try {
    return (session ? sessionStorage : localStorage).getItem(prefix + key);
  } catch {
    return null;
  }
}

/**
 * A failed write leaves the last saved text in place.
 * @param {string} key
 * @param {string | null} text
 * @returns {boolean} Whether the browser kept it.
 */
export function keep(key, text, session = false) {
  try {
    const storage = session ? sessionStorage : localStorage;
    if (text === null) storage.removeItem(prefix + key);
    else storage.setItem(prefix + key, text);
    if (!session) unsaved.delete(key);
    return true;
  } catch {
    if (!session) unsaved.set(key, text);
    return false;
  }
}

/**
 * Damaged text is passed on as it is, for the engine to report and for an export to rescue.
 * @param {string | null} text
 */
export function parse(text) {
  try {
    return text === null ? null : JSON.parse(text);
  } catch {
    return text;
  }
}

/** All of this site's, without its prefix. */
export function keys() {
  try {
    const ours = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
    return [...new Set([...ours.map((key) => key.slice(prefix.length)), ...unsaved.keys()])];
  } catch {
    return [...unsaved.keys()];
  }
}

/** One game's documents: its characters, and its table. */
export class Store {
  /** The character that this tab plays; empty for the sample. Each tab has its own. */
  active = "";

  /**
   * @param {string} game
   * @param {string[]} was Its earlier ids, from under which documents are moved.
   */
  constructor(game, was = []) {
    this.game = game;
    this.stem = `game:${game}:`;
    was.forEach((old) => this.#takeOver(`game:${old}:`));
    this.active = this.#existing(recall(`active:${game}`, true) ?? recall(`active:${game}`) ?? "");
  }

  /** @param {string} stem A document whose id is taken stays there, and can still be exported. */
  #takeOver(stem) {
    for (const key of keys().filter((key) => key.startsWith(stem))) {
      const id = key.slice(stem.length);
      if (this.read(id) === null && this.write({ [id]: recall(key) })) keep(key, null);
    }
  }

  /** @param {string} id */
  read(id) {
    return recall(this.stem + id);
  }

  /**
   * @param {Record<string, string | null>} texts By id; null deletes.
   * @returns {boolean} Whether the browser kept them all.
   */
  write(texts) {
    return Object.entries(texts).map(([id, text]) => keep(this.stem + id, text)).every(Boolean);
  }

  /** Oldest first, since an id starts with the time it was made. */
  ids() {
    const ids = keys().filter((key) => key.startsWith(this.stem));
    return ids.map((key) => key.slice(this.stem.length))
      .filter((id) => id !== TABLE && this.read(id) !== null).sort();
  }

  /** @returns {[string, string][]} Each character's id and name. */
  names() {
    return this.ids().map((id) => [id, String(parse(this.read(id))?.name || "Unnamed")]);
  }

  /** @param {Record<string, string | null>} texts Whether these are what is stored. */
  holds(texts) {
    return Object.entries(texts).every(([id, text]) => this.read(id) === text);
  }

  /** @param {string} id Play this character or, if there is none such, the newest but creatures. */
  play(id) {
    this.active = this.#existing(id);
    if (!this.active) return;
    keep(`active:${this.game}`, this.active, true);
    keep(`active:${this.game}`, this.active);
  }

  /** @param {string} id */
  #existing(id) {
    if (id && this.read(id) !== null) return id;
    return this.ids().findLast((each) => !parse(this.read(each))?.creature) ?? "";
  }
}

/** The ids of the games of which anything is saved, whether or not the site still has them. */
export function storedGames() {
  const ours = keys().filter((key) => key.startsWith("game:") && recall(key) !== null);
  return [...new Set(ours.map((key) => key.split(":")[1]))].sort();
}
