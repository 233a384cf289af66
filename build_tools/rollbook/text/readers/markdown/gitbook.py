"""GitBook's tags, as the Markdown that says the same."""

import re
from pathlib import PurePosixPath

from rollbook.text.names import label_for

GITBOOK = r"""
    \{%[ ]*+(?P<end>end)?
    (?P<block>hint|tabs?|stepper|step|columns?|code|content-ref|page-ref|embed|file)(?=[ %])
    (?P<settings>(?:[^{}%\n]|%(?!\})){0,1000}+)%\}
"""
ADDRESSES = {"embed": "url", "file": "src", "page-ref": "page"}  # the setting that has each one's


def gitbook_value(tag: re.Match[str]) -> str:
    """What a match of `GITBOOK` stands for. A tag that only lays its blocks out is nothing."""
    settings = dict(re.findall(r'(\w+)="([^"]*)"', tag["settings"]))
    if tag["block"] in ("hint", "tab"):
        opening = f"::: {settings.get('style', 'tab')} {settings.get('title', '')}"
        return ":::" if tag["end"] else opening
    if address := settings.get(ADDRESSES.get(tag["block"], "")):
        words = label_for(PurePosixPath(address).stem) if tag["block"] == "page-ref" else address
        return f"[{settings.get('caption', words)}](<{address}>)"
    return f"**{settings['title']}**" if settings.get("title") else ""
