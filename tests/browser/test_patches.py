"""Each patch of a private API still does its job. benchmarks/patches.py measures what they gain."""

from playwright.sync_api import expect

from benchmarks.start import SNAPSHOT_STORED

RULES = "games/lantern/"
COUNT_RESTYLES = """
window.restyles = 0;
const options = {subtree: true, attributeFilter: ["data-md-color-switching"]};
new MutationObserver(() => restyles += document.body.hasAttribute("data-md-color-switching"))
  .observe(document, options);
"""


def test_a_snapshot_is_made_and_the_next_visit_starts_from_it(visitor, own_site):
    reader = visitor(own_site).open(RULES)
    assert reader.page.evaluate(SNAPSHOT_STORED, 60_000)
    reader.open(RULES)
    expect(reader.act("new_character", faces="3 4 2 3")).to_contain_text("Grit 7 and Wits 5")
    (worker,) = (each for each in reader.page.workers if each.url.endswith("/worker.js"))
    assert worker.evaluate("performance.getEntriesByName('from snapshot').length") == 1


def test_a_damaged_snapshot_is_thrown_away(visitor, own_site):
    reader = visitor(own_site, errors_expected=True).open(RULES)
    assert reader.page.evaluate(SNAPSHOT_STORED, 60_000)
    reader.page.evaluate("""async () => {
      const cache = await caches.open((await caches.keys())[0]);
      await cache.put((await cache.keys())[0], new Response("damaged"));
    }""")
    reader.open(RULES, "failed").notices.get_by_role("button", name="Retry").click()
    expect(reader.wait().act("new_character", faces="3 4 2 3")).to_contain_text("Grit 7")


def test_the_theme_restyles_for_a_change_of_colours_but_not_while_loading(visitor, own_site):
    reader = visitor(own_site)
    reader.page.add_init_script(COUNT_RESTYLES)
    assert reader.open(RULES).page.evaluate("restyles") == 0
    reader.page.get_by_title("Switch to dark").click()
    reader.page.wait_for_function("restyles > 0")
