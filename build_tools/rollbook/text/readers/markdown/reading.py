"""What the steps that read one Markdown file share."""

from bisect import bisect_right
from dataclasses import dataclass, field
from typing import Any

from markdown_it.token import Token

from rollbook.text.document import Note

MAX_DEPTH = 30


class TooDeep(Exception):
    """Something on this line is nested more than `MAX_DEPTH` deep."""

    def __init__(self, line: int) -> None:
        self.line = line


@dataclass
class Reading:
    """One file's dialect, and what has been learnt of it so far."""

    is_homebrewery: bool = False
    is_obsidian: bool = False
    env: dict[str, Any] = field(default_factory=dict)  # markdown-it's link and footnote labels
    # The number of each footnote that is referred to, and the text of those written in place.
    footnotes: dict[str | int, str] = field(default_factory=dict)
    inline_footnotes: list[tuple[int, str, list[Token]]] = field(default_factory=list)
    # For each line end that was taken out of the file, the row of the source that it came before.
    lost_lines: list[int] = field(default_factory=list)
    _remarks: dict[str, list[int]] = field(default_factory=dict)

    def line(self, row: int) -> int:
        """The file's line for a row of the prepared source, which counts from 0."""
        return row + 1 + bisect_right(self.lost_lines, row)

    def footnote(self, key: str | int) -> str:
        """The number of a footnote, which is given when it is first referred to."""
        return self.footnotes.setdefault(key, str(len(self.footnotes) + 1))

    def note(self, line: int, words: str) -> None:
        self._remarks.setdefault(words, []).append(line)

    def notes(self) -> list[Note]:
        """Each remark once, at its first line."""
        notes = []
        for words, lines in self._remarks.items():
            count = f" ({len(lines):,} in this file.)" if len(lines) > 1 else ""
            notes.append(Note(min(lines), words + count))
        return sorted(notes)
