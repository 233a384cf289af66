import pytest
from playwright.sync_api import expect

BEASTS = "".join(
    f"## Eel {letter}\n\n{hp} HP, {hp % 3} Guard, 9 Might, bite (d6)\n\n"
    for hp, letter in enumerate("ABCDEFGHIJKLMNOPQRSTUVWXYZ", 1)
)
POTS = "".join(f"| Pot {n} | {n} | a \\<b> mark |\n" for n in range(600))
VERMIN = ("Midge", "Tick", "Leech")
FILES = {
    "index.md": "# Marsh\n\nThe ford is held by **Eel C**, who guards the *Pot 7*.\n",
    "vermin.md": "# Vermin\n\nBeware 2d4 ticks.\n\n"
    + "  \n".join(f"{name}: Sting {n}, Pace 2, Hide 1" for n, name in enumerate(VERMIN)),
    "bestiary.md": f"# Bestiary\n\n{BEASTS}",
    "pots.md": f"# Pots\n\n| Pot | Cost | Mark |\n|---|---|---|\n{POTS}",
}
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}


@pytest.fixture(scope="module")
def marsh(tmp_path_factory, rollbook, publish):
    folder = tmp_path_factory.mktemp("catalogues")
    (folder / "marsh").mkdir()
    for name, text in FILES.items():
        (folder / "marsh" / name).write_text(text)
    rollbook(folder, "new", "site", "marsh")
    return publish(folder / "site", "/catalogues/")


def names(page):
    return page.locator(".rb-index tbody tr:not([hidden]) th")


def test_an_index_is_sorted_filtered_and_shared(visitor, marsh):
    reader = visitor(marsh, **PHONE).open("games/marsh/bestiary/")
    page = reader.page
    page.get_by_role("link", name="Sort and filter Bestiary (26)").click()
    page.get_by_text("Filters").click()
    page.get_by_label("HP, at least").fill("8")
    page.get_by_label("Guard, at most").fill("0")
    page.get_by_label("Sort by").select_option("-hp")
    wanted = [f"Eel {letter}" for letter in "XUROLI"]
    expect(names(page)).to_have_text(wanted)
    page.wait_for_url("**/*sort=-hp*")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    other = reader.tab().page
    other.goto(page.url)
    expect(names(other)).to_have_text(wanted)
    other.get_by_role("button", name="Show all").click()
    expect(names(other)).to_have_count(26)


def test_a_long_index_finds_what_is_past_its_first_rows(visitor, marsh):
    page = visitor(marsh).open("games/marsh/indexes/pots/").page
    expect(page.locator(".rb-index [role=status]")).to_contain_text("The first 500 are shown")
    page.get_by_label("Find").fill("599")
    expect(names(page)).to_have_text(["Pot 599"])
    expect(page.locator(".rb-index tbody tr:not([hidden])")).to_contain_text("a <b> mark")


def test_a_tap_previews_a_stat_block_whose_dice_roll(visitor, marsh):
    page = visitor(marsh, **PHONE).open("games/marsh/").page
    page.get_by_role("link", name="Eel C").tap()
    preview = page.get_by_role("dialog", name="Eel C")
    expect(preview.locator(".rb-stat-block")).to_contain_text("3 HP, 0 Guard")
    preview.locator("[data-dice]").tap()
    expect(preview.locator("output")).to_contain_text("=")
    preview.get_by_role("link", name="Go to Eel C").tap()
    page.wait_for_url("**/bestiary/#eel-c")
    expect(preview).to_have_count(0)


def test_a_pointer_previews_a_row_with_its_labels(visitor, marsh):
    page = visitor(marsh).open("games/marsh/").page
    page.get_by_role("link", name="Pot 7").hover()
    expect(page.get_by_role("dialog", name="Pot 7")).to_contain_text("Cost 7")
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog", name="Pot 7")).to_be_hidden()


def test_the_keyboard_previews_one_line_of_a_paragraph_of_records(visitor, marsh):
    page = visitor(marsh).open("games/marsh/vermin/").page
    page.locator("button[data-dice='2d4']").focus()
    page.keyboard.press("Tab")
    expect(page.locator(".rb-preview .rb-record")).to_have_text("Tick: Sting 1, Pace 2, Hide 1")
    page.keyboard.press("Tab")
    expect(page.get_by_role("link", name="Go to ticks")).to_be_focused()
