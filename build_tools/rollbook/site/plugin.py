"""The MkDocs plugin. It runs the steps before and after MkDocs, and hands it the games' nav."""

import os
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, chdir, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from jinja2 import Environment, FileSystemBytecodeCache
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin, event_priority, get_plugin_logger
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page

from rollbook.engine.errors import DesignError
from rollbook.project.folders import CALCULATORS, RULES
from rollbook.site import first_release
from rollbook.site.build_cache import BuildCache, inputs
from rollbook.site.mkdocs_settings import complete_settings, github_pages_url, with_games
from rollbook.site.offline import make_offline
from rollbook.site.output_folder import OutputFolder
from rollbook.site.search.index import write_search_index
from rollbook.site.update import build_lock

STARTER = re.compile(r"<script data-rollbook-head>.*?</script>", re.DOTALL)
ADVICE = "The folder was left as it was. Move or delete the file, or choose another --site-dir."

log = get_plugin_logger("rollbook")


class RollbookPlugin(BasePlugin):  # type: ignore[type-arg, no-untyped-call]
    """MkDocs empties the folder that it builds in, so it is given a temporary one."""

    def __init__(self) -> None:
        self.command = "build"
        self.site_dir = ""  # the real one
        self.during_build = ExitStack()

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
            games = self._update(Path(os.path.relpath(config.docs_dir))).nav
        config.nav = with_games(config.nav, games)
        if self.command != "serve":  # A preview's folder is temporary already.
            self.site_dir = config.site_dir
            config.site_dir = self.during_build.enter_context(TemporaryDirectory("-rollbook"))

    def on_files(self, files: Files, *, config: MkDocsConfig) -> None:
        if summary := files.get_file_from_path("games/SUMMARY.md"):
            files.remove(summary)

    def on_env(self, env: Environment, *, config: MkDocsConfig, files: Files) -> None:
        """Compiling the theme's templates would take a fifth of a small site's build."""
        env.bytecode_cache = FileSystemBytecodeCache()

    def on_post_page(self, output: str, *, page: Page, config: MkDocsConfig) -> str:
        """Markdown cannot reach the head, where the worker's start does not wait for the styles."""
        if start := STARTER.search(output):
            return output.replace(start[0], "").replace("<title>", f"{start[0]}<title>", 1)
        return output

    @event_priority(-1000)  # After every other plugin has written its files.
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        with self.during_build, _reporting_mistakes():
            built = Path(config.site_dir)
            write_search_index(built, config)
            make_offline(built, config.site_name, preview=self.command == "serve")
            if self.command != "serve":
                config.site_dir = self.site_dir
                _publish(built, Path(self.site_dir))

    def on_build_error(self, *, error: Exception) -> None:
        self.during_build.close()

    def _update(self, docs: Path) -> BuildCache:
        last = BuildCache.read(docs)
        if last.is_current(docs, inputs()):
            return last
        # In a process of its own, since an edited calculator would stay stale in this one.
        if subprocess.run([sys.executable, "-m", "rollbook.site.update", docs]).returncode == 0:
            return BuildCache.read(docs)
        if self.command != "serve" or not last.games:
            raise PluginError("Rollbook found the mistake above. The site was left as it was.")
        # Raising would leave the server hanging on every request until the mistake is mended.
        log.error("Still serving the last good site. Mend the mistake above, and save.")
        return last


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
    except (DesignError, OSError) as error:
        raise PluginError(str(error)) from None
