"""Real PDFs, made here."""

import pickle

import pytest
from fpdf import FPDF
from PIL import Image

from rollbook.engine.errors import DesignError
from rollbook.text.blocks import Box, Footnote, Heading, Paragraph, Table
from rollbook.text.readers import read_document
from rollbook.text.readers.pdf import file
from rollbook.text.readers.pdf.fonts import describe
from rollbook.text.spans import Span, spans_in

FERRY = (
    "The ferry leaves at dusk, and whoever misses it must sleep among the reeds until the tide "
    "has turned and the herons have gone back to the far bank of the river."
)


@pytest.fixture
def pdf():
    pdf = FPDF(unit="pt")
    pdf.set_margin(90)
    pdf.add_page()
    pdf.set_font("Times", size=11)
    return pdf


@pytest.fixture
def read(tmp_path):
    def read(pdf, corrections=None):
        path = tmp_path / "Rules.PDF"
        path.write_bytes(pdf if isinstance(pdf, bytes) else pdf.output())
        return read_document(path, corrections or {})

    return read


def write(pdf, text, **options):
    pdf.multi_cell(0, 14, text, markdown=True, new_x="LMARGIN", **options)
    pdf.ln(8)


def test_headings_prose_tables_and_sidebars_are_read_with_their_pages(pdf, read):
    with pdf.local_context(font_size_pt=20):
        write(pdf, "The Ferry")
    write(pdf, FERRY)
    rows = [("d2", "Catch"), ("1", FERRY), ("2", "A boot")]
    with pdf.table(rows, col_widths=(1, 6), line_height=14, padding=3):
        pass
    pdf.add_page()
    write(pdf, FERRY, border=1, padding=6)
    document = read(pdf)
    assert list(document.blocks) == [
        Heading(1, "The Ferry", 1),
        Paragraph(1, FERRY),
        Table(1, rows[0], tuple(rows[1:])),
        Box(2, (Paragraph(2, FERRY),)),
    ]
    assert not document.notes


def test_style_links_and_pages_survive_a_cache(pdf, read):
    write(pdf, "Pay (**two** coins), __or__ read [the fares](https://example.org/fares) and swim.")
    [block] = pickle.loads(pickle.dumps(read(pdf))).blocks
    spans = [(block.text[s.start : s.end], s.style, s.target) for s in spans_in(block.text)]
    assert spans == [
        ("two", "strong", ""),
        ("or", "emphasis", ""),
        ("the fares", "link", "https://example.org/fares"),
    ]
    assert str(block.line) == "page 1"


def test_structure_corrects_a_guess(pdf, read):
    write(pdf, "Mind the step.")
    write(pdf, FERRY)
    assert read(pdf, {"Mind the": "heading 3"}).blocks[0] == Heading(1, "Mind the step.", 3)


@pytest.mark.parametrize("angle", [90, 180, 270])
def test_a_page_that_is_set_sideways_is_read(pdf, read, angle):
    with pdf.rotation(angle, 300, 400):
        pdf.text(200, 400, "The ferry leaves at dusk, and whoever")
        pdf.text(200, 414, "misses it must swim.")
    assert [block.text for block in read(pdf).blocks] == [
        "The ferry leaves at dusk, and whoever misses it must swim."
    ]


def test_a_page_that_is_a_picture_and_text_at_an_angle_are_reported(pdf, read):
    write(pdf, FERRY)
    with pdf.rotation(30, 300, 400):
        pdf.text(300, 400, "Draft")
    pdf.add_page()
    pdf.image(Image.new("L", (8, 8)), w=400)
    angled, picture = read(pdf).notes
    assert angled.line == 1
    assert '"Draft"' in angled.words
    assert picture.line == 2
    assert "only a picture" in picture.words


def test_a_scan_is_refused(pdf, read):
    pdf.image(Image.new("L", (8, 8)), w=400)
    with pytest.raises(DesignError, match=r"scans.*OCR"):
        read(pdf)


def test_a_scan_with_a_stamp_on_each_page_is_refused(pdf, read):
    for number in range(3):
        pdf.add_page()
        pdf.image(Image.new("L", (8, 8)), w=400)
        pdf.text(90, 820, f"Bought by Hob, page {number}")
    with pytest.raises(DesignError, match=r"scans.*OCR"):
        read(pdf)


