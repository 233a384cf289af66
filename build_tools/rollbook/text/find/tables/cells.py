"""What a table's result asks to have rolled: its dice, the same table again, or another one."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, Protocol

from rollbook.engine.tables.model import Cell, Piece
from rollbook.text.find.sentences import TextRoll
from rollbook.text.find.tables.quantities import describes, is_for_later, is_quantity
from rollbook.text.spans import Span, spans_in


class Target(NamedTuple):
    """A table that a result leads to."""

    id: str
    column: str = ""
    is_bare: bool = True  # its section holds little else, so a link to it can mean nothing else


class Tables(Protocol):
    """The book's rolls and tables, as they are seen from the table whose cell is being read."""

    def rolls_in(self, cell: str) -> Sequence[TextRoll]: ...

    def named(self, name: str) -> Target | None: ...

    def linked(self, link: Span) -> Target | None: ...

    def missed(self, words: str) -> None:
        """Hear of words that say to roll on a table which was not found."""


class _Mention(NamedTuple):
    start: int
    end: int
    piece: Piece


_NUMBERS = {"once": 1, "twice": 2, "thrice": 3, "two": 2, "three": 3, "four": 4, "five": 5}
_DICE = r"[0-9]*d[0-9]+(?:[-+][0-9]+)?"
_TIMES = rf"""(?: once | twice | thrice | a[ ]second[ ]time
    | (?:two|three|four|five|[0-9]{{1,2}}|{_DICE}) (?:[ ]more|[ ]additional)? [ ]times )"""
_AGAIN = re.compile(
    rf"""(?ix) \b(?: re-?roll | roll (?=[ ](?:{_TIMES}|again|on[ ]this)) )
    (?:[ ]again)? (?:[ ](?P<times>{_TIMES}))? (?:[ ](?:more|again))?
    (?P<here> [ ]on[ ](?:this|the[ ]same)[ ](?:table|chart|list|column) )?
    (?:[ ](?P<later>{_TIMES})|[ ]again)?
    (?: ,?[ ](?:and[ ])? (?:combin(?:e|ing)|us(?:e|ing)[ ](?:both|all)|take[ ]both|keep[ ]both)
        (?:[ ](?:the|both|them|all))? (?:[ ]results)? )?
    (?P<skips> ,?[ ](?:and[ ])? (?:ignor|re-?roll|disregard)\w*[ ][^.;()]{{1,60}}
             | [ ]\((?:ignor|re-?roll|disregard)[^()]{{1,60}}\) )?"""
)
_ROLL_ON = re.compile(
    rf"""(?ix) \broll (?:[ ](?P<times>{_TIMES})|[ ](?:an?[ ])?{_DICE})? (?:[ ](?:more|again))?
    [ ](?:on|from|using) [ ](?!an?[ ]|any[ ]|your[ ]|this[ ]|that[ ]) (?:the[ ])?"""
)
_AFTER_NAME = re.compile(
    rf"(?ix) (?:[ ]table)? (?:[ ](?:below|above))? (?:[ ](?P<times>{_TIMES}))?"
)
_NAME = re.compile(r"[^\s.,;:!?()]+(?: [^\s.,;:!?()]+){0,7}")
_TABLE_NAME = r"((?:[\w'’-]+ ){0,4}?(?i:table)\b(?: (?:[A-Z]|[0-9]+(?:[-.][0-9]+)?)\b)?)"
_NAMINGS = (
    re.compile(rf"\b(?i:see|from|on) (?:the )?{_TABLE_NAME}"),
    re.compile(rf"(?:^|(?<=\()){_TABLE_NAME}"),
    re.compile(r"\b[Ss]ee ([A-Z][\w'’ -]{1,40})(?=[.;)]|$)"),
)
_PLACEHOLDER = re.compile(r"\[([^][]{1,60})\]|\{([^{}]{1,60})\}")
_CLAUSE_START = re.compile(r"(?i)(?:^|[.!?;:,(\n—–]|\b(?:and|then|plus))\s*$")
_CLAUSE_END = re.compile(r"\s*(?:[.!;)\n]|$)")


def read_cells(cells: Sequence[str], labels: Sequence[str], tables: Tables) -> list[Cell]:
    """One result's cells, each in pieces, or as plain words if there is nothing in it to roll."""
    return [
        _in_pieces(cell, tables, has_counts=not describes(cell, label, is_first=not number))
        for number, (cell, label) in enumerate(zip(cells, labels, strict=True))
    ]


def bold_phrases(cells: Sequence[str]) -> tuple[str, ...]:
    spans = ((cell, span) for cell in cells for span in spans_in(cell))
    return tuple(cell[span.start : span.end] for cell, span in spans if span.style == "strong")


