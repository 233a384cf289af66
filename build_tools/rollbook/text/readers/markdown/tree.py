"""From markdown-it's tree of blocks to ours."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from textwrap import dedent

from markdown_it.tree import SyntaxTreeNode as Node

from rollbook.text.blocks import (
    TASKS,
    Block,
    Box,
    Contents,
    Divider,
    Footnote,
    Formula,
    Item,
    ItemList,
    Paragraph,
)
from rollbook.text.phrases import styled_term
from rollbook.text.readers.markdown import boxes
from rollbook.text.readers.markdown.block_attributes import with_anchor, with_attributes
from rollbook.text.readers.markdown.elements import element_blocks
from rollbook.text.readers.markdown.leaves import Leaves
from rollbook.text.readers.markdown.open_boxes import OpenBox, brew_box, colon_box
from rollbook.text.readers.markdown.parser import MAX_LEVEL, markdown_parser
from rollbook.text.readers.markdown.reading import MAX_DEPTH, Reading, TooDeep
from rollbook.text.readers.markdown.spans import from_tokens
from rollbook.text.spans import cut, spans_in, stripped


def document_blocks(source: str, reading: Reading) -> list[Block]:
    """Footnotes come last, numbered in the order in which the text refers to them."""
    reading.env["is_homebrewery"] = reading.is_homebrewery
    defined: list[tuple[int, str, list[Block]]] = []
    blocks = _Tree(reading, defined).read(source, 0, True)
    notes = [Footnote(line, reading.footnote(key), tuple(held)) for line, key, held in defined]
    for line, label, tokens in reading.inline_footnotes:
        notes.append(Footnote(line, label, (Paragraph(line, from_tokens(tokens, line, reading)),)))
    return [*blocks, *sorted(notes, key=lambda note: int(note.label))]


class _Tree:
    """Reads one source: the file's, or what an HTML element or a fence in it holds."""

    def __init__(
        self,
        reading: Reading,
        footnotes: list[tuple[int, str, list[Block]]],
        first_row: int = 0,
        depth: int = 0,
    ) -> None:
        self._reading, self._footnotes = reading, footnotes
        self._first_row, self._depth = first_row, depth
        self._leaves = Leaves(reading)

    def read(self, source: str, row: int, indented_code: bool) -> list[Block]:
        """The blocks of a source that starts on this row of the file's."""
        parser = markdown_parser(indented_code)
        tokens = parser.block.parse(source, parser, self._reading.env, []) or []
        # Past its limit, markdown-it drops the text without a word.
        if deep := next((t.map for t in tokens if t.map and t.level >= MAX_LEVEL - 2), None):
            raise TooDeep(self._reading.line(row + deep[0]))
        inner = _Tree(self._reading, self._footnotes, row, self._depth)
        return inner._blocks(Node(tokens).children)

    def _blocks(self, nodes: Sequence[Node]) -> list[Block]:
        """Sibling nodes. The marker lines among them make boxes, and change their neighbours."""
        stack = [OpenBox(0, [], list)]
        waiting = ""  # attributes for the next block
        for node in nodes:
            line, blocks = self._line(node), stack[-1].blocks
            self._depth += len(stack)
            if self._depth > MAX_DEPTH:
                raise TooDeep(line)
            made = self._node(node, line, blocks[-1] if blocks else None)
            self._depth -= len(stack)
            if made and waiting:
                made[0], waiting = with_attributes(made[0], waiting), ""
            blocks += made
            match node.type:
                case "attributes" if blocks and node.meta["touches_above"]:
                    blocks[-1] = with_attributes(blocks[-1], node.meta["groups"][0].strip())
                case "attributes":
                    waiting = node.meta["groups"][0].strip()
                case "block_id" if blocks:
                    blocks[-1] = with_anchor(blocks[-1], node.meta["groups"][0])
                case "box_start":
                    stack.append(colon_box(node.meta["groups"][0], line, self._reading))
                case "brew_start":
                    stack.append(brew_box(node.meta["groups"][0], line, self._reading))
                case "box_end" if len(stack) > 1:
                    box = stack.pop()
                    stack[-1].blocks.extend(box.close(box.blocks))
        while len(stack) > 1:
            box = stack.pop()
            self._reading.note(box.line, "This box is never closed, so it is read as plain text.")
            stack[-1].blocks.extend(box.blocks)
        return stack[0].blocks

    def _node(self, node: Node, line: int, before: Block | None) -> list[Block]:
        leaves = self._leaves
        match node.type:
            case "paragraph":
                return leaves.paragraph(node.children[0].content, line, before)
            case "heading":
                return leaves.heading(node.children[0].content, int(node.tag[1]), line)
            case "tight_heading":
                signs, text = node.meta["groups"]
                return leaves.heading(text.rstrip("# "), len(signs), line)
            case "brew_definition" | "abbreviation":
                term, meaning = node.meta["groups"]
                colon = ":" if node.type == "abbreviation" else ""
                return leaves.definition(term + colon, meaning, line)
            case "table":
                return leaves.table(line, **node.meta)
            case "bullet_list" | "ordered_list":
                return [ItemList(line, tuple(self._items(node)))]
            case "blockquote":
                return [self._quotation(node, line)]
            case "admonition":
                return [self._admonition(node, line)]
            case "dl":
                return self._definitions(node)
            case "fence" if node.info.startswith("ad-"):
                return [self._fenced_box(node, line)]
            case "fence":
                return leaves.code(node.content, node.info, line)
            case "code_block":
                return leaves.code(dedent(node.content), "", line)
            case "element":
                return element_blocks(node.content, self._row(node), self._reading, self.read)
            case "after_element":
                return self.read(node.content, self._row(node), False)
            case "footnote_reference":
                self._footnotes.append((line, node.meta["label"], self._blocks(node.children)))
            case "hr" if not (self._reading.is_homebrewery and _opens_stat_block(node)):
                return [Divider(line)]
            case "contents":
                return [Contents(line)]
        return []

    def _row(self, node: Node) -> int:
        return self._first_row + (node.map[0] if node.map else 0)

    def _line(self, node: Node) -> int:
        return self._reading.line(self._row(node))

    def _items(self, node: Node) -> Iterator[Item]:
        """A list's items, each followed by those of the list that ends it, one level deeper."""
        for number, child in enumerate(node.children, int(node.attrs.get("start", 1))):
            item = Item(self._line(child), "", marker=f"{number}." if node.tag == "ol" else "")
            if "checked" in child.meta:
                item = replace(item, marker=TASKS["x" if child.meta["checked"] else " "])
            held = self._blocks(child.children)
            if held and isinstance(held[0], Paragraph | Formula):
                item = _with_text(item, held[0])
                del held[0]
            below: list[Item] = []
            if held and isinstance(held[-1], ItemList):
                below = [replace(each, depth=each.depth + 1) for each in held[-1].items]
                del held[-1]
            yield from (replace(item, children=tuple(held)), *below)

    def _quotation(self, node: Node, line: int) -> Box:
        first = node.children[0] if node.children else None
        inline = first.children[0].token if first and first.type == "paragraph" else None
        if not (inline and (callout := boxes.CALLOUT.match(inline.content))):
            return Box(line, tuple(self._blocks(node.children)))
        inline.content = inline.content[callout.end() :]
        name, fold, title = callout.groups()
        title = self._leaves.text(title, line) or name.capitalize()
        return boxes.callout(line, self._blocks(node.children), name, title, fold)

    def _admonition(self, node: Node, line: int) -> Block:
        name, _, quoted = node.info.strip().partition('"')
        children = self._blocks(node.children)
        if not (children or quoted):  # "??? Nobody knows."
            return Paragraph(line, self._leaves.text(node.markup + node.info, line))
        words = re.sub(r"(?: +(?:inline|end))+$", "", name)
        source = quoted.removesuffix('"') if quoted else words[:1].upper() + words[1:]
        title = self._leaves.text(source, line)
        if node.markup != "!!!":
            return boxes.callout(line, children, node.meta["tag"], title, node.markup[3:] or "-")
        kind = " ".join(re.findall(r"[\w-]+", name.lower()))
        return Box(line, tuple(children), kind or "note", title)

    def _fenced_box(self, node: Node, line: int) -> Box:
        """Obsidian's Admonition plugin has its settings in the first lines of a fence."""
        lines, settings = node.content.split("\n"), {}
        while lines and (setting := re.match(r"(title|collapse|icon|color):(.*)", lines[0])):
            settings[setting[1]] = setting[2].strip()
            del lines[0]
        name = node.info.split()[0].removeprefix("ad-")
        title = self._leaves.text(settings.get("title", name.capitalize()), line)
        children = self.read("\n".join(lines), self._row(node) + 1 + len(settings), True)
        return boxes.callout(line, children, name, title)

    def _definitions(self, node: Node) -> list[Block]:
        """A box for each term of a definition list, which holds all its meanings."""
        terms: list[tuple[int, str, list[Block]]] = []
        for child in node.children:
            if child.type == "dt":
                line = self._line(child)
                terms.append((line, self._leaves.text(child.children[0].content, line), []))
            elif terms:
                terms[-1][2].extend(self._blocks(child.children))
        return [Box(line, tuple(held), "definition", term) for line, term, held in terms]


def _with_text(item: Item, first: Paragraph | Formula) -> Item:
    """The item with its first paragraph for its text, and any marker that our writer put there."""
    text, spans = first.text, spans_in(first.text)
    if spans and spans[0].start == 0 and spans[0].target == '<span class="rb-marker">':
        item = replace(item, marker=text[: spans[0].end])
        text = stripped(cut(text, spans[0].end))
    return replace(item, text=text, term=styled_term(text), attributes=first.attributes)


def _opens_stat_block(divider: Node) -> bool:
    """Whether a divider is one of those above a stat block, in the first Homebrewery."""
    below = divider.next_sibling
    if below and below.type == "hr":
        below = below.next_sibling
    return bool(below and below.type == "blockquote")
