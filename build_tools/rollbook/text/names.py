"""From what people type to names for URLs and for Python, and back to labels."""

import re
import unicodedata
from collections.abc import Container
from functools import lru_cache


@lru_cache(maxsize=16_384)  # Every link asks for those of the same few folders and files.
def slug(text: str) -> str:
    """For a URL: "My Game" is "my-game"."""
    return re.sub(r"\W+", "-", unicodedata.normalize("NFKC", text).casefold()).strip("-")


def heading_id(text: str) -> str:
    """For a link to a heading. Of plain English it makes the same id as MkDocs does."""
    if not text.isascii():
        return slug(text)
    return re.sub(r"[-\s]+", "-", re.sub(r"[^\w\s-]", "", text).strip().lower())


def identifier(text: str) -> str:
    """For Python: "Size Bonus" is "size_bonus"."""
    return slug(re.sub("['’]", "", text)).replace("-", "_")


def label_for(typed: str) -> str:
    """For readers: "size_bonus" is "Size Bonus", and "HP" stays as it is."""
    words = re.sub("[-_]" if typed.islower() else "_", " ", typed).strip()
    return words.title() if words.islower() else words


def unused(name: str, taken: Container[str], joiner: str = "-") -> str:
    """The name itself, or with the first number after it that is free."""
    candidate, number = name, 1
    while candidate in taken:
        number += 1
        candidate = f"{name}{joiner}{number}"
    return candidate
