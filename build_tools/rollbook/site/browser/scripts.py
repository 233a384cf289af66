"""The site's JavaScript, joined into one file for the page and one for each worker.

Fetched module by module, it would make a first visit a tenth slower.
"""

import json
import shutil
from collections.abc import Mapping
from pathlib import Path

from rollbook.project.folders import WEB
from rollbook.site.browser import runtime
from rollbook.site.build_cache import digest

# Each keeps its path, and a module that finds files from `import.meta.url` is one folder deep too.
ENTRIES = (
    "page/shell.js",
    "page/moved.js",
    "worker/worker.js",
    "worker/snapshot.js",
    "search/worker.js",
)
HEAD = "page/head.js"  # No module: pages hold it inline, and call its function.


def joined(places: Mapping[str, object]) -> dict[str, bytes]:
    """HEAD and the ENTRIES, by path. `places` is what worker/runtime.js is to export."""
    sources = {
        f"{folder}/{path.name}": path.read_bytes()
        for folder in ("page", "worker", "search")
        for path in sorted((WEB / folder).glob("*.js"))
    }
    sources["worker/runtime.js"] = f"export default {json.dumps(places)};\n".encode()

    def join(folder: Path) -> None:
        source = folder / "source"
        runtime.write_files(source, sources)
        options = ["--minify", "--log-level=warning", f"--outbase={source}", f"--outdir={folder}"]
        runtime.esbuild(*options, "--bundle", "--format=esm", *(source / name for name in ENTRIES))
        runtime.esbuild(*options, source / HEAD)
        shutil.rmtree(source)

    tools = [runtime.node_modules().parent.name.encode(), Path(__file__).read_bytes()]
    made = runtime.cached(f"scripts-{digest([*tools, *sources.values()])}", join)
    return {name: (made / name).read_bytes() for name in (HEAD, *ENTRIES)}
