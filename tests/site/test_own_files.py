"""A build deletes and replaces only what a build wrote."""

import json
import shutil

import pytest


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


@pytest.mark.parametrize("tool", ["rollbook", "mkdocs"])
def test_other_files_in_the_site_folder_stay_and_stale_pages_go(rollbook, mkdocs, folder, tool):
    write(folder, {"rules/extra.txt": "Extra\n\nMore rules.\n"})
    rollbook(folder, "build")
    mine = {"CNAME": "rules.example.org", "games/extra/errata.txt": "None yet."}
    write(folder / "site", mine)
    (folder / "rules/extra.txt").unlink()
    if tool == "rollbook":
        rollbook(folder, "build")
    else:
        assert mkdocs(folder, "build").returncode == 0
    assert {name: (folder / "site" / name).read_text() for name in mine} == mine
    assert not (folder / "site/games/extra/index.html").exists()
    assert "errata" not in (folder / "site/sw.js").read_text()


def test_another_sites_folder_is_left_whole(rollbook, mkdocs, folder, tmp_path):
    www = tmp_path / "www"
    write(www, {"sitemap.xml": "<urlset/>", "news/may.html": "<p>May"})
    before = contents(www)
    assert "sitemap.xml: Rollbook did not" in rollbook(folder, "build", "-d", www, ok=False)
    assert mkdocs(folder, "build", "-d", www).returncode == 1
    assert contents(www) == before


def test_a_designers_page_where_ours_would_go_is_refused(rollbook, folder):
    write(folder, {"docs/games/lantern/index.md": "# My own words\n"})
    before = contents(folder)
    assert "docs/games/lantern/index.md:" in rollbook(folder, "build", ok=False)
    assert contents(folder) == before


def test_an_edit_to_a_generated_page_is_not_lost(rollbook, folder, replace):
    rollbook(folder, "generate")
    page = folder / "docs/games/lantern/index.md"
    replace(page, "pedlar", "pedlar, whom I describe here,")
    replace(folder / "rules/lantern.txt", "pedlar", "tinker")
    assert "index.md: This file was edited" in rollbook(folder, "generate", ok=False)
    assert "whom I describe" in page.read_text("utf-8")
    page.unlink()
    rollbook(folder, "generate")
    assert "tinker" in page.read_text("utf-8")


@pytest.mark.parametrize("gone", ["docs/games", "docs/assets"])
def test_either_generated_folder_may_be_deleted(rollbook, folder, replace, gone):
    rollbook(folder, "generate")
    shutil.rmtree(folder / gone)
    replace(folder / "rules/lantern.txt", "pedlar", "tinker")
    rollbook(folder, "generate")
    assert len(list(folder.glob("docs/assets/rollbook/game-????????????.json"))) == 1


def test_what_the_first_release_left_is_rebuilt(rollbook, folder):
    docs = ["docs/games/lantern/index.md", "docs/assets/rollbook/app-0/shell.js"]
    write(folder, dict.fromkeys(docs, "old"))
    write(folder, {"docs/games/.receipt.json": json.dumps({"inputs": "0", "files": docs})})
    listed = ["", "games/lantern/", "games/old%20one/", "sitemap.xml", "assets/old.js"]
    listing = json.dumps({"version": "0", "files": dict.fromkeys(listed, "sha256-0")})
    built = ["index.html", "games/lantern/index.html", "games/old one/index.html", "sitemap.xml"]
    built += ["assets/old.js", "assets/old.js.map", "404.html", "sitemap.xml.gz"]
    write(folder / "site", dict.fromkeys([*built, "CNAME"], "old"))
    write(folder, {"site/sw.js": f"self.site = {listing};\nconst scope = self;\n"})
    rollbook(folder, "build")
    assert [path.name for path, held in contents(folder).items() if held == b"old"] == ["CNAME"]
    assert not (folder / "docs/games/.receipt.json").exists()


def test_offline_writes_only_in_a_built_site(rollbook, folder, tmp_path):
    write(tmp_path / "www", {"sw.js": "mine"})
    assert "Build it first" in rollbook(folder, "offline", tmp_path / "www", ok=False)
    assert (tmp_path / "www/sw.js").read_text() == "mine"
