"""A text that is cut into pages, in the browser."""

import re

from playwright.sync_api import expect


def test_a_link_from_before_the_cut_arrives_and_a_nested_page_rolls(
    tmp_path, rollbook, publish, visitor
):
    filler = "Reeds and mud. " * 2_500
    eels = f"## Eels\n\n### Grey\n\n{filler}\n\n### Black\n\n{filler}\n\n#### Bite\n\nTake 2d4.\n"
    (tmp_path / "fen.md").write_text(f"# Fen\n\n## Land\n\nFlat.\n\n{eels}")
    rollbook(tmp_path, "new", "site", "fen.md")
    reader = visitor(publish(tmp_path / "site", "/long/"))
    page = reader.page
    page.goto(reader.home + "games/fen/#bite")
    expect(page).to_have_url(reader.home + "games/fen/eels/black/#bite")
    expect(page.locator("#bite")).to_be_in_viewport()
    reader.wait()
    page.locator("button[data-dice='2d4']").click()
    expect(page.locator("article output").first).to_contain_text(re.compile("[2-8]"))
    reader.open("games/fen/")
    page.locator(".rb-contents").get_by_role("link", name="Grey").click()
    expect(page.locator("h1")).to_contain_text("Grey")