def _in_pieces(cell: str, tables: Tables, *, has_counts: bool) -> Cell:
    found = [mention for find in FINDERS for mention in find(cell, tables)]
    mentions, taken = [], set[int]()
    for mention in (*found, *_dice(cell, tables, has_counts)):
        if taken.isdisjoint(letters := range(mention.start, mention.end)):
            mentions.append(mention)
            taken.update(letters)
    pieces, done = [], 0
    for start, end, piece in sorted(mentions):
        pieces += [Piece(cell[done:start]), piece._replace(words=cell[start:end])]
        done = end
    pieces.append(Piece(cell[done:]))
    return [piece for piece in pieces if piece.words] if mentions else str(cell)


def _dice(cell: str, tables: Tables, has_counts: bool) -> Iterator[_Mention]:
    for roll in tables.rolls_in(cell):
        counts = has_counts and is_quantity(cell, roll)
        yield _Mention(
            roll.start, roll.end, Piece("", "count" if counts else "button", roll.notation)
        )


def _again(cell: str, tables: Tables) -> Iterator[_Mention]:
    """As in "Roll twice more on this table, ignoring this result"."""
    for match in _AGAIN.finditer(cell):
        start, end = match.span()
        whole = bool(_CLAUSE_END.match(cell, end))
        about_result = match["here"] or re.match(r",? and (?:apply|add)\b", cell[end : end + 12])
        if _is_order(cell, start) and (whole or about_result):
            times = _times(match["times"] or match["later"])
            # Nothing comes of a bare "Reroll", so it need not be followed ever deeper.
            skips = bool(match["skips"]) or (times == "1" and not cell[:start] + cell[end:-1])
            yield _Mention(
                start, end, Piece("", "again", times=times, stays=not whole, skips=skips)
            )


def _roll_on(cell: str, tables: Tables) -> Iterator[_Mention]:
    """As in "Roll twice on the Gems table", in which the name may be a link."""
    for match in _ROLL_ON.finditer(cell):
        if not _is_order(cell, match.start()) or not (words := _NAME.match(cell, match.end())):
            continue
        links = (link for link in _links(cell) if match.end() - 4 <= link.start <= match.end())
        named = [(link.end, tables.linked(link)) for link in links]
        named += [(match.end() + len(name), tables.named(name)) for name in _names(words[0])]
        end, target = next((each for each in named if each[1]), (0, None))
        if not target:
            tables.missed(cell[match.start() : words.end()])
            continue
        after = _AFTER_NAME.match(cell, end)
        assert after
        piece = _draw(target, stays=not _CLAUSE_END.match(cell, after.end()))
        times = _times(match["times"] or after["times"])
        yield _Mention(match.start(), after.end(), piece._replace(times=times))


def _linked(cell: str, tables: Tables) -> Iterator[_Mention]:
    for link in _links(cell):
        target = tables.linked(link)
        if target and target.is_bare and not is_for_later(cell, link.start):
            yield _Mention(link.start, link.end, _draw(target, _has_more(cell, *link[:2])))


def _placeholders(cell: str, tables: Tables) -> Iterator[_Mention]:
    """As in "The [Adjective] [Noun]"."""
    for match in _PLACEHOLDER.finditer(cell):
        if target := tables.named(match[1] or match[2]):
            yield _Mention(*match.span(), _draw(target, stays=False))


def _named(cell: str, tables: Tables) -> Iterator[_Mention]:
    """As in "One from the Gems table", or "See Gems"."""
    for match in (match for pattern in _NAMINGS for match in pattern.finditer(cell)):
        target = tables.named(match[1])
        if target and not is_for_later(cell, match.start()):
            yield _Mention(*match.span(), _draw(target, _has_more(cell, *match.span())))


# Of two that want the same words, the earlier has them.
FINDERS: tuple[Callable[[str, Tables], Iterator[_Mention]], ...] = (
    _again,
    _roll_on,
    _linked,
    _placeholders,
    _named,
)


def _is_order(cell: str, start: int) -> bool:
    """Whether "roll" at this place is said to whoever has just rolled the table."""
    return bool(_CLAUSE_START.search(cell[max(start - 8, 0) : start])) and not is_for_later(
        cell, start
    )


def _has_more(cell: str, start: int, end: int) -> bool:
    return bool(re.search(r"\w", cell[:start] + cell[end:]))


def _names(words: str) -> list[str]:
    """What a table may be called in the words that follow "roll on", longest first."""
    each = words.split(" ")
    least = next((count for count, word in enumerate(each, 1) if word.lower() == "table"), 1)
    return [" ".join(each[:count]) for count in range(len(each), least - 1, -1)]


def _links(cell: str) -> list[Span]:
    return [span for span in spans_in(cell) if span.style in ("link", "wikilink", "embed")]


def _draw(target: Target, stays: bool) -> Piece:
    return Piece("", "draw", table=target.id, column=target.column, stays=stays)


def _times(words: str | None) -> str:
    first = (words or "once").lower().split()[0]
    return "1" if first == "a" else str(_NUMBERS.get(first, first))
