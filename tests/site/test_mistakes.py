"""What a designer reads when something is wrong: the file, the line and what to try."""

import pytest

from rollbook.engine.errors import DesignError
from rollbook.site.pages import game_pages

TEXT = "Quest\n\nRun Speed: How fast you go. Roll 3d6 for it.\n"
FIELD = "fields:\n  strength: {default: 5}\n"


@pytest.mark.parametrize(
    ("sidecar", "line", "words"),
    [
        ("title: A\nfeilds: {}", 2, 'Did you mean "fields"?'),
        ("fields:\n  a:\n    min: lots", 3, "a whole number"),
        ("fields:\n  a: {type: numbr}", 2, 'Did you mean "number"?'),
        ("fields:\n  a: {}\n  A: {}", 3, "here twice"),
        ("fields:\n  a: {min:3}", 2, "space after the colon"),
        ("fields:\n  a: {max: 3,\n    default: 4}", 3, "cannot be above 3"),
        ("fields:\n  a: {usual: [1]}", 2, "two numbers"),
        ("fields:\n\ta: {}", 2, "has a tab"),
        ("title: A: B", 1, "not valid YAML"),
        ("- a list", 1, "wrong kind of value"),
        ("fields:\n  dice: {}", 2, "cannot be used as a name"),
        ("rulings:\n  odd:\n    term: Run Speed", 2, 'has no "text"'),
        (FIELD + "widgets:\n  w:\n    show: [strength]\n    term: Run Sped", 6, '"Run Speed"?'),
        (FIELD + "widgets:\n  w:\n    term: Run Speed\n    show: [strenght]", 6, '"strength"?'),
        (FIELD + "widgets:\n  w: {show: [strength]}", 4, 'no "term"'),
        (FIELD + "stats:\n  run: {formula: Strenght + 1}", 4, 'Did you mean "strength"?'),
        (FIELD + "stats:\n  run: {formula: strength + 1d6}", 4, "never rolls"),
        (FIELD + "stats:\n  run: {label: Run}", 4, "no formula"),
        ("stats:\n  a: {formula: b}\n  b: {formula: a}", 2, "circle"),
        (FIELD + "pools:\n  strength: {of: most}", 4, '"most" is no field or stat'),
        (FIELD + "roster:\n  order: strngth", 4, '"strength"?'),
        (FIELD + "examples:\n  e:\n    expect: {strength: 6}", 5, "should be 6, but comes to: 5"),
        ("dice:\n  3d8: 4d8kh3", 2, 'Did you mean "3d6"?'),
        ("structure:\n  Run Sped: heading", 2, "No line of the text"),
    ],
)
def test_a_mistake_in_a_sidecar(book_of, sidecar, line, words):
    with pytest.raises(DesignError) as error:
        book_of(TEXT, sidecar)
    assert str(error.value).startswith(f"rules/quest.yml:{line}: ")
    assert words in str(error.value)


@pytest.mark.parametrize(
    ("calculator", "line", "words"),
    [
        ("@stat\ndef run(strenght): return 1", 2, 'Did you mean "strength"?'),
        ("@stat\ndef run(strength)\n  return 1", 3, "SyntaxError"),
        ("import nothing_of_the_kind", 2, "nothing_of_the_kind"),
        ("@stat\ndef run(strength):\n  return strength // 0", 4, "ZeroDivisionError"),
        ("@stat\ndef run(dice): return 1", 2, "asks for dice"),
        ("@stat\ndef run(strength): return {}", 2, "Return a number"),
        ("@stat\ndef a(b): return b\n@stat\ndef b(a): return a", 2, "circle"),
        ("@stat\ndef strength(): return 1", 2, "rules/quest.yml:2"),
        ("@action\ndef hit(*, how: float): pass", 2, "No control fits"),
        ("@action\ndef new_character(): return 'x'", 2, "Return an Outcome"),
        ("@action\ndef new_character(): return Outcome('x', strngth=1)", 2, '"strength"?'),
    ],
)
def test_a_mistake_in_a_calculator(book_of, calculator, line, words):
    with pytest.raises(DesignError) as error:
        game_pages(book_of(TEXT, FIELD, calculator))
    assert f"calculators/quest.py:{line}: " in str(error.value)
    assert words in str(error.value)
