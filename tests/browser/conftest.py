"""The built site, under a sub-path, in Chromium. With no browser these tests fail, not skip."""

import json
import shutil
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import Locator, expect, sync_playwright

from benchmarks.chromium import UNFOLD, launch
from benchmarks.hosting import Pages

PATH = "/some/sub/path/"
expect.set_options(timeout=20_000)

# Requests are answered in turn, so once a roll of nothing is back, so is all before it.
SETTLE = """async () => {
  const button = Object.assign(document.createElement("button"), {type: "button"});
  button.dataset.dice = "0";
  const box = document.body.appendChild(document.createElement("div"));
  box.append(button);
  button.click();
  while (!box.querySelector("output").textContent) await new Promise(requestAnimationFrame);
  box.remove();
}"""
# A tab's nth press has the same dice in every run. Its name keeps the count through reloads.
SEEDED = """(visitor) => {
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message) {
    const {command, action, expression} = message?.request?.do ?? {};
    if (command) {
      const press = action ?? expression ?? command, counts = JSON.parse(window.name || "{}");
      counts[press] = (counts[press] ?? 0) + 1;
      window.name = JSON.stringify(counts);
      message.request.seed = `${visitor}${press}${counts[press]}`;
    }
    post.call(this, message);
  };
}"""
DELAY = """() => {
  const post = rollbookWorker.postMessage.bind(rollbookWorker);
  window.unsent = [];
  rollbookWorker.postMessage = (message) => unsent.push(() => post(message));
}"""


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture(autouse=True)
def unhurried_taps(monkeypatch):
    """Playwright scrolls each control to one spot, where two quick taps would be a double tap."""
    tap = Locator.tap

    def pause_and_tap(control, **options):
        control.page.wait_for_timeout(500)
        tap(control, **options)

    monkeypatch.setattr(Locator, "tap", pause_and_tap)


@pytest.fixture(scope="session")
def pages():
    server = Pages()
    yield server
    server.close()


@pytest.fixture(scope="session")
def publish(pages, rollbook):
    """Builds a site's folder as the workflow does, and serves it under a path."""

    def build(folder, path):
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("SITE_URL", pages.url(path))
            rollbook(folder, "build")
        pages.sites[path] = folder / "site"
        return path

    return build


@pytest.fixture(scope="session")
def site(tmp_path_factory, copy_project, publish):
    return publish(copy_project(tmp_path_factory.mktemp("project")), PATH)


@pytest.fixture(scope="session")
def own_site(tmp_path_factory, starter, publish):
    """A designer's site: the starter game, and one whose calculator misbehaves."""
    folder = shutil.copytree(starter, tmp_path_factory.mktemp("designer") / "site")
    shutil.copytree(Path(__file__).parent / "trouble", folder, dirs_exist_ok=True)
    return publish(folder, "/designer/")


