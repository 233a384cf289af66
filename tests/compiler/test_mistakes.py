"""What a designer reads when something is wrong: the file, the line and what to try."""

from pathlib import Path

import pytest

from rollbook.engine.errors import DesignError
from rollbook.project.discovery import find_game
from rollbook.project.warnings import warnings_about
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
        ("```yaml\ntitle: A\n```", 1, "lines of backticks"),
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
        ("fields:\n  a: {choices: [b, c]}\nroster:\n  order: a", 4, '"a" is no number'),
        ("stats:\n  a: {formula: 3}\npools:\n  a: {of: a}", 4, "its own maximum"),
        ("stats: {a: {formula: 3}, b: {formula: 4}}\npools:\n  a: {of: b}\n  b: {of: a}", 4, "own"),
        (FIELD + "roster:\n  order: strngth", 4, '"strength"?'),
        (FIELD + "examples:\n  e:\n    expect: {strength: 6}", 5, "should be 6, but comes to: 5"),
        ("fields:\n  a: {max: 17,\n    roll: 3d6}", 3, "can come to 18"),
        ("fields:\n  a: {choices: [b, c], roll: 1d3}", 2, "no choice number 3"),
        ("fields:\n  a: {roll: (1d5 + 1) / 2}", 2, "can come to 3/2"),
        ("fields:\n  a: {type: faces, roll: 4d6}", 2, "cannot fill a faces field"),
        ("fields:\n  a: 3d6", 2, "{roll: 3d6}"),
        ("pools:\n  hp: {of: most}", 2, 'under "fields"'),
        ("title: Café\ncredit: Café #3", 2, "read as a comment"),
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
        ("del stat\n@stat\ndef run(): return 1", 3, "from rollbook import stat"),
        ("@stat()\ndef run(): return 1", 2, "no brackets"),
        ("@action\ndef hit(bonus): pass", 2, "put * before it"),
        ("@stat\ndef run():\n  import yaml", 4, 'no package "yaml"'),
        ("@stat\ndef run(): return open('names.txt').read()", 3, "no files to read"),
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


def test_a_package_that_a_shared_file_imports_is_found_too(book_of, tmp_path):
    (tmp_path / "calculators").mkdir()
    Path("calculators/shared.py").write_text("import math\nimport yaml\n")
    with pytest.raises(DesignError, match=r"shared\.py:2: .*yaml"):
        book_of(calculator="from calculators import shared\n@stat\ndef run(): return 1")


def test_what_is_guarded_or_only_shares_a_name_is_no_mistake(book_of):
    guarded = "try:\n  import yaml\nexcept ImportError:\n  pass\n"
    door = "def open(): return 7\n@stat\ndef run(): return open()"
    assert list(book_of(calculator=guarded + door).game.stats) == ["run"]


def test_two_sidecars_for_one_game(book_of):
    book_of(TEXT, FIELD)
    Path("rules/quest.yaml").write_text(FIELD)
    with pytest.raises(DesignError, match="sidecar too"):
        book_of(TEXT, FIELD)


LOW = "@check\ndef low(strength): return []"


@pytest.mark.parametrize(
    ("sidecar", "calculator", "words"),
    [
        ("", "def run(strength): return 1", "Nothing here is marked"),
        ("sheet: {Scores: [strength]}", LOW, 'No page shows the check "low"'),
        ("actions: {hit: {formula: 1d6, inputs: {aim: {}}}}", None, 'not use the input "aim"'),
    ],
)
def test_an_oversight_gets_a_warning(book_of, sidecar, calculator, words):
    (warning,) = warnings_about(book_of(TEXT, FIELD + sidecar, calculator), find_game("quest"))
    assert words in warning


@pytest.mark.parametrize("stray", ["rules/quest.py", "calculators/quests.py"])
def test_a_calculator_in_the_wrong_place_gets_a_warning(book_of, stray):
    assert not list(warnings_about(book_of(TEXT, FIELD), find_game("quest")))
    Path(stray).parent.mkdir(exist_ok=True)
    Path(stray).touch()
    (warning,) = warnings_about(book_of(TEXT, FIELD), find_game("quest"))
    assert "move it to calculators/quest.py" in warning


@pytest.mark.parametrize(
    "use",
    [
        "pools: {hp: {of: mood}}",
        "pools: {mood: {of: hp}}",
        "roster: {order: mood}",
        "actions: {jab: {formula: d4, harms: hp, less: mood}}",
    ],
)
@pytest.mark.parametrize(
    ("mark", "file", "words"),
    [("stat", "quest.py", "Return a number"), ("check", "quest.yml", '"mood" is no number')],
)
def test_words_are_refused_where_a_number_is_needed(book_of, use, mark, file, words):
    calculator = f"@{mark}\ndef mood(): return 'Grim'"
    with pytest.raises(DesignError, match=words) as caught:
        book_of(sidecar=f"fields: {{hp: {{default: 3}}}}\n{use}", calculator=calculator)
    assert str(caught.value.file).endswith(file)
