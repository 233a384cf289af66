"""What a game shows of its actions and their results, with no layout in its sidecar."""

from rollbook.engine.requests.handle import handle

PUSH = """
@action
def push(sheet: Sheet, *, score: Tile) -> Outcome:
    return Outcome(f"You lean on {score}.", verdict="Strained")
"""
SCORES = "fields: {grit: {default: 2}, wits: {default: 1}}\nactions: {push: {tiles: [grit, wits]}}"


def test_an_action_with_tiles_is_in_play(book_of):
    widgets = book_of(sidecar=SCORES, calculator=PUSH).game.widgets.values()
    assert [each.title for each in widgets if each.look == "play" and "push" in each.show] == [
        "Actions"
    ]


def test_a_verdict_is_shown_beside_its_sentence(book_of):
    calculator = '@action\ndef push() -> Outcome:\n    return Outcome("You heave.", "Strained")'
    game = book_of(calculator=calculator).game
    result = handle({"do": {"command": "act", "action": "push"}}, game)["result"]
    assert '<b class="rb-tag">Strained</b> You heave.' in result


def test_a_long_result_of_a_table_is_shown_whole_beside_its_box(book_of):
    omen = "A heron stands on the roof for three days, and no one dares to name it"
    text = f"Quest\n\nOmens\n\nd2\tOmen\n1\t{omen}\n2\tFog\n"
    game = book_of(text, "fields: {omen: {table: Omens}}").game
    new = {"command": "act", "action": "new_character"}
    response = handle({"do": new, "faces": "1", "widgets": ["new_character"]}, game)
    assert f'data-long="{omen}"' in "".join(response["html"].values())
