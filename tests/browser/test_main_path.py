import json
import re
import threading

import pytest
from playwright.sync_api import expect

from rollbook.engine.requests.handle import handle
from rollbook.project.books import read_book
from rollbook.project.discovery import find_games

EDITS = {
    "planar": ({"stamina": 4, "intuition": 5}, "time", "4"),
    "verse": ({"strength": 13, "dexterity": 10, "constitution": 11}, "run_speed", "30"),
    "aspects": ({"resilience": -2}, "endurance", "18"),
    "exterminis": ({"speed": 7, "level": 9}, "health_dice", "5"),
}


@pytest.mark.parametrize("game", EDITS)
def test_each_game_rolls_recomputes_and_survives_a_reload(reader, game):
    values, stat, expected = EDITS[game]
    reader.open(f"games/{game}/")
    expect(reader.widget("dock").locator("summary")).to_contain_text("Sample")
    reader.widget("new_character").get_by_role("button").first.click()
    expect(reader.page.get_by_label("Name", exact=True)).to_have_value("Character 1")
    expect(reader.page.locator("article")).not_to_contain_text("Sample")
    for field, value in values.items():
        reader.field(field).fill(str(value))
    expect(reader.stat(stat)).to_have_text(expected)
    expect(reader.open(f"games/{game}/").stat(stat)).to_have_text(expected)


def test_the_home_page_rolls_a_character_that_the_game_then_has(reader):
    cards = reader.open().widget("card")
    expect(cards).to_have_count(4)
    cards.nth(3).get_by_role("button").first.click()
    expect(cards.nth(3)).to_contain_text("Character 1")
    cards.nth(3).get_by_role("link", name="Sheet").click()
    expect(reader.page.get_by_label("Name", exact=True)).to_have_value("Character 1")


def test_pages_read_well_without_javascript(visitor, site):
    reader = visitor(site, java_script_enabled=False)
    reader.page.goto(reader.home + "games/verse/")
    reader.widget("new_character").locator(".rb-fold > summary").click()
    scores = sum(int(reader.field(name).input_value()) for name in EDITS["verse"][0])
    assert reader.stat("run_speed").inner_text() == str(scores - scores % 5)


def test_instant_navigation_keeps_one_worker_and_one_roll_a_click(reader):
    page, workers = reader.page, []
    page.on("worker", lambda worker: worker.url.endswith("/worker.js") and workers.append(worker))
    reader.open("games/verse/")
    for tab in ("Play", "Rules", "Roster", "Rules"):
        reader.turn_to(tab)
    reader.wait().act("new_character")
    page.locator("button[data-dice]").first.click()
    expect(page.locator(".rb-inline .rb-throw")).to_have_count(1)
    expect(page.locator("#rb-switch option")).to_have_text(["Character 1"])
    assert len(workers) == 1


def test_a_link_within_the_page_and_back_keep_inputs_and_results(courier):
    result, page = courier.act("take_a_test", faces="13", target=20), courier.page
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    page.locator(".md-sidebar--secondary").get_by_role("link", name="Fights").click()
    expect(page.get_by_role("heading", name="Fights")).to_be_in_viewport()
    page.go_back()
    courier.settle()
    assert page.url not in fetched
    expect(result).to_contain_text("20 against 20")
    expect(courier.field("take_a_test.target")).to_have_value("20")
    courier.turn_to("Play")
    page.go_back()
    expect(page.locator(".rb-tabs [aria-current]")).to_have_text("Rules")


@pytest.mark.parametrize(("typed", "sentence"), [("lots", "whole number"), ("-3", "below 0")])
def test_a_bad_value_gets_a_sentence_and_changes_nothing(courier, typed, sentence):
    courier.field("grit").fill(typed)
    expect(courier.field("grit")).to_have_accessible_description(re.compile(sentence))
    expect(courier.stat("stamina")).to_have_text("13")
    expect(courier.open("games/lantern/").field("grit")).to_have_value("7")


def test_keystrokes_on_the_way_to_a_value_leave_no_trace(courier):
    expect(courier.act("lose_stamina_left", amount=1)).to_contain_text("13 to 12")
    courier.field("grit").select_text()
    courier.field("grit").press_sequentially("10", delay=100)  # Grit 1 would cap Stamina at 7.
    expect(courier.stat("stamina")).to_have_text("16")
    expect(courier.field("stamina_left")).to_have_value("12")
    courier.field("grit").press_sequentially("x")
    expect(courier.stat("stamina")).to_have_text("13")


def test_enter_in_a_field_presses_no_button(courier):
    courier.field("grit").press("Enter")
    courier.field("wits").fill("9")
    expect(courier.stat("guard")).to_have_text("9")
    expect(courier.page.locator("#rb-switch option")).to_have_count(1)


