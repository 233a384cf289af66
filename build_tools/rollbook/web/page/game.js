/** One game in this tab: sends its requests, and saves what comes back. */

import { all } from "./dom.js";
import { Drawing } from "./drawing.js";
import { History } from "./history.js";
import { button, notice } from "./notices.js";
import { ask, enqueue } from "./python.js";
import { deliver, showResult } from "./results.js";
import { randomText } from "./site.js";
import { keep, parse, recall, Store, TABLE } from "./store.js";

/**
 * @typedef {object} Job Plain data, so that one still waiting when the tab closes can be stored.
 * @property {Record<string, unknown>} [do]
 * @property {string} [id] Keystrokes in one field share it.
 * @property {string} [label] What undo calls it, when the answer says nothing.
 * @property {string} [faces]
 * @property {Record<string, unknown>} [inputs]
 * @property {string} [character] Whose widgets the reader was looking at.
 */

export function newId() {
  return `${Date.now().toString(36)}${randomText(1)}`;
}

export class Game {
  /** @type {Record<string, unknown>} What is typed in actions' controls on this page. */
  inputs = {};
  /** @type {Set<Job>} */
  #waiting = new Set();
  #drawing;

  /** @param {string} id */
  constructor(id) {
    this.id = id;
    this.#drawing = new Drawing(id);
    this.store = new Store(id);
    this.history = new History(this.store);
    addEventListener("pagehide", () => this.#shelve());
    addEventListener("pageshow", (event) => event.persisted && this.#resume(true));
  }

  /** A page has come, showing the sample. */
  arrive(redraw = true) {
    this.inputs = {};
    this.#drawing = new Drawing(this.id);
    for (const form of this.#drawing.forms) {
      form.classList.toggle("rb-waiting", Boolean(this.store.active));
    }
    this.#resume(redraw);
  }

  /** @param {boolean} redraw */
  #resume(redraw) {
    const shelved = parse(recall(`waiting:${this.id}`));
    if (shelved) keep(`waiting:${this.id}`, null);
    if (Array.isArray(shelved)) shelved.forEach((job) => this.send(job));
    if (redraw) this.send({});
  }

  /**
   * @param {Job} job
   * @param {Element | null} source The control or output that hears how it went.
   */
  send(job, source = null) {
    job = { id: newId(), inputs: job.do && { ...this.inputs }, ...job };
    this.#waiting.add(job);
    enqueue(async () => {
      const answer = this.#waiting.has(job) && await this.#run(job);
      if (!answer) return;
      const line = job.do && !answer.refused && deliver(answer, this.#drawing.home);
      showResult(answer, source, this.id, line || null);
    });
  }

  /**
   * Ask about the reader's character, saving and drawing nothing. Call it from a queued task.
   * @param {Record<string, unknown>} command
   */
  ask(command, faces = "") {
    const [character, table] = [this.store.active, TABLE].map((id) => parse(this.store.read(id)));
    return ask({ game: this.id, do: command, faces, character, table });
  }

  /** Redraw. Another tab may save hundreds of characters at once, and one redraw will do. */
  refresh() {
    const last = [...this.#waiting].slice(1).pop(); // The first may be under way already.
    if (!last || last.do) this.send({});
  }

  /** @param {"undo" | "redo"} way */
  step(way) {
    this.#change(() => notice("reply", this.history.move(way)));
  }

  /** @param {string} id */
  switchTo(id) {
    this.#change(() => this.store.active = id);
  }

  /** @param {string[]} ids */
  delete(ids) {
    this.#change(() => {
      const names = this.store.names().filter(([id]) => ids.includes(id)).map(([, name]) => name);
      if (!names.length) return notice("reply", "Tick at least one character first.");
      const say = `Deleted ${names.length > 1 ? `${names.length} characters` : names[0]}.`;
      const texts = Object.fromEntries(ids.map((id) => [id, null]));
      this.history.record({ texts, active: this.store.active }, newId(), say);
      notice("reply", `${say} `, button("Undo", () => this.step("undo")));
    });
  }

  /** @param {() => void} change One that needs no Python, after which old results are stale. */
  #change(change) {
    enqueue(async () => {
      change();
      this.#drawing.clearResults();
      this.#drawing.scene = null;
      const answer = await this.#run({});
      if (answer?.refused) showResult(answer, null, this.id, null);
    });
  }

