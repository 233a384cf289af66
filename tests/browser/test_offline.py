import shutil

import pytest
from playwright.sync_api import expect

RULES = "games/lantern/"


def stored(reader):
    expect(reader.page.locator("[data-offline]").first).to_contain_text("ready to use offline")
    return reader


@pytest.fixture
def redeploy(starter, tmp_path, publish):
    """Publishes a site, and gives its path and a function that publishes a changed one there."""
    folder = shutil.copytree(starter, tmp_path / "site")
    path = publish(folder, f"/{tmp_path.name}/")

    def again():
        text = folder / "rules/lantern.txt"
        text.write_text(text.read_text().replace("Grit + 6", "Grit + 100"))
        publish(folder, path)

    return path, again


def site_caches(reader):
    return [name for name in reader.page.evaluate("caches.keys()") if name.startswith("rollbook:")]


def shown(reader):
    """What the page's text adds to Grit, and what its calculator adds."""
    reader.field("grit").fill("1")
    expect(reader.widget("stamina")).to_contain_text("1 + ")
    text = reader.page.locator(".rb-formula").first.inner_text()
    return int(text.split()[-1]), int(reader.stat("stamina").inner_text()) - 1


def test_after_one_visit_the_whole_site_works_with_no_network(visitor, site, pages):
    reader = stored(visitor(site, service_workers="allow").open())
    session = reader.page.context.new_cdp_session(reader.page)
    assert session.send("Page.getAppManifest")["errors"] == []
    errors = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert [error for error in errors if error["errorId"] != "in-incognito"] == []
    session.send("Network.clearBrowserCache")
    pages.blocked.add("")
    reader.open("games/verse/").field("strength").fill("19")
    expect(reader.stat("carrying_capacity")).to_have_text("190")
    reader.page.get_by_role("textbox", name="Search").press_sequentially("akasha")
    expect(reader.page.locator(".md-search-result__list")).to_contain_text("spell points")


def test_a_redeploy_comes_whole_and_without_the_runtime(visitor, redeploy, pages):
    path, again = redeploy
    reader = stored(visitor(path, service_workers="allow").open(RULES))
    caches = site_caches(reader)
    again()
    reader.page.context.new_cdp_session(reader.page).send("Network.clearBrowserCache")
    pages.sent.clear()
    assert shown(reader.open(RULES)) in ((6, 6), (100, 100))
    expect(reader.notices).to_contain_text("new version")
    reader.page.locator(".rb-tabs").get_by_role("link", name="Play").click()
    expect(reader.wait().stat("stamina")).to_have_text("101")
    assert shown(reader.open(RULES)) == (100, 100)
    assert not [sent for sent, _ in pages.sent if "pyodide" in sent or sent.endswith(".bin")]
    old = "async (name) => (await (await caches.open(name)).keys()).map(({url}) => url)"
    (left,) = reader.page.evaluate(old, caches[0])
    assert "/game-" in left


def test_with_no_service_worker_a_new_page_never_runs_on_cached_old_scripts(visitor, redeploy):
    path, again = redeploy
    reader = visitor(path).open()
    again()
    assert shown(reader.open(RULES)) == (100, 100)


def test_two_sites_on_one_origin_share_nothing(visitor, starter, tmp_path, publish):
    outer, inner = (
        publish(shutil.copytree(starter, tmp_path / name), path)
        for name, path in (("outer", "/shelf/"), ("inner", "/shelf/inner/"))
    )
    reader = stored(visitor(outer, service_workers="allow").open(RULES))
    expect(reader.act("new_character")).to_contain_text("Rolled")
    stored(reader.open(f"inner/{RULES}"))
    expect(reader.widget("new_character")).to_contain_text("Sample")
    owners = [name.split(":")[1] for name in site_caches(reader)]
    assert sorted(owners) == [outer, inner]
