"""Commands on the table's rulings. A character follows the table where their readings agree."""

from collections.abc import Mapping, Sequence

from rollbook.engine.display import counted, listing
from rollbook.engine.model.character import Character, read_parts
from rollbook.engine.model.game import Game
from rollbook.engine.model.table_state import TableState, load_table, readings
from rollbook.engine.requests import export_formats
from rollbook.engine.requests.context import Context
from rollbook.engine.requests.reply import Line, Reply

MOST_MOVED = 4  # numbers listed for one character


def pick_ruling(context: Context, field: str, value: object) -> Reply:
    """Set the table's reading, and that of everybody who follows the table on this ruling."""
    ruling = context.game.fields[field]
    reading = ruling.accept(value) or ruling.default
    reply = _adopt(context, {field: reading})
    return reply._replace(say=f"{ruling.label}: {ruling.spell(reading)}")


def follow_rulings(context: Context, ids: Sequence[str] | None = None) -> Reply:
    """Put characters under the table's rulings; by default, the reader's own."""
    chosen = [context.character] if ids is None else context.chosen(ids)
    rulings = context.rulings
    reply = _ruled(context.game, [(each, rulings) for each in chosen if each.id])
    say = f"Now under the table's rulings: {counted(len(chosen), 'character')}."
    return reply._replace(say=say)


def share_rulings(context: Context) -> Reply:
    link = "rulings/#rulings=" + _packed(context.game, context.rulings)
    return Reply("Whoever opens this link is offered your rulings:", gives={"link": link})


def open_rulings(context: Context, link: str, accepted: bool = False) -> Reply:
    """Say what a link would change. Only once accepted does it change the table's rulings."""
    game = context.game
    theirs = load_table(game, read_parts(export_formats.unpack(link))[0]).rulings(game)
    differing = _differing(context, theirs)
    if not differing:
        return Reply("Your table already uses the rulings in this link.")
    if not accepted:
        return offer(context, theirs)._replace(
            say="This link has rulings that differ from your table's:"
        )
    say = f"Your table now uses those rulings on {listing(map(game.label, differing))}."
    return _adopt(context, differing)._replace(say=say)


def offer(context: Context, theirs: Mapping[str, str]) -> Reply:
    """The lines and the button that offer another table's rulings, where they differ."""
    fields = context.game.fields
    lines = [
        Line(fields[name].label, fields[name].spell(reading))
        for name, reading in _differing(context, theirs).items()
    ]
    return Reply(lines=lines, gives={"offer": _packed(context.game, theirs)} if lines else {})


def _differing(context: Context, theirs: Mapping[str, str]) -> dict[str, str]:
    ours = context.rulings
    return {name: reading for name, reading in theirs.items() if ours[name] != reading}


def _packed(game: Game, rulings: Mapping[str, str]) -> str:
    return export_formats.pack(TableState(rulings).document(game))


def _adopt(context: Context, picked: Mapping[str, str]) -> Reply:
    game, before = context.game, context.rulings
    changes = []
    for character in context.everybody.values():
        own = readings(character.sheet(game))
        followed = {name: picked[name] for name in picked if own[name] == before[name]}
        # A reading that is not stored would move with the game's default.
        changes.append((character, {name: own[name] for name in picked} | followed))
    table = context.table._replace(picked={**context.table.picked, **picked})
    return _ruled(game, changes)._replace(table=table)


def _ruled(game: Game, changes: Sequence[tuple[Character, Mapping[str, str]]]) -> Reply:
    """Give each character its readings, with a line for each whose numbers move."""
    figures = [name for name in game.figures if name not in game.rulings]
    # Those that readers watch come first.
    figures = list(dict.fromkeys([*game.roster.columns, *figures]))
    saves, lines = [], []
    for character, wanted in changes:
        ruled = character._replace(values={**character.values, **wanted})
        if ruled == character:
            continue
        saves.append(ruled)
        before, after = character.sheet(game), ruled.sheet(game)
        reached = [name for name in figures if not wanted.keys().isdisjoint(game.reads[name])]
        moved = [
            f"{game.label(name)} from {before.text(name) or 'none'} to {after.text(name) or 'none'}"
            for name in reached
            if before[name] != after[name]
        ]
        if len(moved) > MOST_MOVED:
            moved[MOST_MOVED:] = [f"{len(moved) - MOST_MOVED} more"]
        if moved:
            lines.append(Line(after.name, f"{listing(moved)}.", character.id))
    return Reply(saves=saves, lines=lines)
