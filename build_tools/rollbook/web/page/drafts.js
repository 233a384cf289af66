/** The controls that hold more than Python has answered. A redraw leaves just these alone. */

/** @type {Map<HTMLInputElement, import("./jobs.js").Job>} Each with the job that will answer it. */
const drafts = new Map();

/**
 * @param {HTMLInputElement} control
 * @param {import("./jobs.js").Job} job
 */
export function hold(control, job) {
  drafts.set(control, job);
}

/** @param {import("./jobs.js").Job} job Answered or dropped. A control changed since stays held. */
export function release(job) {
  for (const [control, held] of drafts) if (held === job) drafts.delete(control);
}

/** @param {HTMLInputElement} control A radio button goes with the rest of its group. */
export function draftOf(control) {
  if (control.type !== "radio") return drafts.get(control);
  const inGroup = (/** @type {HTMLInputElement} */ other) =>
    other.form === control.form && other.name === control.name;
  return [...drafts].find(([other]) => inGroup(other))?.[1];
}
