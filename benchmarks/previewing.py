"""Timing a running preview."""

import contextlib
import itertools
import json
import subprocess
import sys
import urllib.request
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from benchmarks.timing import Cost, call


@contextlib.contextmanager
def previewing(game: str, file: Path, words: str) -> Iterator[tuple[Callable[[], Cost], int]]:
    """Gives a measure from changing some words to having a changed page's picture, and the number of pages."""
    command = [sys.executable, "-m", "generator", "preview", game, "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        url, source, edits = server.stdout.readline().split()[1], file.read_text(encoding="utf-8"), itertools.count()

        def get(path: str) -> bytes:
            with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url + path.lstrip("/")) as response:
                return response.read()

        state: dict[str, Any] = json.loads(get("state"))

        def save() -> None:
            before = set(state["pictures"])
            file.write_text(source.replace(words, f"{words} {next(edits)}", 1), encoding="utf-8")
            while not (new := [picture for picture in state["pictures"] if picture not in before]):
                state.update(json.loads(get(f"state?seen={state['version']}")))
            get(new[0])

        def measure() -> Cost:
            seconds = call(save).seconds
            while state["draft"]:  # the whole book follows, and must not slow the next measure
                state.update(json.loads(get(f"state?seen={state['version']}")))
            peak = Path(f"/proc/{server.pid}/status").read_text().split("VmHWM:")[1].split()[0]
            return Cost(seconds, int(peak) * 1024 / 1e6)

        try:
            yield measure, state["pages"]
        finally:
            server.terminate()
