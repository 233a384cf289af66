"""The manual's examples are run: files are written, commands typed and their output compared."""

import doctest
import re
import shlex
from pathlib import Path

DOCS = Path(__file__).parent.parent / "docs"
FENCE = re.compile(r'^```(\w+)(?: title="(\S+?)( \((?:add|part)\))?")?\n(.*?)^```', re.M | re.S)


def follow(page, folder, rollbook):
    """Returns how many commands were run. Each line shown must start a line that is printed.

    A titled block is a whole file, or with "(add)" its new end, or with "(part)" some of its
    lines in their order, without their comments.
    """
    commands = 0
    for language, name, how, body in FENCE.findall((DOCS / page).read_text("utf-8")):
        if how == " (part)":
            file = (folder / name).read_text("utf-8")
            remaining = (line.partition("  #")[0] for line in file.splitlines())
            assert all(line in remaining for line in body.splitlines() if line), body
        elif name:
            (folder / name).parent.mkdir(exist_ok=True)
            with (folder / name).open("a" if how else "w", encoding="utf-8") as file:
                file.write(body)
        for step in re.split(r"(?m)^\$ ", body)[1:] if language == "console" else ():
            command, *shown = step.splitlines()
            program, *words = shlex.split(command)
            if program == "cd":
                folder /= words[0]
                continue
            commands += 1
            printed = [line.split() for line in rollbook(folder, *words).splitlines()]
            for line in map(str.split, shown):
                assert line in [each[: len(line)] for each in printed], printed
    return commands


def test_the_designers_guide(tmp_path, rollbook):
    assert follow("guide/index.md", tmp_path, rollbook) == 9


def test_the_first_releases_guide_still_works(tmp_path, rollbook):
    assert follow(Path(__file__).parent / "site/first_release_guide.md", tmp_path, rollbook) == 6
    rollbook(tmp_path / "my-game", "build")
    page = (tmp_path / "my-game/site/games/salt/index.html").read_text("utf-8")
    assert "You haul it in, needs" in page or "You haul it in, on" in page


def test_the_page_on_catalogues(tmp_path, rollbook):
    assert follow("guide/catalogues.md", tmp_path, rollbook) == 1


def test_the_commands_page(tmp_path, copy_project, rollbook):
    assert follow("reference/commands.md", copy_project(tmp_path), rollbook) == 4


def test_the_calculators_page():
    page = str(DOCS / "reference/calculators.md")
    failed, tried = doctest.testfile(page, module_relative=False, encoding="utf-8")
    assert tried > failed == 0


def test_the_stored_characters_page(tmp_path, copy_project, rollbook):
    (document,) = FENCE.findall((DOCS / "reference/characters.md").read_text("utf-8"))
    (copy_project(tmp_path) / "wren.json").write_text(document[3])
    assert '"strength": -1' in rollbook(
        tmp_path, "sheet", "aspects", "--file", "wren.json", "--json"
    )
