"""Links within a PDF, which lead to a place on a page. In a site they lead to its heading."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping

from rollbook.text.names import heading_id
from rollbook.text.readers.pdf.flow import Prose
from rollbook.text.readers.pdf.page import Destination

# In points, from a destination.
FARTHEST_ABOVE, FARTHEST_BELOW = 12, 60


class Anchors:
    """The ids of a document's headings, for the links that lead to them."""

    def __init__(self, headings: Mapping[Prose, str], destinations: Iterable[Destination]) -> None:
        on_page: dict[int, list[Prose]] = defaultdict(list)
        ids = {heading: heading_id(text) for heading, text in headings.items()}
        counts = Counter(ids.values())
        for linkable in filter(ids.get, headings):
            on_page[linkable.page].append(linkable)
        self.addresses: dict[Destination, str] = {}
        self.own_ids: dict[Prose, str] = {}  # for those whose words another heading has too
        for destination in destinations:
            if heading := _heading_at(destination, on_page[destination.page]):
                id_ = ids[heading]
                if counts[id_] > 1:
                    place = on_page[heading.page].index(heading) + 1
                    id_ = self.own_ids[heading] = f"{id_}-{heading.page:d}-{place}"
                self.addresses[destination] = f"#{id_}"


def _heading_at(destination: Destination, headings: list[Prose]) -> Prose | None:
    """The heading at a place. A link to a whole page leads to the one it names, or its first."""
    if destination.top <= FARTHEST_ABOVE:
        name = _letters(destination.words)
        named = (
            heading
            for heading in headings
            if name == _letters(" ".join(line.piece.text for line in heading.lines))
        )
        return next(named, headings[0] if headings else None)
    distances = {}
    for heading in headings:
        piece = heading.lines[0].piece
        if -FARTHEST_ABOVE < piece.base - destination.top < FARTHEST_BELOW + piece.size:
            aside = abs(heading.lines[0].measure.left - destination.left)
            distances[heading] = abs(piece.top - destination.top) + aside / 4
    return min(distances, key=distances.__getitem__, default=None)


def _letters(text: str) -> str:
    return "".join(filter(str.isalpha, text.casefold()))
