"""What each patch of a private API gains: the site as it is, against one built without that patch.

A patch stays only if it mends a fault or gains 5% on one of these figures.
"""

import os
import shutil
from pathlib import Path
from statistics import median
from unittest import mock

from playwright.sync_api import Browser

from benchmarks import project, start
from benchmarks.hosting import Pages
from rollbook.project.folders import PACKAGE

# To switch one off: in each file under web/, some words and what to put in their place.
SWITCHES = {
    "the snapshot": [("worker/snapshot.js", "storeSnapshot().catch", "Promise.resolve().catch")],
    "the stand-ins": [
        ("worker/sitecustomize.py", "for name in UNUSED}", "for name in ()}"),
        ("worker/boot.js", "expected().slice(0, 3)", "expected()"),
    ],
    "sparing the first restyle": [("page/head.js", 'name === "data-md-color-switching"', "false")],
}


def measure(browser: Browser, pages: Pages, home: str, scratch: Path) -> None:
    for number, patch in enumerate(SWITCHES):
        without = _publish_without(patch, pages, scratch / f"without-{number}")
        urls = (home + project.LARGEST_PAGE, without + project.LARGEST_PAGE)
        rounds = [
            [start.visit(browser, pages, url, reload=True) for url in urls]
            for _ in range(start.RUNS)
        ]
        for what, figure in (("first visit", 0), ("reload", 2)):
            on, off = (median(each[side][figure] for each in rounds) for side in (0, 1))
            print(
                f"{patch}, {what}: {on:.0f} ms, and {off:.0f} ms without; gains {1 - on / off:.0%}"
            )


def _publish_without(patch: str, pages: Pages, folder: Path) -> str:
    package = shutil.copytree(PACKAGE, folder / "package/rollbook")
    for file, old, new in SWITCHES[patch]:
        path = package / "web" / file
        source = path.read_text("utf-8")
        if old not in source:
            raise ValueError(f'{file} no longer has "{old}".')
        path.write_text(source.replace(old, new), "utf-8")
    with mock.patch.dict(os.environ, PYTHONPATH=str(package.parent)):
        return project.publish(project.copy(folder / "site"), pages, f"/{folder.name}/")
