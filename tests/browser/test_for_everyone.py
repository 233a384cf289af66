"""Accessibility, small screens and paper, on every page of the site."""

import re
import subprocess
from pathlib import Path

import deno
import pytest
from playwright.sync_api import expect

HERE = Path(__file__).parent
GAMES = ("aspects", "exterminis", "planar", "verse")
OURS = "[class*=rb-], [data-dice]"


@pytest.fixture(scope="session")
def axe():
    subprocess.run([deno.find_deno_bin(), "install", "--frozen", "--quiet"], cwd=HERE, check=True)
    return (HERE / "node_modules/axe-core/axe.min.js").read_text("utf-8")


@pytest.fixture
def paths(pages, site):
    root = pages.sites[site]
    found = sorted(
        f"{file.parent.relative_to(root).as_posix()}/" for file in root.rglob("index.html")
    )
    assert len(found) > 20
    return found


def violations(page, axe):
    """Every violation in our markup, and the serious ones anywhere."""
    page.evaluate(axe)
    return page.evaluate(
        """async (ours) => {
          const rules = {"target-size": {enabled: true}};
          const options = {elementRef: true, rules, resultTypes: ["violations"]};
          const {violations} = await axe.run(options);
          return violations.flatMap(({id, impact, nodes}) => nodes
            .filter((node) => /serious|critical/.test(impact) || node.element.closest(ours))
            .map((node) => `${location.pathname} ${id}: ${node.html.slice(0, 120)}`));
        }""",
        OURS,
    )


@pytest.mark.parametrize(("scheme", "width"), [("light", 1280), ("dark", 360)])
def test_axe_is_content_and_nothing_scrolls_sideways(visitor, site, paths, axe, scheme, width):
    reader = visitor(site, color_scheme=scheme, viewport={"width": width, "height": 800})
    page, found = reader.page, []
    for path in paths:
        reader.open(path)
        for label in ("Roll NPCs", "Start a fight"):
            if (button := page.get_by_role("button", name=label)).count():
                button.click()
                expect(page.locator("output:not(:empty)").last).to_contain_text(re.compile("Ro"))
        if (dice := page.locator("button[data-dice]")).count():
            dice.first.click()
            expect(page.locator(".rb-throw")).not_to_have_count(0)
        # Unstuck, these hide nothing from axe that has scrolled under them.
        sticky = ".rb-dock, .md-header, .md-sidebar--primary .md-nav__title"
        page.add_style_tag(content=sticky + " { position: static !important }")
        if path.endswith("games/aspects/"):  # Folded, and with the contents open.
            page.evaluate(
                "document.querySelectorAll('form details').forEach((d) => d.open = false)"
            )
            found += violations(page, axe)
            page.locator("[data-contents]").dispatch_event("click")
            expect(page.get_by_role("dialog", name="Contents")).to_be_visible()
            found += violations(page, axe)
            page.keyboard.press("Escape")
        page.evaluate("document.querySelectorAll('form details').forEach((d) => d.open = true)")
        found += violations(page, axe)
        if page.evaluate("document.documentElement.scrollWidth") > width:
            found.append(f"{path} scrolls sideways")
    reader.open().page.locator("button[data-dice]").first.click()
    page.locator(".rb-throw").click()
    expect(page.locator("dialog table")).to_be_visible()
    found += violations(page, axe)
    assert not found, "\n".join(found)


def test_buttons_work_by_keyboard(courier):
    page = courier.page
    courier.field("lose_stamina_left.amount").fill("4")
    courier.settle()
    page.keyboard.press("Tab")
    page.keyboard.press("Space")
    expect(courier.field("stamina_left")).to_have_value("9")
    page.get_by_role("button", name="Load this example").press("Enter")
    expect(courier.stat("guard")).to_have_text("9")
    courier.widget("dock").locator("summary").press("Enter")
    page.get_by_role("button", name="Duplicate").press("Enter")
    expect(courier.field("name")).to_have_value(re.compile("copy"))


def test_closing_a_notice_by_keyboard_gives_the_focus_back(courier):
    courier.widget("dock").locator("summary").click()
    duplicate = courier.page.get_by_role("button", name="Duplicate")
    duplicate.press("Enter")
    courier.notices.get_by_role("button", name="Close").press("Enter")
    expect(duplicate).to_be_focused()


