"""A rules page is a book first: calculators rest as lines, and the contents are at hand."""

import shutil

import pytest
from playwright.sync_api import expect

GAMES = ("aspects", "exterminis", "planar", "verse")
PHONE = {"viewport": {"width": 390, "height": 720}, "has_touch": True, "is_mobile": True}
SHIFTS = """window.shifted = 0;
new PerformanceObserver((list) => list.getEntries().forEach((each) => shifted += each.value))
  .observe({type: "layout-shift"})"""


@pytest.fixture
def resting(visitor, site):
    return visitor(site, at_rest=True, **PHONE)


@pytest.fixture
def newcomer(visitor, own_site):
    return visitor(own_site, at_rest=True, **PHONE).open("games/lantern/")


@pytest.mark.parametrize("game", GAMES)
def test_a_phone_opens_on_the_rules_and_boxes_take_under_a_quarter_of_the_page(resting, game):
    page = resting.page
    page.goto(f"{resting.home}games/{game}/")
    rule = page.locator("article > p:not(.rb-credit)").first.bounding_box()
    three_lines = 80
    assert rule["y"] + three_lines < resting.widget("dock").bounding_box()["y"]
    expect(resting.widget("new_character").get_by_role("button").first).to_be_in_viewport(ratio=1)
    expect(page.get_by_label("Name", exact=True)).to_be_in_viewport(ratio=1)
    assert page.locator("article").inner_text().count("Sample") == 1

    height = "document.querySelector('article').offsetHeight"
    whole = page.evaluate(height)
    page.add_style_tag(content="article form.rb-widget { display: none !important }")
    assert whole - page.evaluate(height) <= whole / 4


def test_rolling_shows_the_character_and_keeps_its_dice_among_the_options(newcomer):
    widget = newcomer.widget("new_character")
    widget.get_by_text("Options").click()
    expect(newcomer.act("new_character", faces="3 4 2 3")).to_contain_text("Grit 7")
    expect(widget.locator(".rb-throw:visible")).to_have_count(2)
    widget.get_by_text("Options").click()
    expect(widget.locator(".rb-throw:visible")).to_have_count(0)
    expect(widget.locator(".rb-answer")).to_have_text(["Grit 7", "Wits 5"])


def test_a_folded_line_gives_the_readers_answer_and_opens_by_keyboard(newcomer):
    guard = newcomer.widget("guard")
    expect(guard.get_by_label("Wits")).to_be_hidden()
    guard.locator("summary").press("Enter")
    guard.get_by_label("Wits").fill("6")
    guard.get_by_label("Armor").fill("3")
    expect(guard.locator("summary")).to_have_text("Your Guard 9")
    guard.locator("summary").press("Space")
    expect(guard.get_by_label("Wits")).to_be_hidden()
    expect(guard.locator("[data-stat=guard]:visible")).to_have_text("9")


def test_what_is_opened_stays_open_across_pages_and_visits_and_nothing_shifts(newcomer):
    page, wits = newcomer.page, newcomer.widget("guard").get_by_label("Wits")
    for name in ("guard", "stamina", "stamina"):
        newcomer.widget(name).locator("summary").first.click()
    newcomer.enter("wits", 11)
    newcomer.turn_to("Sheet")
    newcomer.turn_to("Rules")
    expect(wits).to_be_visible()
    page.add_init_script(SHIFTS)
    newcomer.open("games/lantern/")
    expect(wits).to_have_value("11")
    expect(wits).to_be_visible()
    expect(newcomer.widget("stamina").get_by_label("Grit")).to_be_hidden()
    assert page.evaluate("shifted") < 0.01


def test_a_ruling_is_a_mark_until_a_link_leads_to_it(newcomer):
    reading = newcomer.page.get_by_label("The total must be higher")
    expect(reading).to_be_hidden()
    newcomer.turn_to("Rulings")
    expect(reading).to_be_visible()
    newcomer.page.get_by_role("link", name="beside its rule").click()
    expect(newcomer.page.locator(".rb-tabs [aria-current]")).to_have_text("Rules")
    expect(reading).to_be_in_viewport()


def test_the_contents_are_one_tap_away_anywhere_on_the_page(resting):
    page = resting.open("games/planar/").page
    page.evaluate("scrollTo(0, 3000)")
    page.get_by_role("button", name="Contents").tap()
    page.get_by_role("dialog", name="Contents").get_by_role("link", name="Soul Check").tap()
    expect(page.get_by_role("dialog", name="Contents")).to_be_hidden()
    expect(page.get_by_role("heading", name="Soul Check")).to_be_in_viewport()


