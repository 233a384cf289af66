"""Keeps newcomers from sharing a name with somebody on the roster."""

import re
from collections import Counter
from collections.abc import Sequence

from rollbook.engine.model.character import Character


def told_apart(
    arrivals: Sequence[Character], present: Sequence[str], *, from_each_other: bool = False
) -> list[Character]:
    """The arrivals, with a number after any name that is present already: "Ash (2)"."""
    here = set(present)
    taken = here | {each.name for each in arrivals}
    repeats: Counter[str] = Counter()
    named = []
    for each in arrivals:
        name = each.name or "Unnamed"
        if name not in here:
            named.append(each)
            if from_each_other:
                here.add(name)
            continue
        stem = re.sub(r" \(\d+\)$", "", name)
        while name in taken:
            repeats[stem] += 1
            name = f"{stem} ({repeats[stem] + 1})"
        named.append(each._replace(name=name))
    return named
