"""One error for players and one for designers. Only these two are ever caught and shown."""

from collections.abc import Iterable


class Refusal(Exception):
    """A plain sentence for the player: what was asked cannot be done, and nothing changed."""

    @property
    def say(self) -> str:
        """The sentence as it was given, so that a Prompt keeps its action."""
        return self.args[0] if self.args and isinstance(self.args[0], str) else str(self)


class DesignError(Exception):
    """A mistake in a designer's file: where it is, what was found and what to try.

    `line` is None when the file as a whole is at fault.
    """

    def __init__(self, file: object, line: int | None, problem: str, advice: str) -> None:
        super().__init__(file, line, problem, advice)
        self.file, self.line, self.problem, self.advice = file, line, problem, advice

    def __str__(self) -> str:
        return f"{where(self.file, self.line)}: {self.problem} {self.advice}"


def where(file: object, line: int | None) -> str:
    """A place in a designer's file, as every message spells it."""
    return f"{file}:{line}" if line else str(file)


def nearest(name: str, known: Iterable[str]) -> str:
    """Advice for a mistyped name: the closest known one, or else some to choose from."""
    import difflib  # Only mistakes pay for it, in the browser too.

    spellings = {option.casefold(): option for option in known}
    if close := difflib.get_close_matches(name.casefold(), spellings, n=1):
        return f'Did you mean "{spellings[close[0]]}"?'
    options = list(spellings.values())
    if not options:
        return "There are none yet."
    return f"Choose from: {', '.join(options[:20])}{', …' if len(options) > 20 else '.'}"
