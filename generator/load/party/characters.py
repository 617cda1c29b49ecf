"""The one way in for characters, whatever kind of file holds them."""

from pathlib import Path

from generator.load.files import check_count, inside
from generator.load.party.drafts import Draft, checked
from generator.load.party.filled_sheets import open_form, sheet_drafts
from generator.load.party.spreadsheet import spreadsheet_drafts
from generator.load.party.yaml_party import yaml_drafts
from generator.messages import say
from generator.model.characters import Character
from generator.model.game import Game
from generator.problems import InputError, Position, Problem

CHARACTER_SUFFIXES = (".yaml", ".yml", ".csv", ".tsv", ".xlsx")  # of those that a game's own folder may hold
_TABLE_SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xls", ".ods")


def read_characters(game: Game, path: Path, problems: list[Problem], *, confined: bool = False) -> list[Character]:
    """`confined` keeps the file and its portraits inside the game's folder."""
    at = Position(str(path))
    try:
        if confined:
            inside(game.folder, path.relative_to(game.folder), at)
        if not (drafts := _drafts(game, path, problems)):
            raise at.refusal("no-characters", say("the file has no characters"), say("add one"))
        check_count(len(drafts), at)
    except InputError as error:
        problems += error.problems
        return []
    return [character for draft in drafts if (character := checked(game, draft, problems, confined=confined))]


def _drafts(game: Game, path: Path, problems: list[Problem]) -> list[Draft]:
    suffix = path.suffix.lower()
    if suffix == ".pdf":
        return sheet_drafts(game, open_form(path), Position(str(path)))
    if suffix in _TABLE_SUFFIXES and ".y" not in "".join(path.suffixes).lower():
        return spreadsheet_drafts(game, path, problems)
    return yaml_drafts(path, problems)
