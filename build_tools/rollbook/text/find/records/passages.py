"""What the lines of one passage say together: its labelled values, and its prose."""

from collections import Counter
from collections.abc import Sequence

from rollbook.text.blocks import Code
from rollbook.text.find.records.entries import KIND_LABEL, Values, first_stands, is_amount
from rollbook.text.find.records.lines import Line
from rollbook.text.find.records.styles import is_all


def values_of(lines: Sequence[Line]) -> Values:
    """Labels that keep coming back before words are speakers, and are left out."""
    found: list[Values] = [
        {line.name: line.words.partition(line.name)[2].strip(" :.")} if line.name else line.values
        for line in lines
    ]
    spoken = Counter(label for each in found for label in each if not is_amount(each[label]))
    values = first_stands(found)
    if 2 * sum(count > 1 for count in spoken.values()) >= len(values):
        values = {label: value for label, value in values.items() if is_amount(value)}
    italics = [is_all(line.words, "emphasis") for line in lines]
    if lines and italics[0] and not (lines[0].values or all(italics)):
        values = {KIND_LABEL: " ".join(lines[0].words.split()), **values}
    return {label: value for label, value in values.items() if str(value)[:1] not in '"“'}


def names_its_data(line: Line) -> bool:
    return isinstance(line.block, Code) and "name" in line.values


def prose_of(lines: Sequence[Line], values: Values) -> str:
    """What these lines say without a label."""
    plain = (line for line in lines if not line.values and not isinstance(line.block, Code))
    words = (" ".join(line.words.split()) for line in plain)
    return "\n".join(each for each in words if each and each != values.get(KIND_LABEL))
