"""The command that gives a text as Markdown."""

import sys
from pathlib import Path

from rollbook.engine.display import counted
from rollbook.text.document import Note
from rollbook.text.readers import read_document
from rollbook.text.to_markdown import clean_markdown


def convert_command(path: Path, save: Path | None = None) -> str:
    """A text as Markdown or, if it is saved, a line to say so. Notes go to standard error."""
    document = read_document(path)
    notes = list(document.notes)
    if document.pictures and not save:
        pictures = counted(len(document.pictures), "picture")
        notes.append(Note(None, f"It holds {pictures}. To keep them, use --save."))
    for note in notes:
        print(f"warning: {note.about(path)}", file=sys.stderr)
    if not save:
        return clean_markdown(document)
    with save.open("x", encoding="utf-8") as file:
        file.write(clean_markdown(document))
    for name, picture in document.pictures.items():
        if not (beside := save.with_name(name)).exists():  # A picture is named by its content.
            beside.write_bytes(picture)
    return f"Wrote {save}."
