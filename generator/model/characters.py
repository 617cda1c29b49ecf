"""What a game's characters consist of, and the characters themselves."""

import dataclasses
import re
from collections.abc import Collection, Iterator
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, TypeAdapter

from generator import limits
from generator.messages import Words, later, say, say_count
from generator.model.cells import Cell, CellValues
from generator.model.fields import AnyField, CharacterField
from generator.model.source import Map, where
from generator.model.validation import Id, Item, Model, Validation, Word, as_list, dangling, describe, repeated
from generator.model.value_check import Level, Origin, ValueCheck
from generator.model.vocabulary import Vocabulary
from generator.problems import Position, Problem, quoted, reworded, words_of

CONTINUATION_CELL = re.compile(r"more:([0-9]{1,6}):(.+)")
_LEVEL_KEYS = ("level", "status", "_creation")
LEVEL_CELLS = {"level:experienced": "experienced", "level:npc": "npc"}
_LEVEL: TypeAdapter[Level] = TypeAdapter(Level)
_REPEATED_FIELD = later("field {name} is already on line {line}")

Stack = Annotated[list[Word], BeforeValidator(as_list, json_schema_input_type=list[str] | str)]
Columns = Annotated[
    list[Stack], Field(max_length=6), BeforeValidator(as_list, json_schema_input_type=list[Stack] | str)
]


