"""Turns the formula lines found in a text into stats and actions."""

import re
from collections.abc import Iterator, Sequence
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


class Line(NamedTuple):
    names: list[str]  # what it defines, then any short form
    text: str
    origin: Origin
    spot: tuple[int, int]


def formula_lines(chapters: Sequence[Chapter]) -> Iterator[Line]:
    for number, chapter in enumerate(chapters):
        for index, block in enumerate(chapter.blocks):
            for line, formula in _formulas(block):
                name, _, text = formula.partition("=")
                yield Line(names_of(name), text, (chapter.path, line), (number, index))


def _formulas(block: Block) -> Iterator[tuple[int, str]]:
    """Each formula in a block or anywhere inside it, with its line."""
    for inner in walk([block]):
        if isinstance(inner, Formula):
            yield inner.line, inner.text
        elif isinstance(inner, ItemList | Paragraph) and "=" in inner.text:
            for part in inner.items if isinstance(inner, ItemList) else [inner]:
                formulas = filter(None, map(closing_formula, part.text.split("\n")))
                yield from ((part.line, formula) for formula in formulas)


def detect(draft: Draft, chapters: Sequence[Chapter]) -> None:
    """Each line becomes a stat or an action, unless the designer has provided for it.

    A widget with the line's term provides for it, unless that widget shows the line's own stat.
    """
    sidecar = draft.sidecar
    widgets = sidecar.section("widgets")
    terms = {identifier(given.get("term", "")) for given in widgets.values()}
    lists = (given.get("show", [name]) + given.get("more", []) for name, given in widgets.items())
    shown = {name.removeprefix("roll_") for names in lists for name in names} - draft.fields.keys()
    provided = {*draft.stats, *draft.actions, *sidecar.section("actions")}
    sums: list[tuple[Line, Sum]] = []
    for line in formula_lines(chapters):
        key = identifier(line.names[0])
        name = draft.named(line.names[0]) or key
        if name in draft.fields and draft.fields[name].roll:
            if key not in terms:
                draft.detected.setdefault(f"roll_{name}", line.spot)
            continue
        if own := next((each for each in (name, f"roll_{name}") if each in provided), None):
            draft.detected.setdefault(own, line.spot)
            continue
        if key in terms and key not in shown:
            continue
        try:
            sum_ = read_sum(line.text, lambda term: bool(draft.named(term)))
            if name in draft.fields and not sum_.rolls:
                raise Refusal(f'The sidecar declares "{name}" as a field.')
        except Refusal as refusal:
            file, number = line.origin
            draft.notes.append(f"{file}:{number}: this formula stays text. {refusal}")
            continue
        if sum_.terms or sum_.rolls:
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


def _reserve(draft: Draft, line: Line, sum_: Sum, used: set[str]) -> str:
    """Name what a line defines before any is wired, so that lines can use later ones."""
    label, key = line.names[0], identifier(line.names[0])
    name = _fresh(draft, f"roll_{key}" if sum_.rolls else key, line.origin)
    draft.detected[name] = line.spot
    if not sum_.rolls:
        draft.stats[name] = Stat(name, label)
        draft.spell(name, *line.names)
        return name
    field = draft.named(label)
    if not field and used & set(map(identifier, line.names)):
        field = _fresh(draft, key, line.origin)
        draft.fields[field] = NumberField(field, label)
        draft.spell(field, *line.names)
    kept = field if field and field in draft.fields and draft.is_number(field) else ""
    draft.actions[name] = Action(name, f"Roll {label}", field=kept)
    return name


def _resolve(draft: Draft, owner: str, term: str, origin: Origin) -> str:
    """A term that is no field or stat, or would make a circle, stays local to its formula."""
    name = draft.named(term)
    if name and draft.is_number(name) and not _reaches(draft, name, owner):
        return name
    local = _fresh(draft, f"{owner.removeprefix('roll_')}_{identifier(term)}", origin)
    default = 0 if OPTIONAL.fullmatch(term) else None
    draft.fields[local] = NumberField(local, term[0].upper() + term[1:], default=default)
    draft.local.add(local)
    return local


def _reaches(draft: Draft, start: str, goal: str) -> bool:
    seen, waiting = set(), [start]
    while waiting:
        if (name := waiting.pop()) not in seen:
            seen.add(name)
            waiting += draft.stats[name].needs if name in draft.stats else ()
    return goal in seen


def _fresh(draft: Draft, wanted: str, origin: Origin) -> str:
    wanted = f"{wanted}_value" if wanted in RESERVED else wanted
    # Numbering goes on from the last repeat, which keeps a thousand of them quick.
    draft.repeats[wanted] += 1
    count = draft.repeats[wanted]
    name = unused(wanted if count == 1 else f"{wanted}_{count}", draft.origins, "_")
    draft.claim(name, origin)
    return name
