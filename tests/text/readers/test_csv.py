import pytest

from rollbook.engine.errors import DesignError
from rollbook.text.readers import read_document


@pytest.fixture
def sheet(tmp_path, sketch):
    def read(text, name="02-river_gear.csv"):
        (tmp_path / name).write_text(text, "utf-8")
        return sketch(read_document(tmp_path / name).blocks)

    return read


@pytest.mark.parametrize(
    "text",
    [
        'Item,Cost\nOar,"1,5"\n"Rope, long",2\n',
        "Item;Cost\nOar;1,5\nRope, long;2\n",
        "Item\tCost\nOar\t1,5\nRope, long\t2\n",
        "sep=;\nItem;Cost\nOar;1,5\nRope, long;2\n",
        '\n,Item, Cost,,\n,Oar, "1,5",,\n,,,,\n,Item,Cost\n,"Rope, long" ,2\n\n',
    ],
)
def test_every_dialect_gives_one_table_named_for_its_file(sheet, text):
    assert sheet(text) == ["# River Gear", "Item ‖ Cost", "Oar | 1,5", "Rope, long | 2"]


def test_titles_and_remarks_stand_around_their_tables(sheet):
    text = "Boats;\nRoll for one.;\n;\nd2;Boat\n1;Punt\n2;Raft\n;\nCrews;\nd2;Crew\n1;Two\n2;Six\n"
    assert sheet(text) == [
        *("## Boats", "Roll for one.", "d2 ‖ Boat", "1 | Punt", "2 | Raft"),
        *("## Crews", "d2 ‖ Crew", "1 | Two", "2 | Six"),
    ]


def test_pairs_above_a_wider_header_are_remarks(sheet):
    text = "Author,Ann\nDraft,3\nItem,Cost,Load\nOar,1,2\n"
    assert sheet(text)[1:] == ["Author Ann", "Draft 3", "Item ‖ Cost ‖ Load", "Oar | 1 | 2"]


def test_a_first_row_of_data_is_no_header(sheet):
    assert sheet("1,Punt\n2,Raft\n")[1:] == ["1 | Punt", "2 | Raft"]


def test_tabs_need_no_quoting(sheet):
    assert sheet('Name\tAge\n"Red" Anna\t30\n', "crew.tsv")[2] == '"Red" Anna | 30'


def test_an_open_quotation_mark_is_refused_with_its_line(sheet):
    with pytest.raises(DesignError, match=r"csv:3: .*quotation mark"):
        sheet('Item,Cost\nOar,1\n"Rope,2\nNet,3\n')


def test_a_row_with_more_cells_than_the_header_is_noted(tmp_path):
    (tmp_path / "gear.csv").write_text("Item,Cost\nOar,1\nRope, long,2\nNet,3\n")
    [note] = read_document(tmp_path / "gear.csv").notes
    assert (note.line, "more cells" in note.words) == (3, True)
