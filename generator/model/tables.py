"""Tables of rows: rolled, two-way, keyed by a roll's outcomes, or plain."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, Literal

from pydantic import Field, ValidationInfo
from pydantic_core import PydanticCustomError

from generator import limits
from generator.model.dice import Dice, Notation, Span, as_ranges, parse_span
from generator.model.rolls import Roll
from generator.model.source import Blank, Scalar, where
from generator.model.text import NO_TEXT, Line, Text, Translated, read_text
from generator.model.validation import Id, Integer, Model, Parsed, dangling, fault, validation_of
from generator.problems import Position, Problem, listing, quoted

TablePlace = Literal["rules-sheet", "rulebook", "booklet", "table-card"]


@dataclass(frozen=True)
class Row:
    key: Scalar | None
    cells: list[Translated]
    at: Position


def _read_rows(raw: object, info: ValidationInfo) -> list[Row]:
    if not isinstance(raw, dict | list) or not raw:
        raise fault("a table needs rows", "write them as 'roll: result', or as a list")
    if len(raw) > limits.TABLE_ROWS:
        raise fault(f"{len(raw):,} rows is past the limit of {limits.TABLE_ROWS:,}", "split the table")
    validation, rows = validation_of(info), []
    for key, value in raw.items() if isinstance(raw, dict) else ((None, item) for item in raw):
        at = where(key, where(value))
        try:
            if isinstance(value, Blank):
                raise fault("this row is empty", "give it a result, or a dash; put quotes round a text with a comma")
            cells = [read_text(cell, info, "inline") for cell in (value if isinstance(value, list) else [value])]
            rows.append(Row(key, cells, at))
        except PydanticCustomError as error:
            validation.problems.append(problem_from(error, at))
            validation.losses += 1
    return rows


def problem_from(error: PydanticCustomError, at: Position) -> Problem:
    context = error.context or {}
    return at.error(context["message"], context["remedy"])


_Cells = Line | list[Line]
Rows = Annotated[list[Row], Parsed(_read_rows, dict[str, _Cells] | list[_Cells], with_info=True)]


class BaseTable(Model):
    id: Id
    """A name to refer to it by, as in $table.weather."""
    title: Text
    """Its heading."""
    note: Line = NO_TEXT
    """One line under the table."""
    rulings: list[Line] = Field(default=[])
    """Editorial rulings, printed with †."""
    odds: bool = False
    """Print the chance of each result."""
    places: list[TablePlace] = Field(default=["rulebook", "booklet", "table-card"], alias="in")
    """Where it appears if no section places it."""


class Table(BaseTable):
    """A table of rows."""

    rows: Rows
    """By roll, such as 2-5 or 9+; or a list."""
    dice: Notation | None = None
    """What is rolled for a row: dN, NdM, d66 or d100."""
    across: Notation | None = None
    """What is rolled for a column; the columns are then rolls."""
    roll: Id | None = None
    """The id of a roll whose outcomes are the rows."""
    columns: list[Text] = Field(default=[], max_length=20)
    """Headings; each row is then a list."""
    widths: list[Annotated[Integer, Field(ge=1, le=100)]] = Field(default=[])
    """The columns' shares of the width."""

    def row_spans(self) -> list[list[Span]]:
        assert self.dice
        return [
            _spans(row.key) if row.key is not None else [Span(roll, roll)]
            for row, roll in zip(self.rows, _rolls_and_beyond(self.dice, len(self.rows)), strict=True)
        ]

    def column_spans(self) -> list[list[Span]]:
        return [_spans(column("")) for column in self.columns]

    def chances(self) -> list[Fraction]:
        assert self.dice
        return [chance(self.dice, spans) for spans in self.row_spans()]

    def problems(self, rolls: dict[str, Roll], lost: set[str]) -> Iterator[Problem]:
        if not self.intact:
            return
        yield from self._shape_problems()
        if self.dice and self.roll:
            yield self.at("roll").error("a table cannot have both 'dice' and 'roll'", "remove one")
        elif self.dice:
            listed = _rolls_and_beyond(self.dice, len(self.rows))
            keys = [row.key or Scalar(str(roll), row.at) for row, roll in zip(self.rows, listed, strict=True)]
            yield from _coverage_problems(self.dice, keys, "row", self.at("rows"))
        elif self.roll:
            yield from dangling(self.roll, rolls, "roll", lost)
            if self.roll in rolls and rolls[self.roll].intact:
                yield from self._outcome_problems(rolls[self.roll])
        elif all(row.key and re.fullmatch(r"[-–+0-9 ]+", row.key) for row in self.rows):
            yield self.at("rows").warning(
                "the rows look like rolls, but there are no dice", "add 'dice:' to check them"
            )
        if self.across:
            keys = [Scalar(column(""), column.at) for column in self.columns]
            yield from _coverage_problems(self.across, keys, "column", self.at("across"))
        if self.odds and not self.dice:
            yield self.at("odds").error("a table without 'dice' has no odds", "add 'dice:', or remove 'odds'")

    def _shape_problems(self) -> Iterator[Problem]:
        width = len(self.columns) or max(1, len(self.rows[0].cells))
        for row in self.rows:
            if len(row.cells) != width:
                remedy = "give one for each column, and put quotes round a cell that has a comma"
                yield row.at.error(f"this row has {len(row.cells)} cells where {width} are expected", remedy)
        if self.widths and len(self.widths) != width:
            yield self.at("widths").error(f"{len(self.widths)} widths for {width} columns", "give one for each")

    def _outcome_problems(self, roll: Roll) -> Iterator[Problem]:
        outcomes = [outcome.id for outcome in roll.outcomes]
        for row in self.rows:
            if row.key:
                yield from dangling(row.key, outcomes, "outcome")
        if missing := [outcome for outcome in outcomes if outcome not in [row.key for row in self.rows]]:
            yield self.at("rows").error(f"no row for the outcome {listing(missing)}", "key one row by each outcome")


