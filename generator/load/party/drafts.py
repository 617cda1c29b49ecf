"""A character as a file has it, and the checks that make a Character of that."""

import os
import re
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
from generator.model.value_check import Origin
from generator.problems import InputError, Position, Problem, quoted

_LINK = re.compile(r"[A-Za-z][A-Za-z0-9+.-]+://|www\.")


@dataclass
class Draft:
    raw: object
    origin: Origin
    problems: list[Problem] = field(default_factory=list)  # that reading it has already met
    pictures: dict[str, bytes] = field(default_factory=dict)  # those that the file itself holds, by field id
    data: dict[str, object] = field(default_factory=dict)  # of a filled sheet: `raw` as plain values
    lacks_columns: bool = False  # some of its spreadsheet's were not understood, which has been said already
    lacks_cells: bool = False  # some of its own could not be read, which is among its problems


def sheet_of(game: Game) -> Sheet:
    if game.sheet is None:
        at = Position(str(game.folder / "character.yaml"))
        raise at.refusal("no-sheet", say("this game has no characters"), say("describe their fields in character.yaml"))
    return game.sheet


def in_yaml(game: Game) -> Origin:
    return Origin("yaml", game.vocabulary(game.languages[0]), sheet_of(game).level_key)


def checked(game: Game, draft: Draft, problems: list[Problem], *, confined: bool = False) -> Character | None:
    """`confined` keeps the portraits inside the game's folder."""
    sheet, validation = sheet_of(game), Validation(game.languages, list(draft.problems), lost_ids=set(game.lost_ids))
    character = sheet.read(draft.raw, validation, draft.origin)
    if game.faces:
        validation.problems += glyph_problems(validation.printed, game.faces)
    problems += validation.problems
    if not character:
        return None
    character.problems.extend(validation.problems)
    for portrait in sheet.portraits:
        try:  # a sheet with an empty frame is better than none, so these problems are not the character's own
            if picture := draft.pictures.get(portrait.id):
                check_image(picture, draft.origin.called(portrait.id, portrait.label), character.at)
                character.pictures[portrait.id] = picture
            elif (name := character.values.get(portrait.id)) and _LINK.match(name) and not confined:
                message = say("{link} is a link, and nothing is fetched", link=quoted(name))
                problems.append(
                    where(name).warning(
                        "portrait-link",
                        message,
                        say("download the picture, give it the character's name, and add it to the command"),
                    )
                )
            elif name:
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
