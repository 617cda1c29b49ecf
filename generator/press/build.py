"""Building handouts: only those that have changed, and each whatever became of the others."""

from collections.abc import Callable, Sequence
from dataclasses import asdict
from pathlib import Path

from generator.load.games import load_game
from generator.model.game import Game
from generator.options import Options
from generator.press.freshness import Record, game_digest
from generator.press.output import Report, Written, refuse_if_typed_in, write_file
from generator.press.workers import MADE_FROM, Job, Made, run
from generator.problems import InputError, Position, listing, suggest

Progress = Callable[[int, int], None]


def languages_of(game: Game, chosen: Sequence[str]) -> list[str]:
    for code in chosen:
        if code not in game.languages:
            at = Position("--lang")
            raise at.refusal(f"{game.id} has no language '{code}'", suggest(code, game.languages))
    return list(dict.fromkeys(chosen)) or game.languages


def language_of(game: Game, chosen: str | None) -> str:
    return languages_of(game, [chosen] if chosen else [])[0]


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
        for language in languages_of(game, languages):
            folder = out / game.id / language
            record = Record(folder, game, [digest, language, asdict(options), png])
            records[game.folder, language] = folder, record
            stale: dict[str, list[str]] = {}
            for document in (name for name in game.documents if name in only or not only):
                path, result = folder / f"{document}.pdf", None if force else record.current(document)
                written[path] = Written(path, unchanged=True, **result) if result else None
                if not result:
                    stale.setdefault(MADE_FROM.get(document, document), []).append(document)
            jobs += [Job(game.folder, language, options, tuple(some), png) for some in stale.values()]
    try:
        for done, (job, results) in enumerate(run(jobs, games, parallel), 1):
            for made in results:
                report.problems += made.problems
                if made.files and (saved := _save(made, *records[job.folder, job.language], force, report)):
                    written[saved.path] = saved
            if progress:
                progress(done, len(jobs))
    except InputError as error:
        report.problems += error.problems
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


def _save(made: Made, folder: Path, record: Record, force: bool, report: Report) -> Written | None:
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
