"""A game folder into a Game."""

import contextlib
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from generator import limits, resources
from generator.letters import folded
from generator.load.adventures.reading import find_adventures
from generator.load.artwork import artwork_problems
from generator.load.assembly import assemble
from generator.load.file_types import FILE_TYPES, SHEETS
from generator.load.files import empty_file, inside, no_such_file, read_text
from generator.load.fonts import bundled_fonts, choose_fonts
from generator.load.images import check_image, drawing_problems, own_faces
from generator.load.manuscripts.finding import is_manuscript, is_markdown, manuscript_paths, read_files, rules_paths
from generator.load.manuscripts.guesses import settings_of
from generator.load.manuscripts.leniency import letter_problems, picture_problems
from generator.load.party.characters import CHARACTER_SUFFIXES, read_characters
from generator.load.prose_checks import prose_nodes
from generator.load.sheets import BASE
from generator.load.yaml_values import parse_yaml, read_yaml
from generator.messages import later, say
from generator.model.game import Game
from generator.model.prose import Excerpt
from generator.model.source import Map, Scalar, where
from generator.model.validation import ID_PATTERN, Validation, dangling
from generator.problems import InputError, Position, Problem, has_errors, in_order, nearest, reworded, suggest

_UNSAFE = ("address", "outside-folder")  # a game that reaches for other files is refused whole


def find_game(name: str | Path) -> Path:
    """Finds a game's folder, or a manuscript, given by its path, or by its id or title."""
    path = Path(name)
    if path.name == "game.yaml" and path.is_file():
        return path.parent
    if (path / "game.yaml").exists():
        return path
    if str(name) in resources.shipped_games():
        return resources.CONTENT / name
    if is_manuscript(path):
        return path
    if is_markdown(path):
        raise no_such_file(path)
    if found := _by_title().get(folded(str(name))):
        return found
    if path.is_dir():
        near = next((other.name for other in path.iterdir() if other.name.lower().startswith("game.")), None)
        remedy = (
            say("rename '{name}'", name=near) if near else say("name a game's folder, or a game from 'dicepress list'")
        )
        raise Position(str(path / "game.yaml")).refusal("no-such-file", say("there is no such file"), remedy)
    remedy = suggest(str(name), resources.shipped_games())
    raise Position(str(name)).refusal("no-such-game", say("this is neither a game's folder nor a shipped game"), remedy)


def _by_title() -> dict[str, Path]:
    """Finds the shipped games and those in or just under this folder. A copy does not take its original's title."""
    folders = [Path(), *sorted(path.parent for path in Path().glob("*/game.yaml"))]
    titled: dict[str, Path] = {}
    for folder in (*folders, *(resources.CONTENT / name for name in resources.shipped_games())):
        with contextlib.suppress(InputError):
            settings = read_yaml(folder / "game.yaml", [])[0]
            title = settings.get("title", "") if isinstance(settings, Map) else ""
            forms = title.values() if isinstance(title, Map) else [title]
            titled |= {folded(form): folder for form in forms if isinstance(form, str) and form}
    return titled


def load_game(name: str | Path, problems: list[Problem]) -> Game:
    """Reads a game. Its warnings go to `problems`; if it has errors, all that was found is raised."""
    game, found = inspect_game(name)
    if has_errors(found):
        raise InputError(found)
    problems += found
    return game


def inspect_game(name: str | Path, *, strictly: bool = False) -> tuple[Game, list[Problem]]:
    """Returns as much of the game as can be read, and all its problems.

    A fault in a ready character stops nothing until the character is used, so it is a warning here. `strictly` keeps as
    errors those that no change of the rules explains, and also reads the adventures.
    """
    path, validation = find_game(name), Validation()
    game = _game(path, validation) if (path / "game.yaml").exists() else _manuscript(path, validation)
    folder = game.folder
    choose_fonts(game, validation)
    validation.problems += [*_asset_problems(game, validation), *artwork_problems(game)]
    validation.problems += [*picture_problems(game, validation), *letter_problems(game, validation)]
    if game.sheet:
        for path in sorted((folder / "characters").glob("*")):
            if path.suffix.lower() in CHARACTER_SUFFIXES and not path.name.startswith((".", "~")):
                found: list[Problem] = []
                ready = read_characters(game, path, found, confined=True)
                breaches = [problem for character in ready for problem in character.breaches]
                game.characters += ready
                game.character_problems += found
                validation.problems += (
                    problem
                    if problem.code in _UNSAFE or (strictly and problem not in breaches)
                    else reworded(problem, severity="warning")
                    for problem in found
                )
    if not game.is_manuscript:
        find_adventures(game, validation.problems)
    if strictly:
        validation.problems += (problem for read in game.adventures.values() for problem in read().problems)
    return game, in_order(validation.problems)


def _game(folder: Path, validation: Validation) -> Game:
    sources = _read_sources(folder, validation)
    # A game that has rules.yaml may keep a Markdown copy of its rules for some other use.
    paths = [] if (folder / "rules.yaml").exists() else rules_paths(folder)
    files = read_files(paths, folder, validation.problems)
    return assemble(folder.resolve().name, folder, sources, validation, files)


