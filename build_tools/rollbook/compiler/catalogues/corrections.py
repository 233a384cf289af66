"""Applies the sidecar's `catalogues`, which names, points at, relabels and drops them."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from rollbook.compiler.sidecar import Place, Sidecar
from rollbook.compiler.tables.naming import unique_names
from rollbook.engine.display import listing
from rollbook.engine.errors import nearest
from rollbook.engine.model.catalogues import Listing, is_under, named, record_key
from rollbook.engine.tables.names import Misnamed
from rollbook.text.find.records import Finder, Group
from rollbook.text.find.records.entries import Entry, Titles, Written
from rollbook.text.names import identifier

Named = dict[str, Group]  # by the catalogue's name


def corrected(finder: Finder, groups: Sequence[Group], sidecar: Sidecar) -> Named:
    """The groups by their names, once each of the sidecar's corrections is made, in its order."""
    found = dict(zip(unique_names([group.path for group in groups]), groups, strict=True))
    for name, given in sidecar.section("catalogues").items():
        place = ("catalogues", name)
        sources = given.get("from", name)
        chosen: Named = {}
        for wanted in [sources] if isinstance(sources, str) else sources or [name]:
            chosen |= _meant(found, wanted) or _pointed_at(finder, wanted, found, sidecar, place)
        found = {key: group for key, group in found.items() if key not in chosen}
        if given.get("drop"):
            continue
        chosen = _relabelled(chosen, given.get("labels", {}), sidecar, (*place, "labels"))
        if "from" in given:
            chosen = {name: _joined(list(chosen.values()))}
        for key in chosen.keys() & found.keys():
            advice = "Choose another name, or drop that one first."
            raise sidecar.error(place, f'Another catalogue is called "{key}".', advice)
        found |= chosen
    for given in sidecar.section("fields").values():
        if wanted := given.get("pick"):
            found = _to_pick_from(finder, wanted, found) | found
    return dict(sorted(found.items(), key=lambda pair: _start(pair[1].entries[0])))


def _start(entry: Entry) -> tuple[int, int]:
    return entry.part, entry.first


def _meant(found: Named, wanted: str) -> Named:
    try:
        listings = named([Listing(name, group.path) for name, group in found.items()], wanted)
    except Misnamed:
        return {}
    return {each.name: found[each.name] for each in listings}


def _to_pick_from(finder: Finder, wanted: str, found: Named) -> Named:
    """A heading's subsections, if they share a label, though they are too few to be found."""
    paths = _paths_called(finder, wanted)
    if len(paths) != 1 or any(
        group.path == paths[0] for group in found.values() if not group.is_table
    ):
        return {}
    sections = [entry for entry in finder.sections_under(paths[0]) if entry.values or entry.held]
    uses = Counter(label for entry in sections for label in {*entry.values, *entry.held})
    alike = [entry for entry in sections if any(uses[k] > 1 for k in (*entry.values, *entry.held))]
    return {wanted: Group(paths[0], alike)} if alike else {}


def _paths_called(finder: Finder, wanted: str) -> list[Titles]:
    *above, last = map(record_key, wanted.split("/"))
    return [
        path
        for path in finder.paths
        if record_key(path[-1]) == record_key(wanted)
        or (record_key(path[-1]) == last and is_under(above, path[:-1]))
    ]


def _pointed_at(finder: Finder, wanted: str, found: Named, sidecar: Sidecar, place: Place) -> Named:
    """The catalogue that a heading or a caption makes, though it was not found by itself."""
    paths = _paths_called(finder, wanted)
    place = (*place, "from")
    if not paths:
        advice = nearest(wanted, [*found, *(path[-1] for path in finder.paths)])
        raise sidecar.error(place, f'No catalogue or heading is called "{wanted}".', advice)
    groups = [group for group in map(finder.under, paths) if group.entries]
    if not groups:
        advice = "Name a heading that has a table, a list or subheadings right under it."
        raise sidecar.error(place, f'There are no records under "{wanted}".', advice)
    if len(groups) > 1:
        names = [f'"{name}"' for name in unique_names([group.path for group in groups])[:10]]
        problem = f'{len(groups)} headings are called "{wanted}".'
        raise sidecar.error(place, problem, f"Write {listing(names, 'or')}.")
    return {groups[0].path[-1]: groups[0]}


def _relabelled(chosen: Named, labels: Mapping[str, Any], sidecar: Sidecar, place: Place) -> Named:
    entries = (entry for group in chosen.values() for entry in group.entries)
    known = {identifier(label): label for each in entries for label in (*each.values, *each.held)}
    for old, new in labels.items():
        if identifier(old) not in known:
            advice = nearest(old, known.values())
            raise sidecar.error((*place, old), f'No record here has the label "{old}".', advice)
        if identifier(new) in ("", "name"):
            raise sidecar.error((*place, old), f'"{new}" cannot be a label.', "Choose another.")
    renames = {identifier(old): new for old, new in labels.items()}

    def renamed(values: Mapping[str, Written]) -> dict[str, Written]:
        result: dict[str, Written] = {}
        for label, value in values.items():
            new = renames.get(identifier(label), label)
            if new in result:
                problem = f'A record would have two values called "{new}".'
                raise sidecar.error(place, problem, "Give one of them another label.")
            result[new] = value
        return result

    return {
        name: group._replace(
            entries=[
                entry._replace(values=renamed(entry.values), held=renamed(entry.held))
                for entry in group.entries
            ],
            kept=(*group.kept, *labels.values()),
        )
        for name, group in chosen.items()
    }


def _joined(groups: Sequence[Group]) -> Group:
    """As one group, under the titles that they share."""
    steps = zip(*(group.path for group in groups), strict=False)
    path = tuple(titles[0] for titles in steps if len(set(titles)) == 1)
    entries = [entry for group in groups for entry in group.entries]
    return Group(path, entries, all(group.is_table for group in groups), groups[0].kept)
