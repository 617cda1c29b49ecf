"""Building handouts: only those that have changed, on every core, and each whatever became of the others."""

import os
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from generator import resources
from generator.load.games import load_game
from generator.model.game import Game
from generator.press.freshness import Record, file_digest, game_digest
from generator.press.output import Report, Written, refuse_if_typed_in, write_file
from generator.problems import InputError, Position, Problem, has_errors, listing, suggest
from generator.render.options import Options

if TYPE_CHECKING:
    from generator.press.printer import Printer

Progress = Callable[[int, int], None]
PNG_DPI = 150
_MADE_FROM = {"booklet-print": "booklet", "folio": "rulebook"}
_SLOWEST_FIRST = ("booklet", "rulebook", "table-card", "character-sheet", "gm-sheet")
_games: dict[tuple[Path, str], Game] = {}  # a forked worker inherits these, and a spawned one loads them again


@dataclass(frozen=True)
class _Job:
    """Documents that share a layout."""

    folder: Path
    digest: str
    language: str
    options: Options
    documents: tuple[str, ...]
    png: bool


@dataclass
class _Made:
    document: str
    files: dict[str, bytes] = field(default_factory=dict)
    result: dict[str, Any] = field(default_factory=dict)
    read: dict[Path, str] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)


def languages_of(game: Game, chosen: Sequence[str]) -> list[str]:
    for code in chosen:
        if code not in game.languages:
            at = game.settings.at("languages")
            raise at.refusal(f"{game.id} has no language '{code}'", suggest(code, game.languages))
    return list(dict.fromkeys(chosen)) or game.languages


def language_of(game: Game, chosen: str | None) -> str:
    return languages_of(game, [chosen] if chosen else [])[0]


def documents_of(game: Game, chosen: Sequence[str]) -> list[str]:
    return [name for name in game.documents if name in chosen or not chosen]


def build_games(
    names: Sequence[str | Path],
    out: Path,
    options: Options,
    *,
    languages: Sequence[str] = (),
    only: Sequence[str] = (),
    png: bool = False,
    force: bool = False,
    parallel: bool = False,
    progress: Progress | None = None,
) -> Report:
    report = Report()
    games = _load(names, languages, only, report)
    records: dict[tuple[Path, str], tuple[Path, Record]] = {}
    written: dict[Path, Written | None] = {}
    jobs = []
    for game in games:
        digest = game_digest(game)
        _games[game.folder, digest] = game
        for language in languages_of(game, languages):
            folder = out / game.id / language
            record = Record(folder, game, [digest, language, asdict(options), png])
            records[game.folder, language] = folder, record
            stale: dict[str, list[str]] = {}
            for document in documents_of(game, only):
                path, result = folder / f"{document}.pdf", None if force else record.current(document)
                written[path] = Written(path, unchanged=True, **result) if result else None
                if not result:
                    stale.setdefault(_MADE_FROM.get(document, document), []).append(document)
            jobs += [_Job(game.folder, digest, language, options, tuple(some), png) for some in stale.values()]
    try:
        for done, (job, results) in enumerate(_run(jobs, parallel), 1):
            for made in results:
                report.problems += made.problems
                if made.files and (saved := _save(made, *records[job.folder, job.language], force, report)):
                    written[saved.path] = saved
            if progress:
                progress(done, len(jobs))
    except InputError as error:
        report.problems += error.problems
    finally:
        _games.clear()
        _printer.cache_clear()
    report.written = [one for one in written.values() if one]
    return report


def _load(names: Sequence[str | Path], languages: Sequence[str], only: Sequence[str], report: Report) -> list[Game]:
    games: dict[str, Game] = {}
    for name in dict.fromkeys(names):
        try:
            game = load_game(name, report.problems)
            languages_of(game, languages)
            at = Position(str(game.folder / "game.yaml"))
            if games.setdefault(game.id, game).folder.resolve() != game.folder.resolve():
                raise at.refusal(f"another game is also called '{game.id}'", "rename one folder, or build them apart")
            if not game.documents:
                report.problems.append(at.error("this game has nothing to print yet", "add rules.yaml or tables.yaml"))
        except InputError as error:
            report.problems += error.problems
    for document in only:
        if games and not any(document in game.documents for game in games.values()):
            game = next(iter(games.values()))
            remedy = f"choose from {listing(game.documents, 10)}"
            report.problems.append(game.settings.at().error(f"{game.id} has no content for {document}", remedy))
    return list(games.values())


def _save(made: _Made, folder: Path, record: Record, force: bool, report: Report) -> Written | None:
    path = folder / f"{made.document}.pdf"
    try:
        if made.document in ("character-sheet", "gm-sheet") and not force:
            refuse_if_typed_in(path)
        for name, data in made.files.items():
            write_file(folder / name, data)
    except InputError as error:
        report.problems += error.problems
        return None
    if len(made.files) > 1:  # pictures of pages that the document no longer has
        for picture in folder.glob(f"{made.document}-[0-9]*.png"):
            if picture.name not in made.files and picture.stem.rpartition("-")[2].isdigit():
                picture.unlink()
    if not made.problems:  # a warning should be seen again next time
        record.note(made.document, made.read, [folder / name for name in made.files], made.result)
    return Written(path, **made.result)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _run(jobs: list[_Job], parallel: bool) -> Iterator[tuple[_Job, list[_Made]]]:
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

    def cost(job: _Job) -> int:
        base = _MADE_FROM.get(job.documents[0], job.documents[0])
        return _SLOWEST_FIRST.index(base) if base in _SLOWEST_FIRST else len(_SLOWEST_FIRST)

    context = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    pool = ProcessPoolExecutor(workers, context, signal.signal, (signal.SIGINT, signal.SIG_IGN))
    try:
        for future in as_completed([pool.submit(_work, job) for job in sorted(jobs, key=cost)]):
            yield future.result()
    except BrokenProcessPool:
        raise Position("dicepress").refusal("a layout process was stopped", "free some memory, and try again") from None
    except BaseException:
        for worker in multiprocessing.active_children():
            worker.terminate()
        raise
    finally:
        pool.shutdown(cancel_futures=True)


@lru_cache(maxsize=4)
def _printer(folder: Path, digest: str, language: str, options: Options) -> "Printer":
    from generator.press.printer import Printer
    from generator.render.renderer import Renderer

    return Printer(Renderer(_games.get((folder, digest)) or load_game(folder, []), language, options))


def _work(job: _Job) -> tuple[_Job, list[_Made]]:
    printer = _printer(job.folder, job.digest, job.language, job.options)
    engine, results = printer.renderer.engine, []
    for document in job.documents:
        made = _Made(document)
        try:
            printed = printer.make(document)
            made.files[f"{document}.pdf"] = printed.pdf
            made.result = {"pages": printed.pages, "type_size": min(printed.sizes, default=None), "note": printed.note}
            if job.png:
                from generator.pdf.raster import png_page

                made.files |= {
                    f"{document}-{n + 1}.png": png_page(printed.pdf, n, PNG_DPI) for n in range(printed.pages)
                }
        except InputError as error:
            made.problems += error.problems
        made.problems += engine.warnings
        made.read = {path: file_digest(path) for path in engine.files if not path.is_relative_to(resources.FONTS)}
        results.append(made)
        if has_errors(made.problems) and document in _MADE_FROM.values():
            break
    printer.forget()
    return job, results
