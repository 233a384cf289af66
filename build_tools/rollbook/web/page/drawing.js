/** One game's widgets on this page: what they show, and bringing them up to date. */

import { showOrphans } from "./backup.js";
import { all, one } from "./dom.js";
import { draftOf } from "./drafts.js";
import { morph } from "./morph.js";
import { parse, TABLE } from "./store.js";

/**
 * @typedef {object} Scene What a request or an answer is about.
 * @property {Record<string, string | null>} texts Stored documents, by id.
 * @property {string} active
 * @property {string[]} party
 * @property {Record<string, unknown>} inputs
 */

/** @param {Scene} scene */
function partyOf({ party, texts }) {
  return [...new Set(party)].filter((id) => id !== TABLE).sort().map((id) => texts[id]).join("\n");
}

/** The roster's Select all is ticked only while all its rows are. */
export function showPicks() {
  const box = one("#rb-pick-all");
  if (box) box.checked = all("[data-pick]").every((pick) => pick.checked);
}

export class Drawing {
  /** @type {Scene} What the widgets show. A page comes with the sample. */
  scene = { texts: {}, active: "", party: [], inputs: {} };
  /** @type {Record<string, string>} The markup that each part was last given. */
  #parts = {};
  /** @type {string[]} The parts that are still out of date, by id. */
  owed = [];
  #waiting = false;

  /** @param {string} game */
  constructor(game) {
    this.selector = `form[data-game="${game}"]`;
    this.forms = all(this.selector);
    this.hasRoster = this.forms.some((form) => form.dataset.widget === "roster");
    if (this.hasRoster) import("./roster.js");
    /** The path from this page to the game's first page. */
    this.home = one(`${this.selector}[data-base]`)?.dataset.base ?? "";
  }

  /**
   * The part of a request that lets the engine draw only what differs.
   * @param {Scene} next
   */
  describe(next) {
    const { scene } = this;
    const drawn = {
      character: parse(scene.texts[scene.active] ?? null),
      table: parse(scene.texts[TABLE] ?? null),
      inputs: scene.inputs,
      same_party: partyOf(scene) === partyOf(next),
      owed: this.owed,
    };
    return { widgets: this.forms.map((form) => form.dataset.widget), base: this.home, drawn };
  }

  /** @param {boolean} waiting For the reader's character. Till then, nothing can be typed over it. */
  wait(waiting) {
    this.#waiting = waiting;
    for (const form of this.forms) form.classList.toggle("rb-waiting", waiting);
    for (const control of all(`${this.selector} [data-field]`)) control.disabled = waiting;
  }

  /**
   * @param {import("./game.js").Game} game
   * @param {import("./python.js").Answer} answer
   * @param {Scene} scene
   * @param {unknown} edited A field's name. Its controls may hold more than their markup shows.
   */
  draw(game, { html, parts = {}, owed = [] }, scene, edited) {
    if (!html || !this.forms[0]?.isConnected) return;
    if (this.#waiting) this.wait(false);
    const holdsEdited = (/** @type {string} */ id) =>
      edited && one(`[name="${edited}"]`, document.getElementById(id));
    const due = Object.entries(parts)
      .filter(([id, markup]) => markup !== this.#parts[id] || holdsEdited(id));
    morph([...Object.values(html), ...due.map(([, markup]) => markup)]);
    // An answer with no parts may have drawn whole widgets.
    this.#parts = Object.keys(parts).length ? { ...this.#parts, ...parts } : {};
    this.owed = owed;
    this.scene = scene;
    this.#fillIn(game);
  }

  /**
   * Fill in what the engine leaves to the page: lists of characters, Select all, Undo and Redo.
   * @param {import("./game.js").Game} game
   */
  #fillIn({ store, history: { steps }, inputs }) {
    const names = store.names();
    for (const select of all(`${this.selector} select[data-characters]`)) {
      const own = select.dataset.characters === "active";
      const none = own ? (names.length ? [] : [["", "Sample"]]) : [["", "Nobody"]];
      const options = [...none, ...names];
      const playing = draftOf(select) ? select.value : store.active;
      if (select.dataset.options !== String(options)) {
        select.dataset.options = String(options);
        select.replaceChildren(...options.map(([id, name]) => new Option(name, id)));
      }
      const chosen = own ? playing : inputs[select.name];
      select.value = options.find(([id]) => id === chosen)?.[0] ?? "";
    }
    if (this.hasRoster) showPicks();
    showOrphans();
    for (const control of all("button", one(`${this.selector} #rb-history`))) {
      control.disabled = !steps[control.dataset.do === "undo" ? "undo" : "redo"].length;
    }
  }

  clearResults(within = "") {
    all(`${this.selector} ${within} output`).forEach((each) => each.replaceChildren());
  }
}
