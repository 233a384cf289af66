"""Undo and Redo. The page remembers its steps; these change just the values that a step changed."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from rollbook.engine.display import counted, listing
from rollbook.engine.errors import Refusal
from rollbook.engine.model.game import Game
from rollbook.engine.model.table_state import TABLE, TableState
from rollbook.engine.requests.context import Context
from rollbook.engine.requests.reply import Reply

MOST_NAMED = 3
ABSENT = object()


class Versions(NamedTuple):
    """A stored document before a step, after it, and now. None where it does not exist."""

    id: str
    before: Any
    after: Any
    now: Any

    @property
    def name(self) -> str:
        if self.id == TABLE:
            return "the table"
        document = self.now or self.after or self.before
        return str((isinstance(document, dict) and document.get("name")) or "Unnamed")


class _Overtaken(Exception):
    """The value that these keys lead to has been changed again since the step."""


def undo(context: Context, say: str = "", documents: Sequence[Sequence[Any]] = ()) -> Reply:
    """Take back the step that said `say`. If one of its values has changed since, none moves."""
    backwards = [Versions(id_, after, before, now) for id_, before, after, now in documents]
    return _step(context.game, "undo", say, backwards)


def redo(context: Context, say: str = "", documents: Sequence[Sequence[Any]] = ()) -> Reply:
    """Make an undone step again, on the same terms."""
    return _step(context.game, "redo", say, [Versions(*each) for each in documents])


def _step(game: Game, way: str, say: str, documents: Sequence[Versions]) -> Reply:
    if not documents:
        raise Refusal(f"There is nothing to {way}.")
    raw = {}
    for each in documents:
        try:
            raw[each.id] = _document_after(game, each)
        except _Overtaken as keys:
            what = _described(game, each, keys.args)
            raise Refusal(
                f"Another tab has changed {what}, so this step was skipped: {say}"
            ) from None
    names = [each.name for each in documents if each.id != TABLE] or ["the table"]
    who = listing(names) if len(names) <= MOST_NAMED else counted(len(names), "character")
    done = "Undone" if way == "undo" else "Redone"
    return Reply(f"{done} for {who}: {say}", raw=raw)


def _document_after(game: Game, versions: Versions) -> object:
    id_, before, after, now = versions
    if id_ == TABLE and now != before:
        blank = TableState().document(game)
        before, after, now = before or blank, after or blank, now or blank
    elif now is None and before is not None:
        return None  # Somebody who has been deleted since stays deleted.
    return _changed(before, after, now, ())


def _changed(before: object, after: object, now: object, keys: tuple[str, ...]) -> object:
    """`now`, changed wherever `after` differs from `before`. Mappings change key by key.

    So does a list of rows, by their ids.
    """
    if after in (before, now):
        return now
    if now == before:
        return after
    if keys[:1] == ("values",) and len(keys) == 2 and _has_rows(before, after, now):
        from rollbook.engine.rows.undoing import by_id, changed_rows  # Only such games have it.

        old, new, held = (by_id([] if each is ABSENT else each) for each in (before, after, now))
        if old is not None and new is not None and held is not None:
            return changed_rows(old, new, held, partial(_changed, keys=keys))
    if not (isinstance(before, dict) and isinstance(after, dict) and isinstance(now, dict)):
        raise _Overtaken(*keys)
    changed = {}
    for key in {**now, **after}:
        was, due, found = (version.get(key, ABSENT) for version in (before, after, now))
        if (value := _changed(was, due, found, (*keys, key))) is not ABSENT:
            changed[key] = value
    return changed


def _has_rows(*versions: object) -> bool:
    return any(isinstance(each, list) and each and isinstance(each[0], dict) for each in versions)


def _described(game: Game, versions: Versions, keys: Sequence[str]) -> str:
    match keys:
        case ["values", name, *_] if name in game.fields:
            return f"{versions.name}'s {game.label(name)}"
        case ["fight", *_]:
            return "the fight"
    return versions.name