def test_what_is_done_while_python_loads_is_carried_out(visitor, own_site, pages):
    release = pages.held[".wasm"] = threading.Event()
    reader = visitor(own_site).open("games/lantern/", "loading")
    reader.act("new_character", faces="1 1 6 6")
    reader.field("grit").fill("11")
    release.set()
    expect(reader.stat("guard")).to_have_text("12")
    expect(reader.stat("stamina")).to_have_text("17")


def test_the_sample_is_never_taken_for_the_readers_own(courier, pages):
    courier.page.context.new_cdp_session(courier.page).send("Network.clearBrowserCache")
    release = pages.held[".wasm"] = threading.Event()
    courier.open("games/lantern/", "loading")
    expect(courier.widget("dock").locator("summary")).to_contain_text("Sample")
    release.set()
    expect(courier.wait().widget("dock").locator("summary")).not_to_contain_text("Sample")


@pytest.mark.parametrize("blocked", [".wasm", ".bin", "/worker.js", "pyodide.asm.mjs"])
def test_when_python_cannot_start_the_page_says_so_and_can_retry(visitor, own_site, pages, blocked):
    pages.blocked.add(blocked)
    reader = visitor(own_site, errors_expected=True).open("games/lantern/", "failed")
    expect(reader.notices).to_contain_text("could not start")
    expect(reader.stat("guard")).not_to_be_empty()
    reader.field("grit").fill("20")
    pages.blocked.clear()
    reader.notices.get_by_role("button", name="Retry").click()
    expect(reader.wait().stat("stamina")).to_have_text("26")


@pytest.mark.parametrize(
    ("action", "message"),
    [("fail", "ZeroDivisionError"), ("spin", "took too long"), ("recurse", "othing was changed")],
)
def test_after_a_calculator_goes_wrong_the_next_request_works(visitor, own_site, action, message):
    reader = visitor(own_site, errors_expected=action == "recurse").open("games/trouble/")
    expect(reader.act(action)).to_contain_text(message)
    expect(reader.act("average")).to_contain_text("The median is 3.")


def test_two_hundred_quick_edits_end_in_the_right_state(courier):
    courier.page.evaluate("""() => {
      for (let value = 1; value <= 200; value++) {
        const control = document.querySelector(`[name=${value % 2 ? "grit" : "wits"}]`);
        control.value = value;
        control.dispatchEvent(new Event("input", {bubbles: true}));
      }
    }""")
    expect(courier.stat("guard")).to_have_text("200")
    expect(courier.field("grit")).to_have_value("199")
    expect(courier.open("games/lantern/").stat("stamina")).to_have_text("205")


def test_cpython_and_pyodide_give_the_same_answers(visitor, pages, site, monkeypatch):
    """Every action of every game, with every widget drawn, through the site's own worker."""
    monkeypatch.chdir(pages.sites[site].parent)
    requests, expected = [], []

    def both(request, game=None):
        requests.append(request)
        expected.append(json.loads(json.dumps(handle(json.loads(json.dumps(request)), game))))
        return expected[-1]

    for expression in ("4d6kh3", "10d10!!kh5", "d66+4dF/3", "1000d6", "2d"):
        both({"do": {"command": "roll", "expression": expression}, "seed": "é 1"})
        both({"do": {"command": "odds", "expression": expression, "fractions": True}})
    for source in find_games().values():
        game = read_book(source).game
        base = {"game": game.id, "id": "x", "seed": 7}
        party = both({**base, "do": {"command": "batch"}}, game)["saves"]
        base |= {"character": party[0], "party": party}
        both({**base, "widgets": list(game.widgets)}, game)
        for action in game.actions:
            both({**base, "do": {"command": "act", "action": action}, "widgets": ["dock"]}, game)
        for command in ("export_csv", "copy_text", "export_one"):
            both({**base, "do": {"command": command}}, game)
    pages.sent.clear()
    reader = visitor(site, seeded=False).open()
    answers = reader.page.evaluate(
        """async (requests) => {
          const entry = await (await fetch("assets/rollbook/rollbook.js")).text();
          const bundles = JSON.parse(entry.match(/{".*}/)[0]);
          const answers = [];
          for (const request of JSON.parse(requests)) {
            rollbookWorker.postMessage({request, bundle: bundles[request.game]});
            answers.push(await new Promise((resolve) => {
              rollbookWorker.onmessage = ({data}) => "running" in data || resolve(data.answer);
            }).then(JSON.parse));
          }
          return JSON.stringify(answers);
        }""",
        json.dumps(requests),
    )
    for request, answer, wanted in zip(requests, json.loads(answers), expected, strict=True):
        assert answer == wanted, request.get("do")
    assert not [path for path, _ in pages.sent if path.endswith("python_stdlib.zip")]