def test_the_contents_list_a_books_chapters_around_the_page(visitor, publish, starter, tmp_path):
    folder = shutil.copytree(starter, tmp_path / "site")
    chapters = {"1-tides": "Tides", "2-boats/1-punts": "Punts", "2-boats/2-barges": "Barges"}
    for path, title in chapters.items():
        (file := folder / f"rules/river/{path}.md").parent.mkdir(parents=True, exist_ok=True)
        file.write_text(f"# {title}\n\nOf {title}.\n\n## More on {title}\n\nLittle.\n", "utf-8")
    page = visitor(publish(folder, "/river/"), **PHONE).open("games/river/").page
    contents = page.get_by_role("dialog", name="Contents")
    page.get_by_role("button", name="Contents").tap()
    contents.get_by_text("Boats").tap()
    contents.get_by_role("link", name="Barges").tap()
    expect(page.locator("h1")).to_contain_text("Barges")
    page.get_by_role("button", name="Contents").press("Enter")
    expect(contents.get_by_role("link")).to_have_text(
        ["Tides", "Punts", "Barges", "More on Barges"]
    )
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Contents")).to_be_focused()


def test_a_wide_table_is_shaded_on_the_side_that_has_more(visitor, site):
    reader = visitor(site, at_rest=True, viewport={"width": 320, "height": 720})
    table = reader.open("games/planar/").page.locator(".md-typeset__scrollwrap", has_text="Insect")

    def shaded_edges():
        table.evaluate("table => table.scrollIntoView({block: 'center'})")
        box = table.bounding_box()
        foot = {"y": int(box["y"] + box["height"]) - 3, "width": 1, "height": 1}
        left, paper, right = (
            reader.page.screenshot(clip=foot | {"x": box["x"] + across})
            for across in (1, box["width"] // 2, box["width"] - 2)
        )
        return [left != paper, right != paper]

    assert shaded_edges() == [False, True]
    table.evaluate("table => table.scrollLeft = table.scrollWidth")
    assert shaded_edges() == [True, False]


def test_no_line_breaks_between_a_roll_and_its_brackets(tmp_path, rollbook, publish, visitor):
    rollbook(tmp_path, "new", ".")
    reader = visitor(publish(tmp_path, "/brackets/")).open("games/lantern/")
    sentence = reader.page.locator("article p", has_text="Sling (")
    is_parted = """(sentence, width) => {
      sentence.style.width = `${width}px`;
      const button = sentence.querySelector("[data-dice=d6]");
      const {top, bottom} = button.getBoundingClientRect();
      return [[button.previousSibling, "("], [button.nextSibling, ")"]].some(([words, bracket]) => {
        const sign = new Range();
        sign.setStart(words, words.data.indexOf(bracket));
        sign.setEnd(words, sign.startOffset + 1);
        const box = sign.getBoundingClientRect();
        return box.top >= bottom || box.bottom <= top;
      });
    }"""
    expect(sentence).to_contain_text("Sling (d6),")
    assert [width for width in range(150, 300, 5) if sentence.evaluate(is_parted, width)] == []


def test_the_tabs_keep_to_one_line_on_a_narrow_phone(phone):
    phone.page.goto(f"{phone.home}games/verse/")
    boxes = [tab.bounding_box() for tab in phone.page.locator(".rb-tabs a").all()]
    assert len({(box["y"], box["height"]) for box in boxes}) == 1
    assert boxes[0]["height"] < 60


def test_a_definition_at_the_foot_of_a_short_screen_shows_above_its_term(visitor, site):
    reader = visitor(site, at_rest=True, viewport={"width": 360, "height": 480})
    term = reader.open("games/planar/").page.locator("a[data-definition]").last
    term.evaluate("term => term.scrollIntoView({block: 'end'})")
    term.focus()
    tip = reader.page.get_by_role("tooltip").bounding_box()
    assert tip["y"] >= 0
    assert tip["y"] + tip["height"] <= term.bounding_box()["y"]


def test_the_sheet_counts_what_is_still_to_do_and_leads_to_it(resting):
    page = resting.open("games/verse/sheet/").page
    steps = page.get_by_role("navigation", name="Still to do")
    race = steps.get_by_role("link", name="Race")
    expect(race).to_contain_text("4 still blank")
    expect(steps.get_by_role("link", name="Ability Scores")).to_contain_text("done")
    resting.enter("mana_die", 8)
    expect(race).to_contain_text("3 still blank")
    resting.enter("health_die", 6)  # The sample's health was rolled on another die.
    expect(race).to_contain_text("has a warning")
    steps.get_by_role("link", name="Personal details").click()
    expect(resting.field("senses")).to_be_in_viewport()
