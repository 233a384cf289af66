"""Search: what comes first, and how a reader gets there."""

from contextlib import chdir
from pathlib import Path

import pytest
from playwright.sync_api import expect

from rollbook.project.books import read_book
from rollbook.project.discovery import find_games
from rollbook.site.links import term_id
from rollbook.text.find.references import id_in
from rollbook.text.find.terms import Glossary

# The results for each query, from the site's own search worker.
FIND = """async ([queries, page]) => {
  const shell = performance.getEntriesByType("resource").find((e) => /shell.js$/.test(e.name));
  const worker = new Worker(new URL("../search/worker.js", shell.name), {type: "module"});
  const found = [];
  for (const query of queries) {
    worker.postMessage({query, page, most: 20});
    const {data} = await new Promise((resolve) => worker.onmessage = resolve);
    found.push(data.results.map((result) => result.url));
  }
  worker.terminate();
  return found;
}"""


@pytest.fixture(scope="module")
def find(browser, pages, site):
    """Searches the site's own pages, or those given."""
    page = browser.new_page(service_workers="block")
    page.goto(pages.url(site))

    def search(queries, start="", within=None):
        page.unroute_all()
        if within:
            page.route("**/search-passages.json", lambda route: route.fulfill(json=within))
        return page.evaluate(FIND, [queries, start])

    yield search
    page.close()


@pytest.fixture(scope="module")
def rules():
    """The name and address of each heading and defined term, by the compiler's own account."""
    with chdir(Path(__file__).parents[2]):
        books = {id_: read_book(source) for id_, source in find_games().items()}
    found = []
    for id_, book in books.items():
        urls = [f"games/{id_}/{chapter.url}" for chapter in book.chapters]
        for url, headings in zip(urls, book.outline.headings, strict=True):
            found += [(each.text, f"{url}#{id_in(each.attributes)}") for each in headings.values()]
        for each in Glossary(chapter.blocks for chapter in book.chapters).definitions.values():
            found.append((each.term, f"{urls[each.chapter]}#{term_id(each.term)}"))
    return found


def test_every_heading_and_term_puts_a_rule_of_that_name_first(find, rules):
    assert len(rules) > 100
    names = [name for name, _ in rules]
    named = {(name.lower(), url) for name, url in rules}
    firsts = zip(names, find(names), strict=True)
    assert [(name, urls[:1]) for name, urls in firsts if (name.lower(), urls[0]) not in named] == []


def test_in_its_own_game_every_heading_and_term_comes_first(find, rules):
    for game in {url.split("/")[1] for _, url in rules}:
        own = [(name.lower(), url) for name, url in rules if url.split("/")[1] == game]
        firsts = zip(own, find([name for name, _ in own], f"games/{game}/sheet/"), strict=True)
        assert [name for (name, _), urls in firsts if (name, urls[0]) not in own] == []


@pytest.mark.parametrize(
    ("query", "first"),
    [
        *[
            (each, "games/verse/#bleed")
            for each in ("bleeding", "bleeds", "first aid", "stabilize")
        ],
        ("KO", "games/aspects/#term--knockout-ko"),
        ("HD", "games/verse/#health-pool"),
        ("3d6", "games/"),
    ],
)
def test_what_a_player_would_type_finds_the_rule(find, query, first):
    assert find([query])[0][0].startswith(first)


def page_of(url, *passages):
    listed = [[kind, name, name, [], text] for kind, name, text in passages]
    return {"url": url, "game": url if url.startswith("games/") else "", "passages": listed}


