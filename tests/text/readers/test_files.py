import unicodedata

import pytest

from rollbook.engine.errors import DesignError
from rollbook.text.blocks import Heading
from rollbook.text.readers import read_document
from rollbook.text.readers.files import MAX_MEGABYTES, read_text


@pytest.fixture
def saved(tmp_path):
    def save(data, name="rules.txt"):
        (tmp_path / name).write_bytes(data)
        return tmp_path / name

    return save


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("text", ["é", "ab", "£5\n", "Épée\n====\n\nDégâts = “Force” × 2 – ½\n"])
def test_every_encoding_and_line_end_reads_the_same(saved, text, end, encoding):
    assert read_text(saved(text.replace("\n", end).encode(encoding))).text == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_other_scripts_are_read(saved, encoding):
    assert read_text(saved("\ufeffСила 力 🎲".encode(encoding))).text == "Сила 力 🎲"


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Паром уходит на рассвете. Бросьте 2d6.", "cp1251"),
        ("Rzuć kością, żeby sprawdzić siłę.", "cp1250"),
        ("サイコロを振って、筋力を足す。", "shift_jis"),
        ("Move ½ as far, or ¼ if hurt, and turn 90°.", "cp1252"),
    ],
)
def test_an_old_code_page_is_told_from_the_words(saved, text, encoding):
    assert read_text(saved(text.encode(encoding))).text == text


def test_a_stray_byte_in_utf8_is_refused_with_its_line(saved):
    data = "Fähre\n\nZoll × 2\nThe ferry".encode() + b"\x92s toll"
    with pytest.raises(DesignError, match=r'rules.txt:4: .*after "The ferry" is in another enc'):
        read_text(saved(data))


def test_a_stray_control_character_is_refused_with_its_line(saved):
    with pytest.raises(DesignError, match=r"rules.txt:3: .*control character \(U\+0000\)"):
        read_text(saved(b"Ferry\r\n\r\nPay the toll\0 first."))


def test_ligatures_become_letters(saved):
    assert read_text(saved("ﬁve ﬂags, ½ oﬀ".encode())).text == "five flags, ½ off"


def test_terminal_colours_are_dropped(saved):
    assert read_text(saved(b"\x1b[1;32mFog\x1b[0m")).text == "Fog"


def test_spaces_and_accents_have_one_spelling(saved):
    text = unicodedata.normalize("NFD", "Épée\xa0:\u202f1d6\u200b")
    assert read_text(saved(text.encode())).text == "Épée : 1d6"


@pytest.mark.parametrize(
    ("name", "data", "said"),
    [
        ("a.txt", b"", "is empty"),
        ("a.txt", b"\xef\xbb\xbf \r\n", "is empty"),
        ("a.txt", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "binary"),
        ("a.txt", b"%PDF-1.7", "is a PDF"),
        ("a.txt", b"PK\x03\x04", "name that ends in .docx"),
        ("a.DOC", b"anything", "old Word document"),
        ("a.odt", b"PK\x03\x04", "word processor"),
        ("a.txt", b"{\\rtf1 Fog}", "Rich Text"),
    ],
)
def test_a_file_with_no_text_is_refused_with_the_cause(saved, name, data, said):
    with pytest.raises(DesignError, match=f"{name}: .*{said}"):
        read_document(saved(data, name))


def test_an_oversized_file_is_told_the_limit(saved):
    path = saved(b"Fog")
    with path.open("r+b") as file:
        file.truncate(MAX_MEGABYTES * 1_000_000 + 1)
    with pytest.raises(DesignError, match=f"limit of {MAX_MEGABYTES} MB"):
        read_text(path)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(DesignError, match=r"lost\.txt: This file cannot be read"):
        read_text(tmp_path / "lost.txt")


def test_a_suffix_may_be_in_capitals(saved):
    assert read_document(saved(b"Fog\n---", "My Rules.MD")).blocks == [Heading(1, "Fog", 2)]


@pytest.mark.parametrize(
    "text",
    [
        "The ferryman won’t wait. Say “cross” – and pay his toll.",
        "Une épée légère fait 1d6 dégâts à la créature.",
        "It’s dark.",
    ],
)
def test_an_old_macs_text_is_refused_and_not_garbled(saved, text):
    with pytest.raises(DesignError, match=r"rules.txt:.*encoding.*UTF-8"):
        read_text(saved(text.encode("mac_roman")))
    assert read_text(saved(text.encode("cp1252"))).text == text


@pytest.mark.parametrize("name", ["a.txt", "a.md", "a.csv", "a.html"])
@pytest.mark.parametrize(
    ("text", "encoding"),
    [("Hoď kostkou", "cp1250"), ("pridėk jėgą", "cp1257"), ("меч", "cp1251"), ("体力", "cp932")],
)
def test_too_few_words_to_tell_a_code_page_are_never_misread_in_silence(
    saved, name, text, encoding
):
    (note,) = read_document(saved(f"Rules\n\n{text}\n".encode(encoding), name)).notes
    assert note.line == 3
    assert "its encoding is a guess" in note.words


def test_a_sidecar_in_a_doubtful_code_page_is_reported_too(book_of):
    (note,) = book_of(sidecar="title: Hoď kostkou\n".encode("cp1250")).notes
    assert note.startswith("rules/quest.yml:1: This file is not in UTF-8")


@pytest.mark.parametrize("text", ["They reach the château.", "Così: 2d6"])
def test_one_borrowed_word_is_read_as_western(saved, text):
    assert read_text(saved(text.encode("cp1252"))).text == text


@pytest.mark.parametrize(
    ("text", "encoding"),
    [("The café’s “Fähre” – £5", "cp1252"), ("Паром уходит на рассвете. " * 3, "cp1251")],
)
def test_a_code_page_that_is_not_in_doubt_gets_no_note(saved, text, encoding):
    assert read_text(saved(text.encode(encoding))) == (text, [])
