import json
import shutil
from pathlib import Path

RELEASED_SETTINGS = Path(__file__).parents[1] / "first_release/mkdocs.yml"


def test_an_old_site_gets_one_search_without_the_pages_that_it_excludes(rollbook, folder):
    shutil.copy(RELEASED_SETTINGS, folder)
    (folder / "docs/plot.md").write_text("---\nsearch:\n  exclude: true\n---\n# The butler\n")
    (folder / "docs/house rules.md").write_text("# House rules\n")
    rollbook(folder, "build")
    pages = json.loads((folder / "site/search-passages.json").read_bytes())
    assert {page["url"]: page["game"] for page in pages} == {
        "": "",
        "dice/": "",
        "house%20rules/": "",
        "games/lantern/": "games/lantern/",
    }
    assert not (folder / "site/search").exists()
    assert 'name="search"' not in (folder / "site/index.html").read_text("utf-8")
