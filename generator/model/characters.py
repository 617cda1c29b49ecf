"""What a game's characters consist of, and the characters themselves."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, TypeVar

from pydantic import BeforeValidator, Field, TypeAdapter

from generator import limits
from generator.model.fields import AnyField
from generator.model.fields.base import IN_PLAY, Cell, CellValues, CharacterField, Level, ValueCheck, Vocabulary
from generator.model.fields.simple import PortraitField, TextField
from generator.model.fields.slots import as_list
from generator.model.rules import Talent
from generator.model.source import Map, where
from generator.model.validation import Id, Item, Model, Validation, Word, dangling, describe, repeated
from generator.problems import Position, Problem, quoted

F = TypeVar("F", bound=CharacterField)
RESERVED_IDS = ("level", "more", "die", "numbers", "party", "npc")
_MARKED_LEVELS = ("experienced", "npc")
_LEVEL: TypeAdapter[Level] = TypeAdapter(Level)

Stack = Annotated[list[Word], BeforeValidator(as_list, json_schema_input_type=list[str] | str)]
Columns = Annotated[
    list[Stack], Field(max_length=6), BeforeValidator(as_list, json_schema_input_type=list[Stack] | str)
]


@dataclass(frozen=True)
class Character:
    values: dict[str, Any]  # by field id
    level: Level
    at: Position
    raw: Map
    pictures: dict[str, Path | bytes] = field(default_factory=dict)  # by field id


class Sheet(Model):
    """The fields of a character, and how the sheet arranges them."""

    name: Id = "name"
    """The text field that everybody at the table may see."""
    fields: list[Item[AnyField]] = Field(min_length=1, max_length=100)
    """What a character consists of."""
    sheet: list[Columns] = Field(default=[])
    """Rows of cells; a cell is a field, a block, or a list of them."""

    @cached_property
    def by_id(self) -> dict[str, CharacterField]:
        return {one.id: one for one in self.fields}

    @property
    def rows(self) -> list[list[list[str]]]:
        return self.sheet or [[[one.id]] for one in self.fields]

    def of_kind(self, kind: type[F]) -> list[F]:
        return [one for one in self.fields if isinstance(one, kind)]

    def problems(self, lost: set[str]) -> Iterator[Problem]:
        yield from field_problems(self.fields)
        naming = self.by_id.get(self.name)
        if self.name not in lost and (not isinstance(naming, TextField) or naming.secret):
            message = f"characters are named by '{self.name}', which is not a public text field"
            yield self.at("name").error(message, "set 'name:' to the id of a text field that is not secret")
        placed = [name for row in self.rows for stack in row for name in stack if "." not in name]
        yield from repeated(placed, "field")
        for name in placed:
            yield from dangling(name, self.by_id, "field", lost)
        for one in self.fields:
            if one.id not in placed and self.intact:
                yield one.at().error(f"field '{one.id}' is not on the sheet", "add it to a row of 'sheet'")

    def name_of(self, character: Character, language: str) -> str:
        return str(character.values[self.name](language)) if self.name in character.values else ""

    def read(self, raw: object, validation: Validation, talents: Mapping[str, Talent]) -> Character | None:
        """A character from raw values. Its problems go to `reading`."""
        if not isinstance(raw, Map):
            remedy = f"write 'key: value' lines, starting with '{self.name}:'"
            validation.problems.append(where(raw).error(f"expected a character, found {describe(raw)}", remedy))
            return None
        given = validation.known_keys(raw, ["level", *self.by_id, *sorted(validation.lost_ids.intersection(raw))])
        level = validation.read(_LEVEL, given.get("level", "starting")) or "experienced"
        values, faulty, first_text = {}, set(), len(validation.printed)
        who = quoted(given[self.name]) if isinstance(given.get(self.name), str) else "the character"
        for one in self.fields:
            losses, first_problem = validation.losses, len(validation.problems)
            if one.id in given and (value := validation.read(one.adapter, given[one.id])) is not None:
                values[one.id] = value
            if validation.losses > losses:
                faulty.add(one.id)
            # In a PDF there is no line to go by.
            found = validation.problems[first_problem:]
            validation.problems[first_problem:] = [replace(p, message=f"{who}, {one.id}: {p.message}") for p in found]
        for text in validation.printed[first_text:]:
            if len(text) > limits.FIELD_LETTERS:
                message = f"{len(text):,} letters in one value is past the limit of {limits.FIELD_LETTERS:,}"
                validation.problems.append(text.at.error(message, "shorten it"))
        character = Character(values, level, raw.at, given)
        name = self.name_of(character, validation.languages[0] if validation.languages else "")
        if not name and self.name not in faulty:
            validation.problems.append(raw.at.error(f"this character has no {self.name}", f"fill in '{self.name}'"))
        keys = {key: where(key, raw.at) for key in given}
        for one in self.fields:
            if one.id not in faulty:
                check = ValueCheck(
                    quoted(name) if name else who, level, keys.get(one.id, raw.at), talents, validation.lost_ids
                )
                validation.problems += one.value_problems(values.get(one.id), check)
                if one.starts_empty and level == "starting" and values.get(one.id):
                    validation.problems.append(check.warning(f"{one.id} is usually empty at the start", IN_PLAY))
        return character

    def cells(self, character: Character | None, vocabulary: Vocabulary) -> list[Cell]:
        level, values = (character.level, character.values) if character else ("starting", {})
        cells = [Cell(f"level:{mark}", vocabulary.labels[mark], level == mark) for mark in _MARKED_LEVELS]
        return cells + [cell for one in self.fields for cell in one.cells(values.get(one.id), vocabulary)]

    def gather(self, cells: CellValues, vocabulary: Vocabulary) -> dict[str, object]:
        """A character file's data from a form's cells."""
        data = {str(one.id): one.gather(cells, vocabulary) for one in self.fields}
        data["level"] = next((mark for mark in _MARKED_LEVELS if cells.get(f"level:{mark}") is True), None)
        return {key: value for key, value in data.items() if value is not None}

    def as_data(self, character: Character, vocabulary: Vocabulary) -> dict[str, object]:
        """A character file's data, in one language and without pictures."""
        return self.gather({cell.name: cell.value for cell in self.cells(character, vocabulary)}, vocabulary)

    @property
    def portraits(self) -> list[PortraitField]:
        return self.of_kind(PortraitField)


def field_problems(fields: list[CharacterField]) -> Iterator[Problem]:
    yield from repeated((one.id for one in fields), "field")
    for one in fields:
        yield from one.problems()
        if one.id in RESERVED_IDS:
            yield one.at("id").error(f"'{one.id}' has a meaning of its own in dicepress", "choose another id")
