"""The MkDocs plugin. It triggers the steps before and after MkDocs, and hands it the nav."""

import re
import subprocess
import sys
from contextlib import chdir
from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin, event_priority, get_plugin_logger
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page

from rollbook.project.folders import CALCULATORS, RULES
from rollbook.site.build_cache import inputs, is_current, last_receipt
from rollbook.site.offline import make_offline

STARTER = re.compile(r"<script data-rollbook-head>.*?</script>", re.DOTALL)

log = get_plugin_logger("rollbook")


class RollbookPlugin(BasePlugin):  # type: ignore[type-arg, no-untyped-call]
    serving = False

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self.serving = command == "serve"

    def on_config(self, config: MkDocsConfig) -> None:
        with chdir(Path(config.config_file_path).parent):
            config.watch += [str(path.absolute()) for path in (RULES, CALCULATORS) if path.is_dir()]
            if not is_current(inputs()):
                self._generate()
            games = last_receipt()["nav"]
        if config.nav:
            config.nav = _with_games(config.nav, games)

    def on_files(self, files: Files, *, config: MkDocsConfig) -> None:
        if summary := files.get_file_from_path("games/SUMMARY.md"):
            files.remove(summary)

    def on_post_page(self, output: str, *, page: Page, config: MkDocsConfig) -> str:
        """Markdown cannot reach the head, where the worker's start does not wait for the styles."""
        if start := STARTER.search(output):
            return output.replace(start[0], "").replace("<title>", f"{start[0]}<title>", 1)
        return output

    @event_priority(-100)  # After the search index is written.
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        make_offline(Path(config.site_dir), config.site_name, preview=self.serving)

    def _generate(self) -> None:
        # In a process of its own, since an edited calculator would stay stale in this one.
        command = [sys.executable, "-m", "rollbook", "generate"]
        if subprocess.run(command).returncode == 0:
            return
        if not self.serving or not last_receipt():
            raise PluginError("Rollbook found the mistake above. The site was left as it was.")
        # Raising would leave the server hanging on every request until the mistake is mended.
        log.error("Still serving the last good site. Mend the mistake above, and save.")


def _with_games(nav: Any, games: list[Any]) -> Any:
    """The nav, with the games in place of the entry "games/"."""
    if isinstance(nav, dict):
        return {title: _with_games(entry, games) for title, entry in nav.items()}
    if isinstance(nav, list):
        return [_with_games(entry, games) for entry in nav]
    return games if nav == "games/" else nav