def _manuscript(path: Path, validation: Validation) -> Game:
    path = path.resolve() if path.is_symlink() else path  # the user has named it, so it may lead anywhere
    folder, problems = path if path.is_dir() else path.parent, list[Problem]()
    files = read_files(manuscript_paths(path), folder, problems)
    if has_errors(problems):
        raise InputError(problems)
    if not any(file.body.strip() for file in files):
        raise empty_file(Position(str(path)))
    validation.problems += problems
    name = path.resolve().name if path.is_dir() else path.stem
    return assemble(name, folder, {"game": settings_of(path, files)}, validation, files, path)


def _read_sources(folder: Path, validation: Validation) -> dict[str, Any]:
    sources = {}
    for name in (*FILE_TYPES, *_sheet_names(folder, validation.problems)):
        path = folder / f"{name}.yaml"
        if not path.exists() and not path.is_symlink():
            continue
        text = ""
        try:
            text = read_text(inside(folder, f"{name}.yaml", Position(str(path))))
            first, *others = parse_yaml(text, str(path), validation.problems)
            if others:
                raise where(others[0]).refusal(
                    "second-document", say("a second YAML document starts here"), say("remove the '---' line above")
                )
            if name in FILE_TYPES or _is_a_sheet(first, path, validation.problems):
                sources[name] = first
        except InputError as error:
            validation.problems += error.problems
            validation.losses += 1
            validation.lost_ids.update(re.findall(rf"\bid: *({ID_PATTERN})", text), [path.stem])
    for path in sorted(folder.iterdir()):
        meant = nearest(path.name.lower().split(".")[0], FILE_TYPES, 0.72)
        misnamed = meant and re.search(r"\.ya?ml(\.txt)?$", path.name, re.IGNORECASE) and path.stem != "characters"
        if misnamed and not (folder / f"{meant}.yaml").exists():
            validation.problems.append(
                Position(str(path)).warning(
                    "file-not-read", say("this file is not read"), say("rename it '{name}'", name=f"{meant}.yaml")
                )
            )
    return sources


def _sheet_names(folder: Path, problems: list[Problem]) -> list[str]:
    names = []
    for path in sorted((folder / SHEETS).glob("[!.~]*.y*ml")):
        if re.fullmatch(rf"{ID_PATTERN}\.yaml", path.name) and path.stem != BASE:
            names.append(f"{SHEETS}/{path.stem}")
        else:
            remedy = say("name it in lower-case Latin letters, as in crew.yaml")
            problems.append(Position(str(path)).warning("file-not-read", say("this file is not read"), remedy))
    if len(names) > limits.SHEETS:
        message = say("the folder is past the limit of {most} sheets", most=limits.SHEETS)
        problems.append(Position(str(folder / SHEETS)).error("limit-sheets", message, say("split the game")))
    return names[: limits.SHEETS]


def _is_a_sheet(raw: object, path: Path, problems: list[Problem]) -> bool:
    """A game may have had a folder of this name, for something else, before dicepress gave it a meaning."""
    if isinstance(raw, Map) and any(nearest(key, ("fields", "extends"), 0.8) for key in raw):
        return True
    remedy = say("if it is a sheet, give it 'fields', or 'extends: character'")
    problems.append(Position(str(path)).warning("file-not-read", say("this file is not read"), remedy))
    return False


def _images_of(game: Game, validation: Validation) -> Iterator[str]:
    theme = game.settings.theme
    yield from (theme.logo, theme.cover)
    for field in game.fields:
        yield from field.images()
    for deck in game.decks:
        yield from deck.images
    for picture, source, at in prose_nodes(game, validation, "img"):
        if not isinstance(source, Excerpt):
            yield Scalar(unquote(picture.attrs["src"]), at)


def _asset_problems(game: Game, validation: Validation) -> Iterator[Problem]:
    for name in filter(None, _images_of(game, validation)):
        try:
            check_image(inside(game.folder, name, where(name)), name, where(name), for_page=True)
            yield from drawing_problems(game.folder / name, name, where(name))
        except InputError as error:
            yield from error.problems
    try:
        game.own_faces = own_faces(game.folder, game.settings.theme.faces)
    except InputError as error:
        yield from error.problems
    fonts, families = game.settings.theme.fonts, dict.fromkeys(font.family for font in (*game.fonts, *bundled_fonts()))
    for family in (fonts.text, fonts.narrow, fonts.display):
        yield from dangling(family, families, later("unknown font {name}"))
    folders = [game.folder / name for name in (["fonts"] if game.is_manuscript else ["templates", "fonts"])]
    for path in (path for folder in folders for path in (folder, *sorted(folder.rglob("*")))):
        try:
            inside(game.folder, path.relative_to(game.folder), Position(str(path)))
        except InputError as error:
            yield from error.problems