def test_tabbing_backwards_leaves_no_control_under_the_header(reader):
    page = reader.open("games/verse/sheet/").page
    header = page.locator(".md-header").bounding_box()["height"]
    page.locator("textarea").last.focus()
    for _ in range(60):
        page.keyboard.press("Shift+Tab")
        assert page.locator(":focus").bounding_box()["y"] >= header


@pytest.mark.parametrize(("width", "height"), [(360, 640), (740, 360)])
def test_a_notice_above_the_open_dock_stays_on_a_small_screen(visitor, site, width, height):
    reader = visitor(site, viewport={"width": width, "height": height})
    reader.open("games/verse/play/").dock("New")
    expect(reader.notices).to_contain_text("level 1")
    expect(reader.notices).to_be_in_viewport(ratio=1)
    reader.notices.get_by_role("button", name="Close").click()
    expect(reader.notices).to_be_empty()


def test_tiles_work_by_keyboard(reader):
    tiles = reader.open("games/planar/").page.locator("[data-taps*=' '] [data-tile]")
    first, second = (tiles.nth(number).get_attribute("data-tile") for number in (0, 1))
    reader.field(first).fill("1")
    reader.field(second).fill("5")
    tiles.first.press("Space")
    expect(tiles.first).to_have_attribute("aria-pressed", "true")
    reader.page.keyboard.press("Tab")
    reader.page.keyboard.press("Enter")
    expect(reader.field(first)).to_have_value("5")
    expect(tiles.nth(1)).to_be_focused()


@pytest.mark.parametrize("game", GAMES)
def test_the_main_pools_and_their_buttons_fit_a_phones_first_screen(visitor, site, game):
    reader = visitor(site, viewport={"width": 360, "height": 740}, has_touch=True)
    page = reader.open(f"games/{game}/play/").page
    pools = page.locator("form:has(.rb-pool)").first
    last = pools.get_by_role("button").last.bounding_box()
    assert last["y"] + last["height"] < reader.widget("dock").bounding_box()["y"]


def page_count(page):
    return len(re.findall(rb"/Type\s*/Page\b", page.pdf(format="Letter")))


@pytest.mark.parametrize("game", GAMES)
def test_a_sheet_prints_on_one_page_and_the_rules_without_buttons(reader, game):
    page = reader.open(f"games/{game}/sheet/").page
    assert page_count(page) == 1
    page.emulate_media(media="print")
    expect(page.get_by_label("Name", exact=True)).to_be_visible()
    expect(page.locator(".rb-boxes").first).to_contain_text("☐")
    reader.open(f"games/{game}/")
    expect(page.locator("button:visible:not([data-dice])")).to_have_count(0)
    expect(page.locator("[data-stat]:visible").first).to_be_visible()


def test_long_text_prints_whole(reader):
    name = "Wilhelmina of the Nine Lanterns, Keeper of the Long Road and of the Ferry at Dusk"
    reader.open("games/verse/sheet/").field("name").fill(name)
    reader.settle()
    reader.page.emulate_media(media="print")
    printed = "field => getComputedStyle(field, '::after').content"
    assert name in reader.page.locator(".rb-name .rb-field").evaluate(printed)


def test_the_roster_prints_as_cards_that_do_not_split(reader):
    page = reader.open("games/verse/roster/").page
    page.get_by_role("button", name="Roll NPCs").click()
    page.emulate_media(media="print")
    expect(page.locator(".rb-npc:visible")).to_have_count(10)
    expect(page.locator(".rb-npc").first).to_have_css("break-inside", "avoid")
    expect(page.locator("table:visible")).to_have_count(0)


@pytest.mark.parametrize(("scheme", "width"), [("light", 1280), ("dark", 360)])
def test_axe_is_content_with_search(visitor, site, axe, scheme, width):
    reader = visitor(site, color_scheme=scheme, viewport={"width": width, "height": 800}).open()
    reader.page.keyboard.type("/roll")
    expect(reader.page.get_by_role("button", name="More results")).to_be_visible()
    assert violations(reader.page, axe) == []
