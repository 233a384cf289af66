"""Where everything goes on a game's pages: headings with their ids, widgets, and links to rules."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rollbook.compiler.chapters import Chapter
from rollbook.compiler.draft import Draft
from rollbook.compiler.headings import headings_in, identified, missing_headings
from rollbook.compiler.layout import Anchor, terms
from rollbook.compiler.passages import Passage, PassageFinder
from rollbook.engine.errors import nearest
from rollbook.engine.model.game import NEW, Widget
from rollbook.text.blocks import Heading, ItemList
from rollbook.text.find.references import id_in


class Outline(NamedTuple):
    passages: Mapping[str, Passage]  # by widget
    headings: Sequence[Mapping[int, Heading]]  # by chapter and block: its own, or one put before it
    links: Mapping[str, str]


def outline(
    draft: Draft,
    chapters: Sequence[Chapter],
    widgets: Mapping[str, Widget],
    anchors: Mapping[str, Anchor],
) -> Outline:
    finder = PassageFinder(chapters)

    def locate(anchor: Anchor) -> Passage:
        passage = finder.around(anchor.spot) if anchor.spot else finder.find(anchor.term)
        if not passage:
            advice = f"Use the text's own words. {nearest(anchor.term, finder.terms)}"
            raise draft.sidecar.error(anchor.place, f'The text never says "{anchor.term}".', advice)
        return passage

    passages = {name: locate(anchor) for name, anchor in anchors.items()}
    wishes: list[dict[int, str]] = [{} for _ in chapters]
    for name, passage in passages.items():
        # One item's mention of a term, or a formula in passing, does not make a block about it.
        listed = isinstance(chapters[passage.chapter].blocks[passage.last], ItemList)
        aside = name in draft.examples or (listed and passage.found_by == "mention")
        aside |= bool(anchors[name].spot) and passage.found_by != "formula"
        if widgets[name].look == "rule" and not aside:
            wishes[passage.chapter].setdefault(passage.first, anchors[name].term)
    headings = [
        _headings(chapter, wished) for chapter, wished in zip(chapters, wishes, strict=True)
    ]
    fragments = [
        _fragments(each, len(c.blocks)) for each, c in zip(headings, chapters, strict=True)
    ]

    def link(passage: Passage, fragment: str = "") -> str:
        fragment = fragment or fragments[passage.chapter][passage.first]
        return f"{chapters[passage.chapter].url}#{fragment}"

    # From the weakest claim on a name's rule to the strongest.
    rules: dict[str, Passage] = {}
    for name in reversed([name for name in passages if name != NEW]):
        rules |= dict.fromkeys(widgets[name].parts, passages[name])
    for name, value in draft.values.items():
        if name not in draft.local and (named := finder.named(value.label)):
            rules[name] = named
    rules |= {name: passages[name] for name in passages if name in widgets[name].show}
    rules |= {name: locate(anchor) for name, anchor in terms(draft, ("fields", "stats")).items()}
    links = {name: link(passage) for name, passage in rules.items()}
    for name in draft.rulings:
        links[name] = (
            link(passages[name], f"rb--{name}") if name in passages else f"rulings/#rb--{name}"
        )
    return Outline(passages, headings, links)


def _headings(chapter: Chapter, wishes: dict[int, str]) -> dict[int, Heading]:
    return identified(headings_in(chapter.blocks) | missing_headings(chapter.blocks, wishes))


def _fragments(headings: Mapping[int, Heading], count: int) -> list[str]:
    """For each block, the id of the heading that it is under."""
    fragments = [""]
    for index in range(count):
        fragments.append(id_in(headings[index].attributes) if index in headings else fragments[-1])
    return fragments[1:]
