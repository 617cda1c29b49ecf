"""Timing a running app."""

import contextlib
import json
import shutil
import subprocess
import sys
import time
import urllib.request
from collections.abc import Callable, Iterator

from benchmarks.timing import Cost, call


@contextlib.contextmanager
def kits_in_the_app(game: str, adventure: str) -> Iterator[Callable[[], Cost]]:
    """Gives a measure from pressing the button to having the kit, each time for five new characters."""
    command = [sys.executable, "-m", "generator", "app", "--no-browser", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        url = next(word for word in server.stdout.readline().split() if word.startswith("http"))

        def ask(path: str, form: str = "") -> object:
            opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            with opener.open(f"{url}games/shipped/{game}/{path}", form.encode() or None) as response:
                return json.load(response)

        def make() -> None:
            ask("kit", f"players=5&story={adventure}")
            while "total" in (state := ask("kit/state")):
                time.sleep(0.05)
            if "pdf" not in state:
                raise RuntimeError(state)

        def measure() -> Cost:
            shutil.rmtree("parties", ignore_errors=True)
            for _ in range(5):
                ask("party", "generate=")
            return call(make)

        try:
            yield measure
        finally:
            server.terminate()
