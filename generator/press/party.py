"""Characters from any kind of file: YAML, spreadsheets, and sheets that players have filled in."""

from collections.abc import Sequence
from pathlib import Path

from generator.load.characters import read_characters, sheet_of
from generator.load.files import check_count
from generator.load.games import inspect_game
from generator.model.characters import Character
from generator.model.game import Game
from generator.press.filled_sheets import read_sheets
from generator.problems import InputError, Position, Problem, has_errors, in_order


def load_party(game: Game, files: Sequence[Path], problems: list[Problem]) -> list[Character]:
    party: list[Character] = []
    for path in files:
        if path.suffix.lower() != ".pdf":
            party += read_characters(game, path, problems)
        else:
            try:
                party += [sheet.character for sheet in read_sheets(path, problems, game)]
            except InputError as error:
                problems += error.problems
        try:
            check_count(len(party), Position(str(path)))
        except InputError as error:
            problems += error.problems
            break
    return party


def check_files(name: str | Path, files: Sequence[Path]) -> list[Problem]:
    try:
        game, problems = inspect_game(name)
    except InputError as error:
        return error.problems
    if files and (game.sheet or not has_errors(problems)):
        load_party(game, files, problems)
    return in_order(problems)


def game_and_party(name: str | Path, files: Sequence[Path], problems: list[Problem]) -> tuple[Game, list[Character]]:
    """Raises the problems of both at once."""
    game, found = inspect_game(name)
    if game.sheet or not has_errors(found):
        sheet_of(game)
        party = load_party(game, files, found)
    if has_errors(found):
        raise InputError(in_order(found))
    problems += in_order(found)
    return game, party
