/** Shows an answer where the reader is looking, and hands over files and links. */

import { download } from "./backup.js";
import { make } from "./dom.js";
import { notice } from "./notices.js";

/** @typedef {import("./python.js").Answer} Answer */

/**
 * @param {Element} output
 * @param {Answer} answer
 */
export function fill(output, answer) {
  if (answer.result) output.innerHTML = answer.result;
  else output.replaceChildren(make("span", { className: "rb-refusal" }, answer.say));
}

/**
 * @param {Answer} answer
 * @param {Element | null} source An output, a field's control, or nothing.
 * @param {string} game
 * @param {Element | null} extra Shown after a notice's words.
 */
export function showResult(answer, source, game, extra) {
  if (!answer.say) return;
  const note = document.getElementById(source?.getAttribute("aria-describedby") ?? "");
  if (source?.isConnected && source.matches("output") && !extra) {
    fill(source, answer);
  } else if (note && answer.refused) {
    source?.setAttribute("aria-invalid", "true");
    note.className = "rb-note rb-refusal";
    note.textContent = answer.say;
  } else {
    const words = make("span");
    words.dataset.game = game;
    fill(words, answer);
    notice("reply", words, extra ?? "");
  }
}

/**
 * Save the file, or copy the text or link, that an answer gives.
 * @param {Answer} answer
 * @param {string} home The path to the game's first page, which links are relative to.
 * @returns {Element | null} What was copied, in case the clipboard is closed to us.
 */
export function deliver({ gives = {} }, home) {
  if (gives.file) download(gives.file, gives.text);
  const value = gives.link ? new URL(home + gives.link, location.href).href : gives.copy;
  if (!value) return null;
  const box = make("textarea", { value, readOnly: true, rows: 3, ariaLabel: "Text to copy" });
  box.onfocus = () => box.select();
  const line = make("span", { className: "rb-line" }, box);
  navigator.clipboard?.writeText(value).then(
    () => line.append("Copied to the clipboard."),
    () => {},
  );
  return line;
}
