"""A whole game, and what can be made of it."""

import bisect
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any

from generator.model.archetypes import Pregen
from generator.model.characters import Character, Sheet
from generator.model.compass import CompassTable
from generator.model.dice import DIE_FACES
from generator.model.documents import DOCUMENTS
from generator.model.fields.base import Vocabulary
from generator.model.fields.slots import SlotsField
from generator.model.fields.stats import StatsField
from generator.model.rolls import Roll
from generator.model.rules import Section, Talent
from generator.model.settings import Settings
from generator.model.tables import Table
from generator.model.text import Translated
from generator.model.validation import one_of

REFERENCE = re.compile(r"(?<![\\\w])\$([a-z][a-z0-9_-]*\.[a-z0-9_]+(?:-[a-z0-9_]+)*)")


def _table_kind(raw: object) -> type[Table | CompassTable]:
    return CompassTable if isinstance(raw, dict) and raw.keys() & {"compass", "topics"} else Table


AnyTable = Annotated[Table | CompassTable, one_of(_table_kind, Table | CompassTable)]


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
    tables: list[Table | CompassTable]
    talents: list[Talent]
    sheet: Sheet | None
    pregen: Pregen | None
    labels: dict[str, Translated]  # the built-in ones
    faces: list[Face]
    sources: dict[str, Any]  # each file's raw values, by its name without `.yaml`
    lost_ids: set[str]  # of the parts that were left out as faulty
    characters: list[Character] = field(default_factory=list)

    @property
    def languages(self) -> list[str]:
        return [str(code) for code in self.settings.languages]

    @cached_property
    def talents_by_id(self) -> dict[str, Talent]:
        return {talent.id: talent for talent in self.talents}

    @cached_property
    def rolls_by_id(self) -> dict[str, Roll]:
        return {roll.id: roll for roll in self.settings.rolls}

    def vocabulary(self, language: str) -> Vocabulary:
        base = language.split("-")[0]
        labels = {key: text(base if base in text.forms else "en") for key, text in self.labels.items()}
        labels |= {str(key): text(language) for key, text in self.settings.labels.items() if text.serves(language)}
        return Vocabulary(language, labels, self.talents_by_id)

    @cached_property
    def numbers(self) -> dict[str, str]:
        """What `$a.b` stands for inside a line of prose."""
        numbers = {f"die.{face}": sign for face, sign in enumerate(DIE_FACES, 1)}
        numbers |= {f"numbers.{name}": str(number) for name, number in self.settings.numbers.items()}
        for one in self.sheet.fields if self.sheet else []:
            numbers |= {f"{one.id}.{name}": number for name, number in one.numbers().items()}
        return numbers

    @cached_property
    def blocks(self) -> dict[str, Any]:
        """The data behind each block that can be drawn."""
        return dict(self._blocks())

    def _blocks(self) -> Iterator[tuple[str, object]]:
        for table in self.tables:
            views = ("compass", "compasses", "details") if isinstance(table, CompassTable) else ("chips",)
            yield from ((f"{view}.{table.id}", table) for view in ("table", *views))
        for roll in self.settings.rolls:
            yield from ((f"{view}.{roll.id}", roll) for view in ("roll", "odds"))
        for one in self.sheet.fields if self.sheet else []:
            if isinstance(one, StatsField | SlotsField):
                yield f"field.{one.id}", one
        yield from ((f"rule.{section.id}", section) for section in self.sections)
        if self.talents:
            yield "talents.all", self.talents

    def sections_in(self, document: str) -> list[Section]:
        return [section for section in self.sections if document in section.places]

    def tables_in(self, document: str) -> list[Table | CompassTable]:
        return [table for table in self.tables if document in table.places]

    @property
    def documents(self) -> list[str]:
        """Those that the game has content for and does not skip."""
        chosen = self.settings.documents
        has: dict[str, object] = {
            name: self.sections_in(name) or self.tables_in(name) for name in ("rules-sheet", "rulebook", "booklet")
        }
        has["table-card"] = chosen.table_card or self.tables_in("table-card")
        has["character-sheet"] = has["gm-sheet"] = self.sheet
        has["player-cards"], has["talent-cards"] = chosen.player_cards, self.talents
        present = {name for name, content in has.items() if content and name not in chosen.skip}
        present |= {"booklet-print"} if "booklet" in present else set()
        present |= {"folio"} if {"rulebook", "table-card"} <= present else set()
        return [name for name in DOCUMENTS if name in present and name not in chosen.skip]
