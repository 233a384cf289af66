"""What an HTML element does to the words inside it."""

from typing import NamedTuple

from bs4 import Tag

from rollbook.text.readers.decoding import tidy
from rollbook.text.readers.formatted.addresses import link
from rollbook.text.readers.formatted.parts import Markup, Run
from rollbook.text.readers.html.css import Declarations, type_within
from rollbook.text.readers.typography import Type

MARKUP: dict[tuple[str, str], Markup] = {
    ("text-decoration", "line-through"): ("strike", ""),
    ("vertical-align", "super"): ("html", "<sup>"),
    ("vertical-align", "sub"): ("html", "<sub>"),
}


class Setting(NamedTuple):
    """What an element passes on to all that is in it."""

    type: Type = Type(12)
    markup: tuple[Markup, ...] = ()


def setting_within(tag: Tag, css: Declarations, outer: Setting) -> Setting:
    markup = [each for (name, value), each in MARKUP.items() if value in css.get(name, "")]
    if tag.name == "a":
        markup += link(str(tag.get("href", "")))
    elif tag.name in ("code", "kbd", "samp"):
        markup.append(("code", ""))
    elif tag.name == "mark":
        markup.append(("html", "<mark>"))
    if not (css or markup):
        return outer
    type_, markup = type_within(outer.type, css), [*outer.markup, *markup]
    if any(style == "link" for style, _ in markup):
        type_ = type_._replace(underlined=False)
    return Setting(type_, tuple(dict.fromkeys(markup)))


def own_run(tag: Tag, css: Declarations, setting: Setting) -> Run | None:
    """The run that an element stands for, if it is not there for the words inside it."""
    if tag.name == "br":
        return Run("\n", setting.type)
    if tag.name == "img":
        words = tidy(str(tag.get("alt", "")))
        if source := str(tag.get("src", "")).strip():
            return Run(words, setting.type, (*setting.markup, ("picture", source)))
        return Run(words, *setting)
    # Word saves tabs as spaces, and its bullets as letters in a font of symbols.
    if "mso-tab-count" in css:
        return Run("\t", setting.type)
    if css.get("mso-list") == "ignore":
        marker = tag.get_text().strip()
        return Run("•\t" if len(marker) < 2 and not marker.isdigit() else f"{marker}\t", *setting)
    return None
