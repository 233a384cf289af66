import json
import random
import re
import shutil
import threading

import pytest
from playwright.sync_api import expect

RULES = "games/lantern/"
# When the page asks the service worker, this asks too, just after it.
HEAR_WHERE_THE_SITE_IS = """window.whereTheSiteIs = new Promise((resolve) => {
  const post = ServiceWorker.prototype.postMessage;
  ServiceWorker.prototype.postMessage = function (task, ports) {
    post.call(this, task, ports);
    if (task !== "findSite") return;
    const {port1, port2} = new MessageChannel();
    port1.onmessage = ({data}) => resolve(data);
    post.call(this, task, [port2]);
  };
})"""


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
    reader.press("Search")
    reader.page.get_by_role("textbox", name="Search").press_sequentially("akasha")
    expect(reader.page.locator(".rb-search-results")).to_contain_text("spell points")


def test_nothing_is_stored_before_the_first_answer(visitor, own_site, pages):
    pages.held[".bin"] = python = threading.Event()
    pages.sent.clear()
    try:
        reader = visitor(own_site, service_workers="allow").open(RULES, state="loading")
        reader.page.wait_for_load_state("load")
        assert reader.page.evaluate("navigator.serviceWorker.getRegistrations()") == []
        assert not [sent for sent, _ in pages.sent if sent.endswith("sw.js")]
    finally:
        python.set()
        del pages.held[".bin"]
    stored(reader.wait())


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
    left = reader.page.evaluate(old, caches[0])
    assert left  # The old bundle and its parts, for a page that is still loading.
    assert [url for url in left if "/game-" not in url] == []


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
    expect(reader.widget("dock").locator("summary")).to_contain_text("Sample")
    owners = [name.split(":")[1] for name in site_caches(reader)]
    assert sorted(owners) == [outer, inner]


def test_offline_an_address_may_lack_its_final_slash(visitor, own_site, pages):
    reader = stored(visitor(own_site, service_workers="allow").open())
    pages.blocked.add("")
    reader.open("games/lantern/sheet#top")
    assert reader.page.url.endswith("games/lantern/sheet/#top")


FETCH = """async ([path, range]) => {
  const reply = await fetch(path, {headers: {Range: range}, cache: "no-store"});
  const bytes = [...new Uint8Array(await reply.arrayBuffer())];
  return [reply.status, reply.headers.get("Content-Range"), bytes];
}"""


def test_a_large_file_waits_to_be_asked_for_and_a_stored_one_comes_in_parts(
    visitor, starter, tmp_path, publish, pages
):
    folder = shutil.copytree(starter, tmp_path / "site")
    atlas = random.Random(1).randbytes(2_500_000)
    (folder / "docs/atlas.zip").write_bytes(atlas)
    (folder / "docs/bell.mp3").write_bytes(bytes(range(100)))
    path = publish(folder, "/media/")
    reader = stored(visitor(path, service_workers="allow", errors_expected=True).open())
    status = reader.page.locator("[data-offline]")
    expect(status).to_contain_text("3 MB more")
    assert "/media/atlas.zip" not in dict(pages.sent)
    for asked, reply in {
        "bytes=0-1": [206, "bytes 0-1/100", [0, 1]],
        "bytes=98-": [206, "bytes 98-99/100", [98, 99]],
        "bytes=99-500": [206, "bytes 99-99/100", [99]],
        "bytes=-2": [206, "bytes 98-99/100", [98, 99]],
        "bytes=100-": [416, "bytes */100", []],
    }.items():
        assert reader.page.evaluate(FETCH, ["bell.mp3", asked]) == reply

    pages.blocked.add("atlas.zip")
    status.get_by_role("button").click()
    expect(reader.notices).to_contain_text("Not all of it could be stored")
    pages.blocked.clear()
    status.get_by_role("button").click()
    expect(status).to_have_text(re.compile(r"This site is ready to use offline, and takes \d\d MB"))
    (folder / "docs/index.md").write_text("# A later version\n")
    publish(folder, path)
    expect(reader.open().notices).to_contain_text("new version")
    pages.blocked.add("")
    assert reader.page.evaluate(FETCH, ["atlas.zip", "bytes=5-7"])[2] == list(atlas[5:8])


def test_a_large_book_says_what_its_copy_takes_and_follows_a_redeploy(
    visitor, starter, tmp_path, publish, pages
):
    folder = shutil.copytree(starter, tmp_path / "site")
    (folder / "docs/index-of-everything.html").write_bytes(b" " * 30_000_000)
    path = publish(folder, "/tome/")
    reader = visitor(path, service_workers="allow").open()
    expect(reader.page.locator("[data-offline]")).to_contain_text("takes 31 MB")
    assert not [sent for sent, _ in pages.sent if sent.startswith("/tome/games/")]
    text = folder / "rules/lantern.txt"
    text.write_text(text.read_text().replace("Grit + 6", "Grit + 100"))
    publish(folder, path)
    assert shown(reader.open(RULES)) == (100, 100)
    reader.open().page.get_by_role("button", name="Store for offline use").click()
    stored(reader)
    pages.blocked.add("")
    expect(reader.open("games/lantern/sheet/").field("grit")).to_be_visible()


@pytest.mark.parametrize("redirects", [True, False], ids=["301", "404"])
def test_a_site_that_has_moved_says_so_and_offers_the_backup(
    visitor, own_site, redeploy, pages, monkeypatch, redirects
):
    path, _ = redeploy
    reader = stored(visitor(path, service_workers="allow", errors_expected=True).open(RULES))
    expect(reader.act("new_character", faces="3 4 2 3")).to_contain_text("Grit 7")
    del pages.sites[path]
    if redirects:
        monkeypatch.setitem(pages.moved, path, own_site)
    expect(reader.open(RULES).notices).to_contain_text("You are reading a stored copy")
    with reader.page.expect_download() as saved:
        reader.notices.get_by_role("button", name="Export").click()
    assert json.loads(saved.value.path().read_bytes())[0]["values"]["grit"] == 7
    onward = reader.notices.get_by_role("link")
    expect(onward).to_have_count(int(redirects))
    if redirects:
        onward.click()
        reader.page.wait_for_url(f"**{own_site}{RULES}*")


def test_having_no_network_is_not_taken_for_a_move(visitor, own_site, pages, monkeypatch):
    reader = stored(visitor(own_site, service_workers="allow").open())
    monkeypatch.setattr(pages, "down", True)
    reader.page.add_init_script(HEAR_WHERE_THE_SITE_IS)
    assert reader.open(RULES).page.evaluate("whereTheSiteIs") == "here"
    reader.settle()
    expect(reader.notices).to_be_empty()


def test_a_new_version_that_cannot_be_stored_can_still_be_read(visitor, redeploy, pages):
    path, again = redeploy
    reader = stored(visitor(path, service_workers="allow", errors_expected=True).open(RULES))
    again()
    with (pages.sites[path] / "games/lantern/index.html").open("a") as page:
        page.write("<!-- The host adds this. -->")
    with reader.open(RULES).page.expect_navigation():
        reader.notices.get_by_role("button", name="Open it").click()
    assert shown(reader.wait()) == (100, 100)
