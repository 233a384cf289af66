"""Reading a Word file (.docx) as it looks with all its tracked changes accepted."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from xml.etree.ElementTree import Element

from rollbook.text.blocks import Footnote
from rollbook.text.document import Document, ParagraphNumber
from rollbook.text.readers.block_corrections import apply_corrections
from rollbook.text.readers.formatted import document_blocks, fragment_blocks
from rollbook.text.readers.word.archive import Archive, W
from rollbook.text.readers.word.body import Body
from rollbook.text.readers.word.fields import linked_bookmarks
from rollbook.text.readers.word.inline import Findings, Inline
from rollbook.text.readers.word.numbering import Numbering
from rollbook.text.readers.word.styles import Styles


def read_word(path: Path, corrections: Mapping[str, str]) -> Document:
    """A file's text and pictures, without its comments, headers, footers and contents."""
    archive = Archive(path)
    try:
        document = _document(archive)
    except (RecursionError, ValueError) as error:
        raise archive.damaged() from error
    return replace(document, blocks=apply_corrections(document.blocks, corrections))


def _document(archive: Archive) -> Document:
    main = archive.related("", "officeDocument")
    if not main or (text := archive.xml(main).find(W + "body")) is None:
        raise archive.damaged()
    kinds = ("styles", "numbering", "footnotes", "endnotes")
    names = {kind: archive.related(main, kind) or "" for kind in kinds}
    roots = {kind: archive.xml(name) if name else Element("") for kind, name in names.items()}
    styles, numbering, findings = Styles(roots["styles"]), Numbering(roots["numbering"]), Findings()
    linked = linked_bookmarks([text, roots["footnotes"], roots["endnotes"]])

    def body(part: str) -> Body:
        return Body(Inline(archive, part, styles, findings), styles, numbering, findings, linked)

    blocks = document_blocks(body(main).parts(text))
    for kind in ("footnote", "endnote"):
        notes = body(names[f"{kind}s"])
        for note in roots[f"{kind}s"]:
            if label := findings.footnotes.get((kind, note.get(W + "id", ""))):
                line = ParagraphNumber(findings.paragraph + 1)
                blocks.append(Footnote(line, label, tuple(fragment_blocks(notes.parts(note)))))
    return Document(blocks, pictures=findings.pictures, notes=findings.notes)
