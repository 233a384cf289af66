"""The command that prints a text as Markdown."""

import sys
from pathlib import Path

from rollbook.text.readers import read_document
from rollbook.text.to_markdown import clean_markdown


def convert_command(path: Path) -> str:
    """What was left out, or is in doubt, goes to the standard error."""
    document = read_document(path)
    for line, words in document.notes:
        place = f"{path}:{line}" if line else path
        print(f"warning: {place}: {words}", file=sys.stderr)
    return clean_markdown(document)
