"""A text's own words, which tell a word's hyphen from one that only breaks a line."""

import re

LETTERS = re.compile(r"[^\W\d_]+")
COMPOUND = re.compile(r"(?=\b([^\W\d_]+-[^\W\d_]+))")
BROKEN = re.compile(r"(?<![^\W\d_])([^\W\d_]+)[-\u2010\xad]\n([^\W\d_]+)")


class Spelling:
    """The words and compounds that a text has whole, and whether it hyphenates at all."""

    def __init__(self, text: str) -> None:
        """Learn from a whole text, with "\\n" wherever a line was broken."""
        text = text.casefold()
        breaks = BROKEN.findall(text)
        whole = BROKEN.sub(" ", text)
        self._words = set(LETTERS.findall(whole))
        hyphened = " ".join(word for word in whole.split() if "-" in word)
        self._compounds = set(COMPOUND.findall(hyphened))
        mended = sum(start + end in self._words for start, end in breaks)
        self._hyphenates = mended > len(breaks) / 8 or "\xad\n" in text

    def is_broken(self, before: str, after: str) -> bool:
        """Whether the hyphen that ends `before` is there only because its line ends."""
        match = BROKEN.search(f"{before}\n{after}")
        if not match:
            return False
        if before.endswith("\xad"):
            return True
        start, end = match[1].casefold(), match[2].casefold()
        if f"{start}-{end}" in self._compounds:
            return False
        if start + end in self._words:
            return True
        if match[2][0].isupper() and not match[1].isupper():
            return False
        if start in self._words and end in self._words and min(len(start), len(end)) > 2:
            return before.endswith("\u2010") and self._hyphenates
        return self._hyphenates

    def is_one_word(self, initial: str, rest: str) -> bool:
        """Whether a drop capital starts the next word, and is not one itself as "A" can be."""
        letters = "".join(LETTERS.findall(rest)[:1]).casefold()
        if initial[-1] not in "AIO" or initial[-1].casefold() + letters in self._words:
            return True
        return letters not in self._words
