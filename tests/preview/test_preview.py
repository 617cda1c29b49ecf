import http.client
import json
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

import generator
from tests.support import QUIET_BROWSER, copy_of, edit, write


@pytest.fixture
def url(in_scratch_folder):
    edit(copy_of("starter") / "game.yaml", "languages: [en]", "languages: [en, ru]")
    command = [sys.executable, "-m", "generator", "preview", "my-starter", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as server:
        yield server.stdout.readline().split()[1]
        server.terminate()
        assert server.communicate()[1] == ""


def get(url, path, host=None):
    address = urlsplit(url)
    connection = http.client.HTTPConnection(address.hostname, address.port)
    connection.request("GET", path, headers={"Host": host or address.netloc})
    response = connection.getresponse()
    result = response.status, response.read()
    connection.close()
    return result


def test_it_serves_the_real_pdf_and_nothing_else(url):
    assert url.startswith("http://127.0.0.1:")
    state = json.loads(get(url, "/state?document=rulebook")[1])
    built = generator.build("my-starter", only="rulebook", lang="en")[0]
    assert get(url, f"/pages/{state['pdf']}.pdf") == (200, built.read_bytes())
    for path in (
        "/game.yaml",
        "/../game.yaml",
        "/pages/../rules.yaml",
        "/pages/00.pdf",
        f"/pages/{state['pdf']}-9.png",
    ):
        assert get(url, path)[0] == 404
    for host in ("example.test", f"example.test:{urlsplit(url).port}", "127.0.0.1"):
        assert get(url, "/state", host)[0] == 403


def test_a_change_of_style_is_redrawn(url):
    before = json.loads(get(url, "/state")[1])
    write("my-starter/templates/theme.css", "h2 { color: red }")
    after = json.loads(get(url, f"/state?seen={before['version']}")[1])
    assert after["pdf"] != before["pdf"]


def test_in_a_browser(url):
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        pytest.skip("Chromium is not installed, so the preview cannot be tried in a browser")
    expect.set_options(timeout=60_000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=QUIET_BROWSER)
        page = browser.new_page(viewport={"width": 900, "height": 500})
        page.goto(url)
        pages, status, problems = page.locator("#pages img"), page.locator("#status"), page.locator("#problems li")
        expect(status).to_contain_text("% full")
        page.select_option("#document", "table-card")
        expect(pages).to_have_count(2)
        page.select_option("#language", "ru")
        expect(status).to_contain_text(" pt")
        page.evaluate("window.scrollTo(0, 400)")
        first = pages.first.get_attribute("src")

        edit("my-starter/tables.yaml", "Steady rain", "Frogs")
        expect(pages.first).not_to_have_attribute("src", first)
        assert page.evaluate("[scrollY, document.images[1].naturalWidth > 1000]") == [400, True]
        assert page.input_value("#language") == "ru"
        good = pages.first.get_attribute("src")

        edit("my-starter/tables.yaml", "5-6: Frogs", "<b>: Frogs")
        line = Path("my-starter/tables.yaml").read_text(encoding="utf-8").split("<b>")[0].count("\n") + 1
        expect(problems).to_contain_text([f"tables.yaml:{line}:5: '<b>' is not a roll"])
        expect(problems.first).to_be_in_viewport()
        assert pages.first.get_attribute("src") == good

        edit("my-starter/tables.yaml", "<b>", "5-6")
        expect(problems).to_have_count(0)
        assert page.evaluate("scrollY") == 400
        browser.close()
