"""axe-core on every page of this site and of the starter's, at rest and in use."""

import re
import subprocess
from pathlib import Path

import deno
import pytest
from playwright.sync_api import expect

HERE = Path(__file__).parent
SCREENS = [("light", 1280), ("dark", 360)]
# Unstuck, these hide nothing from axe that has scrolled under them.
UNSTICK = """.rb-dock, .md-header, .md-sidebar--primary .md-nav__title, .rb-index-table thead
  { position: static !important }"""
OPEN_ALL = "document.querySelectorAll('article details').forEach((fold) => fold.open = true)"


@pytest.fixture(scope="session")
def axe():
    subprocess.run([deno.find_deno_bin(), "install", "--frozen", "--quiet"], cwd=HERE, check=True)
    return (HERE / "node_modules/axe-core/axe.min.js").read_text("utf-8")


class Audit:
    """Gathers violations as a reader goes from page to page. See audit.js for what is checked."""

    def __init__(self, reader, axe):
        self.page, self.axe = reader.page, axe
        self.shapes, self.violations = [], []

    def check(self):
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(self.axe)
            self.page.add_style_tag(content=UNSTICK)
        script = (HERE / "audit.js").read_text("utf-8")
        self.shapes, violations = self.page.evaluate(script, self.shapes)
        self.violations += violations


def paths_in(folder):
    found = sorted(file.parent.relative_to(folder) for file in folder.rglob("index.html"))
    assert len(found) > 5
    return [f"{path.as_posix()}/" for path in found]


def use(reader):
    """Press the first button of each kind that draws something new."""
    page = reader.page
    for label in ("Roll NPCs", "Start a fight"):
        if (button := page.get_by_role("button", name=label)).count():
            button.click()
            expect(page.locator("output:not(:empty)").last).to_contain_text(re.compile("Ro"))
    for kind in ("[data-dice]:not([data-draw])", "[data-draw]", ".rb-lead [data-do]"):
        if (button := page.locator(f"article {kind}:visible")).count():
            button.first.click()
    reader.settle()


@pytest.mark.parametrize(("scheme", "width"), SCREENS)
def test_every_page_passes_and_none_scrolls_sideways(
    visitor, pages, site, own_site, axe, scheme, width
):
    viewport = {"width": width, "height": 800}
    reader = visitor(site, at_rest=True, color_scheme=scheme, viewport=viewport)
    audit, page = Audit(reader, axe), reader.page
    starter = [path for path in paths_in(pages.sites[own_site]) if "lantern" in path]
    for home, paths in ((site, paths_in(pages.sites[site])), (own_site, starter)):
        for path in paths:
            page.goto(pages.url(home) + path)
            if page.locator("article form").count():
                reader.wait()
                audit.check()
                use(reader)
                page.evaluate(OPEN_ALL)
            audit.check()
            assert page.evaluate("document.documentElement.scrollWidth") <= width, path
    assert not audit.violations, "\n".join(audit.violations)


@pytest.mark.parametrize(("scheme", "width"), SCREENS)
def test_every_dialog_passes(visitor, site, axe, scheme, width):
    viewport = {"width": width, "height": 800}
    reader = visitor(site, at_rest=True, color_scheme=scheme, viewport=viewport)
    audit, page = Audit(reader.open("games/exterminis/"), axe), reader.page

    def check_dialog(showing):
        expect(page.locator("dialog[open]").locator(showing).first).to_be_visible()
        audit.check()
        page.keyboard.press("Escape")
        expect(page.locator("dialog[open]")).to_have_count(0)

    page.keyboard.type("/roll")
    check_dialog("text=More results")
    page.locator("[data-contents]").dispatch_event("click")
    check_dialog("a")
    page.locator("button[data-dice]").first.click()
    page.locator(".rb-throw").click()
    check_dialog("table")
    assert not audit.violations, "\n".join(audit.violations)


def test_a_fault_is_found_in_a_new_shape_and_in_one_that_has_been_seen(visitor, own_site, axe):
    reader = visitor(own_site, at_rest=True).open("games/lantern/rulings/")
    audit = Audit(reader, axe)
    audit.check()
    reader.page.locator("[data-do=share_rulings]").evaluate("button => button.textContent = ''")
    faint = "<p><i style='color: #eee'>Faint words</i></p>"
    reader.page.locator("h1").evaluate("(h1, p) => h1.insertAdjacentHTML('afterend', p)", faint)
    audit.check()
    assert sorted(each.split()[1] for each in audit.violations) == [
        "button-name:",
        "color-contrast:",
    ]
