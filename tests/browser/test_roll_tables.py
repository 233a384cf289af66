import shutil

import pytest
from playwright.sync_api import expect

CHAPTERS = {
    "1-port.md": """# Port

## Parley

| 2d6 + Poise | Mood |
|---|---|
| 6 or less | Cold |
| 7-12 | Calm |
| 13+ | Warm |

## Haggling

Roll 2d6+Poise. On a 10+, they agree. On a 7-9, they want more. On a 6-, they leave.

## Nets

| d4 | Haul |
|---|---|
| 1-2 | 2d4 crabs and a gaff (d6) |
| 3-4 | Roll on Fish |

## Loot

Roll d10 and look under the ship's size.

| Skiff | Barge | Hold |
|---|---|---|
| 1-8 | 1-2 | Empty |
| 9-10 | 3-10 | Silk |
""",
    "2-sea.md": """# Sea

## Fish

Roll d2:

1. Cod
2. Ling &lt;b&gt;

## Strangers

### Ship

Roll once for each column.

| d2 | Hull | Sail |
|---|---|---|
| 1 | Oak | Red |
| 2 | Elm | Tan |

### Captain

| d2 | Temper |
|---|---|
| 1 | Sour |
| 2 | Merry |
""",
}


@pytest.fixture(scope="module")
def harbour(tmp_path_factory, starter, publish):
    folder = shutil.copytree(starter, tmp_path_factory.mktemp("harbour") / "site")
    (folder / "rules/harbour").mkdir()
    for name, text in CHAPTERS.items():
        (folder / "rules/harbour" / name).write_text(text)
    (folder / "rules/harbour.yml").write_text("fields: {poise: {default: 3}}")
    return publish(folder, "/harbour/")


def table_under(page, heading):
    return page.locator(f"#{heading} ~ .rb-roll-table").first


def type_faces(table, faces):
    if not table.locator("[data-faces]").is_visible():
        table.get_by_text("My dice").click()
    table.locator("[data-faces]").fill(faces)


def roll(table, faces):
    type_faces(table, faces)
    table.locator("[data-draw]").first.click()
    return table.locator(".rb-table-bar > output")


def test_a_table_rolls_through_and_fetches_only_the_chapters_that_it_needs(visitor, harbour):
    reader, fetched = visitor(harbour, viewport={"width": 360, "height": 740}), []
    reader.page.context.on("request", lambda r: ".tables" in r.url and fetched.append(r.url))
    nets = table_under(reader.open("games/harbour/").page, "nets")
    assert not fetched
    type_faces(nets, "1")
    place = nets.locator("[data-draw]").bounding_box()
    result = roll(nets, "1 3 4")
    expect(result).to_contain_text("Haul 7 crabs and a gaff (d6)")
    expect(nets.locator("tr[aria-current]")).to_contain_text("2d4 crabs")
    assert (nets.locator("[data-draw]").bounding_box(), len(fetched)) == (place, 1)
    result.get_by_role("button", name="d6", exact=True).click()
    expect(result.locator("output .rb-die")).to_have_count(1)
    expect(roll(nets, "4 2")).to_contain_text("Ling <b>")
    assert len(fetched) == 2
    roll(nets, "4")
    expect(nets.get_by_role("alert")).to_contain_text("Too few faces")
    reader.open("dice/")
    expect(reader.page.locator("[data-log] li").first).to_have_text("Nets: Ling <b>")


def test_the_reader_gives_a_modifier_or_a_column(visitor, harbour):
    page = visitor(harbour).open("games/harbour/").page
    parley, loot = table_under(page, "parley"), table_under(page, "loot")
    expect(roll(parley, "5 5")).to_contain_text("Warm")
    expect(parley.locator("output")).to_contain_text("13 or more, 16.67%")
    expect(parley.locator("table")).not_to_contain_text("%")
    parley.get_by_label("Poise").fill("-4")
    expect(roll(parley, "5 5")).to_contain_text("Cold")
    expect(roll(loot, "5")).to_contain_text("Empty")
    loot.get_by_role("combobox").select_option("Barge")
    expect(roll(loot, "5")).to_contain_text("Silk")
    page.get_by_role("button", name="New character").click()
    page.locator("#haggling + p button[data-dice]").click()
    result = page.locator("#haggling + p output")
    expect(result).to_contain_text("from Character 1")
    faces = sum(map(int, result.locator(".rb-die").all_inner_texts()))
    expect(result.locator(".rb-throw b")).to_have_text(str(faces + 3))
    result.get_by_label("Poise").fill("20")
    result.get_by_label("Poise").press("Enter")
    expect(result.locator(".rb-throw b")).to_have_text(str(faces + 20))
    expect(result.locator(".rb-band[aria-current]")).to_contain_text("100%")


def test_a_section_is_rolled_held_rerolled_and_copied(visitor, harbour):
    reader = visitor(harbour, permissions=["clipboard-read", "clipboard-write"])
    page = reader.open("games/harbour/sea/").page
    section = table_under(page, "strangers")
    values = roll(section, "1 2 1").locator(".rb-value")
    expect(values).to_have_text(["Oak", "Tan", "Sour"])
    expect(table_under(page, "ship").locator("[aria-current]")).to_have_text(
        ["1", "Oak", "2", "Tan"]
    )
    section.get_by_label("Hold Sail").check()
    roll(section, "2 2")
    expect(values).to_have_text(["Elm", "Tan", "Merry"])
    type_faces(section, "1")
    section.get_by_role("button", name="Reroll Hull").click()
    expect(values).to_have_text(["Oak", "Tan", "Merry"])
    expect(section.get_by_label("Hold Sail")).to_be_checked()
    section.get_by_role("button", name="Copy").click()
    expect(section).to_contain_text("Copied")
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied == "Ship — Hull: Oak · Sail: Tan\nCaptain: Merry"
    type_faces(fish := table_under(page, "fish"), "1")
    page.locator("#fish + p button").click()
    expect(fish.locator("li[aria-current]")).to_have_text("Cod")
