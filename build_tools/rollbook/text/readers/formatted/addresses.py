"""Where a formatted file's links and pictures point."""

import hashlib
import re
from urllib.parse import parse_qs

from rollbook.text.readers.formatted.parts import Markup

SCHEME = re.compile(r"([^/?#]*):")
GOOGLE_REDIRECT = "https://www.google.com/url?"  # Google Docs wraps every link in it


def link(address: str) -> tuple[Markup, ...]:
    """The markup for a link. There is none to a script, or to a file on the author's computer."""
    address = address.strip()
    if address.startswith(GOOGLE_REDIRECT):
        address = parse_qs(address.removeprefix(GOOGLE_REDIRECT)).get("q", [address])[0]
    scheme = SCHEME.match(address)
    if address in ("", "#") or (scheme and scheme[1].lower() not in ("http", "https", "mailto")):
        return ()
    return (("link", address),)


def picture_name(data: bytes, suffix: str) -> str:
    """A name for a picture from inside a file, which no different picture has."""
    return f"picture-{hashlib.sha256(data).hexdigest()[:12]}{suffix}"