@dataclasses.dataclass(frozen=True, eq=False)
class Character:
    values: dict[str, Any]  # by field id
    level: Level
    at: Position
    pictures: dict[str, Path | bytes] = dataclasses.field(default_factory=dict)  # by field id
    problems: list[Problem] = dataclasses.field(default_factory=list)  # its own; with an error, it is not printed
    breaches: list[Problem] = dataclasses.field(default_factory=list)  # those of them that come from the game's rules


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
        return {field.id: field for field in self.fields}

    @property
    def level_key(self) -> str:
        """Under which a character file says which rules apply. A field of the game's own has the first claim."""
        return next(key for key in _LEVEL_KEYS if key not in self.by_id)

    @property
    def rows(self) -> list[list[list[str]]]:
        return self.sheet or [[[field.id]] for field in self.fields]

    @property
    def placed(self) -> list[str]:
        """The fields and blocks that the rows name. Only a block's name has a full stop in it."""
        return [name for row in self.rows for stack in row for name in stack]

    @property
    def portraits(self) -> list[CharacterField]:
        return [field for field in self.fields if field.holds_picture]

    def problems(self, vocabulary: Vocabulary, lost: set[str]) -> Iterator[Problem]:
        yield from field_problems(self.fields, vocabulary, LEVEL_CELLS)
        naming = self.by_id.get(self.name)
        if self.name not in lost and not (naming and naming.holds_words and not naming.secret):
            message = say("characters are named by '{field}', which is not a public text field", field=self.name)
            yield self.at("name").error(
                "wrong-name-field", message, say("set 'name:' to the id of a text field that is not secret")
            )
        placed = [name for name in self.placed if "." not in name]
        yield from repeated(placed, _REPEATED_FIELD)
        for name in placed:
            yield from dangling(name, self.by_id, later("unknown field {name}"), lost)
        for field in self.fields:
            if field.id not in placed and self.intact:
                message = say("field '{field}' is not on the sheet", field=field.id)
                yield field.at().error("field-not-placed", message, say("add it to a row of 'sheet'"))

    def name_of(self, character: Character, language: str) -> str:
        return str(character.values[self.name](language)) if self.name in character.values else ""

    def read(self, raw: object, validation: Validation, origin: Origin) -> Character | None:
        """Makes a character from raw values. Its problems go to `validation`."""
        if not isinstance(raw, Map):
            message = say("expected a character, found {found}", found=describe(raw))
            remedy = say("write 'key: value' lines, starting with '{key}:'", key=self.name)
            validation.problems.append(where(raw).error("not-a-character", message, remedy))
            return None
        given = validation.known_keys(
            raw, [self.level_key, *self.by_id, *sorted(validation.lost_ids.intersection(raw))]
        )
        level = validation.read(_LEVEL, given.get(self.level_key, "starting")) or "experienced"
        who = quoted(given[self.name]) if isinstance(given.get(self.name), str) else say("the character")
        values, faulty = self._values(given, who, validation, origin)
        character = Character(values, level, raw.at)
        if name := self.name_of(character, origin.vocabulary.language):
            who = quoted(name)
        elif self.name not in faulty:
            called = origin.called(self.name, self.by_id[self.name].label) if self.name in self.by_id else self.name
            message = say("this character has no {field}", field=called)
            validation.problems.append(raw.at.error("no-name", message, say("fill in '{field}'", field=called)))
        keys = {key: where(key, raw.at) for key in given}
        for field in (field for field in self.fields if field.id not in faulty):
            check = ValueCheck(who, level, keys.get(field.id, raw.at), origin, validation.lost_ids)
            character.breaches.extend(field.value_problems(values.get(field.id), check))
            if field.starts_empty and level == "starting" and values.get(field.id):
                message = say("{field} is usually empty at the start", field=origin.called(field.id, field.label))
                validation.problems.append(check.warning("not-empty-at-start", message, origin.in_play))
        validation.problems += character.breaches
        return character

    def _values(
        self, given: Map, who: Words, validation: Validation, origin: Origin
    ) -> tuple[dict[str, Any], set[str]]:
        """Returns the values that could be read, and the ids of the fields that lost some part."""
        values, faulty, first_text = {}, set(), len(validation.printed)
        for field in (field for field in self.fields if field.id in given):
            called, raw, losses = origin.called(field.id, field.label), given[field.id], validation.losses
            found, validation.problems = validation.problems, []
            if (value := validation.read(field.adapter, raw)) is not None:
                values[field.id] = value
            if validation.losses > losses:
                faulty.add(field.id)
            for problem in validation.problems:
                name = say("{items}", items=[called, *_part_with(problem, field, raw, origin)])
                found.append(
                    reworded(
                        problem,
                        message=say("{who}, {field}: {message}", who=who, field=name, message=words_of(problem)[0]),
                    )
                )
            validation.problems = found
        for text in validation.printed[first_text:]:
            if len(text) > limits.FIELD_LETTERS:
                message = say_count(
                    "{count:,} letter in one value is past the limit of {most:,}",
                    "{count:,} letters in one value is past the limit of {most:,}",
                    len(text),
                    most=limits.FIELD_LETTERS,
                )
                validation.problems.append(text.at.error("limit-value", message, say("shorten it")))
        return values, faulty

    def cells(self, character: Character | None, vocabulary: Vocabulary) -> list[Cell]:
        level, values = (character.level, character.values) if character else ("starting", {})
        cells = [Cell(name, vocabulary.labels[mark], level == mark) for name, mark in LEVEL_CELLS.items()]
        return cells + [cell for field in self.fields for cell in field.cells(values.get(field.id), vocabulary)]

    def gather(self, cells: CellValues, vocabulary: Vocabulary) -> dict[str, object]:
        """Makes a character file's data from a form's cells."""
        # A field that the game has gained since the form was made is left out, so that it has its usual value.
        on_form = {name.partition(":")[0] for name in cells if name not in LEVEL_CELLS}
        data = {str(field.id): field.gather(cells, vocabulary) for field in self.fields if field.id in on_form}
        data[self.level_key] = next((mark for name, mark in LEVEL_CELLS.items() if cells.get(name) is True), None)
        return {key: value for key, value in data.items() if value is not None}

    def as_data(self, character: Character, vocabulary: Vocabulary) -> dict[str, object]:
        """Makes a character file's data, in one language and without pictures."""
        return self.gather({cell.name: cell.value for cell in self.cells(character, vocabulary)}, vocabulary)


def _part_with(problem: Problem, field: CharacterField, raw: object, origin: Origin) -> Iterator[str]:
    """Names the part of a value that has the problem. In YAML its line does that, and a PDF has no lines."""
    if origin.medium != "yaml" and isinstance(raw, Map):
        for key, label in field.part_labels().items():
            alone = Validation()
            alone.read(field.adapter, Map({name: part for name, part in raw.items() if name == key}, raw.at))
            if problem in alone.problems:
                yield origin.called(key, label)


def field_problems(fields: list[CharacterField], vocabulary: Vocabulary, taken: Collection[str]) -> Iterator[Problem]:
    """`taken` has the names of the form's other cells."""
    yield from repeated((field.id for field in fields), _REPEATED_FIELD)
    for field in fields:
        yield from field.problems()
        names = (cell.name for cell in field.cells(None, vocabulary))
        if any(name in taken or CONTINUATION_CELL.fullmatch(name) for name in names):
            message = say("'{name}' has a meaning of its own in dicepress", name=field.id)
            yield field.at("id").error("reserved-id", message, say("choose another id"))
