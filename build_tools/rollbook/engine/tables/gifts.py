"""Reads what a table's result plainly hands out: "Take a **Net** (2 uses) and an extra 5 pennies".

Whatever is in doubt is left alone, since the result's own words still say it.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from rollbook.engine.model.items import ItemPart, parts_in

IsKnown = Callable[[ItemPart], bool]  # whether such as "2 uses" says something that rows keep

_ORDER = r"(?:^|(?<=\n)|(?<=[.!?:] )|(?<=\) )|(?<=also, )|(?<=, and )|(?<=then ))(?:take|carry)"
_GIVING = re.compile(
    rf"(?:{_ORDER}|\b(?:start|begin) with|\b(?:you|now|always|and) carry"
    r"|\byou (?:inherit|receive)e?d?|\b(?:gave|gives|giving) you|\b(?:left|leaving) behind) ",
    re.IGNORECASE,
)
_CLAUSE = re.compile(r"(?:\([^()]*\)|[^.!?;:\n])*?(?= (?:that|which|but|so) |[.!?;:\n]|$)")
_BETWEEN_OBJECTS = re.compile(r"(?:,? and |, )(?![^()]*\))")
# The few words that may stand before a thing's name: "a heavy", "one half of an".
_LEAD = re.compile(r"(?:(?!(?:on|from|to|in|with|for|your|part|care)\b)[\w'’-]+ ){0,4}")
_ARTICLE = re.compile(r"^(?:[Aa]n?|the|some) |^The $")
_BRACKETS = re.compile(r" ?\(([^()]*)\)")
_TITLE = r"[A-Z][\w'’-]*(?: [A-Z][\w'’-]*)*"
_TITLE_BEFORE = re.compile(rf"(?<=[a-z] ){_TITLE} $")
_TITLE_AFTER = re.compile(rf" (?:of )?{_TITLE}")


class _Name(NamedTuple):
    """Where a thing's name is in the text."""

    start: int
    end: int


def things_in(text: str, bold: Sequence[str], is_known: IsKnown, *, itself: bool) -> list[str]:
    """Each thing that the text hands out, written as an item: "Net (2 uses)".

    A thing has its name in bold or its details in brackets, and follows such words as "Take".
    With both, it needs no such words. If `itself`, a text that hands out nothing, and opens with
    a name in bold, is that thing.
    """
    stressed = list(_stressed(text, bold))
    with_brackets = {phrase.partition(" (")[0] for phrase in bold if " (" in phrase}
    described = {
        name
        for name in stressed
        if text[name.start : name.end] in with_brackets or _has_details(text, name, is_known)
    }
    names = described | set(_given(text, stressed, is_known))
    if itself and not names:
        names = {name for name in stressed if not _ARTICLE.sub("", text[: name.start])}
    starts_and_ends = pairwise([*sorted(names), _Name(len(text), len(text))])
    return [
        _as_item(text[name.start : name.end], text[name.end : following.start], is_known)
        for name, following in starts_and_ends
    ]


def gain_in(text: str, unit: str) -> int:
    """How many of a unit the text hands out: "Take an extra 5 pennies", or "(+5 pennies)"."""
    amount = rf"(\d{{1,9}}) ?{re.escape(unit)}"
    handed = re.compile(rf"(?:an? )?(?:extra |additional |further )?\+?{amount}", re.IGNORECASE)
    numbers = re.findall(rf"\(\+{amount}\)", text, re.IGNORECASE)
    for start, end in _objects(text):
        if match := handed.fullmatch(text, start, end):
            numbers.append(match[1])
    return sum(map(int, numbers))


def _stressed(text: str, bold: Sequence[str]) -> Iterator[_Name]:
    """The bold phrases that are no amounts, each with the rest of any title that it is in."""
    position = 0
    for phrase in bold:
        start = text.find(phrase, position)
        if start < 0 or re.search(r"\d", _BRACKETS.sub("", phrase)):
            continue
        position = start + len(phrase.partition(" (")[0])
        before = _TITLE_BEFORE.search(text, 0, start)
        after = _TITLE_AFTER.match(text, position)
        yield _Name(before.start() if before else start, after.end() if after else position)


def _objects(text: str) -> Iterator[tuple[int, int]]:
    """The start and end of each thing that is listed after such words as "Take"."""
    for verb in _GIVING.finditer(text):
        clause = _CLAUSE.match(text, verb.end())
        start, end = clause.span() if clause else verb.span()
        for gap in _BETWEEN_OBJECTS.finditer(text, start, end):
            yield start, gap.start()
            start = gap.end()
        yield start, end


def _given(text: str, stressed: Sequence[_Name], is_known: IsKnown) -> Iterator[_Name]:
    for start, end in _objects(text):
        inside = [name for name in stressed if start <= name.start < end]
        if inside and _LEAD.fullmatch(text, start, inside[0].start):
            yield inside[0]
        elif not inside and (brackets := _BRACKETS.search(text, start, end)):
            name = _Name(start, brackets.start())
            is_short = _LEAD.fullmatch(f"{text[start : name.end]} ")
            if is_short and _has_details(text, name, is_known):
                yield name


def _has_details(text: str, name: _Name, is_known: IsKnown) -> bool:
    brackets = _BRACKETS.match(text, name.end)
    return bool(brackets and any(map(is_known, parts_in(brackets[1]))))


def _as_item(name: str, about: str, is_known: IsKnown) -> str:
    """Brackets straight after a name say it all. Otherwise its details are in what follows."""
    name = _ARTICLE.sub("", name.strip(" .:"))
    if brackets := _BRACKETS.match(about):
        return f"{name} ({brackets[1]})"
    details = ", ".join(part.words for part in _loose_details(about) if is_known(part))
    return f"{name} ({details})" if details else name


def _loose_details(about: str) -> Iterator[ItemPart]:
    """What stands alone between stops, commas or brackets.

    A bonus in brackets is left out: it holds only as the words around it say.
    """
    for number, words in enumerate(_BRACKETS.split(about)):
        is_bracketed = number % 2
        for sentence in re.split(r"[.!?](?!\d)|\n", words):
            parts = parts_in(re.sub(r" (?:remains?|left)$", "", sentence))
            yield from (part for part in parts if not (is_bracketed and part.words[0] in "+-−"))
