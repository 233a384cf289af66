"""GitBook's tags, as the Markdown that says the same."""

import re

GITBOOK = r"""
    \{%[ ]*+(?P<end>end)?
    (?P<block>hint|tabs?|stepper|step|columns?|code|content-ref|embed|file)(?=[ %])
    (?P<settings>(?:[^{}%\n]|%(?!\})){0,1000}+)%\}
"""


def gitbook_value(tag: re.Match[str]) -> str:
    """What a match of `GITBOOK` stands for. A tag that only lays its blocks out is nothing."""
    settings = dict(re.findall(r'(\w+)="([^"]*)"', tag["settings"]))
    if tag["block"] in ("hint", "tab"):
        opening = f"::: {settings.get('style', 'tab')} {settings.get('title', '')}"
        return ":::" if tag["end"] else opening
    if tag["block"] in ("embed", "file") and (address := settings.get("url", settings.get("src"))):
        return f"[{address}](<{address}>)"
    return f"**{settings['title']}**" if settings.get("title") else ""
