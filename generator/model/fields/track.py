"""A row of boxes, such as stress or hit points."""

from collections.abc import Iterator
from typing import Any, Literal

from pydantic import Field

from generator.model.fields.base import (
    IN_PLAY,
    Cell,
    CellValues,
    CharacterField,
    ValueCheck,
    Vocabulary,
    number_or_text,
    text_in,
)
from generator.model.validation import Integer
from generator.problems import Problem


class TrackField(CharacterField):
    """A row of check boxes."""

    kind: Literal["track"]
    """The kind of field."""
    max: Integer = Field(ge=1, le=100)
    """The number of boxes."""
    start: Integer = Field(default=0, ge=0)
    """How many are marked at first."""

    def value_type(self) -> Any:
        return Integer

    def problems(self) -> Iterator[Problem]:
        if self.start > self.max:
            yield self.at("start").error(f"start {self.start} is above max {self.max}", "lower it")

    def value_problems(self, value: int | None, check: ValueCheck) -> Iterator[Problem]:
        if value is None:
            return
        if not 0 <= value <= self.max:
            yield check.error(f"{self.id} is {value}, expected 0 to {self.max}", "use a number in that range")
        elif check.level == "starting" and value != self.start:
            yield check.error(f"{self.id} is {value}, expected {self.start} at the start", IN_PLAY)

    def numbers(self) -> dict[str, str]:
        return {"start": str(self.start), "max": str(self.max)}

    def cells(self, value: int | None, vocabulary: Vocabulary) -> Iterator[Cell]:
        label = self.label(vocabulary.language)
        for box in range(1, self.max + 1):
            yield Cell(self.cell_name(box), f"{label} {box}", box <= (self.start if value is None else value))
        yield Cell(self.cell_name("now"), f"{label}: {vocabulary.labels['now']}")

    def gather(self, cells: CellValues, vocabulary: Vocabulary) -> int | str:
        if now := text_in(cells, self.cell_name("now")):
            return number_or_text(now)
        return sum(cells.get(self.cell_name(box)) is True for box in self.numbered(cells))

    def summary(self, value: int | None, vocabulary: Vocabulary) -> str:
        return f"{self.start if value is None else value}/{self.max}"
