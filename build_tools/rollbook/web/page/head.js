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
  oninput = ({ target }) => {
    early.push(target);
    const note = document.querySelector("[data-field]:focus")?.getAttribute("aria-describedby");
    document.getElementById(note ?? "")?.replaceChildren("Not saved yet: the page is loading.");
  };

  // What the reader left unfolded (see folds.js) opens as it is parsed, before it can be painted.
  try {
    const site = new URL("../../../../", new URL(script, location.href)).pathname;
    /** @type {string[]} */
    const ids = [...JSON.parse(localStorage.getItem(`rollbook:${site}:unfolded`) ?? "[]")];
    const parsing = new MutationObserver(() => {
      for (const id of ids) document.getElementById(id)?.setAttribute("open", "");
    });
    if (ids.length) parsing.observe(document, { subtree: true, childList: true });
    addEventListener("DOMContentLoaded", () => parsing.disconnect());
  } catch { /* With storage switched off, all stays folded. */ }

  /** @param {string} controls */
  const disable = (controls) =>
    document.querySelectorAll(controls).forEach((each) => each.setAttribute("disabled", ""));

  // The page shows the sample. A reader who has a character must not type over it.
  document.addEventListener("readystatechange", () => {
    const game = document.querySelector("form[data-game]")?.getAttribute("data-game");
    try {
      if (Object.keys(localStorage).some((key) => key.endsWith(`:active:${game}`))) {
        disable("[data-field]");
      }
    } catch { /* With storage switched off, the reader has nobody. */ }
  }, { once: true });

  addEventListener("error", ({ target }) => {
    if (!(target instanceof HTMLScriptElement && target.src.includes("/assets/rollbook/"))) return;
    document.documentElement.dataset.rollbook = "failed";
    disable("form[data-game] :is(input, select, textarea, button)");
    document.getElementById("rb-dock")?.prepend(Object.assign(document.createElement("p"), {
      className: "rb-warning",
      role: "alert",
      textContent: "This page did not load fully, so it cannot save anything. Reload to try again.",
    }));
  }, true);

  // The theme restyles every element twice, only to keep its first colours from fading in.
  /** @type {(name: string, value: string) => void} */
  HTMLBodyElement.prototype.setAttribute = function (name, value) {
    if (name === "data-md-color-switching" && document.readyState === "loading") return;
    Element.prototype.setAttribute.call(this, name, value);
  };
}
