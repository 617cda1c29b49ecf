"""What all kinds of field share.

Cell names are a stored format, because filled PDFs hold them: changing one needs a new sheet format and a migration.
"""

from abc import abstractmethod
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, TypeAdapter, ValidationInfo
from pydantic_core import PydanticCustomError

from generator.model.rules import Talent
from generator.model.source import Map
from generator.model.text import NO_TEXT, Text
from generator.model.validation import Id, Model, validation_of, whole_number
from generator.problems import Position, Problem

Level = Literal["starting", "npc", "experienced"]
CellValues = Mapping[str, str | bool]


@dataclass(frozen=True)
class Cell:
    """One box of a form: a check box if its value is a boolean."""

    name: str
    label: str
    value: str | bool = ""


@dataclass(frozen=True)
class Vocabulary:
    """What is needed to put a value into words."""

    language: str
    labels: Mapping[str, str]
    talents: Mapping[str, Talent]


@dataclass(frozen=True)
class ValueCheck:
    """What is needed to check a value."""

    who: str
    level: Level
    at: Position
    talents: Mapping[str, Talent]
    lost_ids: Collection[str]

    def error(self, message: str, remedy: str, at: Position | None = None) -> Problem:
        return (at or self.at).error(f"{self.who}: {message}", remedy)

    def warning(self, message: str, remedy: str, at: Position | None = None) -> Problem:
        return (at or self.at).warning(f"{self.who}: {message}", remedy)


IN_PLAY = "set 'level: experienced' for a character who has been in play"


class CharacterField(Model):
    id: Id
    """Its key in character files."""
    kind: str
    label: Text
    """Its heading on the sheet."""
    hint: Text = NO_TEXT
    """Small print beside the label."""
    secret: bool = False
    """Shown on the GM sheet, and never where other players see it."""
    starts_empty: bool = False
    """Warn if a starting character has it filled."""

    @abstractmethod
    def value_type(self) -> Any:
        """The type of this field's value in a character file."""

    @abstractmethod
    def cells(self, value: Any, vocabulary: Vocabulary) -> Iterator[Cell]:
        """The cells of the blank sheet, and any more that `value` needs; `value` may be None."""

    @abstractmethod
    def gather(self, cells: CellValues, vocabulary: Vocabulary) -> object:
        """The cells' contents as a character file has them, however wrong they are; None if there are none."""

    def summary(self, value: Any, vocabulary: Vocabulary) -> str:
        """The value in one line, for the GM sheet."""
        return "; ".join(str(cell.value) for cell in self.cells(value, vocabulary) if cell.value)

    def value_problems(self, value: Any, check: ValueCheck) -> Iterator[Problem]:
        return iter(())

    def problems(self) -> Iterator[Problem]:
        """Faults in the field's own declaration."""
        return iter(())

    def numbers(self) -> dict[str, str]:
        """What prose may quote."""
        return {}

    @cached_property
    def adapter(self) -> TypeAdapter[Any]:
        return TypeAdapter(self.value_type())

    def cell_name(self, *parts: str | int) -> str:
        return ":".join(map(str, (self.id, *parts)))

    def numbered(self, cells: CellValues, *parts: str) -> list[int]:
        """The numbers of the rows that the form has under a name."""
        prefix = self.cell_name(*parts) + ":"
        found = (name.removeprefix(prefix).split(":")[0] for name in cells if name.startswith(prefix))
        return sorted({int(number) for number in found if number.isdecimal() and len(number) < 7})


def keyed(ids: list[str], value_type: Any, what: str) -> Any:
    """A mapping whose keys the game declares."""

    def known(raw: object, info: ValidationInfo) -> object:
        return validation_of(info).known_keys(raw, ids, what) if isinstance(raw, Map) else raw

    schema: dict[str, Any] = {"propertyNames": {"enum": ids}}
    return Annotated[dict[str, value_type], Field(json_schema_extra=schema), BeforeValidator(known)]


def text_in(cells: CellValues, name: str) -> str:
    return str(cells.get(name) or "").strip()


def number_or_text(text: str) -> int | str:
    try:
        return whole_number(text)
    except PydanticCustomError:
        return text