def chance(dice: Dice, spans: list[Span]) -> Fraction:
    rolls = list(dice.ways)
    return Fraction(sum(dice.ways[roll] for span in spans for roll in _within(rolls, span)), dice.throws)


def _spans(key: str) -> list[Span]:
    return [parse_span(part) for part in re.split(r"[,;]", key)]


def _within(rolls: list[int], span: Span) -> list[int]:
    start = 0 if span.low is None else bisect_left(rolls, span.low)
    return rolls[start : len(rolls) if span.high is None else bisect_right(rolls, span.high)]


def _rolls_and_beyond(dice: Dice, count: int) -> list[int]:
    rolls = list(dice.ways)[:count]
    return rolls + list(range(rolls[-1] + 1, rolls[-1] + 1 + count - len(rolls)))


def _coverage_problems(dice: Dice, keys: list[Scalar], what: str, at: Position) -> Iterator[Problem]:
    rolls = list(dice.ways)
    taken: dict[int, Scalar] = {}
    impossible: dict[int, Position] = {}
    readable = True
    for key in keys:
        try:
            spans = _spans(key)
        except PydanticCustomError as error:
            yield problem_from(error, key.at)
            readable = False
            continue
        for span in spans:
            covered = _within(rolls, span)
            impossible |= {end: key.at for end in (span.low, span.high) if end is not None and end not in dice.ways}
            if doubled := [roll for roll in covered if roll in taken]:
                message = f"roll {as_ranges(doubled)} is in both {quoted(taken[doubled[0]])} and {quoted(key)}"
                yield key.at.error(message, f"give each roll one {what}")
            taken |= dict.fromkeys(covered, key)
    if impossible:
        message = f"roll {as_ranges(impossible)} is impossible on {dice}, which gives {as_ranges(rolls)}"
        yield next(iter(impossible.values())).error(message, f"change the {what}s or the dice")
    if readable and (missing := [roll for roll in rolls if roll not in taken]):
        yield at.error(f"no {what} for roll {as_ranges(missing)} on {dice}", f"add a {what}, or widen a range")