def test_a_file_that_needs_a_password_is_refused_and_one_that_does_not_is_read(pdf, read):
    write(pdf, FERRY)
    pdf.set_encryption(owner_password="heron")
    assert read(pdf).blocks[0].text == FERRY
    locked = FPDF()
    locked.add_page()
    locked.set_encryption(owner_password="heron", user_password="eel")
    with pytest.raises(DesignError, match=r"encrypted.*password"):
        read(locked)


@pytest.mark.parametrize("length", [5, 300])
def test_a_file_that_is_cut_short_is_refused(pdf, read, length):
    write(pdf, FERRY)
    with pytest.raises(DesignError, match=r"damaged or cut short.*again"):
        read(bytes(pdf.output())[:length])


@pytest.mark.parametrize(
    ("limit", "message"), [("MAX_PAGES", "1 pages"), ("MAX_CHARACTERS", "page 1.*characters")]
)
def test_a_file_past_a_limit_is_refused(pdf, read, monkeypatch, limit, message):
    monkeypatch.setattr(file, limit, 1)
    write(pdf, FERRY)
    pdf.add_page()
    with pytest.raises(DesignError, match=message):
        read(pdf)


@pytest.mark.parametrize(
    ("name", "weight", "bold", "italic"),
    [
        ("ABCDEF+MinionPro-Regular", 900, False, False),
        ("MinionPro-SemiboldIt", 400, True, True),
        ("TimesNewRomanPS-BoldItalicMT", 0, True, True),
        ("GaramondNo8-MedIta", 400, True, True),
        ("QuestaSans-Medium", 400, False, False),
        ("CMBX10", 500, True, False),
        ("Blackadder", 400, False, False),
        ("Display", 800, True, False),
    ],
)
def test_a_fonts_name_says_more_than_its_weight(name, weight, bold, italic):
    font = describe(name, 0, weight)
    assert (font.bold, font.italic) == (bold, italic)


def test_a_footnotes_mark_does_not_change_a_die(pdf, read):
    pdf.write(14, "The eel deals 1d6")
    with pdf.local_context(char_vpos="SUP"):
        pdf.write(14, "1")
    pdf.write(14, " damage.")
    assert read(pdf).blocks[0].text == "The eel deals 1d6¹ damage."


def drawn_font(stem, lean):
    """A font with no name and the letters h and i, each drawn as one stroke."""
    stroke = (
        f"400 0 0 0 500 700 d1 50 0 m {50 + stem} 0 l {50 + stem + lean} 700 l {50 + lean} 700 l f"
    )
    font = (
        "<</Type/Font/Subtype/Type3/FontBBox[0 0 500 700]/FontMatrix[.001 0 0 .001 0 0]"
        "/FirstChar 104/LastChar 105/Widths[400 400]/Encoding<</Differences[104/h/i]>>"
        "/CharProcs<</h @ 0 R/i @ 0 R>>>>"
    )
    return font, stroke


def test_bold_and_italic_are_told_from_the_letters_of_a_font_with_no_name(read):
    def stream(content):
        return f"<</Length {len(content)}>>stream\n{content}\nendstream"

    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        "<</Type/Pages/Kids[3 0 R]/Count 1>>",
        "<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Contents 4 0 R"
        "/Resources<</Font<</A 5 0 R/B 7 0 R/C 9 0 R>>>>>>",
        stream(
            "BT 99 400 Td /A 10 Tf (hihi) Tj 20 0 Td /B 10 Tf (hi) Tj 12 0 Td /C 10 Tf (ih) Tj ET"
        ),
    ]
    for stem, lean in [(80, 0), (150, 0), (80, 150)]:
        font, stroke = drawn_font(stem, lean)
        objects += font.replace("@", str(len(objects) + 2)), stream(stroke)
    body = "".join(f"{n} 0 obj\n{each}\nendobj\n" for n, each in enumerate(objects, 1))
    [block] = read(f"%PDF-1.4\n{body}trailer<</Root 1 0 R>>\n%%EOF".encode()).blocks
    styles = [(block.text[span.start : span.end], span.style) for span in spans_in(block.text)]
    assert styles == [("hi", "strong"), ("ih", "emphasis")]


