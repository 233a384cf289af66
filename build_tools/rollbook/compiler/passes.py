"""One game, read and checked: its chapters, its engine data, and where each widget stands."""

from collections.abc import Mapping
from typing import NamedTuple

from rollbook.compiler import declarations, layout
from rollbook.compiler.chapters import Chapter, read_chapters
from rollbook.compiler.dependencies import wire
from rollbook.compiler.draft import Draft
from rollbook.compiler.outline import Outline, outline
from rollbook.compiler.sidecar import Sidecar
from rollbook.compiler.sidecar_formulas import declare_formulas
from rollbook.compiler.table_fields import fill_from_tables
from rollbook.engine.dice import parse
from rollbook.engine.dice.tokens import PLAIN_MINUS
from rollbook.engine.display import jsonable, spell
from rollbook.engine.errors import DesignError, Refusal, nearest
from rollbook.engine.model.game import Action, Game, Roster
from rollbook.engine.model.sheet import Sheet
from rollbook.engine.requests.character import NEW, act
from rollbook.engine.requests.context import open_visit
from rollbook.project.calculators import blaming_calculators, read_calculator
from rollbook.project.discovery import Source
from rollbook.text.find.dice import find_dice
from rollbook.text.names import label_for


class Book(NamedTuple):
    source: Source
    sidecar: Sidecar
    chapters: list[Chapter]
    game: Game
    outline: Outline
    dice: Mapping[str, str]  # what a roll button rolls, where that is not its own spelling
    notes: list[str]


def read_book(source: Source) -> Book:
    """Raises DesignError at the first mistake in any of the game's files."""
    sidecar = Sidecar(source.sidecar)
    chapters = read_chapters(source, sidecar)
    draft = Draft(sidecar)
    declarations.declare_fields(draft)
    fill_from_tables(draft, chapters)
    declarations.declare_functions(
        draft, read_calculator(source.calculator) if source.calculator else {}
    )
    declare_formulas(draft, chapters)
    declarations.declare_pools(draft)
    if NEW not in draft.actions and (draft.fields or draft.actions):
        rolls = any(action.kind == "formula" and action.field for action in draft.actions.values())
        draft.claim(NEW, (source.sidecar, None))
        label = "Roll a character" if rolls else "New character"
        draft.actions[NEW] = Action(NEW, label, "generate", ["dice"])
    for name, ruling in draft.rulings.items():
        sidecar.require(("rulings", name, "shows"), ruling.shows, draft.values, "field or stat")
    reads = wire(draft)
    widgets, anchors = layout.rule_widgets(draft)
    tools, roster = layout.tool_widgets(draft) if NEW in draft.actions else ({}, Roster())
    placed = outline(draft, chapters, widgets, anchors)
    own_title = chapters[0].title if source.texts[0].stem == source.name else label_for(source.name)
    parts = (draft.fields, draft.stats, draft.actions, draft.pools, draft.rulings, draft.examples)
    title = sidecar.data.get("title") or own_title
    game = Game(source.id, title, *parts, widgets | tools, roster, reads, placed.links)
    with blaming_calculators():
        _verify_examples(game, sidecar)
        game = game._replace(sample=_sample(game, draft))
    return Book(source, sidecar, chapters, game, placed, _dice(sidecar, chapters), draft.notes)


def _sample(game: Game, draft: Draft) -> Mapping[str, object]:
    if NEW not in game.actions:
        return {}
    visit = open_visit(game, {"seed": draft.sidecar.data.get("sample_seed", game.id)})
    try:
        return act(visit, NEW).saves[0].values
    except Refusal as refusal:
        problem = f"No sample character can be made. {refusal}"
        advice = "A new character must need nothing typed in, and fit its fields."
        raise DesignError(*draft.origins[NEW], problem, advice) from None


def _verify_examples(game: Game, sidecar: Sidecar) -> None:
    for name, example in game.examples.items():
        place = ("examples", name)
        sheet = Sheet(game, {})
        for field, value in example.given.items():
            try:
                sheet = sheet.changed(**{field: value})
            except Refusal as refusal:
                raise sidecar.error((*place, "given", field), str(refusal), "Mend it.") from None
        for stat, wanted in example.expect.items():
            sidecar.require((*place, "expect", stat), stat, list(sheet), "field or stat")
            got = sheet.text(stat)
            flags = {True: "true", False: "false"} if isinstance(sheet[stat], bool) else {}
            spellings = (got, str(jsonable(sheet[stat])), flags and flags[sheet[stat]])
            if spell(wanted).removeprefix("+").translate(PLAIN_MINUS) not in spellings:
                found = got or sheet.entry(stat).note or "nothing"
                problem = f"{game.label(stat)} should be {spell(wanted)}, but comes to: {found}."
                raise sidecar.error((*place, "expect", stat), problem, "Mend it, or the formula.")


def _dice(sidecar: Sidecar, chapters: list[Chapter]) -> dict[str, str]:
    overrides = sidecar.section("dice")
    texts = (block.text for chapter in chapters for block in chapter.blocks) if overrides else ()
    written = {found.expression.casefold() for text in texts for found in find_dice(text)}
    for spelling, expression in overrides.items():
        if spelling.casefold() not in written:
            problem = f'The text has no dice "{spelling}".'
            raise sidecar.error(("dice", spelling), problem, nearest(spelling, sorted(written)))
        try:
            parse(expression)
        except Refusal as refusal:
            raise sidecar.error(("dice", spelling), str(refusal), "Mend the notation.") from None
    return {spelling.casefold(): expression for spelling, expression in overrides.items()}
