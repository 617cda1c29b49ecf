"""Who plays: characters that were given, ready ones, and generated ones."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from generator.load.party.drafts import Draft, checked, in_yaml, sheet_of
from generator.load.party.gathering import without_namesakes
from generator.messages import say
from generator.model.characters import Character
from generator.model.game import Game
from generator.model.pregen import Party
from generator.model.source import located
from generator.problems import Position, Problem, has_errors, words_of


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
    """Returns new characters as data, and as checked."""
    party = Party(game, sheet_of(game), language, seed)
    for other in beside:
        party.join(other)
    data = [party.make(level) for _ in range(count)]
    at, problems = Position(str(game.folder / "pregen.yaml")), list[Problem]()
    characters = [
        character for raw in located(data, at) if (character := checked(game, Draft(raw, in_yaml(game)), problems))
    ]
    if has_errors(problems):
        wrong = next(problem for problem in problems if problem.severity == "error")
        message = say("there is too little here to make a legal character ({reason})", reason=words_of(wrong)[0])
        raise at.refusal("too-little-material", message, say("offer more to choose from in pregen.yaml"))
    return data, characters


def cast(game: Game, given: list[Character], language: str, players: int | None, seed: str | None) -> Cast:
    """Nobody legal who was given is left out, whatever `players` says. No ready character takes a given one's name."""
    ready = without_namesakes(game, game.legal_characters, given)
    given = [character for character in given if not has_errors(character.problems)]
    party = [character for character in given if character.level != "npc"]
    wanted = players or len(party) or 4
    party += [character for character in ready if character.level != "npc"][: max(0, wanted - len(party))]
    npcs = [person for person in given if person.level == "npc"] or [
        person for person in ready if person.level == "npc"
    ]
    if len(party) >= wanted:
        return Cast(party, npcs, "")
    seed = seed or new_seed()
    return Cast(party + generate(game, language, seed, wanted - len(party), beside=party + npcs)[1], npcs, seed)
