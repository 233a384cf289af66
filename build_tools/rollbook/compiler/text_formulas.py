"""Turns the formula lines found in a text into stats and actions."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from rollbook.compiler.chapters import Chapter
from rollbook.compiler.draft import RESERVED, Draft, Origin
from rollbook.engine.errors import Refusal
from rollbook.engine.model.fields import NumberField
from rollbook.engine.model.game import Action, Stat
from rollbook.text.blocks import Block, Formula, ItemList, Paragraph, walk
from rollbook.text.find.formulas import Sum, names_of, read_sum
from rollbook.text.names import identifier, unused
from rollbook.text.phrases import closing_formula

# What starts at 0 when it is nobody's field. Anything else starts blank and is asked for.
OPTIONAL = re.compile(r"(?:other |misc\w* |any )?(?:bonus(?:es)?|modifiers?|penalt(?:y|ies))", re.I)
STAYS_TEXT = "this formula stays text."


class FormulaLine(NamedTuple):
    """A formula that was found in the text."""

    names: list[str]  # what it defines, then any short form
    text: str  # what follows the equals sign
    origin: Origin
    spot: tuple[int, int]  # the indexes of its chapter and its block


def formula_lines(chapters: Sequence[Chapter]) -> Iterator[FormulaLine]:
    for number, chapter in enumerate(chapters):
        for index, block in enumerate(chapter.blocks):
            for line, formula in _formulas(block):
                name, _, text = formula.partition("=")
                yield FormulaLine(names_of(name), text, (chapter.path, line), (number, index))


def _formulas(block: Block) -> Iterator[tuple[int, str]]:
    """Each formula in a block or anywhere inside it, with its line."""
    for inner in walk([block]):
        if isinstance(inner, Formula):
            yield inner.line, inner.text
        elif isinstance(inner, ItemList | Paragraph) and "=" in inner.text:
            for part in inner.items if isinstance(inner, ItemList) else [inner]:
                formulas = filter(None, map(closing_formula, part.text.split("\n")))
                yield from ((part.line, formula) for formula in formulas)


def declare_text_formulas(draft: Draft, chapters: Sequence[Chapter]) -> None:
    """Each line becomes a stat or an action, unless the designer has provided for it."""
    sums: list[tuple[FormulaLine, Sum]] = []
    for line in _unprovided(draft, formula_lines(chapters)):
        try:
            sum_ = read_sum(line.text, lambda term: bool(draft.named(term)))
        except Refusal as refusal:
            draft.note(line.origin, f"{STAYS_TEXT} {refusal}")
            continue
        name = draft.named(line.names[0])
        if name in draft.fields and not sum_.rolls:
            draft.note(line.origin, f'{STAYS_TEXT} The sidecar declares "{name}" as a field.')
        elif sum_.terms or sum_.rolls:
            sums.append((line, sum_))
    used = {identifier(term) for _, sum_ in sums for term in sum_.terms}
    named = [(_reserve(draft, line, sum_, used), line, sum_) for line, sum_ in sums]
    for name, line, sum_ in named:
        names = [_resolve(draft, name, term, line.origin) for term in sum_.terms]
        formula, needs = sum_.named(names), list(dict.fromkeys(names))
        if name in draft.stats:
            draft.stats[name] = draft.stats[name]._replace(formula=formula, needs=needs)
        else:
            action = draft.actions[name]
            draft.add_roll(name, action.label, formula, needs, action.field)


def _unprovided(draft: Draft, lines: Iterable[FormulaLine]) -> Iterator[FormulaLine]:
    """The lines that the designer has not replaced. A stat or action that replaces one goes there.

    A widget with the line's term replaces it too, unless some widget shows the line's own stat.
    """
    widgets = draft.sidecar.section("widgets")
    terms = {identifier(given.get("term", "")) for given in widgets.values()}
    lists = (given.get("show", [name]) + given.get("more", []) for name, given in widgets.items())
    shown = {name.removeprefix("roll_") for names in lists for name in names} - draft.fields.keys()
    provided = {*draft.stats, *draft.actions, *draft.sidecar.section("actions")}
    for line in lines:
        key = identifier(line.names[0])
        name = draft.named(line.names[0]) or key
        if name in draft.fields and draft.fields[name].roll:
            if key not in terms:
                draft.detected.setdefault(f"roll_{name}", line.spot)
        elif own := next((each for each in (name, f"roll_{name}") if each in provided), None):
            draft.detected.setdefault(own, line.spot)
        elif key not in terms or key in shown:
            yield line


def _reserve(draft: Draft, line: FormulaLine, sum_: Sum, used: set[str]) -> str:
    """Name what a line defines before any is wired, so that lines can use later ones."""
    label, key = line.names[0], identifier(line.names[0])
    name = _claim_unused(draft, f"roll_{key}" if sum_.rolls else key, line.origin)
    draft.detected[name] = line.spot
    if not sum_.rolls:
        draft.stats[name] = Stat(name, label)
        draft.spell(name, *line.names)
        return name
    field = draft.named(label)
    if not field and used & set(map(identifier, line.names)):
        field = _claim_unused(draft, key, line.origin)
        draft.fields[field] = NumberField(field, label)
        draft.spell(field, *line.names)
    kept = field if field and field in draft.fields and draft.is_number(field) else ""
    draft.actions[name] = Action(name, f"Roll {label}", field=kept)
    return name


def _resolve(draft: Draft, owner: str, term: str, origin: Origin) -> str:
    """The name for a term. One that is unknown, or would make a circle, gets a local field."""
    name = draft.named(term)
    if name and draft.is_number(name) and not _depends_on(draft, name, owner):
        return name
    local = _claim_unused(draft, f"{owner.removeprefix('roll_')}_{identifier(term)}", origin)
    default = 0 if OPTIONAL.fullmatch(term) else None
    draft.fields[local] = NumberField(local, term[0].upper() + term[1:], default=default)
    draft.local.add(local)
    return local


def _depends_on(draft: Draft, start: str, goal: str) -> bool:
    seen, waiting = set(), [start]
    while waiting:
        if (name := waiting.pop()) not in seen:
            seen.add(name)
            waiting += draft.stats[name].needs if name in draft.stats else ()
    return goal in seen


def _claim_unused(draft: Draft, wanted: str, origin: Origin) -> str:
    """Claim the wanted name, with a number after it if it is taken."""
    wanted = f"{wanted}_value" if wanted in RESERVED else wanted
    # Numbering goes on from the last repeat, which keeps a thousand of them quick.
    draft.repeats[wanted] += 1
    count = draft.repeats[wanted]
    name = unused(wanted if count == 1 else f"{wanted}_{count}", draft.origins, "_")
    draft.claim(name, origin)
    return name
