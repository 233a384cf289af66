// Runs a Python script's main() in Pyodide. Arguments: the script, then the packages it imports.
/// <reference lib="deno.ns" />
import { basename, dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

const [script, ...packages] = Deno.args;
const indexURL = dirname(fileURLToPath(import.meta.resolve("pyodide")));
const pyodide = await loadPyodide({ indexURL });

/**
 * Copies a package's sources into Pyodide's memory, where it can keep their bytecode.
 * @param {string} from
 * @param {string} to
 */
function copySources(from, to) {
  pyodide.FS.mkdirTree(to);
  for (const { name, isDirectory } of Deno.readDirSync(from)) {
    if (isDirectory && name !== "node_modules") {
      copySources(`${from}/${name}`, `${to}/${name}`);
    } else if (name.endsWith(".py")) {
      pyodide.FS.writeFile(`${to}/${name}`, Deno.readFileSync(`${from}/${name}`));
    }
  }
}

for (const folder of packages) copySources(folder, `/packages/${basename(folder)}`);
pyodide.FS.writeFile("/packages/benchmark.py", Deno.readFileSync(script));
Deno.exit(pyodide.runPython(`
import sys
sys.path.append("/packages")
sys.dont_write_bytecode = False
import benchmark
benchmark.main()
`));
