"""Spares a preview from rendering again those generated pages that an edit leaves as they were."""

import re
from typing import NamedTuple

from jinja2 import Template
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page
from mkdocs.structure.toc import TableOfContents

from rollbook.project.folders import GAMES

# Any other plugin or extension may make a page from more than we can see.
KNOWN_PLUGINS = {"rollbook", "search", "material/search"}
KNOWN_EXTENSION = re.compile(
    r"abbr|admonition|attr_list|def_list|fenced_code|footnotes|md_in_html|sane_lists|smarty"
    r"|tables|toc|pymdownx\.(?!b64)\w+"
)
NOT_IN_CONTENT = ("nav", "plugins", "watch")  # settings
INCLUDE = "--8<--"
BLANK = Template("")


class _Content(NamedTuple):
    """What MkDocs makes of a page's Markdown."""

    markdown: str | None
    html: str | None
    toc: TableOfContents
    ids: set[str] | None


class KeptPages:
    """The last build's pages. The plugin calls these methods in order, in each build.

    A page's content follows from its Markdown, the settings and the names of the site's files.
    The whole page follows from that, the nav, and every page's title and front matter.
    """

    def __init__(self) -> None:
        self._settings: object = None
        self._navigation: object = None
        self._contents: dict[str, _Content] = {}  # by source path, like the next
        self._whole: dict[str, str] = {}
        self._may_keep = False

    def start(self, config: MkDocsConfig, files: Files) -> None:
        self._may_keep = _has_nothing_unknown(config)
        settings = {name: value for name, value in config.items() if name not in NOT_IN_CONTENT}
        now = repr(settings), list(config.plugins), list(files.src_uris)
        if now != self._settings:
            self._settings, self._contents, self._whole = now, {}, {}

    def skip_markdown(self, page: Page) -> None:
        """If its Markdown is as it was, have the page take its old content."""
        name = page.file.src_uri
        kept = self._contents.get(name)
        if kept and kept.markdown == page.markdown:
            page.content, page.toc, page.present_anchor_ids = kept.html, kept.toc, kept.ids
            page.render = lambda config, files: None  # type: ignore[method-assign]
        else:
            self._contents.pop(name, None)
            self._whole.pop(name, None)

    def skip_templates(self, config: MkDocsConfig, files: Files) -> None:
        """Once all pages have their content, give a blank template to those that are kept whole."""
        pages = [file.page for file in files.documentation_pages() if file.page]
        now = repr([config.nav, [(page.title, page.meta) for page in pages]])
        if now != self._navigation:
            self._navigation, self._whole = now, {}
        for page in pages:
            if page.file.src_uri in self._whole:
                page.meta["template"] = BLANK

    def finish(self, page: Page, output: str) -> str:
        """The whole page: the one that was kept, or else this output."""
        name = page.file.src_uri
        is_generated = name.startswith(f"{GAMES.name}/") and "title" in page.meta
        if not (self._may_keep and is_generated) or INCLUDE in (page.markdown or ""):
            return output
        self._contents[name] = _Content(
            page.markdown, page.content, page.toc, page.present_anchor_ids
        )
        return self._whole.setdefault(name, output)


def _has_nothing_unknown(config: MkDocsConfig) -> bool:
    return (
        KNOWN_PLUGINS.issuperset(config.plugins)
        and all(KNOWN_EXTENSION.fullmatch(str(name)) for name in config.markdown_extensions)
        and not config.mdx_configs["pymdownx.snippets"].get("auto_append")
        and not config.theme.custom_dir
    )