def test_names_come_before_mentions_this_game_before_others_and_the_manual_last(find):
    site = [
        page_of("guide/", ("heading", "Fog", "Fog."), ("heading", "Tips", "Fog, fog, fog.")),
        page_of("games/far/", ("heading", "Fog", ""), ("heading", "Moor", "Fog, fog, fog.")),
        page_of(
            "games/near/",
            ("heading", "Night", "A long night, with some fog."),
            ("heading", "Fogbank", "Fog, fog."),
            ("row", "Fog", ""),
            ("term", "Fogs", ""),
        ),
    ]
    named = ["games/near/#Fog", "games/near/#Fogs", "games/far/#Fog", "games/near/#Fogbank"]
    mentions = ["games/near/#Night", "games/far/#Moor"]
    assert find(["fog"], "games/near/", site) == [[*named, *mentions, "guide/#Fog", "guide/#Tips"]]
    assert find(["fog"], "", site)[0].index("guide/#Fog") == len(named)


def test_a_half_typed_name_comes_before_a_longer_one(find):
    passages = [("heading", "Wand of Frosts", "Frost, frost."), ("heading", "Frost", "")]
    assert find(["fros"], "", [page_of("games/a/", *passages)])[0][0] == "games/a/#Frost"


@pytest.mark.parametrize(
    ("query", "text", "is_found"),
    [
        ("paralysed", "It paralyzes.", True),
        ("armour", "Armor", True),
        ("wolves", "A wolf.", True),
        ("epee", "An Épée.", True),
        ("thiefs' kit", "A thief’s kit.", True),
        ("climbi", "Climbing", True),
        ("poisen", "Poison", True),
        ("d20", "Roll 1d20+2.", True),
        ("1d10", "Roll 1d100.", False),
        ("3d6", "Roll 2d6 or 3d8.", False),
        ("(*", "Anything (*).", False),
    ],
)
def test_which_words_match(find, query, text, is_found):
    site = [page_of("games/one/", ("heading", "Rule", text))]
    assert find([query], "", site) == [["games/one/#Rule"] * is_found]


def test_nothing_is_fetched_until_search_opens_and_keys_alone_reach_the_rule(reader):
    page, asked = reader.page, []
    page.on("request", lambda request: "search" in request.url and asked.append(request.url))
    reader.open()
    assert not asked
    page.keyboard.type("/burrow speed\n")  # All before the index has come.
    expect(page.locator("#burrow-speed")).to_be_in_viewport()
    page.keyboard.type("/speed")
    results = page.locator(".rb-search-results a")
    expect(results.filter(has_text="Fly Speed").first).to_be_visible()
    expect(results.first.locator("strong mark")).to_have_text("Speed")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("ArrowDown")
    expect(results.nth(1)).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_be_hidden()


def test_on_a_phone_a_result_leads_to_its_section_from_any_page(phone):
    page = phone.open().page
    for query, section in (("burrow", "#burrow-speed"), ("bleeds", "#bleed")):
        page.get_by_role("button", name="Search").tap()
        page.get_by_role("textbox", name="Search").fill(query)
        page.locator(f".rb-search-results a[href$='{section}']").tap()
        expect(page.locator(section)).to_be_in_viewport()
        expect(page.get_by_role("dialog")).to_be_hidden()


def test_text_stays_text_and_a_long_list_comes_in_parts(reader):
    tag = "<img src=x onerror=alert(1)>"
    site = [page_of("games/one/", *[("row", f"Trap {n} {tag}", tag) for n in range(25)])]
    reader.page.context.route("**/search-passages.json", lambda route: route.fulfill(json=site))
    reader.open().page.keyboard.type("/trap")
    results = reader.page.locator(".rb-search-results li")
    expect(results).to_have_count(20)
    expect(results.first.locator("strong")).to_contain_text(tag)
    expect(results.first.locator("span")).to_have_text(tag)
    reader.press("More results")
    expect(results).to_have_count(25)


def test_a_failure_to_load_is_said_and_the_next_key_tries_again(visitor, site):
    reader = visitor(site, errors_expected=True).open()
    reader.page.context.route("**/search-passages.json", lambda route: route.abort(), times=1)
    reader.press("Search")
    expect(reader.page.get_by_role("dialog")).to_contain_text("could not be loaded")
    reader.page.keyboard.type("burrow")
    expect(reader.page.get_by_role("dialog")).to_contain_text("Burrow Speed")
