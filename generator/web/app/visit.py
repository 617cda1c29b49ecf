"""What one request is about: its game, and the languages and paper that its sender has chosen."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import quote

import flask

from generator import limits
from generator.load.manuscripts.finding import is_markdown
from generator.messages import Words, say, spoken_languages
from generator.model.game import Game
from generator.options import PAPERS, Options
from generator.press.roster.files import PartyFolder
from generator.problems import Position, Problem, words_of
from generator.web.app.words import WORDS
from generator.web.app.workshop import PARTIES, Workshop
from generator.web.server import Shelf

CHOICES = ("spoken", "language", "paper", "ink")  # each is kept in a cookie


def workshop() -> Workshop:
    shop: Workshop = flask.current_app.config["WORKSHOP"]
    return shop


def shelf() -> Shelf:
    kept: Shelf = flask.current_app.config["SHELF"]
    return kept


def chosen(name: str, among: Sequence[str]) -> str:
    """The first is the default."""
    value = flask.request.cookies.get(f"dicepress-{name}", among[0])
    return value if value in among else among[0]


def spoken() -> str:
    return chosen("spoken", [flask.current_app.config["SPOKEN"], *spoken_languages()])


def told(words: Words) -> str:
    return words.told(spoken())


def sentence(words: Words) -> str:
    text = told(words)
    return text[:1].upper() + text[1:]


def shown(problems: Iterable[Problem], *, placed: bool = True) -> list[dict[str, str]]:
    """A problem that stands beside its cause needs no file and line."""

    def text(problem: Problem) -> str:
        message, remedy = words_of(problem)
        line = f":{problem.line}" if problem.line > 1 else ""  # the first stands for the whole file
        is_placed = placed and not problem.file.startswith(("dicepress", "--"))
        place = f"{Path(problem.file).name}{line}: " if is_placed else ""
        return f"{place}{sentence(message)}. {sentence(remedy)}{'' if told(remedy).endswith('?') else '.'}"

    return [{"text": text(problem), "severity": problem.severity} for problem in dict.fromkeys(problems)]


def uploads() -> list[tuple[str, bytes]]:
    files = flask.request.files.getlist("files")
    if len(files) > limits.UPLOAD_FILES:
        flask.abort(413)
    # A browser sends only the name, and another program could send a path.
    return [(Path((file.filename or "file").replace("\\", "/")).name or "file", file.read()) for file in files]


def require_markdown(files: Sequence[tuple[str, bytes]]) -> str:
    """Gives the stem of the first that is Markdown. The others may be its pictures."""
    if stems := [Path(name).stem for name, _ in files if is_markdown(Path(name))]:
        return stems[0]
    at = Position(files[0][0] if files else "dicepress")
    raise at.refusal("not-markdown", say("this is not a Markdown file"), say("drop a file whose name ends in .md"))


def too_much() -> Problem:
    message = say(
        "this is past the limit of {size} MB and {files} files at once",
        size=limits.UPLOAD_BYTES // limits.MB,
        files=limits.UPLOAD_FILES,
    )
    return Position("dicepress").error("limit-upload", message, say("drop fewer or smaller files"))


def page(template: str, **context: Any) -> str:
    words = {key: told(words) for key, words in WORDS.items()}
    return flask.render_template(
        f"web/{template}.html",
        words=words,
        spoken=spoken(),
        spoken_languages=spoken_languages(),
        most_bytes=limits.UPLOAD_BYTES,
        too_much=shown([too_much()])[0]["text"],
        **context,
    )


def address_of(key: str) -> str:
    return f"/games/{quote(key)}"


@dataclass(frozen=True)
class Visit:
    key: str
    game: Game
    warnings: Sequence[Problem]
    language: str
    options: Options

    @classmethod
    def to(cls, source: str, name: str) -> "Visit":
        key = f"{source}/{name}"
        game, warnings = workshop().load(workshop().games().get(key) or flask.abort(404))
        language = chosen("language", sorted(game.languages, key=lambda code: code != spoken()))
        return cls(
            key,
            game,
            warnings,
            language,
            Options(chosen("paper", list(PAPERS)), chosen("ink", ["", "saver"]) == "saver"),
        )

    @property
    def address(self) -> str:
        return address_of(self.key)

    @property
    def can_generate(self) -> bool:
        """A publisher's sheet alone says nothing of what could be written on it."""
        return bool(self.game.pregen) or any(
            field.attribute_ids() or field.rule("starting") for field in self.game.fields
        )

    @property
    def has_boxes(self) -> bool:
        """Whether its fields lie on artwork, and are the user's own to move."""
        return self.key.startswith("own/") and bool(self.game.sheet and self.game.sheet.artwork)

    @property
    def party(self) -> PartyFolder:
        home = workshop().home
        return (
            PartyFolder(self.game, self.language, home, home / PARTIES / self.game.id)
            if self.game.sheet
            else flask.abort(404)
        )

    def page(self, template: str, **context: Any) -> str:
        return page(
            template, visit=self, tab=template, papers=PAPERS, title=self.game.settings.title(self.language), **context
        )
