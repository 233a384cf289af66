"""Homebrewery's marks, old and new. Most of them place things on a printed page, and go."""

import re

SIGNS = re.compile(
    r"\A\n*```metadata|^\\(?:page|column)(?:break)?(?:Num)?[ \t]*(?:\{.*\})?$"
    r"|^\{\{[a-z][^\s{}]*+ *$",
    re.MULTILINE,
)
BREAK = re.compile(r"\\(?:page|column)(?:break)?(?:Num)?\s*(?:\{.*\})?|:+")
# Classes and styles, as in `wide,width:40px,font-family:"Old Type"`.
LOOKS = r"""(?:[^\s{}"]|"[^"\n]*+")*+"""
OPENING = re.compile(rf"\{{\{{({LOOKS})\s*")
CODE = r"(?P<code>`[^`]++`)"
SPAN = re.compile(
    rf"{CODE}|\{{\{{(?P<looks>{LOOKS}) ?(?P<words>(?:[^{{}}]|\{{[^{{}}]*+\}})*+)\}}\}}"
)
# Styles for what stands just before them.
INJECTION = re.compile(rf"(?m){CODE}|(?:^|(?<=[)*_}}])) ?\{{(?!\{{){LOOKS}\}}(?!\}})")
DEFINITION = re.compile(r"(?!#)([^|]*?)(?<!:)::(?!:)(.*)")

BOXES = {"monster": "example", "note": "note", "descriptive": "abstract", "quote": "quote"}
FURNITURE = {"pageNumber", "footnote", "logo", "watermark"}
DEEPEST_SPAN = 5


def classes(looks: str) -> list[str]:
    return re.split(r"[,\s]+", looks)


def without_spans(text: str) -> tuple[str, bool]:
    """The words of a text without its curly marks, and whether page furniture went with them."""
    dropped = []

    def words(span: re.Match[str]) -> str:
        if span["code"] or FURNITURE.isdisjoint(classes(span["looks"])):
            return span["code"] or span["words"]
        dropped.append(span)
        return ""

    text = INJECTION.sub(lambda found: found["code"] or "", text)
    for _ in range(DEEPEST_SPAN):
        text = SPAN.sub(words, text)
    return text, bool(dropped)
