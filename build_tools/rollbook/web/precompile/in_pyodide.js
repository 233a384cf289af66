/// <reference lib="deno.ns" />
/** Build time, under Deno: runs a Python script inside Pyodide, on a folder that it may rewrite. */

import { loadPyodide } from "pyodide";

const [indexURL, folder, script, stdLibURL] = Deno.args;
const pyodide = await loadPyodide({
  indexURL,
  stdLibURL,
  // Bytecode without the columns of each step is smaller, and still knows its lines.
  env: { PYTHONNODEBUGRANGES: "1", PYTHONPATH: "/host/source", PYTHONDONTWRITEBYTECODE: "1" },
  // Mounted before Python starts, so that it starts as it will in the browser.
  fsInit(files) {
    files.mkdirTree("/host");
    files.mount(files.filesystems.NODEFS, { root: folder }, "/host");
    return Promise.resolve();
  },
});
const builtins = pyodide.pyimport("builtins");
builtins.exec(script, builtins.dict());
