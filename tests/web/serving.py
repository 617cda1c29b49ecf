"""Running the real servers, and a real browser."""

import contextlib
import http.client
import shutil
import subprocess
import sys
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support import QUIET_BROWSER


@contextlib.contextmanager
def running(*arguments, port=0):
    command = [sys.executable, "-m", "generator", *map(str, arguments), "--port", str(port)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as server:
        try:
            yield server.stdout.readline().split()[1]
        finally:
            server.terminate()
            errors = server.communicate()[1]
        assert errors == ""


def fetch(url, path, body=None, **headers):
    address = urlsplit(url)
    with contextlib.closing(http.client.HTTPConnection(address.hostname, address.port)) as connection:
        headers = {"Host": address.netloc} | {name.replace("_", "-"): value for name, value in headers.items()}
        connection.request("GET" if body is None else "POST", path, body, headers)
        response = connection.getresponse()
        return response.status, response.read()


@contextlib.contextmanager
def browsing(width=720, height=640):
    """By default it is half a laptop's screen. A script's error, or a request to anywhere else, fails the test."""
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        pytest.skip("Chromium is not installed")
    expect.set_options(timeout=90_000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=QUIET_BROWSER)
        page, faults = browser.new_page(viewport={"width": width, "height": height}), []
        page.set_default_timeout(90_000)
        page.on("pageerror", lambda error: faults.append(error.message))
        page.on("request", lambda request: urlsplit(request.url).hostname == "127.0.0.1" or faults.append(request.url))
        yield page
        browser.close()
        assert faults == []
