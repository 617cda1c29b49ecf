"""A row of boxes, such as stress or hit points."""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, Literal

from pydantic import Field

from generator.layout.plans import Context
from generator.messages import say
from generator.model.cells import Cell, CellValues, Heading, number_in
from generator.model.dealer import Dealer
from generator.model.fields import Example, Glance
from generator.model.validation import Integer
from generator.model.value_check import ValueCheck
from generator.model.vocabulary import Vocabulary
from generator.pages.fields import FieldKind, field_kind
from generator.pages.view import View
from generator.problems import Problem

_BOX_MM, _NOW_MM = 7.9, 14


class Boxes(Context):
    count: int
    across: int
    starts_marked: bool


@field_kind
class TrackField(FieldKind):
    """A row of check boxes."""

    kind: Literal["track"]
    """The kind of field."""
    max: Integer = Field(ge=1, le=100)
    """The number of boxes."""
    start: Integer = Field(default=0, ge=0)
    """How many are marked at first."""

    example = Example("{max: 9, start: 6}", "2", summary="2/9", generated=False)

    def value_type(self) -> Any:
        return Integer

    def problems(self) -> Iterator[Problem]:
        if self.start > self.max:
            yield self.at("start").error(
                "start-above-max",
                say("start {start} is above max {most}", start=self.start, most=self.max),
                say("lower it"),
            )

    def value_problems(self, value: int | None, check: ValueCheck) -> Iterator[Problem]:
        if value is None:
            return
        name = check.origin.called(self.id, self.label)
        if not 0 <= value <= self.max:
            message = say("{field} is {value}, expected 0 to {most}", field=name, value=value, most=self.max)
            yield check.error("off-the-track", message, say("use a number in that range"))
        elif check.level == "starting" and value != self.start:
            message = say(
                "{field} is {value}, expected {start} at the start", field=name, value=value, start=self.start
            )
            yield check.error("track-not-at-start", message, check.origin.in_play)

    def numbers(self) -> dict[str, str]:
        return {"start": str(self.start), "max": str(self.max)}

    def cells(self, value: int | None, vocabulary: Vocabulary) -> Iterator[Cell]:
        label = self.label(vocabulary.language)
        for box in range(1, self.max + 1):
            yield Cell(self.cell_name(box), f"{label} {box}", box <= (self.start if value is None else value))
        yield Cell(self.cell_name("now"), f"{label}: {vocabulary.labels['now']}")

    def gather(self, cells: CellValues, vocabulary: Vocabulary) -> int | str:
        if (now := number_in(cells, self.cell_name("now"))) != "":
            return now
        return sum(cells.get(self.cell_name(box)) is True for box in self.numbered(cells))

    def headings(self, vocabulary: Vocabulary) -> Iterator[Heading]:
        return (replace(heading, numeric=True) for heading in super().headings(vocabulary))

    def summary(self, value: int | None, vocabulary: Vocabulary) -> str:
        return f"{self.start if value is None else value}/{self.max}"

    def glances(self, vocabulary: Vocabulary) -> list[Glance]:
        return [
            Glance(
                self.cell_name("now"), self.label(vocabulary.language), lambda value: self.summary(value, vocabulary)
            )
        ]

    def generate(self, dealer: Dealer) -> None:
        return None

    def draw(self, view: View, width: float) -> Boxes:
        lines = math.ceil(self.max / max(1, int((width - _NOW_MM) / _BOX_MM)))
        return Boxes(self.max, math.ceil(self.max / lines), self.start > 0)
