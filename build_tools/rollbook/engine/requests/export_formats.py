"""Characters on their way out and back: links, plain text and CSV."""

import binascii
import json
import zlib
from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import Any

from rollbook.engine.errors import Refusal
from rollbook.engine.model.game import Game
from rollbook.engine.model.sheet import Sheet

LARGEST_LINK = 1_000_000  # bytes, once unpacked


def pack(document: Mapping[str, Any]) -> str:
    """A document as URL-safe text: JSON, compressed with zlib, in base64url."""
    data = json.dumps(document, separators=(",", ":")).encode()
    if len(data) > LARGEST_LINK:
        raise Refusal("That is too large for a link. Export it as a file instead.")
    packed = binascii.b2a_base64(zlib.compress(data, 9), newline=False).decode()
    return packed.replace("+", "-").replace("/", "_").rstrip("=")


def unpack(packed: str) -> str:
    stream = zlib.decompressobj()
    try:
        data = binascii.a2b_base64(packed.replace("-", "+").replace("_", "/") + "==")
        text = stream.decompress(data, LARGEST_LINK + 1)
        if len(text) > LARGEST_LINK:
            raise Refusal("That link is too large to be a character.")
        if stream.eof:
            return text.decode()
    except (ValueError, zlib.error):
        pass
    raise Refusal("That link is damaged or cut short. Ask for it again, or for an exported file.")


def as_text(sheet: Sheet) -> str:
    """A character for pasting into a chat: the sheet's sections, without what is blank."""
    game = sheet.game
    sections = [(w.title, w.parts) for w in game.widgets.values() if w.look == "sheet"]
    figures = set(game.figures)
    lines = [f"{sheet.name} ({game.title})"]
    for title, names in [*sections, ("Rulings", game.switches)]:
        filled = [
            _as_lines(sheet, name)
            for name in names
            if name in figures and sheet[name] is not False and sheet.text(name)
        ]
        lines += ["", title, *filled] if filled else []
    return "\n".join(lines) + "\n"


def _as_lines(sheet: Sheet, name: str) -> str:
    """A value after its label. A record has its cells too, and rows have a line each."""
    field, value = sheet.game.fields.get(name), sheet[name]
    if field and field.type == "rows":
        return "\n".join(
            filter(None, [f"{field.label}:", value.earlier, *map("- {}".format, value)])
        )
    if field and field.type == "pick":
        return f"{field.label}: {value}"
    return f"{sheet.game.label(name)}: {figure(sheet, name)}"


def figure(sheet: Sheet, name: str) -> str:
    """A value in brief; for a pool, with its maximum."""
    pool = sheet.game.pools.get(name)
    top = sheet.text(pool.of) if pool else ""
    return f"{sheet.text(name)} / {top}" if top else sheet.text(name)


def as_csv(
    game: Game, sheets: Iterable[Sheet], line_end: str = "\r\n", *, for_readers: bool = False
) -> str:
    """A row for each character. `for_readers` heads it with labels, and drops blank columns."""
    names = list(dict.fromkeys([*game.roster.columns, *game.figures]))
    sheets, rows = list(sheets), [["name", *names]]
    if for_readers:
        names = [name for name in names if any(sheet.text(name) for sheet in sheets)]
        rows = [["Name", *(spreadsheet_text(label, label) for label in map(game.label, names))]]
    for sheet in sheets:
        values = (spreadsheet_text(sheet[name], sheet.text(name)) for name in names)
        rows.append([spreadsheet_text(sheet.name, sheet.name), *values])
    return spreadsheet(rows, line_end)


def spreadsheet_text(value: object, text: str) -> str:
    """A value's text for a cell. What a spreadsheet would run gets a leading apostrophe."""
    runs = not isinstance(value, int | Fraction) and text.lstrip().startswith(tuple("=+-@＝＋－＠"))
    return f"'{text}" if runs or text.startswith(("\t", "\r")) else text


def spreadsheet(rows: Iterable[Iterable[str]], line_end: str) -> str:
    import csv
    import io

    file = io.StringIO()
    csv.writer(file, quoting=csv.QUOTE_ALL, lineterminator=line_end).writerows(rows)
    return file.getvalue()
