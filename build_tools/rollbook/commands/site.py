"""`rollbook build`, `serve`, `generate` and `offline`."""

import logging
import os
import sys
from argparse import Namespace
from pathlib import Path

from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import BuildError, MkDocsException

from rollbook.engine.errors import DesignError
from rollbook.project.folders import ASSETS, CONFIG
from rollbook.site.offline import make_offline
from rollbook.site.search.index import write_search_index
from rollbook.site.update import build_lock, update_docs


def site_command(options: Namespace) -> None:
    if not CONFIG.exists():
        advice = 'Run this in your site\'s folder, or start one with "rollbook new".'
        raise DesignError(CONFIG, None, "There is no such file here.", advice)
    logging.basicConfig(format="%(message)s")
    logging.getLogger("mkdocs").setLevel(logging.INFO)
    try:
        match options.command:
            case "build":
                site_dir = str(options.site_dir.absolute()) if options.site_dir else None
                build(_config_with_plugin(site_dir))
            case "serve":
                from mkdocs.commands.serve import serve  # Its watcher is slow to import.

                _config_with_plugin()
                serve(dev_addr=options.dev_addr)
            case "generate":
                with build_lock():
                    update_docs(_docs(_config_for_another_generator()))
            case "offline":
                _offline(options.site_dir)
    except MkDocsException as error:
        already_logged = isinstance(error.__context__, BuildError)
        sys.exit(1 if already_logged else error.format_message())


def _offline(site_dir: Path) -> None:
    if not (site_dir / ASSETS).is_dir():
        raise DesignError(site_dir, None, "No Rollbook site was built here.", "Build it first.")
    config = _config_for_another_generator()
    write_search_index(site_dir, config, {})
    make_offline(site_dir, config.site_name)


def _config_with_plugin(site_dir: str | None = None) -> MkDocsConfig:
    config = load_config(site_dir=site_dir)
    if "rollbook" not in config.plugins:
        advice = 'Add it, as in "plugins: [rollbook]".'
        raise DesignError(CONFIG, None, "Rollbook is not among the plugins.", advice)
    return config


def _config_for_another_generator() -> MkDocsConfig:
    """Its plugins and extensions need not be known to MkDocs."""
    return load_config(plugins=[], markdown_extensions=[])


def _docs(config: MkDocsConfig) -> Path:
    return Path(os.path.relpath(config.docs_dir))
