"""The main path in Firefox and WebKit, the same site from Zensical, and the workflows."""

import base64
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from benchmarks.records import write_game

pytestmark = pytest.mark.elsewhere


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    assert found, f"{names[0]} is not on the PATH"
    return found


@pytest.fixture(params=["firefox", "webkit"])
def driver(request):
    from selenium import webdriver

    if request.param == "firefox":
        options = webdriver.FirefoxOptions()
        options.add_argument("-headless")
        if esr := shutil.which("firefox-esr"):
            options.binary_location = esr
        started = webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))
    else:
        options = webdriver.WebKitGTKOptions()
        options.add_argument("--automation")
        options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
        started = webdriver.WebKitGTK(
            options, webdriver.WebKitGTKService(program("WebKitWebDriver"))
        )
    yield started
    started.quit()


@pytest.fixture
def until(driver):
    """Waits for an element that has some words, and gives it, in view."""
    from selenium.webdriver.support.wait import WebDriverWait

    def wait(selector, words=""):
        script = "return document.querySelector(arguments[0])?.textContent.includes(arguments[1])"
        WebDriverWait(driver, 60).until(lambda _: driver.execute_script(script, selector, words))
        element = driver.find_element("css selector", selector)
        driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", element)
        return element

    return wait


@pytest.fixture
def go(driver, until, pages, own_site):
    """Opens one of the starter game's pages."""

    def open_(page):
        driver.get(pages.url(f"{own_site}games/lantern/{page}"))
        until("html[data-rollbook=ready]")

    return open_


def press(driver, selector):
    driver.execute_script("document.querySelector(arguments[0]).click()", selector)


def test_load_roll_edit_reload_and_offline(driver, until, pages, site):
    from selenium.webdriver import Keys

    driver.get(pages.url(site + "games/verse/"))
    until("html[data-rollbook=ready]")
    until("[data-widget=new_character] button").send_keys(Keys.ENTER)
    until("#rb-dock summary", "Character 1")
    until("[data-widget=new_character] .rb-fold > summary").click()
    until("[name=strength]").clear()
    until("[name=strength]").send_keys("19")
    until("[data-stat=carrying_capacity]", "190")
    until("button[data-dice]").click()
    until(".rb-inline .rb-throw")
    until("[data-widget=new_character] .rb-label a").click()  # Within the page: the result stays.
    until(":target")
    until(".rb-inline .rb-throw").click()
    until("dialog [aria-current]", "your roll")
    driver.refresh()
    until("[data-stat=carrying_capacity]", "190")
    until("[data-offline]", "ready")
    try:
        pages.blocked.add("")
        driver.get(pages.url(site + "games/exterminis/"))
        until("[data-widget=new_character] button").click()
        until("#rb-dock summary", "Character 1")
    finally:
        pages.blocked.clear()


# WebDriver has no way to fetch a download, so the file is caught on its way out.
CATCH_FILE = """const make = URL.createObjectURL;
URL.createObjectURL = (blob) => (window.file = blob.text(), make(blob));
HTMLAnchorElement.prototype.click = () => {};"""
CHOOSE_FILE = """const [files, box] = [new DataTransfer(), document.querySelector("#rb-import")];
files.items.add(new File([arguments[0]], "backup.json"));
box.files = files.files;
box.dispatchEvent(new Event("change", {bubbles: true}));"""


def test_a_backup_and_a_link_travel(driver, until, go):
    go("rulings/")
    press(driver, "[value=beat]")
    until("fieldset output", "higher")
    go("roster/")
    press(driver, "[data-do=batch]")
    until("[data-do=start_fight]").click()
    until("[data-do=next_turn]")
    press(driver, "[data-do=share_character]")
    link = until(".rb-notices textarea").get_property("value")
    rows = until("tbody").get_property("textContent").split()
    driver.execute_script(CATCH_FILE)
    press(driver, "[data-do=export_all]")
    until(".rb-notices", "Exported")
    backup = driver.execute_async_script("file.then(arguments[0])")

    driver.execute_script("localStorage.clear()")
    go("roster/")
    until("#rb-roster", "Nobody is here")
    driver.execute_script(CHOOSE_FILE, backup)
    assert until("tbody", "To act").get_property("textContent").split() == rows
    driver.get(link)
    until(".rb-notices", "Added NPC 1 ")
    go("rulings/")
    until("[value=beat]:checked")


