/** The page's side of the worker: a queue with one request in flight, and a fresh start on failure. */

import { button, notice } from "./notices.js";
import { randomText } from "./site.js";
import { refetch } from "./versions.js";

/**
 * @typedef {object} Answer See engine/requests/handle.py.
 * @property {string} say
 * @property {string} [result]
 * @property {boolean} [refused]
 * @property {{id: string}[]} [saves]
 * @property {Record<string, unknown>} [raw]
 * @property {string[]} [rolls]
 * @property {string[]} [rolled_lines]
 * @property {string} [active]
 * @property {Record<string, string>} [gives]
 * @property {Record<string, string>} [html]
 * @property {Record<string, string>} [parts]
 * @property {string[]} [owed]
 * @property {boolean} [own]
 * @property {string} [total]
 * @property {number | null} [row]
 */

/** How long a calculator may run, in milliseconds. A large roster or backup is given longer. */
const PATIENCE = 6000;
const PATIENCE_PER_BYTE = 0.04;

/** @type {Record<string, string>} Each game's bundle. */
let bundles;
/** @type {Worker} */
let worker;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/** @param {"loading" | "ready" | "failed"} state */
export function setState(state) {
  document.documentElement.dataset.rollbook = state;
}

/** @param {Record<string, string>} games */
export function startPython(games) {
  bundles = games;
  // A game's page starts the worker itself, earlier than this script could.
  worker = Reflect.get(self, "rollbookWorker") ?? spawn();
  Reflect.set(self, "rollbookWorker", worker);
}

function spawn() {
  const fresh = new Worker(new URL("../worker/worker.js", import.meta.url), { type: "module" });
  fresh.onerror = () => Reflect.set(fresh, "broken", true);
  return fresh;
}

/**
 * Tasks run one at a time, in the order of the clicks that made them.
 * @param {() => unknown} task
 */
export function enqueue(task) {
  queue = queue.then(task).catch((error) => {
    reportError(error);
    notice("bug", `Something went wrong, and nothing was changed: ${error}`);
  });
}

/**
 * Waits for as long as Python cannot start, so that no click is lost.
 * @param {{game?: string} & Record<string, unknown>} request
 * @returns {Promise<Answer>}
 */
export async function ask(request) {
  while (true) {
    const { answer, failure } = await exchange({ seed: randomText(2), ...request });
    if (answer) return answer;
    await retry(failure);
  }
}

/**
 * @param {{game?: string} & Record<string, unknown>} request
 * @returns {Promise<{answer?: Answer, failure?: string}>}
 */
function exchange(request) {
  return new Promise((resolve) => {
    let clock = 0;
    const patience = PATIENCE + JSON.stringify(request).length * PATIENCE_PER_BYTE;
    /** @param {string} say */
    const giveUp = (say) => {
      restart();
      resolve({ answer: { refused: true, say: `${say} Nothing was changed.` } });
    };
    const stuck = () => giveUp("The calculator took too long and was stopped.");
    const lost = () => resolve({ failure: "its script could not be loaded" });
    worker.onerror = lost;
    if ("broken" in worker) return lost();
    worker.onmessage = ({ data }) => {
      clearTimeout(clock);
      if ("running" in data) clock = data.running && setTimeout(stuck, patience);
      else if (data.crash) giveUp(`The calculator crashed (${data.crash}).`);
      else resolve(data.failure ? data : { answer: JSON.parse(data.answer) });
    };
    worker.postMessage({ request, bundle: bundles[request.game ?? ""] });
  });
}

function restart() {
  worker.terminate();
  worker = spawn();
}

/** @param {string | undefined} failure */
async function retry(failure) {
  setState("failed");
  await new Promise((resolve) =>
    notice(
      "python",
      `The calculators could not start: ${failure}. The rules and sample values are still here. `,
      button("Retry", () => resolve(null)),
    )
  );
  notice("python");
  setState("loading");
  await refetch();
  restart();
}
