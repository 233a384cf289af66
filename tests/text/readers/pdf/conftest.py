import re
import textwrap

import pytest

from rollbook.text.blocks import Box, Heading, ItemList, Table
from rollbook.text.document import PageNumber
from rollbook.text.readers.pdf import read_layout
from rollbook.text.readers.pdf.page import Area, Page, Space, Word
from rollbook.text.readers.typography import Type


class Press:
    """Sets words on pages of 600 by 800 points, in letters half as wide as their size."""

    def __init__(self):
        self.pages = []
        self.turn()

    def turn(self):
        self.pages.append(Page(PageNumber(len(self.pages) + 1), 600, 800, [], [], []))

    def line(self, x, y, text, size=10, *, bold=False, italic=False, face="Serif"):
        """Words between asterisks are bold."""
        space = Space.GAP
        for index, run in enumerate(text.split("*")):
            for letters in re.findall(r"\S+", run):
                type_ = Type(size, bold or index % 2 == 1, italic, face)
                right = x + len(letters) * size / 2
                self.pages[-1].words.append(Word(letters, x, right, y, type_, space))
                x, space = right + size / 4, Space.TYPED
        return y + 1.2 * size

    def lines(self, x, y, *texts, **style):
        for text in texts:
            y = self.line(x, y, text, **style)
        return y

    def prose(self, x, y, text, width=45, **style):
        """A wrapped paragraph. It returns where the next one starts."""
        return self.lines(x, y, *textwrap.wrap(text, width), **style) + 6

    def row(self, xs, y, *cells, **style):
        """Cells, drawn one after another, with "/" where they wrap."""
        ends = [
            self.lines(x, y, *cell.split("/"), **style) for x, cell in zip(xs, cells, strict=True)
        ]
        return max(ends) + 4

    def shape(self, *edges):
        self.pages[-1].shapes.append(Area(*edges))

    def read(self):
        return read_layout(self.pages)

    def outline(self):
        return [line for block in self.read().blocks for line in outline(block)]


def outline(block):
    match block:
        case Heading():
            return [f"{'#' * block.level} {block.text}"]
        case ItemList():
            return [f"{'  ' * i.depth}{i.marker or '-'} {i.text}" for i in block.items]
        case Table():
            head = [" || ".join(block.head)] if block.head else []
            return head + [" | ".join(row) for row in block.rows]
        case Box():
            return [f"> {line}" for child in block.children for line in outline(child)]
    return [block.text]


@pytest.fixture
def press():
    return Press()


@pytest.fixture(scope="session")
def new_press():
    return Press


@pytest.fixture
def bare_pdf():
    def bare_pdf(content, *fonts):
        """A file of one page, written by hand. Its fonts are /A, /B and /C."""
        named = "".join(f"/{name} {font}" for name, font in zip("ABC", fonts, strict=False))
        objects = [
            "<</Type/Catalog/Pages 2 0 R>>",
            "<</Type/Pages/Kids[3 0 R]/Count 1>>",
            "<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Contents 4 0 R"
            f"/Resources<</Font<<{named}>>>>>>",
            f"<</Length {len(content)}>>stream\n{content}\nendstream",
        ]
        body = "".join(f"{n} 0 obj\n{each}\nendobj\n" for n, each in enumerate(objects, 1))
        return f"%PDF-1.4\n{body}trailer<</Root 1 0 R>>\n%%EOF".encode()

    return bare_pdf
