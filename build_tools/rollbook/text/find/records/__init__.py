"""Finds the records in a book. Labels are learnt from their repetition, and none is built in."""

from collections.abc import Sequence

from rollbook.text.find.records.entries import Group, Part
from rollbook.text.find.records.grouping import repeating_groups
from rollbook.text.find.records.rows import table_groups
from rollbook.text.find.records.sections import section_entries, sections_of

__all__ = ["Group", "Part", "find_records"]


def find_records(parts: Sequence[Part]) -> list[Group]:
    """The groups of records in a book, in the order of their first ones."""
    sections = [
        section for number, part in enumerate(parts) for section in sections_of(number, part)
    ]
    entries = [entry for section in sections for entry in section_entries(section)]
    groups = repeating_groups(entries)
    spent = {id(block) for group in groups for entry in group.entries for block in entry.labelling}
    for section in sections:
        groups += table_groups(section, spent)
    return sorted(groups, key=lambda group: (group.entries[0].part, group.entries[0].first))
