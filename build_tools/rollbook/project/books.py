"""Reads one game's files, and hands them to the compiler."""

from rollbook.compiler.passes import Book, compile_book
from rollbook.project.calculators import blaming_calculators
from rollbook.project.chapters import passed_over, read_manuscript
from rollbook.project.discovery import Source
from rollbook.project.marked_functions import read_calculator
from rollbook.project.sidecar_file import read_sidecar


def read_book(source: Source) -> Book:
    """The compiled game. Raises DesignError at the first mistake in any of its files."""
    sidecar = read_sidecar(source.sidecar)
    manuscript = read_manuscript(source, sidecar)
    signatures = read_calculator(source.calculator) if source.calculator else {}
    with blaming_calculators():
        book = compile_book(source.id, manuscript.title, manuscript.chapters, sidecar, signatures)
    notes = [*passed_over(manuscript), *manuscript.notes, *book.notes]
    return book._replace(notes=notes, pictures=manuscript.pictures)
