"""From navigation to Python's first answer: our largest page against stock Pyodide."""

import shutil
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser

from benchmarks.hosting import Pages
from benchmarks.project import LARGEST_PAGE, WATCH
from rollbook.site.browser.runtime import node_modules

RUNS, SLOW_RUNS = 9, 3

STOCK_PAGE = """<!doctype html><script>
new Worker("worker.js", {type: "module"}).onmessage = () =>
  document.documentElement.dataset.rollbook = "ready";
</script>"""
STOCK_WORKER = """import { loadPyodide } from "./pyodide.mjs";
postMessage((await loadPyodide()).runPython("1 + 1"));"""

# Whether Python's snapshot is stored within so many milliseconds.
SNAPSHOT_STORED = """async (patience) => {
  for (const end = performance.now() + patience; performance.now() < end;) {
    const name = (await caches.keys()).find((name) => name.startsWith("rollbook-python:"));
    if (name && (await (await caches.open(name)).keys()).length) return true;
    await new Promise((resolve) => setTimeout(resolve, 200));
  }
  return false;
}"""


def visit(browser: Browser, pages: Pages, url: str, reload: bool) -> tuple[float, int, float]:
    """In an empty browser: milliseconds to the answer, bytes by then, and a reload's time."""
    with browser.new_context() as context:
        page = context.new_page()
        page.add_init_script(WATCH)
        page.wait_for_timeout(500)  # The browser's own start is no part of either side's time.
        pages.sent.clear()
        page.goto(url, wait_until="commit")
        first = page.evaluate("answered")
        paths = [path for path, _ in pages.sent]
        # The service worker is registered after the answer.
        early = next((i for i, path in enumerate(paths) if path.endswith("/sw.js")), len(paths))
        sent = sum(size for _, size in pages.sent[:early])
        if not reload:
            return first, sent, 0
        if url.endswith(LARGEST_PAGE):
            page.click("[data-widget=new_character] button")
            page.evaluate(SNAPSHOT_STORED, 10_000)  # A reload before then would cut it short.
        page.wait_for_timeout(3000)
        page.reload(wait_until="commit")
        return first, sent, page.evaluate("answered")


def measure(browser: Browser, pages: Pages, home: str, scratch: Path) -> None:
    stock = pages.sites["/stock/"] = shutil.copytree(node_modules() / "pyodide", scratch / "stock")
    (stock / "index.html").write_text(STOCK_PAGE)
    (stock / "worker.js").write_text(STOCK_WORKER)
    urls = (home + LARGEST_PAGE, pages.url("/stock/"))

    def interleaved(runs: int, reload: bool) -> list[list[float]]:
        """For each of the three figures, our median and stock's."""
        rounds = [[visit(browser, pages, url, reload) for url in urls] for _ in range(runs)]
        return [[median(run[side][i] for run in rounds) for side in (0, 1)] for i in range(3)]

    def report(what: str, ours: float, theirs: float) -> None:
        print(f"{what}: {ours:.0f} ms against {theirs:.0f} ms, {theirs / ours:.2f}x sooner")

    interleaved(1, reload=False)  # The server compresses each file once.
    first, sent, again = interleaved(RUNS, reload=True)
    report("First visit", *first)
    report("Reload, with a saved character", *again)
    print(f"Sent before the first answer: {sent[0] / 1e6:.2f} MB against {sent[1] / 1e6:.2f} MB")
    pages.bits_per_second = 10_000_000
    report("First visit at 10 Mbit/s", *interleaved(SLOW_RUNS, reload=False)[0])
    pages.bits_per_second = 0
