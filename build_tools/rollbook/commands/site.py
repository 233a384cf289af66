"""`rollbook build`, `serve`, `generate` and `offline`."""

import logging
import sys
from argparse import Namespace
from pathlib import Path

from rollbook.engine.errors import DesignError
from rollbook.site.build_cache import inputs, is_current

CONFIG = Path("mkdocs.yml")


def site_command(options: Namespace) -> None:
    if not CONFIG.exists():
        advice = 'Run this in your site\'s folder, or start one with "rollbook new".'
        raise DesignError(CONFIG, None, "There is no such file here.", advice)
    # A server outlives edits to calculators, so it leaves the step to the plugin's subprocess.
    if options.command in ("build", "generate") and not is_current(hashes := inputs()):
        _generate(hashes)
    if options.command != "generate":
        _with_mkdocs(options)


def _generate(hashes: dict[Path, bytes]) -> None:
    from concurrent.futures import ThreadPoolExecutor

    from rollbook.site.browser.bytecode import compiled_calculators
    from rollbook.site.browser.runtime import library

    # Starting Pyodide to compile takes about as long as importing the rest of the build.
    with ThreadPoolExecutor() as meanwhile:
        code = meanwhile.submit(compiled_calculators, library())
        from rollbook.site.generate import generate

        generate(hashes, code)


def _with_mkdocs(options: Namespace) -> None:
    from mkdocs.commands.build import build
    from mkdocs.commands.serve import serve
    from mkdocs.config import load_config
    from mkdocs.exceptions import MkDocsException

    from rollbook.site.offline import make_offline

    logging.basicConfig(format="%(message)s")
    logging.getLogger("mkdocs").setLevel(logging.INFO)
    try:
        if options.command == "serve":
            serve(dev_addr=options.dev_addr)
            return
        if options.command == "offline":
            # The other generator's plugins need not be known to MkDocs.
            make_offline(options.site_dir, load_config(plugins=[]).site_name)
            return
        config = load_config(site_dir=options.site_dir and str(options.site_dir.absolute()))
        _refuse_to_empty(Path(config.site_dir))
        build(config)
    except MkDocsException as error:
        sys.exit(error.format_message())


def _refuse_to_empty(folder: Path) -> None:
    """MkDocs empties the folder that it builds into."""
    holds = folder.is_dir() and any(not path.name.startswith(".") for path in folder.iterdir())
    if holds and not any((folder / name).exists() for name in ("sitemap.xml", "assets/rollbook")):
        advice = "Choose an empty or new folder with --site-dir."
        raise DesignError(
            folder, None, "Building here would delete what is in this folder.", advice
        )
