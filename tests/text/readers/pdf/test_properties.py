"""Whatever is on a page, no word of it is lost or doubled."""

import random
import re
from collections import Counter
from itertools import count

import pytest

from rollbook.text.blocks import walk
from rollbook.text.spans import spans_in


def scatter(press, draw, names):
    """Set a paragraph, a list, a table or a panel anywhere, even over what is there."""

    def words(most):
        taken = [next(names) for _ in range(draw.randint(1, most))]
        bold = draw.choice(["{}", "{}", "*{}*", "{}."])
        return " ".join([bold.format(draw.choice([str.title, str.lower])(taken[0])), *taken[1:]])

    x, y = draw.choice([50, 62, 225, 310, draw.uniform(45, 400)]), draw.uniform(120, 560)
    style = {"size": draw.choice([8, 10, 10, 10, 16]), "bold": draw.random() < 0.2}
    match draw.choice(["prose", "list", "table", "panel", "rule"]):
        case "prose":
            press.prose(x, y, words(30), draw.choice([20, 35]), **style)
        case "list":
            press.lines(x, y, *(f"{draw.choice(['•', '-', '1.'])} {words(3)}" for _ in "abc"))
        case "table":
            xs = [x + 50 * column for column in range(draw.randint(2, 4))]
            for _ in range(draw.randint(1, 4)):
                cells = ("/".join(words(1) for _ in range(draw.randint(0, 2))) for _ in xs)
                y = press.row(xs, y, *cells, size=8, bold=draw.random() < 0.2)
        case "panel":
            press.shape(x - 5, y - 15, x + 150, press.prose(x, y, words(12), 25))
        case "rule":
            press.shape(x, y, x + draw.choice([1, 3, 200]), y + draw.choice([1, 3, 200]))


@pytest.mark.parametrize("seed", range(8))
def test_every_word_comes_out_once(new_press, seed):
    draw = random.Random(seed)
    for _ in range(25):
        press, names = new_press(), (f"w{number}w" for number in count())
        for _ in range(draw.randint(1, 3)):
            for _ in range(draw.randint(0, 7)):
                scatter(press, draw, names)
            press.turn()
        given = " ".join(word.text for page in press.pages for word in page.words)
        blocks = press.read().blocks
        found = " ".join(block.text for block in blocks)
        assert Counter(re.findall(r"(?i)w\d+w", found)) == Counter(re.findall(r"(?i)w\d+w", given))
        for block in walk(blocks):
            assert all(0 <= s.start < s.end <= len(block.text) for s in spans_in(block.text))