def test_two_tabs_lose_no_hit(driver, until, go):
    from selenium.webdriver import Keys

    hits = """const amount = document.querySelector("[name='lose_stamina_left.amount']");
    amount.value = 1;
    amount.dispatchEvent(new Event("input", {bubbles: true}));
    addEventListener("storage", ({key}) => key === "go" && hit());
    window.hit = () => {
      for (let n = 0; n < 20; n++) document.querySelector("button[data-action^=lose]").click();
    };"""
    go("")
    driver.execute_script("arguments[0].closest('details').open = true", until("[name=grit]"))
    until("[name=grit]").clear()
    until("[name=grit]").send_keys("94", Keys.TAB)
    until("#rb-switch", "Character 1")
    until("#rb-dock summary", "100 / 100")
    driver.execute_script(hits)
    driver.switch_to.new_window("window")
    go("")
    driver.execute_script(hits + "localStorage.go = 1; hit();")
    until("#rb-dock summary", "60 / 100")
    driver.refresh()
    until("#rb-dock summary", "60 / 100")


@pytest.fixture(scope="module")
def hoard(tmp_path_factory, starter, publish):
    """A game whose gear comes from 320 records. The nth weighs 1 + n % 7 and costs 5 + n."""
    folder = shutil.copytree(starter, tmp_path_factory.mktemp("hoard") / "site")
    write_game(folder)
    return publish(folder, "/hoard/")


def test_rows_an_index_and_search(driver, until, pages, hoard):
    from selenium.webdriver import Keys

    driver.get(pages.url(f"{hoard}games/hoard/sheet/"))
    until("html[data-rollbook=ready]")
    until("[name=gear]").send_keys("old oak hoo")
    until(".rb-found button", "Old Oak Hook").click()
    until("li.rb-record", "Old Oak Hook")
    until("[data-stat=worth]", "6")

    driver.get(pages.url(f"{hoard}games/hoard/indexes/market/"))
    until("html[data-rollbook=ready]")
    until("[name=q]").send_keys("worn horn rake")
    until(".rb-index tbody tr:not([hidden])", "Worn Horn Rake")

    press(driver, ".rb-search-button")
    until(".rb-search input").send_keys("bent reed flute")
    until(".rb-search-results a", "Bent Reed Flute")
    until(".rb-search input").send_keys(Keys.ENTER)
    until("#record--bent-reed-flute")
    assert driver.current_url.endswith("games/hoard/#record--bent-reed-flute")


@pytest.mark.parametrize("driver", ["firefox"], indirect=True)  # WebKit's driver cannot print.
def test_long_notes_print_whole(driver, until, go):
    from pypdfium2 import PdfDocument

    notes = [f"Milestone {number} is passed." for number in range(1, 151)]
    go("sheet/")
    typing = "arguments[0].value = arguments[1]; arguments[0].dispatchEvent(new Event('input', %s))"
    driver.execute_script(typing % "{bubbles: true}", until("[name=notes]"), "\n".join(notes))
    until("#rb-switch", "Character 1")
    document = PdfDocument(base64.b64decode(driver.print_page()))
    printed = " ".join(page.get_textpage().get_text_range() for page in document)
    assert [line for line in notes if line not in printed] == []


def test_zensical_builds_the_same_site(copy_project, tmp_path, rollbook, pages, visitor):
    config = copy_project(tmp_path) / "mkdocs.yml"
    plugins = "plugins: [literate-nav, {search: {enabled: false}}]"
    text = re.sub(r"(?m)^plugins: .*", plugins, config.read_text())
    config.write_text(text.replace('""]', f'"{pages.url("/zensical/")}"]'))
    write_game(tmp_path)
    rollbook(tmp_path, "generate")
    subprocess.run([sys.executable, "-m", "zensical", "build"], cwd=tmp_path, check=True)
    rollbook(tmp_path, "offline")
    pages.sites["/zensical/"] = tmp_path / "site"
    reader = visitor("/zensical/", service_workers="allow").open()
    expect(reader.widget("card")).to_have_count(5)
    reader.page.locator(".md-nav--primary a[href*='games/verse/']:visible").first.click()
    expect(reader.page.locator("article")).to_contain_text("Linguistics")
    expect(reader.wait().act("new_character").locator(".rb-die").first).to_be_visible()
    expect(reader.page.locator("[data-offline]")).to_contain_text("ready")
    reader.press("Search")
    reader.page.keyboard.type("bleeds\n")
    expect(reader.page.locator("h3#bleed")).to_be_in_viewport()

    reader.open("games/hoard/sheet/").field("gear").fill("Old Oak Hook; Old Oak Knife")
    reader.field("gear").press("Enter")
    expect(reader.stat("worth")).to_have_text("13")
    reader.open("games/hoard/indexes/market/").field("q").fill("worn horn rake")
    expect(reader.page.locator(".rb-index tbody th:visible")).to_have_text(["Worn Horn Rake"])


def test_the_workflows_pass_actionlint(starter):
    workflows = [
        folder / ".github/workflows/pages.yml" for folder in (Path(__file__).parents[2], starter)
    ]
    done = subprocess.run([program("actionlint"), *workflows], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout
