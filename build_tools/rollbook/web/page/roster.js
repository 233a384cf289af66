/** The roster's own controls. This is loaded on that page alone, and listens from then on. */

import { send } from "./controls.js";
import { all, around, on, one } from "./dom.js";
import { hold } from "./drafts.js";
import { gameOf } from "./game.js";
import { enqueue } from "./python.js";
import { parse } from "./store.js";

/**
 * @param {HTMLInputElement} button
 * @param {MouseEvent} event
 */
function move(button, event) {
  if (event.detail > 1) return;
  const { command, inputs, targets } = parse(button.dataset.move ?? null);
  const target = one("[data-target]", around(button, ".rb-action"))?.value;
  for (const name of targets) inputs[name] = target;
  send(button, command, inputs);
}

/** @param {HTMLInputElement} button A combatant's name, or Close. */
function showActor(button) {
  const game = gameOf(button);
  game.inputs.actor = button.dataset.actor;
  one("#rb-roster-actor-result")?.replaceChildren();
  game.refresh();
  if (button.dataset.actor && !button.dataset.do) {
    button.blur();
    enqueue(() => one("#rb-roster-actor")?.scrollIntoView({ block: "center" }));
  }
}

/** @param {HTMLInputElement} box */
function setRoll(box) {
  const command = { command: "set_roll", id: box.dataset.rolled, value: box.value };
  hold(box, gameOf(box).send({ do: command, label: "the turn order." }));
}

/** Cards are printed for those ticked, or else for everybody. */
function pickCards() {
  const ticked = new Set(all("[data-pick]:checked").map((box) => `rb-npc-${box.dataset.pick}`));
  for (const card of all(".rb-npc")) card.hidden = ticked.size > 0 && !ticked.has(card.id);
}

/** @param {HTMLInputElement} button A large roster has cards only from now until it is printed. */
function printCards(button) {
  const game = gameOf(button);
  game.inputs.cards = true;
  game.refresh();
  enqueue(() => {
    addEventListener("afterprint", () => delete game.inputs.cards, { once: true });
    print();
  });
}

on("click", "[data-print-cards]", printCards);
on("click", "[data-move]", move);
on("click", "[data-actor]", showActor);
on("input", "[data-rolled]", (box) => hold(box, {}));
on("change", "[data-rolled]", setRoll);
on("keydown", "[data-rolled]", (box, { key }) => key === "Enter" && box.blur());
// In the capturing phase, so that the job has no actor among its inputs.
document.addEventListener("click", ({ target }) => {
  const step = around(target, "#rb-roster-step");
  if (step) delete gameOf(step).inputs.actor;
}, true);
addEventListener("beforeprint", pickCards);
