"""The keyboard, small screens and paper."""

import re

import pytest
from playwright.sync_api import expect

GAMES = ("aspects", "exterminis", "planar", "verse")
TAB_STOP = """() => {
  const control = document.activeElement;
  control.dataset.reached = "";
  return {
    html: control.outerHTML,
    isInArticle: control.matches("article *"),
    isFolded: control.matches("details:not([open]) > summary"),
    hasOutline: control.matches("a") || getComputedStyle(control).outlineStyle !== "none",
  };
}"""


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


@pytest.mark.parametrize("path", ["", "sheet/", "play/", "rulings/"])
def test_tab_reaches_every_control_and_enter_opens_every_fold(visitor, own_site, path):
    page = visitor(own_site, at_rest=True).open(f"games/lantern/{path}").page
    page.locator(".rb-tabs a").first.focus()
    while (stop := page.evaluate(TAB_STOP))["isInArticle"]:
        assert stop["hasOutline"], stop["html"]
        if stop["isFolded"]:
            page.keyboard.press("Enter")
        page.keyboard.press("Tab")
    expect(page.locator("article details:not([open]):visible")).to_have_count(0)
    controls = "article :is(button, input, select, textarea, summary)"
    missed = page.locator(f"{controls}:not([data-reached], :disabled, [type=radio]):visible")
    assert missed.evaluate_all("all => all.map((each) => each.outerHTML)") == []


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
