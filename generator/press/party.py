"""A game together with the characters that a command was given."""

from collections.abc import Sequence
from pathlib import Path

from generator.load.files import check_count
from generator.load.games import inspect_game
from generator.load.party.characters import read_characters
from generator.load.party.drafts import sheet_of
from generator.model.characters import Character
from generator.model.game import Game
from generator.problems import InputError, Position, Problem, has_errors, in_order


def _load_party(game: Game, files: Sequence[Path], problems: list[Problem]) -> list[Character]:
    party: list[Character] = []
    for path in files:
        party += read_characters(game, path, problems)
        try:
            check_count(len(party), Position(str(path)))
        except InputError as error:
            problems += error.problems
            break
    return party


def _inspect(name: str | Path, files: Sequence[Path]) -> tuple[Game, list[Character], list[Problem]]:
    """Characters are checked even against a faulty game, so that all problems come at once."""
    game, problems = inspect_game(name)
    party = _load_party(game, files, problems) if game.sheet else []
    if files and not game.sheet and not has_errors(problems):
        sheet_of(game)
    return game, party, in_order(problems)


def check_files(name: str | Path, files: Sequence[Path]) -> list[Problem]:
    try:
        return _inspect(name, files)[2]
    except InputError as error:
        return error.problems


def game_and_party(name: str | Path, files: Sequence[Path], warnings: list[Problem]) -> tuple[Game, list[Character]]:
    game, party, problems = _inspect(name, files)
    if has_errors(problems):
        raise InputError(problems)
    sheet_of(game)
    warnings += problems
    return game, party
