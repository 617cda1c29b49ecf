"""Character files, in YAML or as a spreadsheet, into Characters."""

import os
import unicodedata
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import yaml

from generator.load.files import check_count, inside
from generator.load.fonts import glyph_problems
from generator.load.images import check_image
from generator.load.party_table import party_from_table
from generator.load.yaml_values import read_yaml
from generator.model.characters import Character, Sheet
from generator.model.game import Game
from generator.model.source import Seq, where
from generator.model.validation import Validation
from generator.problems import InputError, Position, Problem

TABLE_SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xls", ".ods")
CHARACTER_SUFFIXES = (".yaml", ".yml", ".csv", ".tsv", ".xlsx")


def sheet_of(game: Game) -> Sheet:
    if game.sheet is None:
        at = Position(str(game.folder / "character.yaml"))
        raise at.refusal("this game has no characters", "describe their fields in character.yaml")
    return game.sheet


def read_characters(game: Game, path: Path, problems: list[Problem], *, confined: bool = False) -> list[Character]:
    """`confined` keeps the file and its portraits inside the game's folder."""
    try:
        if confined:
            inside(game.folder, path.relative_to(game.folder), Position(str(path)))
        if path.suffix.lower() in TABLE_SUFFIXES and ".y" not in "".join(path.suffixes).lower():
            raws = party_from_table(game, sheet_of(game), path, problems)
        else:
            documents = read_yaml(path, problems)
            raws = [raw for document in documents for raw in (document if isinstance(document, Seq) else [document])]
        if not raws:
            raise Position(str(path)).refusal("the file has no characters", "add one")
        check_count(len(raws), Position(str(path)))
    except InputError as error:
        problems += error.problems
        return []
    characters = validated(game, raws, problems)
    for character in characters:
        _find_portraits(game, character, path.parent, problems, confined)
    return characters


def validated(game: Game, raws: Iterable[object], problems: list[Problem]) -> list[Character]:
    validation = Validation(game.languages, problems, lost_ids=set(game.lost_ids))
    characters = [sheet_of(game).read(raw, validation, game.talents_by_id) for raw in raws]
    if game.faces:
        problems += glyph_problems(validation.printed, game.faces)
    return [character for character in characters if character]


def _find_portraits(game: Game, character: Character, folder: Path, problems: list[Problem], confined: bool) -> None:
    for one in sheet_of(game).portraits:
        if name := character.values.get(one.id):
            try:
                path = folder / name.replace("\\", "/")
                if confined:
                    path = inside(game.folder, name if ":" in name else os.path.relpath(path, game.folder), where(name))
                decomposed = Path(unicodedata.normalize("NFD", str(path)))  # as macOS may have named it
                path = decomposed if decomposed.exists() else path
                check_image(path, name, where(name))
                character.pictures[one.id] = path
            except InputError as error:
                problems += error.problems
            except (OSError, ValueError):
                problems.append(where(name).error("this cannot be a file's name", "give the name of a picture"))


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_str(self, data: str) -> yaml.ScalarNode:
        return self.represent_scalar("tag:yaml.org,2002:str", str(data), "|" if "\n" in data else None)


_Dumper.add_representer(str, _Dumper.represent_str)
_Dumper.add_multi_representer(str, _Dumper.represent_str)


def as_yaml(characters: Iterable[Mapping[str, object]]) -> str:
    """A character file that people can edit."""
    options: dict[str, Any] = {"allow_unicode": True, "sort_keys": False, "width": 1000}
    return "\n".join(yaml.dump([dict(character)], Dumper=_Dumper, **options) for character in characters)
