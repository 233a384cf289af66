"""Starts Chromium: the one on the PATH, or else Playwright's own."""

import os
import shutil
import subprocess
import sys
from contextlib import suppress

from playwright.sync_api import Browser, Error, Playwright, sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome")
# A script that opens each calculator as it comes, as a reader would who wants to use them all.
UNFOLD = """new MutationObserver(() => {
  for (const fold of document.querySelectorAll(
    ".rb-fold, .rb-options, .rb-look-sheet > .rb-folded"
  )) {
    if (!fold.wasUnfolded) fold.open = fold.wasUnfolded = true;
  }
}).observe(document, {subtree: true, childList: true})"""


def on_path() -> str | None:
    return next(filter(None, map(shutil.which, NAMES)), None)


def launch(playwright: Playwright) -> Browser:
    return playwright.chromium.launch(executable_path=on_path(), args=["--disable-quic"])


def provide() -> None:
    """Get a Chromium if there is none: Playwright's download, or failing that, Debian's package."""
    if on_path() or _works():
        return
    download = [sys.executable, "-m", "playwright", "install", "--only-shell", "chromium"]
    if subprocess.run(download).returncode == 0 and _works():
        return
    if shutil.which("apt-get"):
        apt = ["apt-get"] if os.geteuid() == 0 else ["sudo", "-n", "apt-get"]
        with suppress(OSError):
            subprocess.run([*apt, "update", "-qq"])
            subprocess.run([*apt, "install", "-y", "-qq", "chromium"])
    if not on_path():
        sys.exit("No Chromium could be had. Install one, put it on the PATH, and try again.")


def _works() -> bool:
    with sync_playwright() as playwright:
        try:
            launch(playwright).close()
        except Error:
            return False
    return True


if __name__ == "__main__":
    provide()
