"""Who plays: characters that were given, ready ones, and generated ones."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from generator.load.characters import sheet_of, validated
from generator.model.characters import Character
from generator.model.game import Game
from generator.model.pregen import Party
from generator.model.source import located
from generator.problems import InputError, Position, Problem, has_errors


@dataclass
class Cast:
    players: list[Character]
    npcs: list[Character]
    seed: str  # empty if nobody was generated


def new_seed() -> str:
    return str(1000 + secrets.randbelow(999_000))


def generate(
    game: Game, language: str, seed: str, count: int, level: str = "starting", beside: Sequence[Character] = ()
) -> tuple[list[dict[str, Any]], list[Character]]:
    """The new characters as data, and as checked."""
    party = Party(game, sheet_of(game), language, seed)
    for character in beside:
        party.join(character)
    data = [party.make(level) for _ in range(count)]
    at, problems = Position(str(game.folder / "pregen.yaml")), list[Problem]()
    characters = validated(game, located(data, at), problems)
    if has_errors(problems):
        wrong = next(problem for problem in problems if problem.severity == "error")
        remedy = "offer more to choose from in pregen.yaml"
        raise InputError([at.error(f"there is too little here to make a legal character ({wrong.message})", remedy)])
    return data, characters


def cast(game: Game, given: list[Character], language: str, players: int | None, seed: str | None) -> Cast:
    """Nobody who was given is left out, whatever `players` says."""
    sheet = sheet_of(game)

    def names(character: Character) -> set[str]:
        return {sheet.name_of(character, code).casefold() for code in game.languages}

    taken = set().union(*map(names, given))
    ready = [character for character in game.characters if taken.isdisjoint(names(character))]
    party = [character for character in given if character.level != "npc"]
    wanted = players or len(party) or 4
    party += [character for character in ready if character.level != "npc"][: max(0, wanted - len(party))]
    npcs = [one for one in given if one.level == "npc"] or [one for one in ready if one.level == "npc"]
    if len(party) >= wanted:
        return Cast(party, npcs, "")
    seed = seed or new_seed()
    return Cast(party + generate(game, language, seed, wanted - len(party), beside=party + npcs)[1], npcs, seed)
