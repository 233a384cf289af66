/** One game in this tab: carries out the reader's jobs in order, and shows their answers. */

import { all, around, one, painted } from "./dom.js";
import { release } from "./drafts.js";
import { Drawing } from "./drawing.js";
import { History } from "./history.js";
import { isPersonal, newId, shelve, unshelve } from "./jobs.js";
import { log } from "./log.js";
import { button, notice } from "./notices.js";
import { ask, enqueue } from "./python.js";
import { deliver, showResult } from "./results.js";
import { requestFor, save, sceneFor, textsOf, wayOf } from "./saving.js";
import { parse, Store, TABLE } from "./store.js";
import { inTurn, revision } from "./turns.js";

/** @typedef {import("./jobs.js").Job} Job */

export class Game {
  /** @type {Record<string, unknown>} What is typed in actions' controls on this page. */
  inputs = {};
  /** @type {{job: Job, control: Element} | null} Typing that is previewed, but not yet sent. */
  typing = null;
  /** @type {Set<Job>} Sent, and not yet stored. */
  #waiting = new Set();
  /** @type {Job | null} The redraw at the end of the queue, if it has not started. */
  #redraw = null;

  /** @param {string} id */
  constructor(id) {
    const was = one(`form[data-game="${id}"][data-was]`)?.dataset.was;
    this.id = id;
    this.drawing = new Drawing(id);
    this.store = new Store(id, was?.split(" "));
    this.history = new History(this.store);
    addEventListener("pagehide", () => {
      this.commit();
      shelve(id, this.#waiting, this.store.active);
      this.#drop(() => true);
    });
    addEventListener("pageshow", (event) => event.persisted && this.resume());
  }

  /** A page has come, showing the sample. */
  arrive(redraw = true) {
    this.commit();
    this.inputs = {};
    this.drawing = new Drawing(this.id);
    this.#followStore();
    this.drawing.wait(Boolean(this.store.active));
    this.resume(redraw);
  }

  /** Carry out what closed tabs have left on the shelf. */
  resume(redraw = true) {
    this.#redraw = null;
    enqueue(async () => {
      /** @type {Job[]} */
      let shelved = [];
      await unshelve(this.id, (jobs) => {
        shelved = jobs;
        this.#waiting = new Set([...jobs, ...this.#waiting]);
      });
      // A reader who has nobody yet gets one character from all that they did to the sample.
      if (!this.store.active) shelved.forEach((job) => job.character ||= undefined);
      for (const job of shelved) await this.#carryOut(job, null);
    });
    if (redraw) this.refresh();
  }

  /**
   * Queue a job, after any typing.
   * @param {Job} job
   * @param {Element | null} source The control or output that hears how it went.
   */
  send(job, source = null) {
    this.commit();
    job.id ??= newId();
    job.inputs ??= { ...this.inputs };
    this.#waiting.add(job);
    this.#redraw = null;
    enqueue(() => this.#carryOut(job, source));
    return job;
  }

  /** @param {() => void} task It waits for the jobs so far, unless Python cannot start. */
  whenSaved(task) {
    if (this.#waiting.size && document.documentElement.dataset.rollbook !== "failed") enqueue(task);
    else task();
  }

  /** Send what is being typed. */
  commit() {
    const { typing } = this;
    this.typing = null;
    if (typing) this.send(typing.job, typing.control);
  }

  /** Redraw, with a preview of any typing. Many calls in a row make one redraw. */
  refresh() {
    if (this.#redraw) return this.#redraw;
    const job = this.#redraw = {};
    enqueue(() => {
      if (this.#redraw === job) this.#redraw = null;
      release(job);
      return this.#show();
    });
    return job;
  }

  /**
   * Ask about the reader's character, saving and drawing nothing. Call it from a queued task.
   * @param {Record<string, unknown>} command
   */
  ask(command, faces = "") {
    const [character, table] = [this.store.active, TABLE].map((id) => parse(this.store.read(id)));
    return ask({ game: this.id, do: command, faces, character, table });
  }

  async #show() {
    this.#followStore();
    // Typing is worked out from the jobs before it, so it is previewed only once they are done.
    const typing = this.#waiting.size ? null : this.typing;
    const widget = around(typing?.control ?? null, "form")?.dataset.widget;
    const { answer, draw } = await this.#work(typing?.job ?? {}, widget);
    draw();
    if (answer.refused && (!typing || typing === this.typing)) {
      showResult(answer, typing?.control ?? null, this.id, null);
    }
    if (answer.owed?.length) await this.#drawOwed();
  }

  /** Once a preview is painted, draw what it left out, unless a newer request is about to. */
  async #drawOwed() {
    const { drawing } = this;
    await painted();
    if (this.#redraw || this.#waiting.size) return;
    const { scene } = drawing;
    const answer = await ask({ ...requestFor(this, {}, scene), ...drawing.describe(scene) });
    drawing.draw(this, answer, scene, null);
  }

  /**
   * Ask Python. `draw` shows the widgets as they are once the answer is stored.
   * @param {Job} job
   * @param {string} typingIn The widget whose typing this previews, if any.
   */
  async #work(job, typingIn = "") {
    const { drawing } = this;
    const scene = sceneFor(this, job, drawing.hasRoster);
    const request = { ...requestFor(this, job, scene), ...drawing.describe(scene) };
    const answer = await ask({ ...request, typing_in: typingIn });
    const texts = textsOf(answer);
    const after = {
      ...scene,
      texts: { ...scene.texts, ...texts },
      active: answer.active || scene.active,
      party: [...scene.party, ...Object.keys(texts)],
    };
    const draw = () => drawing.draw(this, answer, after, job.do?.field);
    return { answer, scene, draw, changes: Object.keys(texts).length > 0 };
  }

  /**
   * @param {Job} job
   * @param {Element | null} source
   */
  async #carryOut(job, source) {
    const { store, drawing } = this;
    this.#followStore();
    if (!this.#waiting.has(job)) return;
    if (job.do?.command === "switch") return this.#switch(job);

    const played = store.active;
    const stored = await this.#store(job);
    if (!stored) return;
    const { answer, scene, changes, draw } = stored;
    if (answer.rolls?.length) log(`${answer.say} ${answer.rolls.join("; ")}`);
    if (answer.rolled_lines?.length) log(...answer.rolled_lines);
    const way = wayOf(job);
    if (way && answer.refused && answer.html) this.history.skip(way);
    // What an earlier action said may no longer hold; a character's first dice still do.
    if (way || (played && played !== store.active)) drawing.clearResults();
    else if (changes && answer.say) drawing.clearResults(":not([data-action=new_character]) >");

    if (!answer.refused) release(job);
    // The answer's widgets will not do if they show somebody else, or miss what it stored unread.
    const drawnAsStored = (answer.active || scene.active) === store.active &&
      !Object.keys(answer.raw ?? {}).length && job.character === undefined;
    if (drawnAsStored) draw();
    else await this.#show();
    release(job); // What was refused stays in its box, to be mended.
    showResult(answer, source, this.id, this.#offered(job, answer));
  }

  /**
   * Work a job out and store its answer, starting again whenever another tab writes meanwhile.
   * Gives nothing if the job is shelved or dropped first.
   * @param {Job} job
   */
  async #store(job) {
    while (this.#waiting.has(job)) {
      const seen = revision(this.id);
      const worked = await this.#work(job);
      const saveIfCurrent = () => {
        const current = revision(this.id) === seen && this.store.holds(worked.scene.texts);
        if (!current || !this.#waiting.delete(job)) return false;
        save(this, job, worked.answer);
        return true;
      };
      const done = worked.changes
        ? await inTurn(this.id, saveIfCurrent)
        : this.#waiting.delete(job);
      if (done) return worked;
      this.#followStore();
    }
  }

  /** @param {Job} job */
  async #switch(job) {
    this.#waiting.delete(job);
    this.store.play(String(job.do?.id));
    this.drawing.clearResults();
    release(job);
    await this.#show();
  }

  /**
   * @param {Job} job
   * @param {import("./python.js").Answer} answer
   * @returns {Element | null} What goes beside the answer's words.
   */
  #offered(job, answer) {
    if (answer.refused) return null;
    if (job.do?.command !== "delete") return deliver(answer, this.drawing.home);
    return button("Undo", () => this.send({ do: { command: "undo" } }));
  }

  /**
   * Another tab may have deleted the character that this one plays, or made the reader's first.
   * What was meant for one character never goes to another.
   */
  #followStore() {
    const { store } = this;
    const lost = store.active;
    if (lost ? store.read(lost) !== null : this.typing || this.#waiting.size) return;
    store.play("");
    if (!lost) return;
    this.commit();
    this.#drop((job) => isPersonal(job) && job.character === undefined);
    this.drawing.clearResults();
    this.refresh();
    notice("deleted", "The character that you were playing was deleted in another tab.");
  }

  /** @param {(job: Job) => boolean} unwanted */
  #drop(unwanted) {
    for (const job of [...this.#waiting].filter(unwanted)) {
      this.#waiting.delete(job);
      release(job);
    }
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
