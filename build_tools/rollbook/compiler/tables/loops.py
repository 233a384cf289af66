"""Tables that lead back to themselves."""

from collections.abc import Iterator, Mapping
from graphlib import CycleError, TopologicalSorter

from rollbook.engine.tables.model import Entry, Lookup, Piece, RollTable

Tables = Mapping[str, RollTable]  # by id


def endless(tables: Tables) -> set[str]:
    """The tables on which no roll could ever finish, because every result leads to another."""
    unfinished = set(tables)

    def can_finish(entry: Entry) -> bool:
        return not any(p.kind == "again" or p.table in unfinished for p in _further(entry))

    before = None
    while len(unfinished) != before:
        before = len(unfinished)
        # Tables mostly lead to later ones, so from the back few sweeps are needed.
        for table in reversed([table for table in tables.values() if table.id in unfinished]):
            has_ways_out = all(any(map(can_finish, each.entries)) for each in table.lookups)
            if has_ways_out and unfinished.isdisjoint(table.members):
                unfinished.remove(table.id)
    return unfinished


def loops(tables: Tables) -> Iterator[list[str]]:
    """Rings of two or more tables, each ending with its first. No table is in two of them."""
    graph = {id_: leads_to(table) for id_, table in tables.items()}
    graph = {id_: [each for each in ids if each != id_] for id_, ids in graph.items() if ids}
    while True:
        try:
            TopologicalSorter(graph).prepare()
        except CycleError as cycle:
            ring: list[str] = cycle.args[1][::-1]
            yield ring
            graph = {id_: ids for id_, ids in graph.items() if id_ not in ring}
        else:
            return


def leads_to(table: RollTable) -> list[str]:
    entries = (entry for lookup in table.lookups for entry in lookup.entries)
    drawn = (piece.table for entry in entries for piece in _further(entry) if piece.table)
    return list(dict.fromkeys([*table.members, *drawn]))


def without_further_rolls(table: RollTable) -> RollTable:
    """The table, with every result that led to a table left as its words."""

    def plain(piece: Piece) -> Piece:
        return Piece(piece.words) if piece.kind in ("draw", "again") else piece

    def stopped(lookup: Lookup) -> Lookup:
        entries = []
        for entry in lookup.entries:
            cells = [c if isinstance(c, str) else list(map(plain, c)) for c in entry.cells]
            entries.append(entry._replace(cells=cells))
        return lookup._replace(entries=entries)

    return table._replace(lookups=list(map(stopped, table.lookups)))


def _further(entry: Entry) -> Iterator[Piece]:
    for cell in entry.cells:
        if not isinstance(cell, str):
            yield from (piece for piece in cell if piece.kind in ("draw", "again"))
