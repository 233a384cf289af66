"""What a font's name and description say of its style."""

import re
from functools import lru_cache
from typing import NamedTuple

ITALIC_FLAG, BOLD_FLAG = 1 << 6, 1 << 18
# PDFium works a weight out from the width of the stems, which many programs write carelessly.
SURELY_BOLD = 680
SLANT = 0.15  # Letters that lean this far are italic, whatever their font says.

SUBSET = re.compile(r"^[A-Z]{6}\+")
BOLD = re.compile(
    r"(?i:bold|black(?!letter|adder)|heavy|demi)|-(?:Med(?!ium)|Bd|Blk)"
    r"|^(?:CM|CMSS|SF)(?:BX|SX|BI|SO)"  # TeX's own
)
NOT_BOLD = re.compile(r"(?i)regular|light|thin|book(?!man)|-roma|medium")
ITALIC = re.compile(r"(?i:ital|obli|slant|kursiv)|(?<=[a-z-])Ita?(?![a-z])")
STYLE = re.compile(
    r"(?i:semi|demi|extra|bold|black|heavy|italic|oblique|regular|roman|light|medium)"
    r"|[-,+].*|(?<=[A-Za-z])(?:PS|MT|[BIZ]+$)|[\d ]"
)
DINGBATS = re.compile(r"(?i)dingbat|bats\b|wingding|webding|ornament|fleuron|D050000L")


class Font(NamedTuple):
    family: str
    bold: bool
    italic: bool
    is_dingbats: bool  # its letters are drawn as ornaments


@lru_cache(maxsize=1024)
def describe(name: str, flags: int, weight: int) -> Font:
    name = SUBSET.sub("", name)
    is_heavy = bool(flags & BOLD_FLAG) or weight >= SURELY_BOLD
    bold = bool(BOLD.search(name)) or (is_heavy and not NOT_BOLD.search(name))
    italic = bool(flags & ITALIC_FLAG or ITALIC.search(name))
    family = STYLE.sub("", name) + "Medium" * ("Medium" in name)
    return Font(family, bold, italic, bool(DINGBATS.search(name)))
