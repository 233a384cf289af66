/** The part of a passage that a result shows, with the words that were found. */

import { stemOf, WORD, wordsOf } from "./words.js";

const BEFORE = 50; // characters
const LENGTH = 170;

/**
 * The text in pieces, of which every second one is a word that was found.
 * @param {string} text
 * @param {Set<string>} found Words and stems.
 */
export function marked(text, found) {
  const pieces = [];
  let done = 0;
  for (const { 0: written, index } of text.matchAll(WORD)) {
    if (!wordsOf(written).some((word) => found.has(word) || found.has(stemOf(word)))) continue;
    pieces.push(text.slice(done, index), written);
    done = index + written.length;
  }
  return [...pieces, text.slice(done)];
}

/**
 * A line or two of whole words, from a little before a place in the text.
 * @param {string} text
 * @param {number} place
 */
export function excerpt(text, place) {
  const start = place > BEFORE ? text.lastIndexOf(" ", place - BEFORE) + 1 : 0;
  const end = text.indexOf(" ", start + LENGTH);
  return (start ? "… " : "") + (end < 0 ? text.slice(start) : `${text.slice(start, end)}…`);
}
