/** Finds the passages that have a query's words. It touches no page. */

import { excerpt, marked } from "./excerpts.js";
import MiniSearch from "minisearch";
import { ranker } from "./ranking.js";
import { mayGoOn, namesOf, stemOf, wordsOf } from "./words.js";

/**
 * @typedef {object} Page As site/search/index.py writes it.
 * @property {string} url From the site's root.
 * @property {string} game The address of its game; empty in the manual.
 * @property {[kind: string, name: string, id: string, trail: string[], text: string][]} passages
 *
 * @typedef {{id: number, terms: string[]}} Hit A passage's number, and what it was found by.
 * @typedef {ReturnType<typeof passagesOf>[number]} Passage
 *
 * @typedef {object} Result In its name and excerpt, every second piece is a word that was found.
 * @property {string} url
 * @property {string[]} name
 * @property {string[]} trail Its game, and the headings above it.
 * @property {string[]} excerpt
 *
 * @typedef {object} Answer
 * @property {Result[]} results The best.
 * @property {number} count Of all.
 * @property {boolean} isNear Nothing has every word, so these have some, or similar ones.
 */

const MOST_WORDS = 24;

export class Finder {
  #passages;
  #index = new MiniSearch({
    fields: ["name", "text", "trail"],
    tokenize: wordsOf,
    // A half-typed word may be longer than its stem, so the word itself is listed too.
    processTerm: (word) => word === stemOf(word) ? word : [word, stemOf(word)],
    searchOptions: { boost: { name: 3, trail: 0.3 }, processTerm: (term) => term },
  });

  /** @param {Page[]} pages */
  constructor(pages) {
    this.#passages = passagesOf(pages);
    this.#index.addAll(this.#passages.map((each, id) => ({ ...each, id })));
  }

  /**
   * @param {string} query
   * @param {string} page The reader's, from the site's root.
   * @param {number} most
   * @returns {Answer}
   */
  find(query, page, most) {
    const words = wordsOf(query).slice(0, MOST_WORDS);
    const hits = this.#withEveryWord(words);
    const isNear = !hits.length;
    const best = this.#distinct(isNear ? this.#near(words) : this.#inOrder(hits, query, page));
    const results = best.slice(0, most).map((hit) => resultOf(this.#passages[hit.id], hit.terms));
    return { results, count: best.length, isNear };
  }

  /** @param {string[]} words */
  #withEveryWord(words) {
    const last = words.length - 1;
    const queries = words.map((word, at) =>
      anyForm(word, { prefix: at === last && mayGoOn(word) })
    );
    const hits = this.#index.search({ combineWith: "AND", queries });
    // The headings above a passage can narrow a search, but are not enough to be found by.
    return hits.filter((hit) => Object.values(hit.match).flat().some((field) => field !== "trail"));
  }

  /** @param {string[]} words */
  #near(words) {
    const queries = words.map((word) => anyForm(word, { fuzzy: slipsIn(word) }));
    const hits = this.#index.search({ queries, fields: ["name", "text"] });
    const isInManual = (/** @type {Hit} */ hit) => Number(!this.#passages[hit.id].game);
    return hits.sort((a, b) => isInManual(a) - isInManual(b));
  }

  /**
   * An abbreviation and the passage that coins it are one result.
   * @param {Hit[]} hits
   */
  #distinct(hits) {
    const seen = new Set();
    return hits.filter(({ id }) => {
      const { kind, url } = this.#passages[id];
      return kind === "row" || (!seen.has(url) && seen.add(url));
    });
  }

  /**
   * @param {Hit[]} hits In the order of their scores, which settles ties.
   * @param {string} query
   * @param {string} page
   */
  #inOrder(hits, query, page) {
    const here = this.#passages.find(({ game }) => game && page.startsWith(game))?.game;
    const rankOf = ranker(query, here);
    const ranked = hits.map((hit) => ({ hit, rank: rankOf(this.#passages[hit.id]) }));
    ranked.sort((a, b) => a.rank.map((step, at) => step - b.rank[at]).find(Boolean) ?? 0);
    return ranked.map(({ hit }) => hit);
  }
}

/**
 * A query for a word's stem, or for the word as typed with some leeway.
 * @param {string} word
 * @param {{prefix?: boolean, fuzzy?: number}} leeway
 */
function anyForm(word, leeway) {
  const queries = [stemOf(word), { queries: [word], ...leeway }];
  return { combineWith: /** @type {const} */ ("OR"), queries };
}

/**
 * How many of its letters may be wrong.
 * @param {string} word
 */
function slipsIn(word) {
  return /\d/.test(word) ? 0 : Math.min(Math.floor(word.length / 4), 2);
}

/** @param {Page[]} pages */
function passagesOf(pages) {
  const titles = new Map(pages.map(({ url, passages }) => [url, passages[0]?.[1] ?? ""]));
  return pages.flatMap(({ url, game, passages }) =>
    passages.map(([kind, name, id, trail, text]) => ({
      kind,
      name: name || trail.at(-1) || url,
      text,
      game,
      url: id ? `${url}#${encodeURIComponent(id)}` : url,
      trail: game && game !== url ? [titles.get(game) ?? "", ...trail] : trail,
      spellings: namesOf(name).map((each) => wordsOf(each)),
    }))
  );
}

/**
 * @param {Passage} passage
 * @param {string[]} terms The words and stems that it was found by.
 * @returns {Result}
 */
function resultOf({ url, name, trail, text }, terms) {
  const found = new Set(terms);
  const title = marked(name, found);
  const [before, firstFound] = marked(text, found);
  const place = firstFound && title.length === 1 ? before.length : 0;
  return { url, name: title, trail, excerpt: marked(excerpt(text, place), found) };
}
