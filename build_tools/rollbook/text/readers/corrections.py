"""The designer's word on what a line is, for where the recogniser guesses wrong."""

from collections.abc import Mapping, Sequence

from rollbook.engine.errors import nearest

KINDS = (
    "title",
    "heading",
    "heading 2",
    "heading 3",
    "heading 4",
    "paragraph",
    "continued",
    "formula",
    "item",
    "table",
    "lines",
)


class UnmatchedCorrection(Exception):
    """A correction that cannot be applied. The caller knows which sidecar line holds `key`."""

    def __init__(self, key: str, problem: str, advice: str) -> None:
        super().__init__(f"{problem} {advice}")
        self.key, self.problem, self.advice = key, problem, advice


def corrected_kinds(lines: Sequence[str], corrections: Mapping[str, str]) -> dict[int, str]:
    """The kind of each corrected line, by index.

    A key that is the whole of some line names those lines alone, so that correcting the heading
    "Luck" leaves the paragraph "Luck is spent…" as it is. The longer of two keys wins.
    """
    spellings = [_spelling(line) for line in lines] if corrections else []
    kinds: dict[int, str] = {}
    for key in sorted(corrections, key=len):
        kind, opening = corrections[key], _spelling(key)
        if kind not in KINDS:
            raise UnmatchedCorrection(key, f'"{kind}" is no kind of line.', nearest(kind, KINDS))
        found = [index for index, line in enumerate(spellings) if _opens(line, opening)]
        if not found:
            count = len(key.split()) or 1
            openings = (" ".join(line.split()[:count]) for line in lines)
            problem = f'No line of the text starts with "{key}".'
            raise UnmatchedCorrection(key, problem, nearest(key, openings))
        whole = [index for index in found if spellings[index] == opening]
        kinds |= dict.fromkeys(whole or found, kind)
    return kinds


def _spelling(text: str) -> str:
    straight = text.replace("’", "'").replace("‘", "'").replace("“", '"').replace("”", '"')
    return " ".join(straight.casefold().split())


def _opens(line: str, opening: str) -> bool:
    if not opening or not line.startswith(opening):
        return False
    return not (opening[-1].isalnum() and line[len(opening) : len(opening) + 1].isalnum())
