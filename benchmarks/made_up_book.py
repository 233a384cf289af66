"""Writes a large book of nonsense, shaped as real ones are: creatures, spells, rules and tables."""

from pathlib import Path
from random import Random

FILES = 930
SYLLABLES = ("ba", "dor", "el", "fen", "gru", "ith", "ka", "lom", "mur", "nes", "or", "pil", "tan")
FILLERS = ("the", "a", "of", "and", "with", "when", "that", "each", "may", "is", "to", "you")
SCORES = ("Might", "Grace", "Wits", "Nerve")


class _Author:
    """The same words at every run."""

    def __init__(self, files: int) -> None:
        self.chance = Random(files)
        self.words = [self.coin(self.chance.randint(1, 3)) for _ in range(3000)]
        self.names = [f"{self.coin(2).title()} {self.coin(3).title()}" for _ in range(files)]

    def coin(self, syllables: int) -> str:
        return "".join(self.chance.choices(SYLLABLES, k=syllables))

    def dice(self) -> str:
        return f"{self.chance.randint(1, 6)}d{self.chance.choice((4, 6, 8, 10))}"

    def sentence(self) -> str:
        pick = self.chance.choice
        words = [pick(pick((FILLERS, self.words))) for _ in range(self.chance.randint(8, 20))]
        name = pick(self.names)
        extras = (f"deals {self.dice()} damage", f"[[{name}]]", name, f"*{pick(self.words)}*")
        if self.chance.random() < 0.5:
            words.insert(4, pick(extras))
        return f"The {' '.join(words)}."

    def prose(self, paragraphs: int) -> str:
        return "\n\n".join(" ".join(self.sentence() for _ in range(3)) for _ in range(paragraphs))

    def creature(self) -> str:
        number = self.chance.randint
        scores = " | ".join(str(number(3, 18)) for _ in SCORES)
        return (
            f"**Armour** {number(10, 20)}\n\n**Hit Points** {number(5, 90)} ({self.dice()})\n\n"
            f"**Speed** {number(2, 6) * 10} ft.\n\n"
            f"| {' | '.join(SCORES)} |\n|---|---|---|---|\n| {scores} |\n\n{self.prose(3)}\n\n"
            f"***Bite.*** +{number(1, 9)} to hit, {self.dice()} damage."
        )

    def spell(self) -> str:
        level, reach = self.chance.randint(1, 9), self.chance.choice(("Touch", "Near", "Far"))
        return f"**Level:** {level}\n\n**Range:** {reach}\n\n**Lasts:** 1 hour\n\n{self.prose(3)}"

    def rule(self) -> str:
        sections = (f"## {self.coin(4).title()}\n\n{self.prose(4)}" for _ in range(3))
        rows = "\n".join(f"| {face} | {self.sentence()} |" for face in range(1, 9))
        definition = f"**{self.coin(4).title()}:** {self.sentence()}"
        return "\n\n".join([definition, *sections, f"| d8 | Result |\n|---|---|\n{rows}"])


def write_book(folder: Path, files: int = FILES) -> None:
    """About 2 kB a file, in folders of folders."""
    author = _Author(files)
    kinds = [
        *[("Bestiary", author.creature)] * 3,
        ("Spells", author.spell),
        ("Rules", author.rule),
    ]
    for number, name in enumerate(author.names):
        part, write = kinds[number % len(kinds)]
        file = folder / part / f"Group {number // 60 + 1}" / f"{name}.md"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(f"---\ntags: [{part}]\n---\n\n# {name}\n\n{write()}\n", "utf-8")
