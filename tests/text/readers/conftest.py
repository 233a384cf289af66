import pytest

from rollbook.text.blocks import Box, Footnote, Heading, ItemList, Table
from rollbook.text.spans import spans_in


def _marked(text):
    """A text with each span written out, as in "<link #tolls>pay</>"."""
    opens = [[] for _ in range(len(text) + 1)]
    closes = [""] * (len(text) + 1)
    for span in spans_in(text):
        tag = f"{span.style} {span.target}".strip()
        opens[span.start].append(f"<{tag}>" if span.end > span.start else f"<{tag}/>")
        closes[span.end] += "</>" * (span.end > span.start)
    return "".join(closes[at] + "".join(opens[at]) + text[at : at + 1] for at in range(len(opens)))


def _sketch(blocks):
    for block in blocks:
        match block:
            case Heading():
                yield f"{'#' * block.level} {_marked(block.text)} {block.attributes}".strip()
            case ItemList():
                for item in block.items:
                    yield f"{'  ' * item.depth}{item.marker or '-'} {_marked(item.text)}"
                    yield from (f"  {line}" for line in _sketch(item.children))
            case Table():
                yield from [" ‖ ".join(map(_marked, block.head))] * bool(block.head)
                yield from (" | ".join(map(_marked, row)) for row in block.rows)
            case Box():
                yield f"[{block.kind}] {block.title}".strip()
                yield from (f"> {line}" for line in _sketch(block.children))
            case Footnote():
                yield from (f"[^{block.label}] {line}" for line in _sketch(block.children))
            case _:
                yield _marked(block.text)


@pytest.fixture
def sketch():
    """Blocks as a list of short strings: one for each heading, paragraph, item and row."""
    return lambda blocks: list(_sketch(blocks))
