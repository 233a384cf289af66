"""Gives a group's values their types, each label by what most of its values look like."""

import re
from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from rollbook.engine.dice.tokens import PLAIN_MINUS
from rollbook.engine.display import jsonable
from rollbook.engine.model.catalogues import Column, Record
from rollbook.engine.model.items import YES
from rollbook.text.find.dice import find_dice
from rollbook.text.find.records.entries import Entry, Written
from rollbook.text.names import identifier

NUMBER = re.compile(
    r"(?P<number>[-+]?(?:\d{1,3}(?:,\d{3})+|\d{1,9})(?:\.\d{1,4}|/[1-9]\d{0,3})?)"
    r"(?![\d/]|[dD]\d|[-+] ?\d|[.,]\d) ?(?P<unit>[^\W\d_]*)"
)
MOSTLY = 0.6
NEARLY_ALL = 0.95  # must share a unit, or 1 mile would sort before 5 feet


def typed_records(entries: Sequence[Entry]) -> tuple[dict[str, Column], list[Record]]:
    """The columns of some entries, by key, and each entry as a record."""
    labels: dict[str, str] = {}
    written: list[dict[str, Written]] = [{} for _ in entries]
    for entry, own in zip(entries, written, strict=True):
        for label, value in (*entry.values.items(), *entry.held.items()):
            key = identifier(label) or "value"
            key = f"{key}_value" if key == "name" else key
            labels.setdefault(key, label)
            own.setdefault(key, value)
    by_key: dict[str, list[Written]] = {key: [] for key in labels}
    for own in written:
        for key, value in own.items():
            by_key[key].append(value)
    readings = {key: _reading(values) for key, values in by_key.items()}
    records = []
    for entry, own in zip(entries, written, strict=True):
        values = {key: _typed(value, *readings[key]) for key, value in own.items()}
        more = {k: v for k, v in own.items() if isinstance(v, str) and _says_more(v, values[k])}
        records.append(Record(entry.name, values, more))
    return {key: Column(label, readings[key][0]) for key, label in labels.items()}, records


def _reading(values: Sequence[Written]) -> tuple[str, str]:
    """The type of one label's values, and the unit of its numbers."""
    texts = [value for value in values if isinstance(value, str)]
    if len(texts) <= len(values) / 2:
        return "list", ""
    if all(text == YES for text in texts):
        return "flag", ""
    if sum(bool(_leading_dice(text)) for text in texts) >= MOSTLY * len(texts):
        return "dice", ""
    numbers = [match for text in texts if (match := _leading_number(text))]
    if len(numbers) >= MOSTLY * len(texts):
        unit, count = Counter(map(_unit, numbers)).most_common(1)[0]
        if count >= (NEARLY_ALL if unit else MOSTLY) * len(numbers):
            return "number", unit
    return "text", ""


def _typed(value: Written, type_: str, unit: str) -> Any:
    if not isinstance(value, str) or type_ == "text":
        return value
    if type_ == "list":
        return [value]
    if type_ == "flag":
        return True
    if type_ == "dice":
        return _leading_dice(value) or value
    match = _leading_number(value)
    if not match or (unit and _unit(match) not in (unit, "")):
        return value
    return jsonable(Fraction(match["number"].replace(",", "")))


def _says_more(written: str, value: object) -> bool:
    return isinstance(value, int | str) and value is not True and written != str(value)


def _leading_number(text: str) -> re.Match[str] | None:
    return NUMBER.match(text.translate(PLAIN_MINUS))


def _unit(number: re.Match[str]) -> str:
    return number["unit"].casefold().removesuffix("s")


def _leading_dice(text: str) -> str:
    return next((found.expression for found in find_dice(text[:80]) if not found.start), "")
