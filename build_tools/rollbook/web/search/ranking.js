/** Puts the rule before whatever mentions it, this game before others, and the manual last. */

import { mayGoOn, stemOf, wordsOf } from "./words.js";

/** @typedef {import("./finder.js").Passage} Passage */

/** How a passage fits a query, from the best. */
const FIT = { named: 0, partlyNamed: 1, namedInManual: 2, mentioned: 3, restOfManual: 4 };

/**
 * Gives a function from a passage to its rank: numbers to compare in turn, the lowest first.
 * @param {string} query
 * @param {string | undefined} here The reader's game.
 */
export function ranker(query, here) {
  const words = wordsOf(query);
  const typed = words.join(" ");
  const stems = words.map(stemOf).join(" ");
  const lastWord = words[words.length - 1];
  const isHalfTyped = (/** @type {string} */ word) =>
    mayGoOn(lastWord) && word.startsWith(lastWord);

  /** @param {Passage} passage */
  function fitOf({ spellings, game, kind }) {
    const isNamed = spellings.some((name) => name.map(stemOf).join(" ") === stems);
    if (!game) return isNamed && kind === "heading" && !here ? FIT.namedInManual : FIT.restOfManual;
    if (isNamed) return FIT.named;
    return hasEveryWord(spellings[0]) ? FIT.partlyNamed : FIT.mentioned;
  }

  /** @param {string[]} name */
  function hasEveryWord(name) {
    const own = name.map(stemOf);
    return words.every((word) =>
      own.includes(stemOf(word)) || (word === lastWord && name.some(isHalfTyped))
    );
  }

  return (/** @type {Passage} */ passage) => {
    const { name, text, spellings, game, kind } = passage;
    const isInName = hasEveryWord(spellings[0]);
    const isSpeltSo = spellings[0].join(" ") === typed;
    const merits = [
      game === here,
      isInName,
      isInName && spellings.some((each) => each.length === words.length),
      isSpeltSo,
      isInName && kind !== "row",
      name.toLowerCase() === query.trim().toLowerCase(),
      isInName && kind === "heading",
      isInName && kind === "term",
      isInName || text.toLowerCase().includes(typed),
    ];
    return [fitOf(passage), ...merits.map((isMet) => isMet ? 0 : 1)];
  };
}
