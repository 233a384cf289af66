from hypothesis import given, settings
from hypothesis import strategies as st

from rollbook.site.search.passages import passages_in


def cut(article):
    page = f"<nav>Menu</nav><article class='md-content__inner'>{article}</article>Foot"
    return [(each.kind, each.name, each.id, each.trail, each.text) for each in passages_in(page)]


def test_each_heading_has_its_own_text_and_the_headings_above_it():
    assert cut(
        '<h1 id="a">Sea<a class="headerlink">¶</a></h1><p>Salt &amp; <em>sp</em>ray.</p>'
        '<h3 id="b">Oars</h3><ul><li>One</li><li>Two</li></ul>'
        '<div><h2 id="c">Sails</h2></div><p>Roll <button data-dice>2d6</button>.</p>'
    ) == [
        ("heading", "Sea", "a", [], "Salt & spray."),
        ("heading", "Oars", "b", ["Sea"], "One Two"),
        ("heading", "Sails", "c", ["Sea"], "Roll 2d6."),
    ]


def test_a_definition_is_a_passage_of_its_own():
    assert cut(
        '<h1 id="a">Sea</h1><p><strong><dfn id="keel">Keel</dfn></strong>: The spine.</p>'
        "<dl><dt>Bow</dt><dd>The front.</dd><dt>Stern</dt><dd>The back.</dd></dl><p>Ahoy.</p>"
    ) == [
        ("heading", "Sea", "a", [], "Ahoy."),
        ("term", "Keel", "keel", ["Sea"], "The spine."),
        ("term", "Bow", "a", ["Sea"], "The front."),
        ("term", "Stern", "a", ["Sea"], "The back."),
    ]


def test_a_row_is_named_by_its_first_cell_of_words():
    assert cut(
        '<h1 id="a">Gear</h1><table><tr><th>No.</th><th>Name</th></tr>'
        '<tr id="gaff"><td>1</td><td>Gaff</td><td>1d6</td></tr>'
        "<tr><td>2</td><td>3 hooks</td></tr></table>"
    ) == [
        ("heading", "Gear", "a", [], "No. Name 2 3 hooks"),
        ("row", "Gaff", "gaff", ["Gear"], "1 1d6"),
    ]


def test_a_record_is_reached_by_its_anchor_and_named_without_its_buttons():
    assert cut(
        '<ul><li><span id="net" data-passage="net"></span>Cast net (d4, bulky)</li></ul>'
        '<table><tr><td><span id="eel" data-passage="eel"></span>Eel <button>Add</button></td>'
        "<td>3</td></tr></table>"
    ) == [("term", "Cast net", "net", [], "Cast net (d4, bulky)"), ("row", "Eel", "eel", [], "3")]


def test_an_abbreviation_is_found_where_it_follows_its_words():
    found = cut('<h1 id="a">Fuel</h1><p>Wait. Roll a Fuel Die (FD) now. Ask the boss (GM).</p>')
    assert found[1:] == [
        ("abbreviation", "Fuel Die (FD)", "a", ["Fuel"], "Roll a Fuel Die (FD) now")
    ]


def test_what_is_excluded_or_unseen_is_left_out():
    assert cut(
        '<h1 id="a">Sea</h1><form data-search-exclude><h2>Box</h2>Sample</form>Calm.'
        "<script>code</script><!-- note --><p hidden>Unseen</p>"
        '<h2 data-search-exclude>Secret</h2>Reef.<h3>Deeper</h3><dl><dt>Wreck</dt></dl><h2 id="b">'
        "Port</h2>"
    ) == [("heading", "Sea", "a", [], "Calm."), ("heading", "Port", "b", ["Sea"], "")]


def test_a_page_that_the_theme_did_not_make_has_none():
    assert passages_in("<article><h1>Handout</h1></article>") == []


TAGS = ["<h2>", "</h2>", "<p>", "<dfn>", "</dfn>", "<dl><dt>", "<dd>", "<table><tr><td>", "<td>"]


@settings(derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(TAGS), max_size=12))
def test_no_word_is_lost_or_read_twice_however_the_tags_fall(tags):
    found = cut("".join(f"{tag} w{number} " for number, tag in enumerate(tags)))
    words = [word for _, name, _, _, text in found for word in f"{name} {text}".split()]
    assert sorted(words) == sorted(f"w{number}" for number in range(len(tags)))
