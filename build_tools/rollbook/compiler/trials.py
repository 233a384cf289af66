"""The passes that run a finished game: its worked examples, and its sample character."""

from collections.abc import Mapping

from rollbook.compiler.draft import Draft
from rollbook.compiler.sidecar import Sidecar
from rollbook.engine.dice.tokens import PLAIN_MINUS
from rollbook.engine.display import jsonable, spell
from rollbook.engine.errors import DesignError, Refusal
from rollbook.engine.model.game import NEW, Game
from rollbook.engine.model.sheet import Sheet, number_of
from rollbook.engine.requests.character import sample_values


def make_sample(game: Game, draft: Draft) -> Mapping[str, object]:
    """The values of the character that pages show until the reader has one."""
    if NEW not in game.actions:
        return {}
    try:
        return sample_values(game, draft.sidecar.data.get("sample_seed", game.id))
    except Refusal as refusal:
        problem = f"No sample character can be made. {refusal}"
        advice = "A new character must need nothing typed in, and fit its fields."
        raise DesignError(*draft.origins[NEW], problem, advice) from None


def verify_numbers(game: Game) -> None:
    """Stop if a pool, the turn order or an aim takes a number from a function that gives none."""
    names = [*game.pools, *(pool.of for pool in game.pools.values()), game.roster.order]
    for aim in filter(None, (action.aim for action in game.actions.values())):
        names += [aim.less, aim.against]
    sample = Sheet(game, game.sample)
    for name in filter(game.stats.__contains__, names):
        number_of(sample, name)


def verify_examples(game: Game, sidecar: Sidecar) -> None:
    """Stop at the first example that the game does not bear out."""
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
