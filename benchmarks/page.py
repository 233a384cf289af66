"""The running page: from an edit or a click to the repainted result, and what it costs the tab."""

import json
from pathlib import Path
from statistics import median
from typing import Any

from playwright.sync_api import Browser, Page

from benchmarks.chromium import UNFOLD
from benchmarks.project import LARGEST_PAGE, WATCH
from rollbook.site.offline import make_offline

OBSERVE = """
window.tasks = []; window.shifts = [];
const observer = new PerformanceObserver((list) => shifts.push(...list.getEntries()));
observer.observe({type: "layout-shift"});
// Our long work on the main thread is the drawing of the worker's answer.
const {set} = Object.getOwnPropertyDescriptor(Worker.prototype, "onmessage");
Object.defineProperty(Worker.prototype, "onmessage", {set(listener) {
  set.call(this, (event) => {
    const start = performance.now();
    listener(event);
    let turns = 50;  // The answer is drawn in the microtasks that follow.
    const later = () => turns-- ? queueMicrotask(later) : tasks.push(performance.now() - start);
    later();
  });
}});
window.timed = async (act, selector = "body") => {
  const start = performance.now();
  const changed = new Promise((resolve) => {
    const watcher = new MutationObserver(() => resolve(watcher.disconnect()));
    const anything = {subtree: true, childList: true, characterData: true};
    watcher.observe(document.querySelector(selector), anything);
  });
  act();
  await changed;
  await new Promise(requestAnimationFrame);
  await scheduler.postTask(() => {}, {priority: "user-blocking"});  // Just after the paint.
  return performance.now() - start;
};
window.type = (name, value) => {
  const control = document.querySelector(`[name="${name}"]`);
  control.value = value;
  control.dispatchEvent(new Event("input", {bubbles: true}));
};
window.press = (selector) => document.querySelector(selector).click();
"""
EXPOSE_MEMORY = """
const instantiateStreaming = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = async (...words) => {
  const made = await instantiateStreaming(...words);
  self.memory = made.instance.exports.memory;
  return made;
};
"""
EDIT = "(i) => timed(() => type('strength', 4 + i % 15), '[data-stat=carrying_capacity]')"
CLICK = (
    "() => timed(() => press('[data-do][data-action=take_hit]'), '[data-action=take_hit] output')"
)
ROLL = "() => timed(() => press('[data-dice]'), '.rb-inline')"


def report(page: Page, what: str, script: str, times: int = 85) -> None:
    taken = []
    for number in range(times):
        page.wait_for_timeout(60 + number % 17)  # As a reader would, and out of step with frames.
        taken.append(page.evaluate(script, number))
    print(f"{what}: median {median(taken):.1f} ms, worst {max(taken):.0f} ms")


def go_to(page: Page, tab: str) -> None:
    page.locator(".rb-tabs").get_by_role("link", name=tab).click()
    page.wait_for_selector(f".rb-tabs [aria-current]:text('{tab}')")
    page.wait_for_selector("html[data-rollbook=ready]")


def edit_as_folded(browser: Browser, home: str) -> None:
    with browser.new_context() as context:
        page = context.new_page()
        page.add_init_script(f"{WATCH}{OBSERVE}")
        page.goto(home + LARGEST_PAGE)
        page.click("[data-widget=new_character] button")
        page.click("[data-widget=new_character] .rb-fold > summary")
        page.wait_for_timeout(6000)
        report(page, "Edit a score, with only its own calculator open", EDIT)


def measure(browser: Browser, home: str, site: Path) -> None:
    edit_as_folded(browser, home)
    (worker,) = site.glob("assets/rollbook/app-*/worker/worker.js")
    worker.write_text(EXPOSE_MEMORY + worker.read_text("utf-8"), "utf-8")
    make_offline(site, "Benchmark")
    with browser.new_context() as context:
        page = context.new_page()
        page.add_init_script(f"{WATCH}{OBSERVE};{UNFOLD}")
        page.goto(home + LARGEST_PAGE)
        page.click("[data-widget=new_character] button")
        page.wait_for_timeout(4000)
        page.reload()
        page.evaluate("answered")
        page.wait_for_timeout(2000)
        late = "shifts.filter((s) => s.startTime > answer - 100).reduce((n, s) => n + s.value, 0)"
        shift = page.evaluate(f"answered.then((answer) => {late})")
        print(f"Layout shift when Python arrives with a saved character: {shift:.4f}")
        report(page, "Edit a score", EDIT)
        page.evaluate("type('take_hit.damage', 0), press('[data-dice]')")
        report(page, "Take a hit", CLICK)
        report(page, "Roll dice in the text", ROLL)
        go_to(page, "Play")
        go_to(page, "Rules")
        report(page, "Edit a score, after instant navigation", EDIT)
        print(f"Longest main-thread task of ours: {page.evaluate('Math.max(...tasks)'):.0f} ms")

        sizes = [worker_megabytes(page)]
        for _ in range(25):
            page.evaluate(f"async () => {{ for (let i = 0; i < 40; i++) await ({EDIT})(i); }}")
            go_to(page, "Play")
            go_to(page, "Rules")
            sizes.append(worker_megabytes(page))
        print("Worker's memory over 1,000 edits and 50 page changes, in MB:", *sizes[::5])


def worker_megabytes(page: Page) -> int:
    """Its JavaScript heap and its buffers, Python's among them, after a collection."""
    assert page.context.browser
    session = page.context.browser.new_browser_cdp_session()
    targets = session.send("Target.getTargets")["targetInfos"]
    (worker,) = (t for t in targets if "/app-" in t["url"] and t["url"].endswith("/worker.js"))
    attached = session.send("Target.attachToTarget", {"targetId": worker["targetId"]})
    replies: list[Any] = []
    session.on(
        "Target.receivedMessageFromTarget", lambda e: replies.append(json.loads(e["message"]))
    )

    def call(method: str, **params: object) -> Any:
        message = json.dumps({"id": 1, "method": method, "params": params})
        replies.clear()
        session.send("Target.sendMessageToTarget", attached | {"message": message})
        while not (answers := [reply for reply in replies if "id" in reply]):
            page.wait_for_timeout(10)
        return answers[0]["result"]

    call("HeapProfiler.collectGarbage")
    heap = call("Runtime.getHeapUsage")
    python = call("Runtime.evaluate", expression="memory.buffer.byteLength")
    session.detach()
    total: int = heap["usedSize"] + heap["backingStorageSize"] + python["result"]["value"]
    return round(total / 1e6)
