/** Undo and redo, as stacks of what the stored documents were before and after each change. */

import { keep, parse, recall } from "./store.js";

/**
 * @typedef {{texts: Record<string, string | null>, active: string}} State
 * @typedef {{before: State, after: State, id: string, say: string}} Step
 */

const MOST_STEPS = 200;

export class History {
  /** @param {import("./store.js").Store} store */
  constructor(store) {
    this.store = store;
    /** @type {{undo: Step[], redo: Step[]}} */
    this.steps = parse(recall(`history:${store.game}`, true)) ?? { undo: [], redo: [] };
    addEventListener(
      "pagehide",
      () => keep(`history:${store.game}`, JSON.stringify(this.steps), true),
    );
  }

  /**
   * @param {State} after
   * @param {string} id Of the job that made the change.
   * @param {string} say
   * @returns {boolean} Whether the browser kept it.
   */
  record(after, id, say) {
    const entries = Object.keys(after.texts).map((id) => [id, this.store.read(id)]);
    const last = this.open(id) && this.steps.undo.pop();
    const before = last
      ? { ...last.before, texts: { ...Object.fromEntries(entries), ...last.before.texts } }
      : { texts: Object.fromEntries(entries), active: this.store.active };
    this.steps = {
      undo: [...this.steps.undo.slice(-MOST_STEPS), { before, after, id, say }],
      redo: [],
    };
    return this.#enter(after);
  }

  /**
   * The last step, if it has this id and nothing has changed since: keystrokes in one field
   * are all one step, each worked out from the character as it was before the first.
   * @param {string} id
   */
  open(id) {
    const last = this.steps.undo.at(-1);
    return last?.id === id && this.#holds(last.after) ? last : undefined;
  }

  /**
   * @param {"undo" | "redo"} way
   * @returns {string} What to tell the reader.
   */
  move(way) {
    const step = this.steps[way].pop();
    if (!step) return `There is nothing to ${way}.`;
    const [from, to] = way === "undo" ? [step.after, step.before] : [step.before, step.after];
    if (!this.#holds(from)) return "That step was skipped: another tab has changed it since.";
    this.#enter(to);
    this.steps[way === "undo" ? "redo" : "undo"].push(step);
    return `${way === "undo" ? "Undone" : "Redone"}: ${step.say}`;
  }

  /** @param {State} state */
  #holds(state) {
    return Object.entries(state.texts).every(([id, text]) => this.store.read(id) === text);
  }

  /** @param {State} state */
  #enter(state) {
    const kept = this.store.write(state.texts);
    this.store.active = state.active;
    return kept;
  }
}
