"""The button around a roll in the text. `web/page/rolls.js` reads its attributes."""

import html
import json

from rollbook.compiler.text_rolls import BandWords
from rollbook.text.find.sentences import TextRoll
from rollbook.text.to_markdown import Mark


def roll_button(roll: TextRoll, table: str = "") -> Mark:
    """`table` is the id of a table that it rolls, in place of the bare dice."""
    data = {"dice": roll.notation}
    if table:
        data["draw"] = table
    if roll.bands:
        data["bands"] = json.dumps([each.band for each in roll.bands])
    if roll.id:
        data["roll"] = roll.id
    if roll.doubt:
        data["doubt"] = f"In doubt: {roll.doubt}."
    attributes = "".join(f' data-{key}="{html.escape(text)}"' for key, text in data.items())
    opening = f'<button type="button"{attributes}>'
    return Mark(roll.start, roll.end, opening, "</button>", is_box=True)


def band_mark(words: BandWords) -> Mark:
    """Around the words that the page marks when a roll comes to their band."""
    opening = f'<span data-band-of="{words.roll}" data-band="{words.number}">'
    return Mark(words.start, words.end, opening, "</span>", pressable=False)
