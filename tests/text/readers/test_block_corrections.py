import pytest

from rollbook.text.readers.block_corrections import apply_corrections
from rollbook.text.readers.markdown import markdown_document
from rollbook.text.to_markdown import Writer

TABLE = "| A | B |\n| --- | --- |\n| 1 | 2 |"


@pytest.mark.parametrize(
    ("source", "corrections", "expected"),
    [
        ("## Road\n\n*Fog* bank", {"fog": "heading"}, "## Road\n\n### *Fog* bank"),
        ("Fog<br>It is *thick*.", {"Fog": "heading 2"}, "## Fog\n\nIt is *thick*."),
        ("Walk.<br>Fog<br>Stop.", {"Fog": "title"}, "Walk.\n\n# Fog\n\nStop."),
        ("> ## Fog", {"Fog": "paragraph"}, "> Fog"),
        ("It is\n\n## very *thick*.", {"very": "continued"}, "It is very *thick*."),
        ("- Oil and\n\nwick\n\n- Rope", {"wick": "continued"}, "- Oil and wick\n- Rope"),
        ("- Oil\n\nWick", {"Wick": "item"}, "- Oil\n- Wick"),
        ("1. Fog\n2. Oil", {"Fog": "heading 2"}, "## 1. Fog\n\n2. Oil"),
        ("Pace is Grit", {"Pace": "formula"}, "Pace is Grit\n{ .rb-formula }"),
        ("A | B\n\n1 | 2\n\nWalk.", {"A": "table"}, f"{TABLE}\n\nWalk."),
        ("A | B<br>1 | 2", {"A": "table"}, TABLE),
        (f"{TABLE}\n| A | B |\n| 1 | 2 |", {"A B": "table"}, f"{TABLE}\n\n{TABLE}"),
        (f"{TABLE}\n| Fog | |", {"Fog": "heading 3"}, f"{TABLE}\n\n### Fog"),
        (TABLE, {"A": "lines"}, '<pre class="rb-lines">A\tB\n1\t2</pre>'),
    ],
)
def test_a_correction_changes_the_block_that_it_names(source, corrections, expected):
    blocks = apply_corrections(markdown_document(source).blocks, corrections)
    assert Writer(clean=True).blocks(blocks) == expected
