"""The results that a rule gives for a roll: "On a 10+... On a 7-9... On a miss..."."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from rollbook.engine.dice import Band, parse
from rollbook.engine.dice.tree import Pool
from rollbook.text.find.ranges import spans_of
from rollbook.text.find.sentences.reading import Reading


class PlacedBand(NamedTuple):
    """A band of totals, and the place of the words that name it."""

    band: Band
    text: int  # 0 for the roll's own text, 1 for the next one, and so on
    start: int
    end: int


_TOTALS = r"""
    (?P<totals> miss | hit | [0-9]{1,3} (?:
        (?:[ ]?(?:--|[-–—‑])[ ]?|[ ](?:to|or)[ ])[0-9]{1,3} | \+ | [-–−](?=[ ,:.)])
        | [ ]or[ ](?:more|higher|above|better|greater|less|lower|below|under)
    )?+ )
    (?! [\w%–-] | [.,][0-9] | ,[ ](?:or[ ])?[0-9]+(?:,|[ ]or\b)
      | [ ](?:in|foot|feet|ft|mile|hour|minute|day|or)s?\b )
"""
_ON = r"""
    \b(?: on | if[ ]you[ ](?:roll|get) | if[ ](?:the|your)[ ](?:roll|result|total)[ ]is )
    [ ](?:an?[ ])? (?:(?:roll|result|total)[ ]of[ ](?:an?[ ])?)?
"""
_AFTER_ON = re.compile(_ON + _TOTALS, re.IGNORECASE | re.VERBOSE)
_AS_A_LABEL = re.compile(
    rf"""(?:^|(?<=[.,;:(/|][ ])|(?<=[(\n])) (?<![0-9][ ]/[ ])
    (?=[0-9]){_TOTALS}(?=[ ]?[:=]|[ ][-–—][ ])""",
    re.VERBOSE,
)
_LONGEST_RESULT = 400  # characters
_LOWEST_HIT = 7  # of 2d6, where a move's text does not say
Named = tuple[int, re.Match[str]]  # the number of a text, and a band's words in it


def find_bands(
    reading: Reading, text: str, start: int, stop: int, following: Iterable[str]
) -> tuple[PlacedBand, ...]:
    """The bands in `text[start:stop]`, and in following texts as long as each opens with one."""
    named = [(0, match) for match in _named_in(text, start, stop)]
    if stop == len(text):
        named += _in_following(following)
    numbered = [span for _, match in named for span in _spans(match)]
    if not named or _may_be_faces(reading, numbered):
        return ()
    lowest_hit = _lowest_hit(reading, numbered)
    bands = []
    for number, match in named:
        words, spans = match["totals"], _spans(match)
        if lowest_hit is not None and not spans:
            spans = ((lowest_hit, None) if words.lower() == "hit" else (None, lowest_hit - 1),)
        bands += [PlacedBand(Band(*span, words), number, *match.span("totals")) for span in spans]
    return tuple(each for each in bands if each.band.overlaps(_reach(reading)))


def is_part_of_a_result(text: str, place: int) -> bool:
    """Whether an earlier roll's results go on past this one: "On a 1, roll d6. On a 2, ..."."""
    sentence = text.rfind(". ", 0, place) + 1
    before = [*_AFTER_ON.finditer(text, max(sentence, place - _LONGEST_RESULT), place)]
    after = _AFTER_ON.search(text, place, place + _LONGEST_RESULT) if before else None
    if not after or not re.search(r"[.;] ", text[place : after.start()]):
        return False
    earlier, later = _spans(before[-1]), _spans(after)
    if not (earlier and later):  # a hit or a miss
        return True
    (low, high), (next_low, next_high) = earlier[0], later[0]
    return (high is not None and high + 1 == next_low) or (low is not None and low - 1 == next_high)


def _named_in(text: str, start: int, stop: int) -> list[re.Match[str]]:
    return [*_AFTER_ON.finditer(text, start, stop)] or [*_AS_A_LABEL.finditer(text, start, stop)]


def _in_following(texts: Iterable[str]) -> Iterator[Named]:
    for number, text in enumerate(texts, 1):
        if label := _AS_A_LABEL.match(text):
            yield number, label
        elif _AFTER_ON.match(text):
            yield from ((number, match) for match in _AFTER_ON.finditer(text))
        else:
            return


def _spans(named: re.Match[str]) -> tuple[tuple[int | None, int | None], ...]:
    """The totals that are named, with "5 or 6" as one band."""
    spans = spans_of(named["totals"])
    if len(spans) == 2 and spans[0][1] is not None and spans[0][1] + 1 == spans[1][0]:
        return ((spans[0][0], spans[1][1]),)
    return spans


def _reach(reading: Reading) -> Band:
    """The totals that plain dice can come to. Any other roll may come to anything."""
    dice = parse(reading.total)
    if isinstance(dice, Pool) and dice == Pool(dice.notation, dice.how_many, dice.faces):
        return Band(dice.how_many * dice.faces[0], dice.how_many * dice.faces[-1])
    return Band(None, None)


def _may_be_faces(reading: Reading, spans: list[tuple[int | None, int | None]]) -> bool:
    """After several dice, "on a 6" may be about any one of them."""
    pool = reading.pools[0]
    is_sum = pool.how_many > 1 and not (pool.keep or pool.success)
    numbers = [end for span in spans for end in span if end is not None]
    is_open = any(None in span for span in spans)
    return is_sum and bool(numbers) and max(numbers) <= len(pool.faces) and not is_open


def _lowest_hit(reading: Reading, spans: list[tuple[int | None, int | None]]) -> int | None:
    """Where a "hit" starts and a "miss" ends, if that can be told."""
    if missed := [high for low, high in spans if low is None and high is not None]:
        return max(missed) + 1
    lows = [low for low, _ in spans if low is not None]
    if len(set(lows)) > 1 and any(high is None for _, high in spans):
        return min(lows)
    is_move = reading.total.lower().startswith("2d6+0[") and all(low >= _LOWEST_HIT for low in lows)
    return _LOWEST_HIT if is_move else None
