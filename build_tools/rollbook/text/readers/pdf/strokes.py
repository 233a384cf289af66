"""Bold and italic, told from the letters themselves, where a font has no name.

Browsers embed many web fonts as bare drawings, with nothing to say what they are.
"""

import ctypes
import re
from collections.abc import Iterable, Iterator
from itertools import pairwise
from statistics import median
from typing import Any

import pypdfium2
import pypdfium2.raw as pdfium

from rollbook.text.readers.pdf.fonts import SLANT, Font

EM = 80  # pixels, at which the letters are drawn
BOLD_STEM = 0.112 * EM
STEP = 10  # pixels between the rows that are measured
INK = re.compile(b"[\x80-\xff]+")

Run = tuple[int, int]  # the ink in a row of pixels, from left to right


def font_of(page: pypdfium2.PdfPage, samples: Iterable[tuple[Any, float]]) -> Font:
    """The style of some text objects of one font, each given with its size in points."""
    widths: list[int] = []
    leans: list[float] = []
    for text_object, size in samples:
        rows = list(_ink(page, text_object, EM / size))
        for row, lower in pairwise(rows):
            for left, right in row:
                # A stem is as wide a few rows down, and hardly to one side.
                for start, end in lower:
                    if abs(end - start - right + left) <= 1 and abs(start - left) <= STEP / 2:
                        widths.append(right - left)
                        leans.append((left + right - start - end) / 2 / STEP)
    if not widths:
        return Font("", bold=False, italic=False, is_dingbats=False)
    return Font(
        "", median(widths) > BOLD_STEM, median(leans) > SLANT - 1 / STEP / 2, is_dingbats=False
    )


def _ink(page: pypdfium2.PdfPage, text_object: Any, scale: float) -> Iterator[list[Run]]:
    raw = pdfium.FPDFTextObj_GetRenderedBitmap(page.pdf.raw, page.raw, text_object, scale)
    if not raw:
        return
    stride, height = pdfium.FPDFBitmap_GetStride(raw), pdfium.FPDFBitmap_GetHeight(raw)
    pixels = ctypes.string_at(pdfium.FPDFBitmap_GetBuffer(raw), stride * height)
    width = min(pdfium.FPDFBitmap_GetWidth(raw), 6 * EM)
    pdfium.FPDFBitmap_Destroy(raw)
    for start in range(STEP // 2 * stride, len(pixels), STEP * stride):
        opacity = pixels[start + 3 : start + 4 * width : 4]
        yield [run.span() for run in INK.finditer(opacity)]
