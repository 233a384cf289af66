"""A page's rules, panels, pictures and links, as PDFium places them."""

import ctypes
from collections.abc import Iterator
from typing import Any

import pypdfium2
import pypdfium2.raw as pdfium

from rollbook.text.readers.pdf.page import Destination

Rect = tuple[float, float, float, float]  # left, bottom, right, top
MOST_SEGMENTS = 600  # A path with more is artwork.
DEEPEST_FORM = 8


def drawings(page: pypdfium2.PdfPage) -> Iterator[tuple[bool, Rect]]:
    """The bounds of all that is drawn but text, each after whether it is a picture."""
    count = pdfium.FPDFPage_CountObjects(page.raw)
    for index in range(count):
        yield from _drawn(pdfium.FPDFPage_GetObject(page.raw, index), 0)


def links(page: pypdfium2.PdfPage) -> Iterator[tuple[str | Destination, Rect]]:
    """Where each link leads, with its bounds."""
    position, link, box = ctypes.c_int(), pdfium.FPDF_LINK(), pdfium.FS_RECTF()
    while pdfium.FPDFLink_Enumerate(page.raw, position, link):
        target = _web_address(page, link) or _destination(page, link)
        if target and pdfium.FPDFLink_GetAnnotRect(link, box):
            yield target, (box.left, box.bottom, box.right, box.top)


def _web_address(page: pypdfium2.PdfPage, link: Any) -> str:
    action, buffer = pdfium.FPDFLink_GetAction(link), ctypes.create_string_buffer(2048)
    pdfium.FPDFAction_GetURIPath(page.pdf.raw, action, buffer, len(buffer))
    address = buffer.value.decode(errors="replace")
    return address if address.lower().startswith(("http://", "https://", "mailto:")) else ""


def _destination(page: pypdfium2.PdfPage, link: Any) -> Destination | None:
    """The page that it leads to is taken to have the same size as this one."""
    action = pdfium.FPDFLink_GetAction(link)
    if action and pdfium.FPDFAction_GetType(action) != pdfium.PDFACTION_GOTO:
        return None
    if not (raw := pdfium.FPDFLink_GetDest(page.pdf.raw, link)):
        return None
    destination = pypdfium2.PdfDest(raw, page.pdf)
    if (index := destination.get_index()) is None:
        return None
    left, _, _, top = page.get_bbox()
    match destination.get_view():
        case pdfium.PDFDEST_VIEW_XYZ, [x, y, *_] if y:
            return Destination(index + 1, x - left, top - y)
        case pdfium.PDFDEST_VIEW_FITH, [y] if y:
            return Destination(index + 1, 0, top - y)
    return Destination(index + 1, 0, 0)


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
