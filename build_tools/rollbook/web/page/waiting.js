/** Marks an output whose result is on its way. */

/** Milliseconds. To mark a shorter wait would flicker, and would cost the result a frame. */
const NOTICEABLE = 200;

/** @type {WeakMap<Element, number>} Each waiting output's timer. */
const timers = new WeakMap();

/**
 * @param {Element} output
 * @returns {boolean} Whether a wait for Python to start has just begun, which takes longer.
 */
export function startWaiting(output) {
  if (timers.has(output)) return false;
  const isStarting = document.documentElement.dataset.rollbook !== "ready";
  const mark = () => output.ariaBusy = "true";
  if (isStarting) mark();
  timers.set(output, setTimeout(mark, NOTICEABLE));
  return isStarting;
}

/** @param {Element} output */
export function stopWaiting(output) {
  clearTimeout(timers.get(output));
  timers.delete(output);
  output.ariaBusy = null;
  if (output.nextElementSibling?.matches(".rb-pending")) output.nextElementSibling.remove();
}
