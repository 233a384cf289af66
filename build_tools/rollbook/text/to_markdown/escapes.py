"""Writes words so that neither Python-Markdown nor our own reader takes them for markup."""

import re

# Backslashes would not do for these: code spans and fences are found before escapes are read.
ENTITIES = {"\\": "&#92;", "`": "&#96;", "|": "&#124;", "~": "&#126;"}
HTML = {"&": "&amp;", "<": "&lt;", ">": "&gt;"}
IN_TAG = str.maketrans(ENTITIES | {"[": "&#91;", "]": "&#93;", "\n": " "})
IN_PRE = str.maketrans(HTML | ENTITIES | {"{": "&#123;", "}": "&#125;"})
IN_HTML = IN_PRE | str.maketrans({sign: f"&#{ord(sign)};" for sign in "*_[]"} | {"\n": "<br>"})

SIGN = re.compile(
    r"""
      [\\`|<>*\[\]{}\n]
    | &(?=\#|\w*(?:;|$))
    | (?<![^\W_])_ | _(?![^\W_])  # Inside a word it means nothing.
    | (?<![^~])~ | ~(?![^~])        # Two make a strike, perhaps with one that is next to it.
    | =(?==) | %(?=%) | :(?=:)
    | \^(?=[\w-]*$)               # A block's id, or a footnote if a link comes next.
    """,
    re.VERBOSE,
)
SPELLINGS = HTML | ENTITIES | {sign: f"\\{sign}" for sign in "*_[]{}|"} | {"\n": "<br>"}
# What would open a heading, a list, a definition or an admonition.
OPENING = re.compile(r"[-+:=#?]|!(?!\[)|\d+[.)](?= |$)")
FRONT_MATTER_KEY = re.compile(r"[A-Za-z0-9_-]+:")
# A line that pymdownx.snippets would replace with a file. It shows one after a ";" as typed.
SNIPPET = re.compile(r"^([ \t]*+)(?=;*+-++8<-)", re.MULTILINE)


def escape(text: str) -> str:
    """Markdown that shows one line of text as typed, wherever it is put."""
    return escape_first_line(escape_opening(escape_words(text).replace("#", "\\#")))


def escape_words(text: str) -> str:
    """Words that show as typed in the middle of a line."""
    return SIGN.sub(lambda sign: SPELLINGS.get(sign[0]) or f"&#{ord(sign[0])};", text)


def escape_opening(markdown: str) -> str:
    """A line of Markdown that can no longer open a heading, a list or another block."""
    return _escape_last_sign(OPENING, markdown)


def escape_first_line(markdown: str) -> str:
    """Markdown whose first line MkDocs cannot take for "key: value" front matter."""
    return _escape_last_sign(FRONT_MATTER_KEY, markdown)


def escape_snippets(html: str) -> str:
    """A script or style sheet that includes no file. An entity would not be read in it."""
    return SNIPPET.sub(r"\1;", html)


def _escape_last_sign(pattern: re.Pattern[str], markdown: str) -> str:
    if not (opening := pattern.match(markdown)):
        return markdown
    at = opening.end() - 1
    sign = markdown[at]
    spelling = f"\\{sign}" if sign == "#" else f"&#{ord(sign)};"
    return f"{markdown[:at]}{spelling}{markdown[at + 1 :]}"
