"""A page's rules, panels, pictures and links, as PDFium places them."""

import ctypes
from collections.abc import Iterator
from typing import Any

import pypdfium2
import pypdfium2.raw as pdfium

Rect = tuple[float, float, float, float]  # left, bottom, right, top
MOST_SEGMENTS = 600  # A path with more is artwork.
DEEPEST_FORM = 8


def drawings(page: pypdfium2.PdfPage) -> Iterator[tuple[bool, Rect]]:
    """The bounds of all that is drawn but text, each after whether it is a picture."""
    count = pdfium.FPDFPage_CountObjects(page.raw)
    for index in range(count):
        yield from _drawn(pdfium.FPDFPage_GetObject(page.raw, index), 0)


def links(page: pypdfium2.PdfPage) -> Iterator[tuple[str, Rect]]:
    """The address and bounds of each link that leads out of the file."""
    position, link, box = ctypes.c_int(), pdfium.FPDF_LINK(), pdfium.FS_RECTF()
    address = ctypes.create_string_buffer(2048)
    while pdfium.FPDFLink_Enumerate(page.raw, position, link):
        action = pdfium.FPDFLink_GetAction(link)
        length = pdfium.FPDFAction_GetURIPath(page.pdf.raw, action, address, len(address))
        if 1 < length <= len(address) and pdfium.FPDFLink_GetAnnotRect(link, box):
            target = address.value.decode(errors="replace")
            if target.lower().startswith(("http://", "https://", "mailto:")):
                yield target, (box.left, box.bottom, box.right, box.top)


def _drawn(thing: Any, depth: int) -> Iterator[tuple[bool, Rect]]:
    kind = pdfium.FPDFPageObj_GetType(thing)
    if kind == pdfium.FPDF_PAGEOBJ_IMAGE:
        yield True, _bounds(thing)
    elif kind == pdfium.FPDF_PAGEOBJ_PATH and _shows(thing):
        yield from ((False, rect) for rect in _outlines(thing))
    elif kind == pdfium.FPDF_PAGEOBJ_FORM and depth < DEEPEST_FORM:
        matrix = _matrix(thing)
        for index in range(pdfium.FPDFFormObj_CountObjects(thing)):
            for is_picture, rect in _drawn(pdfium.FPDFFormObj_GetObject(thing, index), depth + 1):
                yield is_picture, matrix.on_rect(*rect)


def _shows(path: Any) -> bool:
    """Whether a path has an outline, or a filling that is neither white nor clear."""
    filled, stroked = ctypes.c_int(), ctypes.c_int()
    pdfium.FPDFPath_GetDrawMode(path, filled, stroked)
    if stroked.value or not filled.value:
        return bool(stroked.value)
    red, green, blue, alpha = (ctypes.c_uint() for _ in "rgba")
    pdfium.FPDFPageObj_GetFillColor(path, red, green, blue, alpha)
    return alpha.value > 0 and min(red.value, green.value, blue.value) < 253


def _outlines(path: Any) -> list[Rect]:
    """The bounds of each stroke of a path, since one path may hold all of a table's rules."""
    whole = left, bottom, right, top = _bounds(path)
    count = pdfium.FPDFPath_CountSegments(path)
    if count < 4 or count > MOST_SEGMENTS or max(right - left, top - bottom) < 50:
        return [whole]
    x, y = ctypes.c_float(), ctypes.c_float()
    strokes: list[tuple[list[float], list[float]]] = []
    for index in range(count):
        segment = pdfium.FPDFPath_GetPathSegment(path, index)
        pdfium.FPDFPathSegment_GetPoint(segment, x, y)
        if not strokes or pdfium.FPDFPathSegment_GetType(segment) == pdfium.FPDF_SEGMENT_MOVETO:
            strokes.append(([], []))
        strokes[-1][0].append(x.value)
        strokes[-1][1].append(y.value)
    matrix = _matrix(path)
    return [matrix.on_rect(min(xs), min(ys), max(xs), max(ys)) for xs, ys in strokes if xs[1:]]


def _bounds(thing: Any) -> Rect:
    left, bottom, right, top = (ctypes.c_float() for _ in range(4))
    pdfium.FPDFPageObj_GetBounds(thing, left, bottom, right, top)
    return left.value, bottom.value, right.value, top.value


def _matrix(thing: Any) -> pypdfium2.PdfMatrix:
    matrix = pdfium.FS_MATRIX()
    pdfium.FPDFPageObj_GetMatrix(thing, matrix)
    return pypdfium2.PdfMatrix.from_raw(matrix)
