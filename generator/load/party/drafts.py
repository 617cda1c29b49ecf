"""A character as a file has it, and the checks that make a Character of that."""

import os
import unicodedata
from dataclasses import dataclass, field
from pathlib import Path

from generator.load.files import inside
from generator.load.fonts import glyph_problems
from generator.load.images import check_image
from generator.messages import say
from generator.model.characters import Character, Sheet
from generator.model.game import Game
from generator.model.source import where
from generator.model.validation import Validation
from generator.problems import InputError, Position, Problem


@dataclass
class Draft:
    raw: object
    pictures: dict[str, bytes] = field(default_factory=dict)  # those that the file itself holds, by field id
    data: dict[str, object] = field(default_factory=dict)  # of a filled sheet: `raw` as plain values


def sheet_of(game: Game) -> Sheet:
    if game.sheet is None:
        at = Position(str(game.folder / "character.yaml"))
        raise at.refusal("no-sheet", say("this game has no characters"), say("describe their fields in character.yaml"))
    return game.sheet


def checked(game: Game, draft: Draft, problems: list[Problem], *, confined: bool = False) -> Character | None:
    """`confined` keeps the portraits inside the game's folder."""
    sheet, validation = sheet_of(game), Validation(game.languages, problems, lost_ids=set(game.lost_ids))
    character = sheet.read(draft.raw, validation, game.vocabulary(game.languages[0]))
    if game.faces:
        problems += glyph_problems(validation.printed, game.faces)
    for portrait in sheet.portraits if character else []:
        assert character
        try:
            if picture := draft.pictures.get(portrait.id):
                check_image(picture, portrait.id, character.at)
                character.pictures[portrait.id] = picture
            elif name := character.values.get(portrait.id):
                character.pictures[portrait.id] = _picture_file(game, name, confined)
        except InputError as error:
            problems += error.problems
    return character


def _picture_file(game: Game, name: str, confined: bool) -> Path:
    at = where(name)
    try:
        path = Path(at.file).parent / name.replace("\\", "/")
        if confined:
            path = inside(game.folder, name if ":" in name else os.path.relpath(path, game.folder), at)
        decomposed = Path(unicodedata.normalize("NFD", str(path)))  # as macOS may have named it
        path = decomposed if decomposed.exists() else path
        check_image(path, name, at)
    except (OSError, ValueError):
        raise at.refusal(
            "not-a-file-name", say("this cannot be a file's name"), say("give the name of a picture")
        ) from None
    return path
