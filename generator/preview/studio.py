"""The game as it now stands on disk, and the last good pages of each document."""

import hashlib
import threading
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from generator.layout.engine import Engine
from generator.layout.renderer import Renderer
from generator.load.games import load_game
from generator.messages import Words, say, say_count
from generator.model.game import Game
from generator.options import Options
from generator.pages.documents import Document, Printed, documents_of
from generator.press.printer import Printer
from generator.problems import InputError, Problem, has_errors, told


class Studio:
    def __init__(self, folder: Path, options: Options, spoken: str) -> None:
        """`spoken` is the language of messages."""
        self._folder, self._options, self._spoken = folder, options, spoken
        self._saved = threading.Condition()
        self._version, self._restyled = 1, False
        self._drawing = threading.Lock()
        self._loaded = 0
        self._game: Game | None = None
        self._game_problems: list[Problem] = []
        self._broken = False
        self._engine: Engine | None = None
        self._good: dict[tuple[str, str], Printed] = {}
        self._drawn: dict[tuple[str, str], list[Problem]] = {}  # since the last save

    def saved(self, paths: Iterable[Path]) -> None:
        with self._saved:
            self._restyled |= any(path.suffix not in (".yaml", ".md") and path.exists() for path in paths)
            self._version += 1
            self._saved.notify_all()

    def wait(self, seen: int, seconds: float) -> None:
        with self._saved:
            self._saved.wait_for(lambda: self._version != seen, seconds)

    def state(self, document: str, language: str) -> dict[str, Any]:
        """Draws the document if it is out of date. A name that the game lacks gives way to its first."""
        with self._drawing:
            self._reload()
            game = self._game
            documents, languages = (documents_of(game), game.languages) if game else ({}, [])
            sure = (name for name, one in documents.items() if not (game and game.is_manuscript and one.most_words))
            document = document if document in documents else next(sure, "")
            language = language if language in languages else next(iter(languages), "")
            key = document, language
            if game and document and not self._broken and key not in self._drawn:
                self._drawn[key] = self._draw(game, documents[document], language)
            problems = self._game_problems + self._drawn.get(key, [])
            printed = self._good.get(key)
            return {
                "version": self._loaded,
                "title": game.settings.title(language) if game else self._folder.name,
                "documents": list(documents),
                "languages": languages,
                "document": document,
                "language": language,
                "problems": [
                    {"text": told(problem, self._spoken), "severity": problem.severity}
                    for problem in dict.fromkeys(problems)
                ],
                "pdf": _name_of(printed) if printed else "",
                "pages": printed.pages if printed else 0,
                "sizes": printed.sizes if printed else [],
                "fill": printed.fill if printed else None,
                "status": _status(printed, stale=has_errors(problems)).told(self._spoken),
            }

    def pdf(self, name: str) -> Printed | None:
        return next((printed for printed in list(self._good.values()) if _name_of(printed) == name), None)

    def _reload(self) -> None:
        with self._saved:
            if self._loaded == self._version:
                return
            self._loaded, restyled, self._restyled = self._version, self._restyled, False
        self._drawn, self._game_problems, before = {}, [], self._game
        try:
            self._game, self._broken = load_game(self._folder, self._game_problems), False
        except InputError as error:
            self._game_problems, self._broken = error.problems, True
        except OSError:  # an editor is part-way through replacing the folder; the next event will follow
            self._broken = True
        # Fonts and styles take a while to load, so they are kept while only words change.
        if restyled or _look(before) != _look(self._game) or (self._engine and self._engine.outdated()):
            self._engine = None

    def _draw(self, game: Game, document: Document, language: str) -> list[Problem]:
        self._engine = self._engine or Engine(game, self._options)
        printer, last = (
            Printer(Renderer(game, language, self._options, self._engine)),
            self._good.get((document.name, language)),
        )
        try:
            self._good[document.name, language] = printer.make(document, last.fits if last else ())
        except InputError as error:
            return error.problems
        return list(self._engine.warnings)


def _status(printed: Printed | None, *, stale: bool) -> Words:
    if not printed:
        return say("No pages yet")
    facts = [say_count("{count} page", "{count} pages", printed.pages)]
    facts += [say("{size:g} pt", size=size) for size in printed.sizes]
    if printed.fill is not None:
        facts.append(say("{fill:.0%} full", fill=printed.fill))
    return say("Last good pages: {facts}", facts=facts) if stale else say("{items}", items=facts)


def _look(game: Game | None) -> object:
    return game and (game.sources["game"].get("theme"), game.faces)


def _name_of(printed: Printed) -> str:
    return hashlib.sha256(printed.pdf).hexdigest()[:20]
