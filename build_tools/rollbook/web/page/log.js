/** The reader's last rolls, which the Dice page lists. */

import { make, on, one } from "./dom.js";
import { keep, parse, recall } from "./store.js";

const LENGTH = 100;

/** @returns {unknown[]} Newest first. */
function lines() {
  const stored = parse(recall("log"));
  return Array.isArray(stored) ? stored : [];
}

/** @param {string[]} rolled In the order that they were rolled. */
export function log(...rolled) {
  keep("log", JSON.stringify([...rolled.reverse(), ...lines()].slice(0, LENGTH)));
  showLog();
}

export function showLog() {
  one("[data-log]")?.replaceChildren(...lines().map((line) => make("li", {}, String(line))));
}

export function listenToLog() {
  on("click", "[data-clear-log]", () => {
    keep("log", null);
    showLog();
  });
}
