"""Titles for a book and its pages, where only a file's or a folder's name is sure."""

import re

from rollbook.text.names import label_for

NO_VOWEL = re.compile(r"\b(?!(?:Mrs?|Ms|Dr|St|Mt|Vs)\b)[B-DF-HJ-NP-TV-XZ][b-df-hj-np-tv-xz]{1,4}\b")
WORD = re.compile(r"[^\W_]+")
BETWEEN_LETTERS = r"\W*"
HOST = re.compile(r"(?i)\.git(?:hub|lab)\.io$")


def title_for(name: str) -> str:
    """A file's name for readers. A short word with no vowel is an abbreviation: "NPCs"."""
    label = label_for(name)
    if not name.islower():
        return label
    return NO_VOWEL.sub(lambda word: re.sub(r"(?<=..)S$", "s", word[0].upper()), label)


def book_title(name: str, first_page: str) -> str:
    """A folder's name for readers, as the title of its first page spells it, if that does.

    Under "Tales of the Fen", both "talesofthefen.github.io" and "TotF" are that title.
    """
    name = HOST.sub("", name)
    letters = "".join(WORD.findall(name))
    initials = "".join(word[0] for word in WORD.findall(first_page))
    if len(letters) > 2 and letters.casefold() == initials.casefold():
        return first_page
    found = re.search(rf"(?i)\b{BETWEEN_LETTERS.join(letters)}\b(?:(?<=\.\w)\.)?", first_page)
    is_in_mixed_case = found and found[0] not in (found[0].lower(), found[0].upper())
    return found[0] if found and is_in_mixed_case else title_for(name)
