/// <reference lib="deno.ns" />
/** Build time, under Deno: runs precompile.py inside Pyodide, on a folder that it may rewrite. */

import { loadPyodide } from "pyodide";

const [indexURL, folder, script] = Deno.args;
const pyodide = await loadPyodide({ indexURL });
pyodide.mountNodeFS("/work", folder);
pyodide.runPython(await Deno.readTextFile(script));
