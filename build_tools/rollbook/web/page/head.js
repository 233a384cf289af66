/**
 * Inlined at the top of a game's pages, to start Python before the page is laid out.
 * @param {string} script The worker's.
 * @param {string} bundle The game's.
 */
// deno-lint-ignore no-unused-vars
function rollbookHead(script, bundle) {
  if ("rollbookWorker" in self) return;
  const worker = new Worker(script, { type: "module" });
  worker.onerror = () => Reflect.set(worker, "broken", true);
  worker.postMessage({ bundle });
  Reflect.set(self, "rollbookWorker", worker);

  // The page can be typed in before the shell has come to listen.
  /** @type {unknown[]} */
  const early = [];
  Reflect.set(self, "rollbookEarly", early);
  oninput = ({ target }) => early.push(target);

  // The theme indexes the whole site as it loads. That can wait for Python, or for the reader.
  const wanted = new Promise((resolve) => {
    worker.addEventListener("message", ({ data }) => data.running || resolve(null));
    worker.addEventListener("error", resolve);
    addEventListener("focusin", resolve);
  });
  const { open, send } = XMLHttpRequest.prototype;
  XMLHttpRequest.prototype.open = function (/** @type {unknown[]} */ ...words) {
    const index = String(words[1]).endsWith("search_index.json");
    if (index) this.send = () => wanted.then(() => send.call(this));
    Reflect.apply(open, this, words);
  };

  // It also restyles every element twice, only to keep its first colours from fading in.
  /** @type {(name: string, value: string) => void} */
  HTMLBodyElement.prototype.setAttribute = function (name, value) {
    if (name === "data-md-color-switching" && document.readyState === "loading") return;
    Element.prototype.setAttribute.call(this, name, value);
  };
}
