"""A calculator that ends the program, or never ends, gets a message like any other mistake."""

import shutil
import time

import pytest

from rollbook.project.calculators import blaming_calculators

EXIT = "import sys; sys.exit()"
LOOP = "while True: pass"
COMMANDS = [
    "build",
    "check",
    "sheet lantern stamina_left=1",
    "run lantern rest grit=3 stamina_left=1",
]


@pytest.mark.parametrize("command", COMMANDS)
@pytest.mark.parametrize(("body", "problem"), [(EXIT, "cannot end"), (LOOP, "still running")])
def test_the_message_has_the_file_and_line(
    rollbook, starter, tmp_path, monkeypatch, command, body, problem
):
    monkeypatch.setenv("ROLLBOOK_TIME_LIMIT", "1")
    folder = shutil.copytree(starter, tmp_path / "mine")
    calculator = folder / "calculators/lantern.py"
    lines = calculator.read_text("utf-8").splitlines()
    at = lines.index("    return stamina_left == 0")
    lines[at] = f"    {body}"
    calculator.write_text("\n".join(lines), "utf-8")
    message = rollbook(folder, *command.split(), ok=False).splitlines()[-1]
    assert message.startswith(f"calculators/lantern.py:{at + 1}: ")
    assert problem in message


def test_the_limit_is_for_each_call_and_not_for_all_together(book_of, monkeypatch):
    monkeypatch.setenv("ROLLBOOK_TIME_LIMIT", "2")
    book_of(calculator="def pause(sleep):\n    sleep(0.3)\n    return 1")
    from calculators.quest import pause

    with blaming_calculators():
        assert sum(pause(time.sleep) for _ in range(9)) == 9