class Reader:
    """A tab, with a few words for what readers do in it."""

    def __init__(self, page, home):
        self.page, self.home = page, home

    def open(self, path="", state="ready"):
        self.page.goto(self.home + path)
        return self.wait(state)

    def wait(self, state="ready"):
        expect(self.page.locator("html")).to_have_attribute("data-rollbook", state)
        return self

    def tab(self):
        return Reader(self.page.context.new_page(), self.home)

    def turn_to(self, title, waits_for_python=True):
        """Follow a link to another of the game's pages, and wait until it can be typed in."""
        self.page.locator(".rb-tabs").get_by_role("link", name=title).click()
        expect(self.page.locator(".rb-tabs [aria-current]")).to_have_text(title)
        if waits_for_python:
            self.wait()

    def widget(self, name):
        return self.page.locator(f"form[data-widget='{name}']")

    def field(self, name):
        return self.page.locator(f"[name='{name}']:visible").first

    def enter(self, name, value):
        """Type in a field and leave it, which saves it."""
        self.field(name).fill(str(value))
        self.field(name).blur()

    def press(self, label):
        self.page.get_by_role("button", name=label, exact=True).click()

    def saved(self):
        """The stored documents, oldest first, with the table's last."""
        texts = self.page.evaluate("Object.entries(localStorage)")
        return [json.loads(text) for key, text in sorted(texts) if ":game:" in key]

    def backup(self):
        """The bytes of the file that Export all saves."""
        with self.page.expect_download() as download:
            self.widget("dock").locator("[data-do=export_all]").dispatch_event("click")
        return download.value.path().read_bytes()

    def restore(self, data):
        file = {"name": "backup.json", "mimeType": "application/json", "buffer": data}
        self.page.locator("#rb-import").set_input_files(file)
        return self.notices

    def close(self):
        """As a reader does, so that the page hears of it. Playwright does not wait for that."""
        with self.page.expect_event("close"):
            self.page.close(run_before_unload=True)

    def stat(self, name):
        return self.page.locator(f"[data-stat='{name}']").first

    def act(self, action, faces="", **inputs):
        """Fill in an action's inputs and press its button. Returns where its result appears."""
        box = self.page.locator(f".rb-action[data-action='{action}']:visible").first
        for name, value in inputs.items():
            control = box.locator(f"[name='{action}.{name}']")
            if isinstance(value, bool):
                control.set_checked(value)
            elif control.evaluate("control => control.tagName") == "SELECT":
                control.select_option(value)
            else:
                control.fill(str(value))
        if faces:
            if not box.locator("[data-faces]").is_visible():
                box.get_by_text("My dice").click()
            box.locator("[data-faces]").fill(faces)
        box.locator("[data-do]").first.click()
        return box.locator("output")

    def dock(self, label):
        """Press one of the dock's buttons, opening its panel if need be."""
        button = self.widget("dock").get_by_role("button", name=label, exact=True)
        if not button.is_visible():
            self.widget("dock").locator("summary").click()
        button.click()

    def settle(self):
        """Wait until all that was done so far is answered and drawn."""
        self.page.evaluate(SETTLE)

    @contextmanager
    def slow_python(self):
        """Requests wait until the block ends. Gives a function that lets one of several through."""

        def answer_one():
            self.page.evaluate("unsent.shift()()")
            self.page.wait_for_function("unsent.length")

        self.settle()
        self.page.evaluate(DELAY)
        yield answer_one
        self.page.evaluate("delete rollbookWorker.postMessage; unsent.shift()?.()")
        self.settle()

    @property
    def notices(self):
        return self.page.locator(".rb-notices")


@pytest.fixture
def visitor(browser, pages):
    """Makes readers, each with an empty browser. Console errors and other origins fail the test.

    A reader finds the calculators unfolded, unless `at_rest` asks for the page as it comes.
    The dice fall the same way in each run, unless `seeded` is false.
    """
    contexts, faults = [], []

    def visit(path, *, errors_expected=False, at_rest=False, seeded=True, **options):
        context = browser.new_context(**{"service_workers": "block"} | options)
        contexts.append(context)
        context.set_default_timeout(20_000)
        if seeded:
            context.add_init_script(f"({SEEDED})({len(contexts)})")
        if not at_rest:
            context.add_init_script(UNFOLD)
        ours = (pages.url("/"), f"blob:{pages.url('/')}", "data:")
        context.on("request", lambda r: r.url.startswith(ours) or faults.append(r.url))
        if not errors_expected:
            context.on("console", lambda m: m.type == "error" and faults.append(m.text))
            context.on("weberror", lambda error: faults.append(str(error.error)))
        return Reader(context.new_page(), pages.url(path))

    yield visit
    for context in contexts:
        context.close()
    pages.blocked.clear()
    pages.held.clear()
    assert not faults


@pytest.fixture
def reader(visitor, site):
    return visitor(site)


@pytest.fixture
def phone(visitor, site):
    return visitor(site, viewport={"width": 360, "height": 740}, has_touch=True, is_mobile=True)


@pytest.fixture
def courier(visitor, own_site):
    """A reader on the starter game's rules, with a character of Grit 7 and Wits 5."""
    reader = visitor(own_site).open("games/lantern/")
    expect(reader.act("new_character", faces="3 4 2 3")).to_contain_text("Grit 7 and Wits 5")
    return reader
