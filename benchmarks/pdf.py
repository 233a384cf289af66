"""Processor time for a page of a PDF, beside pymupdf4llm.

pip install -e '.[dev,peers]'
python -m benchmarks.pdf
"""

import random
import tempfile
from functools import partial
from pathlib import Path

import pymupdf4llm
from fpdf import FPDF

from benchmarks.convert import prose, seconds, words
from rollbook.commands.convert import convert_command
from rollbook.text.readers import read_document

PAGES = 20


def write_page(pdf: FPDF, draw: random.Random, number: int) -> None:
    """A running header, a table across the page, and two columns of headings, prose and lists."""
    pdf.add_page()
    pdf.set_font("Helvetica", size=8)
    pdf.text(50, 35, "The Lantern Road")
    pdf.text(300, 810, str(number))
    rows = [(str(face), words(draw, 2), words(draw, draw.randint(5, 20))) for face in range(1, 7)]
    with pdf.table([("d6", "Omen", "Meaning"), *rows], col_widths=(1, 3, 9), padding=2):
        pass
    pdf.ln(12)
    with pdf.text_columns(ncols=2, gutter=18, text_align="J", line_height=1.2) as columns:
        for section in range(4):
            if section == 2:
                columns.new_column()
            pdf.set_font("Helvetica", "B", 13)
            with columns.paragraph(bottom_margin=3) as heading:
                heading.write(words(draw, 2).title())
            pdf.set_font("Times", size=9.5)
            for text in (prose(draw), prose(draw), *(f"- {words(draw, 7)}." for _ in range(3))):
                with columns.paragraph(bottom_margin=4) as paragraph:
                    paragraph.write(text)


def main() -> None:
    pdf, draw = FPDF(unit="pt"), random.Random(0)
    pdf.set_margin(50)
    for number in range(1, PAGES + 1):
        write_page(pdf, draw, number)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "rules.pdf")
        path.write_bytes(pdf.output())
        ours = seconds(partial(convert_command, path))
        theirs = seconds(partial(pymupdf4llm.to_markdown, str(path)), runs=2)
        count = sum(len(block.text.split()) for block in read_document(path).blocks)
    print(f"{pdf.pages_count} pages, {count // pdf.pages_count} words a page")
    for name, time in (("Rollbook", ours), (f"pymupdf4llm {pymupdf4llm.version}", theirs)):
        print(f"{name:20}{1000 * time / pdf.pages_count:6.0f} ms a page")
    print(f"{'ratio':20}{ours / theirs:6.3f}")


if __name__ == "__main__":
    main()
