import pytest

from rollbook.site.offline import stored_on_request

MB = 1_000_000
ALWAYS = {"index.html": MB, "assets/rollbook/python.wasm": 40 * MB}
PICTURES = [f"games/a/{number}.png" for number in range(10)]


@pytest.mark.parametrize(
    ("page", "expected"),
    [
        (3 * MB, ["book.pdf"]),
        (20 * MB, [*PICTURES, "book.pdf"]),
        (26 * MB, ["games/a/index.html", *PICTURES, "book.pdf"]),
    ],
)
def test_pages_come_before_pictures_and_large_files_always_wait(page, expected):
    sizes = ALWAYS | {"book.pdf": 3 * MB, "games/a/index.html": page} | dict.fromkeys(PICTURES, MB)
    assert stored_on_request(sizes) == expected
