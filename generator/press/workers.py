"""Making documents on every core."""

import os
import signal
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from generator import resources
from generator.load.games import load_game
from generator.messages import say
from generator.model.game import Game
from generator.options import Options
from generator.pages.documents import Document, Printed
from generator.press.freshness import file_digest
from generator.problems import InputError, Position, Problem, has_errors

if TYPE_CHECKING:
    from generator.press.printer import Printer

PNG_DPI, PIECE_DPI = 150, 300
START_METHOD = "fork" if sys.platform == "linux" else "spawn"
_games: dict[Path, Game] = {}  # a forked worker inherits these, and a spawned one loads them again


@dataclass(frozen=True)
class Job:
    """Documents that share a layout."""

    game: Path
    language: str
    options: Options
    documents: tuple[Document, ...]
    png: bool


@dataclass
class Made:
    document: Document
    files: dict[str, bytes] = field(default_factory=dict)
    result: dict[str, Any] = field(default_factory=dict)
    read: dict[Path, str] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def run(jobs: list[Job], games: list[Game], parallel: bool) -> Iterator[tuple[Job, list[Made]]]:
    """Yields the results as each job ends."""
    _games.update({game.path: game for game in games})
    try:
        yield from _results(jobs, parallel)
    finally:
        _games.clear()
        _printer.cache_clear()


def _results(jobs: list[Job], parallel: bool) -> Iterator[tuple[Job, list[Made]]]:
    if not jobs:
        return
    import generator.press.printer  # noqa: F401 (once, before forking; without Pango, it fails here)

    workers = min(_cores(), len(jobs), 8) if parallel else 1
    if workers == 1:
        yield from map(_work, jobs)
        return
    import multiprocessing
    from concurrent.futures import ProcessPoolExecutor, as_completed
    from concurrent.futures.process import BrokenProcessPool

    def effort(job: Job) -> int:
        return (job.documents[0].made_from or job.documents[0]).effort

    context = multiprocessing.get_context(START_METHOD)
    pool = ProcessPoolExecutor(workers, context, _start_worker)
    try:
        for future in as_completed([pool.submit(_work, job) for job in sorted(jobs, key=effort, reverse=True)]):
            yield future.result()
    except BrokenProcessPool:
        raise Position("dicepress").refusal(
            "worker-stopped", say("a layout process was stopped"), say("free some memory, and try again")
        ) from None
    except BaseException:
        for worker in multiprocessing.active_children():
            worker.terminate()
        raise
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker() -> None:
    """Makes sure that a worker never outlives the command, however that ends, and leaves nothing behind."""
    import multiprocessing.util
    import threading

    from generator.adapters.weasy_fonts import discard_copies

    def stop(*_: object) -> None:
        discard_copies()
        os._exit(1)

    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            stop()

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, stop)
    multiprocessing.util.Finalize(None, discard_copies, exitpriority=0)
    threading.Thread(target=follow_parent, daemon=True).start()


@lru_cache(maxsize=4)
def _printer(game: Path, language: str, options: Options) -> "Printer":
    from generator.layout.renderer import Renderer
    from generator.press.printer import Printer

    return Printer(Renderer(_games.get(game) or load_game(game, []), language, options))


def _images(name: str, printed: Printed) -> dict[str, bytes]:
    from generator.pdf.raster import png_page, png_parts

    images = {f"{name}-{page + 1}.png": png_page(printed.pdf, page, PNG_DPI) for page in range(printed.pages)}
    for page in sorted({piece.page for piece in printed.pieces}):
        boxes = {f"{name}-{piece.name}.png": piece.box for piece in printed.pieces if piece.page == page}
        images |= zip(boxes, png_parts(printed.pdf, page, boxes.values(), PIECE_DPI), strict=True)
    return images


def _work(job: Job) -> tuple[Job, list[Made]]:
    from generator.pdf.marks import pages_digest
    from generator.pdf.opening import read_pdf

    printer = _printer(job.game, job.language, job.options)
    engine, results = printer.renderer.engine, []
    for document in job.documents:
        made = Made(document)
        try:
            printed = printer.make(document)
            made.files[f"{document.name}.pdf"] = printed.pdf
            made.result = {
                "pages": printed.pages,
                "type_size": min(printed.sizes, default=None),
                "pages_digest": read_pdf(printed.pdf, Position(document.name), pages_digest),
            }
            made.files |= _images(document.name, printed) if job.png else {}
        except InputError as error:
            made.problems += error.problems
        made.problems += engine.warnings + document.warnings(printer.renderer.game)
        made.read = {path: file_digest(path) for path in engine.files if not path.is_relative_to(resources.FONTS)}
        results.append(made)
        if has_errors(made.problems) and not document.made_from:
            break  # the others are made from it
    printer.forget()
    return job, results
