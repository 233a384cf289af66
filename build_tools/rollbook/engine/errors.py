"""One error for players and one for designers. Only these two are ever caught and shown."""

from collections.abc import Iterable


class Refusal(Exception):
    """A plain sentence for the player: what was asked cannot be done, and nothing changed."""


class DesignError(Exception):
    """A mistake in a designer's file: where it is, what was found and what to try."""

    def __init__(self, file: object, line: int | None, problem: str, advice: str) -> None:
        place = f"{file}:{line}" if line else str(file)
        super().__init__(f"{place}: {problem} {advice}")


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
