"""Finding a game's adventures, and reading one when it is asked for."""

import base64
import contextlib
import mimetypes
import re
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

from generator import limits
from generator.load.adventures.cast import read_cast
from generator.load.adventures.script import has_handouts, script_of
from generator.load.files import empty_file, inside, no_such_file, read_bytes, read_text
from generator.load.fonts import add_spare_fonts
from generator.load.manuscripts.finding import MarkdownFile, is_markdown, read_files
from generator.load.manuscripts.leniency import letter_problems, picture_problems
from generator.load.prose_checks import prose_nodes, prose_problems
from generator.load.yaml_values import read_yaml
from generator.messages import say
from generator.model.adventures import Adventure, Script, UnreadAdventure
from generator.model.game import Game
from generator.model.source import Seq, where
from generator.model.validation import ID_PATTERN, Validation
from generator.problems import InputError, Position, Problem, in_order, quoted, suggest

FOLDER, _CAST = "adventures", "cast.yaml"


def find_adventures(game: Game, problems: list[Problem]) -> None:
    """One is a folder of Markdown files, or a lone file, under adventures/."""
    for path in sorted((game.folder / FOLDER).glob("[!.~]*")):
        if not _files_of(path):
            continue
        if re.fullmatch(ID_PATTERN, name := path.name.partition(".")[0]):
            _offer(game, name, path, game.folder)
        else:
            remedy = say("if it is an adventure, name it in lower-case Latin letters, as in old-mill")
            problems.append(Position(str(path)).warning("file-not-read", say("this file is not read"), remedy))


def adventure_option(game: Game, name: str) -> str:
    """Gives the id of the game's adventure of that id or title, or adds the file or folder of that name to the game."""
    path, at = Path(name), Position("--adventure")
    if name in game.adventures:
        return name
    if _files_of(path):
        path = path.resolve() if path.is_symlink() else path
        _offer(game, "", path, path if path.is_dir() else path.parent)
        return ""
    if is_markdown(path):
        raise no_such_file(path)
    for id_, read in game.adventures.items():
        if name.casefold() in (script.title.casefold() for script in read().scripts.values()):
            return id_
    remedy = suggest(name, game.adventures, say("name a Markdown file"))
    raise at.refusal(
        "no-such-adventure", say("{game} has no adventure {name}", game=game.id, name=quoted(name)), remedy
    )


def _files_of(path: Path) -> list[Path]:
    """A lone file's translations stand beside it, as in mill.ru.md."""
    if path.is_dir():
        return sorted(file for file in path.glob("[!.~]*") if is_markdown(file) and file.stem.lower() != "readme")
    if not (is_markdown(path) and path.is_file()):
        return []
    stem = re.sub(r"\.[a-z]{2,3}$", "", path.stem)
    alike = (file for file in path.parent.iterdir() if re.fullmatch(rf"{re.escape(stem)}\.[a-z]{{2,3}}", file.stem))
    return list(dict.fromkeys([path, *sorted(filter(is_markdown, alike))]))


def _offer(game: Game, id_: str, path: Path, home: Path) -> None:
    """Nothing is parsed yet, so that other work does not wait for it. The fonts must be known before any page is."""
    text = ""
    for file in (*_files_of(path), path / _CAST):
        with contextlib.suppress(InputError):
            text += read_text(inside(home, file.relative_to(home), Position("")), limits.MANUSCRIPT_BYTES)
    add_spare_fonts(game, text)
    game.adventures[id_] = UnreadAdventure(path, cache(partial(_read, game, id_, path, home)), has_handouts(text))


def _read(game: Game, id_: str, path: Path, home: Path) -> Adventure:
    problems: list[Problem] = []
    scripts: dict[str, Script] = {}
    by_language: dict[str, list[MarkdownFile]] = {}
    for file in read_files(_files_of(path), home, problems):
        by_language.setdefault(file.language_among(game.languages), []).append(file)
    try:
        shared = _cast_file(path / _CAST, home, problems) if (path / _CAST).exists() else Seq()
        for file, *others in by_language.values():
            for other in others:
                message = say("an adventure is one file for each language, so this one is not read")
                problems.append(
                    other.start.warning("file-not-read", message, say("move its text to '{name}'", name=file.path.name))
                )
        for language in game.languages if by_language else []:  # one that is not translated serves them all
            file, *_ = by_language.get(language) or by_language.get("") or next(iter(by_language.values()))
            scripts[language] = _script(game, file, language, shared, home, problems)
    except InputError as error:
        problems += error.problems
    return Adventure(id_, scripts, in_order(problems))


def _cast_file(path: Path, home: Path, problems: list[Problem]) -> Seq:
    documents = read_yaml(inside(home, path.relative_to(home), Position(str(path))), problems)
    return Seq(
        [entry for part in documents for entry in (part if isinstance(part, Seq) else [part])], where(documents[0])
    )


def _script(game: Game, file: MarkdownFile, language: str, shared: Seq, home: Path, problems: list[Problem]) -> Script:
    if not file.body.strip():
        raise empty_file(file.start)
    validation = Validation(game.languages, lost_ids=set(game.lost_ids))
    own = replace(game, folder=home, markdown=[file.path], manuscript=None, pictures=set(), _links={})
    cast = [*read_cast(game, own, shared, validation), *read_cast(game, own, file.head.get("cast"), validation)]
    script = script_of(game, file, language, cast, validation)
    own.link_by(script.links)
    problems += [*validation.problems, *picture_problems(own, validation), *prose_problems(own, validation)]
    problems += letter_problems(own, validation)
    if (total := sum(section.minutes for section in script.sections)) > script.head.minutes > 0:
        message = say(
            "the scenes take {total} minutes, and the whole only {minutes}", total=total, minutes=script.head.minutes
        )
        problems.append(script.head.at("minutes").warning("over-time", message, say("shorten a scene, or allow more")))
    for picture, _, _ in prose_nodes(own, validation, "img"):
        if home != game.folder and "path" in picture.attrs:  # a page can load files only from the game's folder
            name = picture.attrs["path"]
            kind = "image/svg+xml" if name.lower().endswith(".svg") else mimetypes.guess_type(name)[0] or "image/png"
            data = base64.b64encode(read_bytes(home / name, limits.BINARY_FILE_BYTES)).decode()
            picture.attrs |= {"src": f"data:{kind};base64,{data}", "alt": picture.attrs.get("alt") or name}
    return script
