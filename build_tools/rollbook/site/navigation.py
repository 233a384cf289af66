"""A game's chapters as a tree: for the site's navigation, and for lists of contents."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from rollbook.compiler.chapters import Chapter

# Every page repeats its siblings in the navigation, so a long run of them is folded in parts.
LONGEST_RUN = 40


@dataclass
class Branch:
    """A chapter, a section of chapters, or a section with a chapter that opens it."""

    title: str
    chapter: int | None = None
    children: list["Branch"] = field(default_factory=list)

    def walk(self) -> Iterator["Branch"]:
        yield self
        for child in self.children:
            yield from child.walk()


def tree_of(chapters: Sequence[Chapter]) -> Branch:
    root = Branch("")
    for number, chapter in enumerate(chapters):
        section, is_new = root, False
        for title in chapter.trail:
            last = section.children[-1] if section.children else None
            is_new = not last or last.title != title
            if is_new:
                section.children.append(Branch(title))
            section = section.children[-1]
        if is_new and section.title == chapter.title:
            section.chapter = number
        else:
            section.children.append(Branch(chapter.title, number))
    return root


def nav_entries(section: Branch, files: Sequence[str]) -> list[dict[str, Any]]:
    """What is in a section, as MkDocs' nav has it. `files` has each chapter's."""
    entries: list[dict[str, Any]] = [
        {child.title: nav_entries(child, files) if child.children else files[child.chapter or 0]}
        for child in section.children
    ]
    if len(entries) > LONGEST_RUN:
        size = max(round(len(entries) ** 0.5), LONGEST_RUN // 2)
        runs = [entries[start : start + size] for start in range(0, len(entries), size)]
        entries = [{f"{next(iter(run[0]))} – {next(iter(run[-1]))}": run} for run in runs]
    own = [] if section.chapter is None else [{section.title: files[section.chapter]}]
    return [*own, *entries]


def contents_entries(section: Branch, chapters: Sequence[Chapter]) -> list[dict[str, Any]]:
    """What is in a section, as the page's contents.js reads it."""
    entries = []
    for child in section.children:
        entry: dict[str, Any] = {"title": child.title}
        if child.chapter is not None:
            entry["url"] = chapters[child.chapter].url
        if child.children:
            entry["children"] = contents_entries(child, chapters)
        entries.append(entry)
    return entries
