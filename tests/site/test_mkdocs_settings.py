import json
import subprocess

import pytest
from bs4 import BeautifulSoup


def git(folder, *words):
    command = ["git", "-c", "user.name=t", "-c", "user.email=t@example.com", *words]
    return subprocess.run(command, cwd=folder, check=True, capture_output=True, text=True).stdout


def staged(folder):
    git(folder, "init")
    git(folder, "add", ".")
    return git(folder, "ls-files").splitlines()


def test_a_changed_docs_dir_is_followed(rollbook, mkdocs, folder, replace):
    rollbook(folder, "build")
    (folder / "docs").rename(folder / "pages")
    replace(folder / "mkdocs.yml", "nav:", "docs_dir: pages\nnav:")
    replace(folder / "rules/lantern.txt", "pedlar", "tinker")
    assert mkdocs(folder, "build", "--strict").returncode == 0
    assert "tinker" in (folder / "site/games/lantern/index.html").read_text("utf-8")
    assert not (folder / "docs").exists()
    assert [name for name in staged(folder) if "pages/" in name] == [
        "pages/dice.md",
        "pages/index.md",
    ]


def test_git_sees_the_designers_files_and_none_that_are_generated(rollbook, tmp_path):
    (tmp_path / ".gitignore").write_text("*.bak")
    rollbook(tmp_path, "new", ".")
    for name in ("old.bak", "docs/games/errata.md"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text("# Mine\n")
    rollbook(tmp_path, "build")
    assert [name for name in staged(tmp_path) if name.startswith(("docs", "site", "old"))] == [
        "docs/dice.md",
        "docs/games/errata.md",
        "docs/index.md",
    ]


def test_new_inside_an_mkdocs_site_says_what_to_add_and_then_works(rollbook, mkdocs, tmp_path):
    mkdocs(tmp_path, "new", ".")
    config = tmp_path / "mkdocs.yml"
    said = rollbook(tmp_path, "new", ".")
    assert "plugins: [rollbook]" in rollbook(tmp_path, "build", ok=False)
    theme, plugins = (
        line.strip() for line in said.splitlines() if "material" in line or "[" in line
    )
    config.write_text(f"{config.read_text()}{plugins}\n")
    assert theme in rollbook(tmp_path, "build", ok=False)
    config.write_text(f"{config.read_text()}{theme}\n")
    rollbook(tmp_path, "build")
    page = BeautifulSoup((tmp_path / "site/games/lantern/index.html").read_bytes(), "html.parser")
    assert page.select("script[type=module][src$='rollbook.js']")
    assert page.select("link[href$='rollbook.css']")
    assert "{ ." not in page.text


def test_a_title_with_html_stays_text(rollbook, tmp_path):
    title = "Tom & <Jerry>"
    (tmp_path / "chase.txt").write_text(f"{title}\n\nRoll 1d6.\n")
    rollbook(tmp_path, "new", ".", "chase.txt")
    (tmp_path / "rules/chase.yml").write_text(f"title: '{title}'\nfields: {{speed: {{}}}}\n")
    rollbook(tmp_path, "build")
    site = tmp_path / "site"
    for path in site.rglob("*.html"):
        page = BeautifulSoup(path.read_bytes(), "html.parser")
        assert not page.select("jerry"), path
        assert page.title.text.endswith(title)
        assert page.select_one(".md-logo")["title"] == title
    page = BeautifulSoup((site / "games/chase/index.html").read_bytes(), "html.parser")
    assert page.title.text == f"{title} - {title}"
    assert title in page.select_one(".md-nav__list").text
    assert json.loads((site / "manifest.webmanifest").read_bytes())["name"] == title
    index = json.loads((site / "search-passages.json").read_bytes())
    (passages,) = (page["passages"] for page in index if page["url"] == "games/chase/")
    assert passages[0][:2] == ["heading", title]


@pytest.fixture
def remote(folder, tmp_path, monkeypatch):
    """The site as a repository whose pushes go to this local folder, whatever its address."""
    monkeypatch.delenv("SITE_URL", raising=False)
    git(tmp_path, "init", "--bare", "remote.git")
    staged(folder)
    git(folder, "config", "user.name", "t")
    git(folder, "config", "user.email", "t@example.com")
    git(folder, "commit", "-m", "Start")
    git(folder, "config", "remote.origin.pushurl", str(tmp_path / "remote.git"))
    return tmp_path / "remote.git"


@pytest.mark.parametrize(
    ("address", "cname", "site"),
    [
        ("git@github.com:Ann/lamp.git", "", "ann.github.io/lamp/"),
        ("https://github.com/Ann/Ann.github.io", "", "ann.github.io/"),
        ("https://github.com/Ann/lamp", "lamp.example.org\n", "lamp.example.org/"),
    ],
)
def test_gh_deploy_knows_the_sites_address(folder, remote, mkdocs, address, cname, site):
    git(folder, "config", "remote.origin.url", address)
    if cname:
        (folder / "site").mkdir()
        (folder / "site/CNAME").write_text(cname)
    done = mkdocs(folder, "gh-deploy")
    assert done.returncode == 0, done.stderr
    assert f"https://{site}games/lantern/" in git(remote, "show", "gh-pages:sitemap.xml")
    styles = f'href="/{site.partition("/")[2]}assets/rollbook/rollbook.css"'
    assert styles in git(remote, "show", "gh-pages:404.html")
    assert ("CNAME" in git(remote, "ls-tree", "gh-pages")) == bool(cname)


def test_gh_deploy_asks_for_an_address_that_it_cannot_tell(folder, remote, mkdocs):
    git(folder, "config", "remote.origin.url", str(remote))
    assert "Set site_url" in mkdocs(folder, "gh-deploy").stderr
    assert git(remote, "branch") == ""
