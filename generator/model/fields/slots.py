"""Levels that each have a few slots to write in, such as harm."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from generator.model.fields.base import Cell, CellValues, CharacterField, ValueCheck, Vocabulary, keyed, text_in
from generator.model.source import Seq, where
from generator.model.text import NO_TEXT, Text, Translated
from generator.model.validation import Id, Integer, Item, Model, repeated
from generator.problems import Problem

Slots = dict[str, list[Translated]]


class SlotLevel(Model):
    """One level of a slots field."""

    id: Id
    """Its key in character files."""
    name: Text
    """Its printed name."""
    slots: Integer = Field(ge=0, le=6)
    """How many it has; a level with none is only described."""
    penalty: Text = NO_TEXT
    """What a filled slot costs."""
    examples: Text = NO_TEXT
    """What might fill one."""


def as_list(raw: object) -> object:
    return Seq([raw], where(raw)) if isinstance(raw, str | dict) else raw


class SlotsField(CharacterField):
    """Levels with slots."""

    kind: Literal["slots"]
    """The kind of field."""
    levels: list[Item[SlotLevel]] = Field(min_length=1, max_length=12)
    """From the mildest to the worst."""

    def value_type(self) -> Any:
        texts = Annotated[list[Text], BeforeValidator(as_list, json_schema_input_type=list[Text] | Text)]
        return keyed([level.id for level in self.levels], texts, "level")

    def problems(self) -> Iterator[Problem]:
        return repeated((level.id for level in self.levels), "level")

    def value_problems(self, value: Slots | None, check: ValueCheck) -> Iterator[Problem]:
        for level in self.levels:
            entries = (value or {}).get(level.id, [])
            if len(entries) > level.slots:
                message = f"{self.id} has {len(entries)} at level '{level.id}', expected at most {level.slots}"
                yield check.error(message, "move one to another level", entries[-1].at)

    def cells(self, value: Slots | None, vocabulary: Vocabulary) -> Iterator[Cell]:
        language = vocabulary.language
        for level in self.levels:
            entries = (value or {}).get(level.id, [])
            for slot, entry in enumerate(entries + [NO_TEXT] * (level.slots - len(entries)), 1):
                label = f"{self.label(language)}: {level.name(language)} {slot}"
                yield Cell(self.cell_name(level.id, slot), label, entry(language))

    def gather(self, cells: CellValues, vocabulary: Vocabulary) -> dict[str, list[str]] | None:
        gathered = {}
        for level in self.levels:
            texts = (text_in(cells, self.cell_name(level.id, slot)) for slot in self.numbered(cells, level.id))
            if filled := [text for text in texts if text]:
                gathered[level.id] = filled
        return gathered or None