  /** @param {Job} job */
  async #run(job) {
    const { store, history } = this;
    const id = job.id ?? "";
    while (true) {
      const drawing = this.#drawing;
      const inputs = job.inputs ?? { ...this.inputs };
      const everybody = drawing.hasRoster || Boolean(job.do);
      const party = store.ids().filter((id) => everybody || Object.values(inputs).includes(id));
      const earlier = history.open(id)?.before;
      const active = earlier?.active ?? job.character ?? store.active;
      const seen = Object.fromEntries([active, TABLE, ...party].map((id) => [id, store.read(id)]));
      const texts = { ...seen, ...earlier?.texts };
      const answer = await ask({
        ...job,
        game: this.id,
        character: parse(texts[active]),
        table: parse(texts[TABLE]),
        party: party.map((id) => parse(texts[id])),
        names: job.do ? store.names().filter(([id]) => texts[id] !== null).map(([, n]) => n) : [],
        inputs,
        ...drawing.describe({ texts, active, party, inputs }),
      });
      // The tab was hidden meanwhile and the job shelved, for the next visit to carry out.
      if (job.do && !this.#waiting.has(job)) return null;
      const saves = answer.saves ?? [];
      // Another tab saved while Python worked: work again from what it saved.
      if (saves.some(({ id }) => id in seen && store.read(id) !== seen[id])) continue;
      this.#waiting.delete(job);
      if (answer.refused) {
        if (earlier) await this.#forget();
        return answer;
      }
      const saved = Object.fromEntries(saves.map((each) => [each.id, JSON.stringify(each)]));
      const now = answer.active || active;
      if (saves.length) this.#save({ texts: saved, active: now }, id, answer.say || job.label);
      // What an earlier action said may no longer hold; a character's first dice still do.
      if (now !== active && active) drawing.clearResults();
      else if (saves.length && answer.say) {
        drawing.clearResults(":not([data-action=new_character]) >");
      }
      if (drawing.forms[0]?.isConnected) {
        party.push(...Object.keys(saved));
        const scene = { texts: { ...texts, ...saved }, active: now, party, inputs };
        drawing.draw(answer, scene, job.do?.field);
        drawing.fillIn(this);
      }
      return answer;
    }
  }

  /** Typing ended in a value that is refused, so its earlier keystrokes do not count either. */
  async #forget() {
    this.history.move("undo");
    this.history.steps.redo.pop();
    await this.#run({});
  }

  /**
   * @param {import("./history.js").State} state
   * @param {string} id
   */
  #save(state, id, say = "a change") {
    if (!this.store.active) navigator.storage?.persist?.().catch(() => {});
    if (this.history.record(state, id, say)) return;
    notice(
      "storage",
      "Characters are saved in this browser only, and its storage is full or switched off. " +
        "Your latest changes last until this page closes. ",
      button("Export all", () => this.send({ do: { command: "export_all" } })),
    );
  }

  /** Changes that Python has not answered yet are carried out on the next visit. */
  #shelve() {
    const changes = [...this.#waiting].filter((job) => job.do);
    if (!changes.length) return;
    const jobs = changes.map((job) => ({ character: this.store.active || undefined, ...job }));
    // After a new character is made, the jobs that follow are about that one.
    const made = jobs.findIndex((job) => job.do?.action === "new_character");
    if (made >= 0) jobs.slice(made).forEach((job) => delete job.character);
    keep(`waiting:${this.id}`, JSON.stringify(jobs));
    this.#waiting.clear();
  }
}

/** @type {Map<string, Game>} */
const games = new Map();

/** @param {Element} element Anything inside one of the game's widgets. */
export function gameOf(element) {
  const id = element.closest("[data-game]")?.getAttribute("data-game") ?? "";
  const game = games.get(id) ?? new Game(id);
  games.set(id, game);
  return game;
}

export function gamesOnPage() {
  return [...new Set(all("form[data-game]").map(gameOf))];
}
