"""The MkDocs plugin. It runs the steps before and after MkDocs, and hands it the games' nav."""

import os
import re
from collections.abc import Callable, Iterator
from contextlib import ExitStack, chdir, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

from jinja2 import Environment, FileSystemBytecodeCache
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin, event_priority, get_plugin_logger
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page

from rollbook.engine.errors import DesignError, Refusal
from rollbook.project.folders import ASSETS, CALCULATORS, GAMES, RULES
from rollbook.site import first_release
from rollbook.site.build_cache import CACHE_FILE, BuildCache
from rollbook.site.kept_pages import KeptPages
from rollbook.site.mkdocs_settings import complete_settings, github_pages_url, with_games
from rollbook.site.offline import make_offline
from rollbook.site.output_folder import LEDGER, OutputFolder
from rollbook.site.search.index import KnownPages, write_search_index
from rollbook.site.update import build_lock, update_docs

if TYPE_CHECKING:
    from mkdocs.livereload import LiveReloadServer

STARTER = re.compile(r"<script data-rollbook-head>.*?</script>", re.DOTALL)
RECORDS = (
    CACHE_FILE,
    *(folder / name for folder in (ASSETS, GAMES) for name in (LEDGER, ".gitignore")),
)
ADVICE = "The folder was left as it was. Move or delete the file, or choose another --site-dir."

log = get_plugin_logger("rollbook")


class RollbookPlugin(BasePlugin):  # type: ignore[type-arg, no-untyped-call]
    """MkDocs empties the folder that it builds in, so it is given a temporary one."""

    def __init__(self) -> None:
        self.command = "build"
        self.site_dir = ""  # the real one
        self.during_build = ExitStack()
        # These last from one build of a preview to the next.
        self.kept = KeptPages()
        self.searched: KnownPages = {}
        self.generated: set[str] = set()  # the absolute paths of what builds have written

    @property
    def is_preview(self) -> bool:
        return self.command == "serve"

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self.command = command

    def on_config(self, config: MkDocsConfig) -> None:
        with _reporting_mistakes():
            complete_settings(config)
            if self.command == "gh-deploy" and not config.site_url:
                config.site_url = github_pages_url(config)

    @event_priority(100)
    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        with chdir(Path(config.config_file_path).parent):
            self.during_build.enter_context(build_lock())
            config.watch += [str(path.absolute()) for path in (RULES, CALCULATORS) if path.is_dir()]
            made = self._update(Path(os.path.relpath(config.docs_dir)))
        config.nav = with_games(config.nav, made.nav)
        generated = {str(config.docs_dir / path) for path in (*map(Path, made.files), *RECORDS)}
        self.generated |= generated  # In place and never empty, since the watcher is reading it.
        self.generated &= generated
        if not self.is_preview:  # A preview's folder is temporary already.
            self.site_dir = config.site_dir
            config.site_dir = self.during_build.enter_context(TemporaryDirectory("-rollbook"))

    def on_files(self, files: Files, *, config: MkDocsConfig) -> None:
        if summary := files.get_file_from_path("games/SUMMARY.md"):
            files.remove(summary)
        if self.is_preview:
            self.kept.start(config, files)

    def on_page_markdown(
        self, markdown: str, *, page: Page, config: MkDocsConfig, files: Files
    ) -> None:
        if self.is_preview:
            self.kept.skip_markdown(page)

    def on_env(self, env: Environment, *, config: MkDocsConfig, files: Files) -> None:
        # Compiling the theme's templates would take a tenth of a small site's build.
        env.bytecode_cache = FileSystemBytecodeCache()
        if self.is_preview:
            self.kept.skip_templates(config, files)

    def on_post_page(self, output: str, *, page: Page, config: MkDocsConfig) -> str:
        output = _without_indented_sidebars(_with_starter_in_head(output))
        return self.kept.finish(page, output) if self.is_preview else output

    @event_priority(-1000)  # After every other plugin has written its files.
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        with self.during_build, _reporting_mistakes():
            built = Path(config.site_dir)
            write_search_index(built, config, self.searched)
            make_offline(built, config.site_name, preview=self.is_preview)
            if not self.is_preview:
                config.site_dir = self.site_dir
                _publish(built, Path(self.site_dir))

    def on_serve(
        self, server: "LiveReloadServer", *, config: MkDocsConfig, builder: Callable[..., Any]
    ) -> None:
        from rollbook.site.watching import watch_all_but  # Its library is slow to import.

        watch_all_but(server, config.docs_dir, self.generated)

    def on_build_error(self, *, error: Exception) -> None:
        self.during_build.close()

    def _update(self, docs: Path) -> BuildCache:
        try:
            with _reporting_mistakes():
                return update_docs(docs, preview=self.is_preview)
        except Exception as error:
            last = BuildCache.read(docs)
            if not (self.is_preview and last.games):
                raise
            # Raising would leave the server hanging on every request until the mistake is mended.
            log.error(error, exc_info=not isinstance(error, PluginError))
            log.error("Still serving the last good site. Mend the mistake above, and save.")
            return last


def _with_starter_in_head(page: str) -> str:
    """Markdown cannot reach the head, where the worker's start does not wait for the styles."""
    if start := STARTER.search(page):
        return page.replace(start[0], "").replace("<title>", f"{start[0]}<title>", 1)
    return page


def _without_indented_sidebars(page: str) -> str:
    """The theme's blank space there is a third of all that a large book's pages weigh."""
    start, end = page.find('class="md-sidebar '), page.find('class="md-content"')
    if not 0 <= start < end:
        return page
    lines = filter(None, map(str.strip, page[start:end].split("\n")))
    return page[:start] + "\n".join(lines) + " " + page[end:]


def _publish(built: Path, site: Path) -> None:
    paths = (path for path in built.rglob("*") if path.is_file())
    files = {path.relative_to(built).as_posix(): path for path in paths}
    output = OutputFolder(site, first_release.site_files, ADVICE)
    output.check(files)
    output.write(files)
    log.info(f"The site is in {site}")


@contextmanager
def _reporting_mistakes() -> Iterator[None]:
    try:
        yield
    except (DesignError, Refusal, OSError) as error:
        raise PluginError(str(error)) from None
