"""A preview keeps what it can from one build to the next, and none of it may go stale."""

import sys
import time

import pytest
from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.structure.pages import Page

BOOK = {
    "1-arrival.md": "# Arrival\n\nThe Ferryman waits. See [the tolls](2-tolls.md#coins).\n",
    "2-tolls.md": "# Tolls\n\n## Coins\n\nPay 2d6 pennies.\n",
    "3-people.md": "# People\n\nNobody lives here.\n",
}
EDITS = [
    ("rules/river/2-tolls.md", "pennies", "shillings"),
    ("rules/river/3-people.md", "Nobody lives here.", "**Ferryman:** One who rows you over."),
    ("rules/river/3-people.md", "# People", "# Folk"),
    ("rules/river/4-weirs.md", "", "# Weirs\n\nMind them.\n"),
    ("docs/dice.md", "", "---\nstatus: new\n---\n"),
    ("mkdocs.yml", "permalink: true", "permalink: false"),
]


@pytest.fixture
def preview(folder, tmp_path, monkeypatch):
    """Builds as `serve` does, and gives the pages and the search index, and who was rendered."""
    (folder / "rules/river").mkdir()
    for name, text in BOOK.items():
        (folder / "rules/river" / name).write_text(text)
    monkeypatch.chdir(folder)
    monkeypatch.syspath_prepend(folder)
    rendered, render = [], Page.render
    monkeypatch.setattr(Page, "render", lambda *all: (rendered.append(all[0].url), render(*all)))
    plugin = load_config().plugins["rollbook"]  # MkDocs makes only one.

    def run(afresh=False):
        if afresh:
            plugin.__init__()
            (folder / "docs/games/.build-cache.json").unlink()
        plugin.on_startup(command="serve", dirty=False)
        rendered.clear()
        site = tmp_path / "preview"
        build(load_config(site_dir=str(site)))
        files = [*site.rglob("*.html"), site / "search-passages.json"]
        return {file: file.read_text("utf-8") for file in files}, list(rendered)

    yield run
    plugin.__init__()
    sys.modules.pop("calculators", None)
    sys.modules.pop("calculators.lantern", None)


def test_after_any_edit_a_preview_equals_a_fresh_one(preview, folder):
    before, _ = preview()
    for name, old, new in EDITS:
        file = folder / name
        text = file.read_text("utf-8") if file.exists() else ""
        file.write_text(text.replace(old, new, 1), "utf-8")
        after, _ = preview()
        assert after != before
        before, _ = preview(afresh=True)
        assert after == before, name


def test_an_edit_renders_only_the_generated_page_that_it_changes(preview, folder, replace):
    preview()
    replace(folder / "rules/river/2-tolls.md", "pennies", "shillings")
    assert [url for url in preview()[1] if "games" in url] == ["games/river/tolls/"]


def test_nothing_is_kept_where_a_hook_may_change_it(preview, folder, replace):
    (folder / "stamp.py").write_text("def on_page_content(html, **others):\n    return html\n")
    replace(folder / "mkdocs.yml", "nav:", "hooks: [stamp.py]\nnav:")
    assert preview()[1] == preview()[1]


def test_a_build_after_a_preview_names_the_version_of_each_game(preview, folder, rollbook, replace):
    def bundles():
        return {path.name for path in folder.glob("docs/assets/rollbook/game-????????????.json")}

    preview()
    previewed = bundles()
    rollbook(folder, "generate")
    assert len(bundles() - previewed) == len(previewed) == 2


def test_an_edit_sets_off_one_build_and_a_written_page_is_still_followed(
    folder, serving, replace, tmp_path
):
    with serving(folder, sys.executable, "-m", "rollbook") as (read, until):
        until("pedlar")
        replace(folder / "rules/lantern.txt", "pedlar", "tinker")
        until("tinker")
        time.sleep(1.5)  # The watcher looks twice a second.
        assert (tmp_path / "serve.log").read_text().count("Building documentation...") == 2
        (folder / "docs/games/mine.md").write_text("# My own page\n")
        until("games/mine.md", in_log=True)
        assert "My own page" in read("games/mine/")
