"""A whole game."""

import bisect
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from generator.model.archetypes import Pregen
from generator.model.characters import Character, Sheet
from generator.model.dice import DIE_FACES
from generator.model.prose import ProseTrees
from generator.model.rolls import Roll
from generator.model.rules import Section, Talent
from generator.model.settings import Settings
from generator.model.tables import Table
from generator.model.text import Translated
from generator.model.vocabulary import Vocabulary
from generator.problems import Problem, has_errors


@dataclass(frozen=True)
class Face:
    """A font file."""

    family: str
    weight: int
    italic: bool
    path: Path
    letters: tuple[tuple[int, int], ...]  # runs of code points, first and last

    def has(self, letter: str) -> bool:
        run = bisect.bisect(self.letters, ord(letter), key=lambda run: run[0])
        return run > 0 and ord(letter) <= self.letters[run - 1][1]


@dataclass
class Game:
    id: str
    folder: Path
    settings: Settings
    sections: list[Section]
    tables: list[Table]
    talents: list[Talent]
    sheet: Sheet | None
    pregen: Pregen | None
    labels: dict[str, Translated]  # the built-in ones
    faces: list[Face]
    sources: dict[str, Any]  # each file's raw values, by its name without `.yaml`
    lost_ids: set[str]  # of the parts that were left out as faulty
    blocks: dict[str, object] = field(default_factory=dict)  # the data behind each block that can be drawn
    characters: list[Character] = field(default_factory=list)  # the ready ones, legal or not
    character_problems: list[Problem] = field(default_factory=list)  # of those, as they are once they are used
    _vocabularies: dict[str, Vocabulary] = field(default_factory=dict)

    @property
    def languages(self) -> list[str]:
        return [str(code) for code in self.settings.languages]

    @property
    def legal_characters(self) -> list[Character]:
        return [character for character in self.characters if not has_errors(character.problems)]

    @cached_property
    def has_rulings(self) -> bool:
        """Whether anything is declared to be editorial. If not, † is only a sign."""
        rulings = [*(section.rulings for section in self.sections), *(table.rulings for table in self.tables)]
        return any(rulings) or any(talent.extra for talent in self.talents)

    @cached_property
    def talents_by_id(self) -> dict[str, Talent]:
        return {talent.id: talent for talent in self.talents}

    @cached_property
    def rolls_by_id(self) -> dict[str, Roll]:
        return {roll.id: roll for roll in self.settings.rolls}

    def vocabulary(self, language: str) -> Vocabulary:
        if language not in self._vocabularies:
            self._vocabularies[language] = self._vocabulary(language)
        return self._vocabularies[language]

    def _vocabulary(self, language: str) -> Vocabulary:
        base = language.split("-")[0]
        labels = {key: text(base if base in text.forms else "en") for key, text in self.labels.items()}
        labels |= {str(key): text(language) for key, text in self.settings.labels.items() if text.serves(language)}
        return Vocabulary(language, labels, self.talents_by_id)

    @cached_property
    def numbers(self) -> dict[str, str]:
        """What `$a.b` stands for inside a line of prose."""
        numbers = {f"die.{face}": sign for face, sign in enumerate(DIE_FACES, 1)}
        numbers |= {f"numbers.{name}": str(number) for name, number in self.settings.numbers.items()}
        for declared in self.sheet.fields if self.sheet else []:
            numbers |= {f"{declared.id}.{name}": number for name, number in declared.numbers().items()}
        return numbers

    @cached_property
    def prose(self) -> ProseTrees:
        return ProseTrees(self.numbers, self.blocks)
