"""Reads one game's files, and hands them to the compiler."""

from rollbook.compiler.passes import Book, compile_book
from rollbook.project.calculators import blaming_calculators, read_calculator
from rollbook.project.chapters import read_chapters
from rollbook.project.discovery import Source
from rollbook.project.sidecar_file import read_sidecar
from rollbook.text.names import label_for


def read_book(source: Source) -> Book:
    """The compiled game. Raises DesignError at the first mistake in any of its files."""
    sidecar = read_sidecar(source.sidecar)
    chapters = read_chapters(source, sidecar)
    signatures = read_calculator(source.calculator) if source.calculator else {}
    is_one_file = source.texts[0].stem == source.name
    title = chapters[0].title if is_one_file else label_for(source.name)
    with blaming_calculators():
        return compile_book(source.id, title, chapters, sidecar, signatures)
