"""A game folder into a Game."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from pydantic import TypeAdapter

from generator import resources
from generator.load.consistency import game_problems, prose_nodes
from generator.load.file_types import DOCUMENT_NAMES, FILE_TYPES, adapter_for
from generator.load.files import inside, read_text
from generator.load.fonts import bundled_faces, glyph_problems, own_faces
from generator.load.images import check_image
from generator.load.party.characters import CHARACTER_SUFFIXES, read_characters
from generator.load.yaml_values import parse_yaml, read_yaml
from generator.messages import later, say
from generator.model.game import Game
from generator.model.source import Map, Scalar, Seq, located, where
from generator.model.text import LANGUAGE_PATTERN, Text, Translated
from generator.model.validation import ID_PATTERN, Validation, dangling
from generator.pages.blocks import blocks_of
from generator.pages.documents import document_kinds
from generator.problems import InputError, Position, Problem, has_errors, in_order, nearest, suggest


def find_game(name: str | Path) -> Path:
    """Finds the folder of a game given by path or by a shipped game's id."""
    path = Path(name)
    if path.name == "game.yaml" and path.is_file():
        return path.parent
    if (path / "game.yaml").exists():
        return path
    if str(name) in resources.shipped_games():
        return resources.CONTENT / name
    if path.is_dir():
        near = next((other.name for other in path.iterdir() if other.name.lower().startswith("game.")), None)
        remedy = (
            say("rename '{name}'", name=near) if near else say("name a game's folder, or a game from 'dicepress list'")
        )
        raise Position(str(path / "game.yaml")).refusal("no-such-file", say("there is no such file"), remedy)
    remedy = suggest(str(name), resources.shipped_games())
    raise Position(str(name)).refusal("no-such-game", say("this is neither a game's folder nor a shipped game"), remedy)


def load_game(name: str | Path, problems: list[Problem]) -> Game:
    """Reads a game. Its warnings go to `problems`; if it has errors, all that was found is raised."""
    game, found = inspect_game(name)
    if has_errors(found):
        raise InputError(found)
    problems += found
    return game


def inspect_game(name: str | Path) -> tuple[Game, list[Problem]]:
    """Returns as much of the game as can be read, and all its problems."""
    folder, validation = find_game(name), Validation()
    sources = _read_sources(folder, validation)
    game = assemble(folder.resolve().name, folder, sources, validation)
    game.faces = own_faces(folder, validation.problems) + game.faces
    validation.problems += _asset_problems(game, validation)
    validation.problems += glyph_problems(validation.printed, game.faces)
    if game.sheet:
        for path in sorted((folder / "characters").glob("*")):
            if path.suffix.lower() in CHARACTER_SUFFIXES and not path.name.startswith((".", "~")):
                game.characters += read_characters(game, path, validation.problems, confined=True)
    return game, in_order(validation.problems)


def _read_sources(folder: Path, validation: Validation) -> dict[str, Any]:
    sources = {}
    for name in FILE_TYPES:
        path = folder / f"{name}.yaml"
        if not path.exists() and not path.is_symlink():
            continue
        text = ""
        try:
            text = read_text(inside(folder, path.name, Position(str(path))))
            first, *others = parse_yaml(text, str(path), validation.problems)
            if others:
                raise where(others[0]).refusal(
                    "second-document", say("a second YAML document starts here"), say("remove the '---' line above")
                )
            sources[name] = first
        except InputError as error:
            validation.problems += error.problems
            validation.losses += 1
            validation.lost_ids.update(re.findall(rf"\bid: *({ID_PATTERN})", text), [name])
    for path in sorted(folder.iterdir()):
        meant = nearest(path.name.lower().split(".")[0], FILE_TYPES)
        misnamed = meant and re.search(r"\.ya?ml(\.txt)?$", path.name, re.IGNORECASE) and path.stem != "characters"
        if misnamed and not (folder / f"{meant}.yaml").exists():
            validation.problems.append(
                Position(str(path)).warning(
                    "file-not-read", say("this file is not read"), say("rename it '{name}'", name=f"{meant}.yaml")
                )
            )
    return sources


def assemble(game_id: str, folder: Path, sources: dict[str, Any], validation: Validation) -> Game:
    """Makes a game from its files' raw values. Faulty parts are reported and left out."""
    raw = sources.get("game")
    declared = raw.get("languages", []) if isinstance(raw, Map) else []
    codes = declared if isinstance(declared, Seq) else []
    validation.languages = [
        str(code) for code in codes if isinstance(code, str) and re.fullmatch(LANGUAGE_PATTERN, code)
    ]
    validation.document_names = DOCUMENT_NAMES
    parts: dict[str, Any] = {name: validation.read(adapter_for(name), values) for name, values in sources.items()}
    if parts.get("game") is None:
        validation.lost_ids.add("numbers")
        stand_in = {"format": 1, "title": game_id, "languages": validation.languages or ["en"]}
        parts["game"] = Validation().read(adapter_for("game"), located(stand_in, Position(str(folder / "game.yaml"))))
    game = Game(
        id=game_id,
        folder=folder,
        settings=parts["game"],
        sections=parts.get("rules") or [],
        tables=parts.get("tables") or [],
        talents=parts.get("talents") or [],
        sheet=parts.get("character"),
        pregen=parts.get("pregen"),
        labels=_built_in_labels(),
        faces=list(bundled_faces()),
        sources=sources,
        lost_ids=validation.lost_ids,
    )
    game.blocks.update(blocks_of(game))
    validation.problems += list(game_problems(game, validation))
    return game


@cache
def _built_in_labels() -> dict[str, Translated]:
    (raw,) = read_yaml(resources.TEMPLATES / "labels.yaml", [])
    titles = located({kind.kind: dict(kind.title) for kind in document_kinds()}, raw.at)
    labels = Validation().read(TypeAdapter(dict[str, Text]), Map(titles | raw, raw.at)) or {}
    return {str(key): text for key, text in labels.items()}


def _images_of(game: Game, validation: Validation) -> Iterator[str]:
    theme = game.settings.theme
    yield from (theme.logo, theme.cover)
    for field in game.sheet.fields if game.sheet else []:
        yield from field.images()
    for tree, picture in prose_nodes(game, validation, "image"):
        yield Scalar(unquote(str(picture.attrs["src"])), tree.position(picture))


def _asset_problems(game: Game, validation: Validation) -> Iterator[Problem]:
    for name in filter(None, _images_of(game, validation)):
        try:
            check_image(inside(game.folder, name, where(name)), name, where(name), svg=True)
        except InputError as error:
            yield from error.problems
    fonts = game.settings.theme.fonts
    for family in (fonts.text, fonts.narrow, fonts.display):
        yield from dangling(family, dict.fromkeys(face.family for face in game.faces), later("unknown font {name}"))
    folders = [game.folder / "templates", game.folder / "fonts"]
    for path in (path for folder in folders for path in (folder, *sorted(folder.rglob("*")))):
        try:
            inside(game.folder, path.relative_to(game.folder), Position(str(path)))
        except InputError as error:
            yield from error.problems
