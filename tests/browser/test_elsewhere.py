"""The main path in Firefox and WebKit, the same site from Zensical, and the workflows."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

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


def test_load_roll_edit_reload_and_offline(driver, pages, site):
    from selenium.webdriver import Keys
    from selenium.webdriver.support.wait import WebDriverWait

    def until(selector, words=""):
        script = "return document.querySelector(arguments[0])?.textContent.includes(arguments[1])"
        WebDriverWait(driver, 60).until(lambda _: driver.execute_script(script, selector, words))
        element = driver.find_element("css selector", selector)
        driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", element)
        return element

    driver.get(pages.url(site + "games/verse/"))
    until("html[data-rollbook=ready]")
    until("[data-widget=new_character] button").send_keys(Keys.ENTER)
    until("#rb-dock summary", "Character 1")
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


def test_zensical_builds_the_same_site(copy_project, tmp_path, rollbook, pages, visitor):
    config = copy_project(tmp_path) / "mkdocs.yml"
    text = re.sub(r"(?m)^plugins: .*", "plugins: [search, literate-nav]", config.read_text())
    config.write_text(text.replace('""]', f'"{pages.url("/zensical/")}"]'))
    rollbook(tmp_path, "generate")
    subprocess.run([sys.executable, "-m", "zensical", "build"], cwd=tmp_path, check=True)
    rollbook(tmp_path, "offline")
    pages.sites["/zensical/"] = tmp_path / "site"
    reader = visitor("/zensical/", service_workers="allow").open()
    expect(reader.widget("card")).to_have_count(4)
    reader.page.locator(".md-nav--primary a[href*='games/verse/']:visible").first.click()
    expect(reader.page.locator("article")).to_contain_text("Linguistics")
    expect(reader.wait().act("new_character").locator(".rb-die").first).to_be_visible()
    expect(reader.page.locator("[data-offline]")).to_contain_text("ready")


def test_the_workflows_pass_actionlint(starter):
    workflows = [
        folder / ".github/workflows/pages.yml" for folder in (Path(__file__).parents[2], starter)
    ]
    done = subprocess.run([program("actionlint"), *workflows], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout
