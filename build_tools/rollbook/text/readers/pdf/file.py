"""Opening a PDF and taking its pages out, or saying why that cannot be done."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing
from heapq import nlargest
from pathlib import Path

import pypdfium2
import pypdfium2.raw as pdfium
from tqdm import tqdm

from rollbook.engine.errors import DesignError
from rollbook.text.document import PageNumber
from rollbook.text.readers.files import PDF, read_bytes
from rollbook.text.readers.pdf.drawings import Rect, drawings, links
from rollbook.text.readers.pdf.furniture import without_numbers
from rollbook.text.readers.pdf.glyphs import Glyphs, turned
from rollbook.text.readers.pdf.page import Area, Destination, Page, Word, spelt

MAX_MEGABYTES = 500
MAX_PAGES = 5_000
MAX_CHARACTERS = 100_000  # on one page
MOST_SHAPES = 4_000
SAMPLE = 24  # pages that are looked at to tell a scan
LONGEST_STAMP = 100  # characters
EXPORT_AGAIN = "Export or download it again."


def read_pages(path: Path) -> Iterator[Page]:
    """The pages of a file, with a progress bar on a terminal if they take long."""
    with closing(_open(path)) as pdf:
        if len(pdf) > MAX_PAGES:
            problem = f"This PDF has more than the limit of {MAX_PAGES:,} pages."
            raise DesignError(path, None, problem, "Split it into chapters.")
        try:
            _refuse_scan(pdf, path)
            steps = tqdm(
                range(len(pdf)), path.name, leave=False, disable=None, unit="page", delay=1
            )
            for index in steps:
                with closing(pdf[index]) as page:
                    yield _read_page(page, PageNumber(index + 1), path)
        except pypdfium2.PdfiumError as error:
            problem = "This PDF is damaged: one of its pages cannot be opened."
            raise DesignError(path, None, problem, EXPORT_AGAIN) from error


def _open(path: Path) -> pypdfium2.PdfDocument:
    try:
        return pypdfium2.PdfDocument(read_bytes(path, PDF, MAX_MEGABYTES))
    except pypdfium2.PdfiumError as error:
        if error.err_code in (pdfium.FPDF_ERR_PASSWORD, pdfium.FPDF_ERR_SECURITY):
            advice = "Open it with its password, and save a copy that has none."
            raise DesignError(path, None, "This PDF is encrypted.", advice) from error
        problem = "This file is damaged or cut short, or it is not a PDF."
        raise DesignError(path, None, problem, EXPORT_AGAIN) from error


def _refuse_scan(pdf: pypdfium2.PdfDocument, path: Path) -> None:
    """A scan has no text, or only one stamp or page number that is on page after page."""
    count = len(pdf)
    texts = set()
    for index in sorted({step * count // SAMPLE for step in range(SAMPLE)}):
        with closing(pdf[index]) as page:
            text = page.get_textpage().get_text_range().strip()
            is_slight = len(text) < LONGEST_STAMP and (count > 1 or text.isdigit())
            is_stamp = is_slight and _has_picture(page)
            texts.add(without_numbers(text))
            if (text and not is_stamp) or len(texts - {""}) > 1:
                return
    problem = "This PDF has no text: its pages are scans or other pictures."
    advice = (
        "Give the file that it was made from, or add text with an OCR program such as OCRmyPDF."
    )
    raise DesignError(path, None, problem, advice)


def _has_picture(page: pypdfium2.PdfPage) -> bool:
    return any(is_picture for is_picture, _ in drawings(page))


def _read_page(page: pypdfium2.PdfPage, number: int, path: Path) -> Page:
    """A page, held so that most of its text is upright."""
    text_page = page.get_textpage()
    if text_page.count_chars() > MAX_CHARACTERS:
        problem = f"This page has more than the limit of {MAX_CHARACTERS:,} characters."
        raise DesignError(path, number, problem, "Export the text on pages of an ordinary size.")
    glyphs = Glyphs(text_page)
    found = list(glyphs.words())
    directions = Counter(turns for turns, _ in found if turns >= 0)
    turns = max(directions, key=directions.__getitem__, default=0)
    paper = _area(page.get_bbox(), turns)
    width, height = paper.right - paper.left, paper.bottom - paper.top

    def placed(rect: Rect) -> Area:
        left, top, right, bottom = _area(rect, turns)
        return Area(left - paper.left, top - paper.top, right - paper.left, bottom - paper.top)

    words = [
        Word(text, left - paper.left, right - paper.left, base - paper.top, type_, space)
        for direction, (text, left, right, base, type_, space, *_) in found
        if direction == turns and right > paper.left and left < paper.right
        if paper.top < base < paper.bottom + type_.size
    ]
    drawn = [(is_picture, placed(rect)) for is_picture, rect in drawings(page)]
    shapes = [area for is_picture, area in drawn if not is_picture]
    if len(shapes) > MOST_SHAPES:  # Most are artwork, and rules are among the widest.
        shapes = nlargest(MOST_SHAPES, shapes, lambda area: area.right - area.left)
    return Page(
        number,
        width,
        height,
        _linked(words, [(target, placed(rect)) for target, rect in links(page)]),
        shapes=shapes,
        pictures=[area for is_picture, area in drawn if is_picture],
        turned=spelt(word for direction, word in found if direction != turns),
        garbled=glyphs.garbled,
    )


def _area(rect: Rect, turns: int) -> Area:
    (x1, y1), (x2, y2) = turned(*rect[:2], turns), turned(*rect[2:], turns)
    return Area(min(x1, x2), min(y1, y2), max(x1, x2), max(y1, y2))


def _linked(words: list[Word], targets: Sequence[tuple[str | Destination, Area]]) -> list[Word]:
    for target, area in targets:
        covered = {
            index: word
            for index, word in enumerate(words)
            if area.top < word.base - word.type.size / 3 < area.bottom
            if area.left < (word.left + word.right) / 2 < area.right
        }
        link = target if isinstance(target, str) else target._replace(words=spelt(covered.values()))
        for index, word in covered.items():
            words[index] = word._replace(link=link)
    return words
