/** This tab's steps, for Undo and Redo. The engine works out which values a step changed. */

import { keep, parse, recall } from "./store.js";

/**
 * @typedef {{texts: Record<string, string | null>, active: string}} State Documents, by id.
 * @typedef {{before: State, after: State, say: string, run?: string}} Step
 * @typedef {"undo" | "redo"} Way
 */

const MOST_STEPS = 200;

export class History {
  /** @param {import("./store.js").Store} store */
  constructor(store) {
    const key = `history:${store.game}`;
    this.store = store;
    /** @type {Record<Way, Step[]>} */
    this.steps = parse(recall(key, true)) ?? { undo: [], redo: [] };
    addEventListener("pagehide", () => {
      if (!keep(key, JSON.stringify(this.steps), true)) keep(key, null, true);
    });
  }

  /** @param {Step} step It joins the last one if it carries on the same run from there. */
  record(step) {
    const undo = this.steps.undo.slice(-MOST_STEPS);
    const last = undo.at(-1);
    const carriesOn = step.run && last?.run === step.run &&
      JSON.stringify(last.after) === JSON.stringify(step.before);
    if (carriesOn) last.after = step.after;
    else undo.push(step);
    this.steps = { undo, redo: [] };
  }

  /**
   * The arguments of the engine's `undo` or `redo`.
   * @param {Way} way
   */
  next(way) {
    const step = this.steps[way].at(-1);
    if (!step) return {};
    const documents = Object.keys(step.after.texts).map((id) => {
      const texts = [step.before.texts[id], step.after.texts[id], this.store.read(id)];
      return [id, ...texts.map(parse)];
    });
    return { say: step.say, documents };
  }

  /**
   * The next step has been taken back or made again.
   * @param {Way} way
   * @returns {string | undefined} Who was being played at that point.
   */
  moved(way) {
    const step = this.steps[way].pop();
    if (step) this.steps[way === "undo" ? "redo" : "undo"].push(step);
    return step?.[way === "undo" ? "before" : "after"].active;
  }

  /** @param {Way} way Its next step cannot be taken, and must not block those behind it. */
  skip(way) {
    this.steps[way].pop();
  }
}
