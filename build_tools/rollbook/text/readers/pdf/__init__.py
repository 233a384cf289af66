"""Reading a PDF, which says only where each letter is drawn and in what type.

The steps, each in a module of its own:

1. `file` takes out each page's words and shapes, and `miscoded` mends their letters.
2. `pieces` and `openings` gather the words into the lines of columns and cells, and
   `footnotes` pairs notes with their marks.
3. `furniture` drops running headers and page numbers, and `contents` makes a list of the contents.
4. `layout` puts a page's lines, tables and sidebars in reading order.
5. `flow` joins them into paragraphs and whole tables, across columns and pages.
6. `structure` tells headings and lists from paragraphs, and makes the blocks.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path

from rollbook.text.document import Document
from rollbook.text.readers.block_corrections import apply_corrections
from rollbook.text.readers.pdf.contents import with_contents_listed
from rollbook.text.readers.pdf.doubts import doubts
from rollbook.text.readers.pdf.file import read_pages
from rollbook.text.readers.pdf.flow import flow
from rollbook.text.readers.pdf.footnotes import with_footnotes
from rollbook.text.readers.pdf.furniture import furniture
from rollbook.text.readers.pdf.habits import learn_habits
from rollbook.text.readers.pdf.layout import lay_out
from rollbook.text.readers.pdf.miscoded import with_letters_mended
from rollbook.text.readers.pdf.openings import with_openings
from rollbook.text.readers.pdf.page import Page, Piece
from rollbook.text.readers.pdf.pieces import pieces_of
from rollbook.text.readers.pdf.structure import make_blocks
from rollbook.text.readers.spelling import Spelling
from rollbook.text.readers.typography import Type


def read_pdf(path: Path, corrections: Mapping[str, str] = {}) -> Document:
    """A PDF's blocks, with pages for their lines. A bad file or a scan raises `DesignError`."""
    document = read_layout(read_pages(path))
    return replace(document, blocks=apply_corrections(document.blocks, corrections))


def read_layout(source: Iterable[Page]) -> Document:
    """The document that some pages of placed words make."""
    pages = with_letters_mended(list(source))
    pieces = [_pieces_on(page) for page in pages]
    body = _commonest_type(piece for on_page in pieces for piece in on_page)
    dropped = furniture(pages, pieces, body)
    pieces = [[piece for piece in on_page if piece not in dropped] for on_page in pieces]
    pieces = with_contents_listed(pieces, body)
    layouts = [
        lay_out(page, on_page, body.size) for page, on_page in zip(pages, pieces, strict=True)
    ]
    parts = [part for layout in layouts for part in layout]
    spelling = Spelling("\n".join(piece.text for on_page in pieces for piece in on_page))
    blocks = make_blocks(flow(parts, learn_habits(parts)), spelling)
    return Document(blocks, notes=list(doubts(pages, layouts)))


def _pieces_on(page: Page) -> list[Piece]:
    return with_footnotes(page.number, with_openings(pieces_of(page), page.shapes))


def _commonest_type(pieces: Iterable[Piece]) -> Type:
    letters: Counter[Type] = Counter()
    for piece in pieces:
        letters[piece.type] += len(piece.text)
    return max(letters, key=letters.__getitem__, default=Type(10))
