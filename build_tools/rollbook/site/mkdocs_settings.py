"""What Rollbook's pages need of mkdocs.yml: supplied where it can be, and asked for where not."""

import html
import re
import subprocess
from pathlib import Path
from typing import Any

from markupsafe import escape
from mkdocs.config.config_options import ExtraScriptValue
from mkdocs.config.defaults import MkDocsConfig

from rollbook.engine.errors import DesignError
from rollbook.project.folders import ASSETS, CALCULATORS, RULES

STYLES = (ASSETS / "rollbook.css").as_posix()
SCRIPT = (ASSETS / "rollbook.js").as_posix()
SNIPPETS = "pymdownx.snippets"
EXTENSIONS = (
    *("admonition", "attr_list", "def_list", "md_in_html", "sane_lists"),
    *("pymdownx.superfences", SNIPPETS),
)
GITHUB_REMOTE = re.compile(r"\bgithub\.com(?::\d+/|[:/])/?([^/]+)/([^/]+?)(?:\.git)?/?$")


def complete_settings(config: MkDocsConfig) -> None:
    """Add what is missing. Raises DesignError for a setting that the pages cannot work with."""
    _refuse_what_cannot_work(config)
    # The theme prints the name as HTML.
    config.site_name = escape(html.unescape(config.site_name))
    config.markdown_extensions += [
        name for name in EXTENSIONS if name not in config.markdown_extensions
    ]
    snippets = config.mdx_configs.setdefault(SNIPPETS, {})
    searched = snippets.get("base_path", ".")
    searched = searched if isinstance(searched, list) else [searched]
    snippets["base_path"] = [config.docs_dir, *searched]
    if themes_search := config.plugins.get("material/search"):
        themes_search.config["enabled"] = False  # Rollbook has its own.
    if STYLES not in config.extra_css:
        config.extra_css.insert(0, STYLES)
    if SCRIPT not in map(str, config.extra_javascript):
        script = ExtraScriptValue(SCRIPT)
        script.type = "module"
        config.extra_javascript.append(script)


def with_games(nav: Any, games: list[Any]) -> Any:
    """The nav, with the games in place of the entry "games/"."""
    if isinstance(nav, dict):
        return {title: with_games(entry, games) for title, entry in nav.items()}
    if isinstance(nav, list):
        return [with_games(entry, games) for entry in nav]
    return _titles_as_html(games) if nav == "games/" else nav


def github_pages_url(config: MkDocsConfig) -> str:
    """Where `mkdocs gh-deploy` will publish: the domain in a CNAME file, or the repository's."""
    for folder in (config.docs_dir, config.site_dir):
        cname = Path(folder, "CNAME")
        if cname.is_file() and (domains := cname.read_text("utf-8-sig").split()):
            return f"https://{domains[0]}/"
    command = ["git", "config", "--get", f"remote.{config.remote_name}.url"]
    remote = subprocess.run(command, capture_output=True, text=True).stdout.strip()
    if not (found := GITHUB_REMOTE.search(remote)):
        problem = "The site's address is unknown, and its pages need it."
        raise DesignError(config.config_file_path, None, problem, "Set site_url, or SITE_URL.")
    host, repository = f"{found[1].lower()}.github.io", found[2]
    return f"https://{host}/" if repository.lower() == host else f"https://{host}/{repository}/"


def _refuse_what_cannot_work(config: MkDocsConfig) -> None:
    file = config.config_file_path
    if config.theme.name not in ("material", None):  # With no name, it is the designer's own.
        problem = f'Rollbook\'s pages do not work in the theme "{config.theme.name}".'
        raise DesignError(file, None, problem, 'Write "theme: {name: material}".')
    if not config.use_directory_urls:
        problem = "Rollbook's links need directory URLs."
        raise DesignError(file, None, problem, "Take out use_directory_urls.")
    site = Path(config.site_dir).resolve()
    for source in (RULES, CALCULATORS):
        if site.is_relative_to(Path(file).resolve().parent / source):
            problem = f"A site built in {source}/ would be read as part of a game."
            raise DesignError(config.site_dir, None, problem, "Choose another folder.")


def _titles_as_html(nav: Any) -> Any:
    if isinstance(nav, dict):
        return {escape(title): _titles_as_html(entry) for title, entry in nav.items()}
    return [_titles_as_html(entry) for entry in nav] if isinstance(nav, list) else nav
