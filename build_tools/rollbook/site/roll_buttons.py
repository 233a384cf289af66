"""The button around a roll in the text. `web/page/rolls.js` reads its attributes."""

import html
import json

from rollbook.text.find.sentences import TextRoll
from rollbook.text.to_markdown import Mark


def roll_button(roll: TextRoll, table: str = "") -> Mark:
    """`table` is the id of a table that it rolls, in place of the bare dice."""
    data = {"dice": roll.notation}
    if table:
        data["draw"] = table
    if roll.bands:
        data["bands"] = json.dumps([each.band for each in roll.bands])
    if roll.doubt:
        data["doubt"] = f"In doubt: {roll.doubt}."
    attributes = "".join(f' data-{key}="{html.escape(text)}"' for key, text in data.items())
    return Mark(roll.start, roll.end, f'<button type="button"{attributes}>', "</button>")
