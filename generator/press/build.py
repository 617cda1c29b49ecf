"""Building handouts: only those that have changed, and each whatever became of the others."""

from collections.abc import Callable, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from generator.load.games import load_game
from generator.messages import say
from generator.model.game import Game
from generator.options import Options
from generator.pages.documents import Document, documents_of
from generator.pages.forms import FormDocument
from generator.press.freshness import Record, game_digest
from generator.press.output import Report, Written, protect_document, protect_form, write_file
from generator.press.workers import Job, Made, run
from generator.problems import InputError, Position, listing, suggest

Progress = Callable[[int, int], None]


def languages_of(game: Game, chosen: Sequence[str]) -> list[str]:
    for code in chosen:
        if code not in game.languages:
            at = Position("--lang")
            raise at.refusal(
                "no-such-language",
                say("{game} has no language '{language}'", game=game.id, language=code),
                suggest(code, game.languages),
            )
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
            stale: dict[str, list[Document]] = {}  # by the layout that they share
            for document in (document for document in documents_of(game).values() if document.kind in only or not only):
                path, result = folder / f"{document.name}.pdf", None if force else record.current(document.name)
                written[path] = _written(path, document, result, unchanged=True) if result else None
                if not result:
                    stale.setdefault(document.made_from.kind if document.made_from else document.name, []).append(
                        document
                    )
            jobs += [Job(game.folder, language, options, tuple(sharing), png) for sharing in stale.values()]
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
    report.written = [file for file in written.values() if file]
    return report


def _load(names: Sequence[str | Path], languages: Sequence[str], only: Sequence[str], report: Report) -> list[Game]:
    games: dict[str, Game] = {}
    for name in dict.fromkeys(names):
        try:
            game = load_game(name, report.problems)
            languages_of(game, languages)
            at = Position(str(game.folder / "game.yaml"))
            if games.setdefault(game.id, game).folder.resolve() != game.folder.resolve():
                message = say("another game is also called '{game}'", game=game.id)
                raise at.refusal("same-game-name", message, say("rename one folder, or build them apart"))
            if not documents_of(game):
                report.problems.append(
                    at.error(
                        "nothing-to-print",
                        say("this game has nothing to print yet"),
                        say("add rules.yaml or tables.yaml"),
                    )
                )
        except InputError as error:
            report.problems += error.problems
    for kind in only:
        if games and not any(
            document.kind == kind for game in games.values() for document in documents_of(game).values()
        ):
            game = next(iter(games.values()))
            message = say("{game} has no content for {document}", game=game.id, document=kind)
            remedy = say("choose from {names}", names=listing(documents_of(game), 10))
            report.problems.append(game.settings.at().error("no-content", message, remedy))
    return list(games.values())


def _written(path: Path, document: Document, result: dict[str, Any], *, unchanged: bool = False) -> Written:
    notes = (document.how_to_print,) if document.how_to_print else ()
    return Written(path, result["pages"], result["type_size"], unchanged, notes)


def _save(made: Made, folder: Path, record: Record, force: bool, report: Report) -> Written | None:
    path = folder / f"{made.document.name}.pdf"
    try:
        if not force and isinstance(made.document, FormDocument):
            protect_form(path)
        elif not force and not record.has_written(made.document.name, path):
            protect_document(path, record.pages_digest(made.document.name))
        for name, data in made.files.items():
            write_file(folder / name, data)
    except InputError as error:
        report.problems += error.problems
        return None
    if len(made.files) > 1:  # pictures of pages that the document no longer has
        for picture in folder.glob(f"{made.document.name}-[0-9]*.png"):
            if picture.name not in made.files and picture.stem.rpartition("-")[2].isdigit():
                picture.unlink()
    wrote = [folder / name for name in made.files]
    record.note(made.document.name, made.read, wrote, made.result, settled=not made.problems)
    return _written(path, made.document, made.result)