def test_a_footnote_is_paired_with_its_mark_and_parts_no_paragraph(pdf, read):
    write(pdf, FERRY)
    pdf.write(14, "The eel deals 1d6")
    with pdf.local_context(char_vpos="SUP"):
        pdf.write(14, "1")
    pdf.write(14, " damage to anybody who wades into the river after dark, and")
    with pdf.local_context(font_size_pt=8):
        pdf.text(90, 700, "1 Or 2d6 in the spring.")
    pdf.add_page()
    write(pdf, "then it swims away.")
    *_, eel, note = read(pdf).blocks
    assert eel.text.startswith("The eel deals 1d6 damage")
    assert eel.text.endswith("and then it swims away.")
    assert spans_in(eel.text) == (Span(17, 17, "footnote", note.label),)
    assert note == Footnote(1, note.label, (Paragraph(1, "Or 2d6 in the spring."),))


def write_heading(pdf, text, link):
    pdf.set_link(link, y=pdf.y, page=pdf.page)
    with pdf.local_context(font_size_pt=16):
        write(pdf, text)
    write(pdf, FERRY)


def test_a_link_within_the_file_leads_to_the_heading_at_its_place(pdf, read):
    titles = ["Fares", "Tides", "Fares"]
    links = [pdf.add_link(page=1, y=400 + at) for at in range(4)]
    for words, link in zip(["fares", "tides", "night fares", "nothing"], links, strict=True):
        pdf.write(14, "See ")
        pdf.write(14, words, link)
        pdf.write(14, ". ")
    pdf.add_page()
    for title, link in zip(titles, links, strict=False):
        write_heading(pdf, title, link)
    text, *others = read(pdf).blocks
    assert [span.target for span in spans_in(text.text)] == ["#fares-2-1", "#tides", "#fares-2-3"]
    assert [block.attributes for block in others[::2]] == ["#fares-2-1", "", "#fares-2-3"]


def test_contents_that_are_only_links_are_a_list(pdf, read):
    titles = ["Fares", "Tides", "Boats", "Eels", "Herons"]
    links = [pdf.add_link(page=1, y=400 + at) for at in range(5)]
    for title, link in zip(titles, links, strict=True):
        pdf.cell(0, 14, title, link=link, new_x="LMARGIN", new_y="NEXT")
    pdf.add_page()
    for title, link in zip(titles, links, strict=True):
        write_heading(pdf, title, link)
    items = read(pdf).blocks[0].items
    assert [(item.text, spans_in(item.text)[0].target) for item in items] == [
        (title, f"#{title.lower()}") for title in titles
    ]


def test_pages_that_cannot_be_unpacked_are_reported(pdf, read):
    for _ in range(3):
        write(pdf, FERRY)
        pdf.add_page()
    write(pdf, "The end.")
    first, *streams = bytes(pdf.output()).split(b"\nstream\n")
    streams[1:3] = [bytes(40) + stream[40:] for stream in streams[1:3]]
    [note] = read(b"\nstream\n".join([first, *streams])).notes
    assert note.line == 2
    assert "damaged" in note.words


def test_a_link_to_a_whole_page_leads_to_the_heading_that_it_names(pdf, read):
    link = pdf.add_link(page=1)
    for words in ("tides", "overleaf"):
        pdf.write(14, "See ")
        pdf.write(14, words, link)
        pdf.write(14, ". ")
    pdf.add_page()
    pdf.set_link(link, page=2)
    for title in ("Fares", "Tides"):
        write_heading(pdf, title, pdf.add_link())
    assert [span.target for span in spans_in(read(pdf).blocks[0].text)] == ["#tides", "#fares"]


def test_one_picture_with_only_a_page_number_is_refused_as_a_scan(pdf, read):
    pdf.image(Image.new("L", (8, 8)), w=400)
    pdf.text(300, 820, "65")
    with pytest.raises(DesignError, match=r"scans.*OCR"):
        read(pdf)
