/** What counts as a word, and as the same word. */

import { stemmer } from "stemmer";

export const WORD = /[\p{L}\p{N}][\p{L}\p{M}\p{N}]*(?:['’]\p{L}+)*/gu;

/**
 * What the stemmer does not know: British spellings, plurals in -ves, and that 1d20 is d20.
 * @type {[RegExp, string][]}
 */
const RESPELLINGS = [
  [/(?<=.{3})is(e[sd]?|ing|ations?)$/, "iz$1"],
  [/(?<=.{3})our(s|ed|ing)?$/, "or$1"],
  [/(?<=fen)ce(s?)$/, "se$1"],
  [/(?<=el|wol|hal|dwar|thie)ves$/, "f"],
  [/^1(?=d\d+$)/, ""],
];

/** @type {Map<string, string>} */
const stems = new Map();

/**
 * In lower case, with no accents or apostrophes.
 * @param {string} text
 * @returns {string[]}
 */
export function wordsOf(text) {
  const plain = text.normalize("NFKD").replace(/[\u0300-\u036f]/g, "").toLowerCase();
  return (plain.match(WORD) ?? []).map((word) => word.replace(/['’]/g, ""));
}

/**
 * What the forms of a word have in common: "bleeds" and "bleeding" give "bleed".
 * @param {string} word As `wordsOf` gives it.
 */
export function stemOf(word) {
  let stem = stems.get(word);
  if (stem === undefined) {
    stem = stemmer(RESPELLINGS.reduce((text, [old, new_]) => text.replace(old, new_), word));
    stems.set(word, stem);
  }
  return stem;
}

/**
 * Whether a query's last word may be half typed. "3d6" is not the start of "3d66".
 * @param {string} word
 */
export function mayGoOn(word) {
  return !/\d$/.test(word);
}

/**
 * The ways to call something: "2. Fuel Die (FD)" is also "Fuel Die" and "FD".
 * @param {string} name
 */
export function namesOf(name) {
  const unnumbered = name.replace(/^\d[\d.]*[.):]\s+/, "");
  const [, long, short] = unnumbered.match(/^(.+?)\s*[([](.+)[)\]]:?$/) ?? [];
  return long ? [name, unnumbered, long, short] : [name, unnumbered];
}
