/** Runs Python. Its first message says where the runtime is; every later one is a request. */

const assets = new URL("../", import.meta.url);

/** @typedef {import("./site.js").Manifest} Manifest */

/** @param {string} path */
async function download(path) {
  const response = await fetch(new URL(path, assets));
  if (!response.ok) throw new Error(`${path} gave status ${response.status}`);
  return response;
}

/**
 * Python's import system cannot wait for a promise, so this one download blocks.
 * @param {string} url
 */
function downloadNow(url) {
  postMessage({ running: false });
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  request.responseType = "arraybuffer";
  request.send();
  postMessage({ running: true });
  if (request.status !== 200) throw new Error(`Python's library gave status ${request.status}`);
  return new Uint8Array(request.response);
}

/** @param {Manifest} manifest */
async function boot(manifest) {
  const indexURL = new URL(manifest.pyodide, assets).href;
  // Pyodide only logs a failed download or compilation, and then waits for ever.
  const failed = new Promise((_, reject) => {
    const warn = console.warn;
    console.warn = (...words) => words[0] instanceof Error ? reject(words[0]) : warn(...words);
    onunhandledrejection = (event) => reject(event.reason);
  });
  /** @type {[typeof import("pyodide"), {default: any}, Blob]} */
  const [{ loadPyodide }, { default: createPyodideModule }, library] = await Promise.all([
    import(`${indexURL}pyodide.mjs`),
    import(`${indexURL}pyodide.asm.mjs`),
    download(manifest.library).then((response) => response.blob()),
  ]);
  const loading = loadPyodide({
    indexURL,
    createPyodideModule,
    stdLibURL: URL.createObjectURL(library),
    lockFileContents: JSON.stringify(manifest.lock),
  });
  const pyodide = await Promise.race([loading, failed.then(() => loading)]);
  const bridge = pyodide.pyimport("rollbook.web.bridge");
  bridge.fall_back(() => downloadNow(`${indexURL}python_stdlib.zip`));
  return { install: bridge.install, answer: bridge.answer };
}

/** @param {MessageEvent<Manifest>} first */
onmessage = ({ data: manifest }) => {
  const booting = boot(manifest);
  booting.catch(() => {}); // The first request reports it.
  const installed = new Set([undefined]);

  onmessage = async ({ data: request }) => {
    let python, bundle;
    try {
      const wanted = !installed.has(request.game) && download(manifest.games[request.game]);
      [python, bundle] = await Promise.all([booting, wanted && wanted.then((r) => r.text())]);
    } catch (error) {
      return postMessage({ failure: error instanceof Error ? error.message : String(error) });
    }
    postMessage({ running: true });
    try {
      if (bundle) python.install(bundle);
      installed.add(request.game);
      postMessage({ answer: python.answer(JSON.stringify(request)) });
    } catch (error) {
      postMessage({ crash: String(error).trim().split("\n").pop() });
    }
  };
};
