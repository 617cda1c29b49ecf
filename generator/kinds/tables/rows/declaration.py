"""The declaration of a table of rows, and its checks."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from pydantic import Field, ValidationInfo

from generator import limits
from generator.kinds.tables.rows.coverage import COLUMNS, ROWS, chance, coverage_problems, rolls_and_beyond, spans_of
from generator.messages import later, say, say_count
from generator.model.dice import Notation, Span
from generator.model.rolls import UNKNOWN_OUTCOME, Roll
from generator.model.source import Blank, Scalar, where
from generator.model.tables import Chances, Table
from generator.model.text import Line, Text, Translated, read_text
from generator.model.validation import Fault, Id, Integer, Parsed, dangling, validation_of
from generator.model.vocabulary import Vocabulary
from generator.problems import Position, Problem, listing


@dataclass(frozen=True)
class Row:
    key: Scalar | None
    cells: list[Translated]
    at: Position


def _read_rows(raw: object, info: ValidationInfo) -> list[Row]:
    if not isinstance(raw, dict | list) or not raw:
        raise Fault("no-rows", say("a table needs rows"), say("write them as 'roll: result', or as a list"))
    if len(raw) > limits.TABLE_ROWS:
        message = say_count(
            "{count:,} row is past the limit of {most:,}",
            "{count:,} rows is past the limit of {most:,}",
            len(raw),
            most=limits.TABLE_ROWS,
        )
        raise Fault("limit-rows", message, say("split the table"))
    validation, rows = validation_of(info), []
    for key, value in raw.items() if isinstance(raw, dict) else ((None, item) for item in raw):
        at = where(key, where(value))
        try:
            if isinstance(value, Blank):
                raise Fault(
                    "empty-row",
                    say("this row is empty"),
                    say("give it a result, or a dash; put quotes round a text with a comma"),
                )
            cells = [read_text(cell, info, "inline") for cell in (value if isinstance(value, list) else [value])]
            rows.append(Row(key, cells, at))
        except Fault as fault:
            validation.problems.append(fault.problem(at))
            validation.losses += 1
    return rows


_Cells = Line | list[Line]
Rows = Annotated[list[Row], Parsed(_read_rows, dict[str, _Cells] | list[_Cells], with_info=True)]


class RowsDeclaration(Table):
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
            spans_of(row.key) if row.key is not None else [Span(roll, roll)]
            for row, roll in zip(self.rows, rolls_and_beyond(self.dice, len(self.rows)), strict=True)
        ]

    def column_spans(self) -> list[list[Span]]:
        return [spans_of(column("")) for column in self.columns]

    def row_chances(self) -> list[Fraction]:
        assert self.dice
        return [chance(self.dice, spans) for spans in self.row_spans()]

    def chances(self, vocabulary: Vocabulary) -> Iterator[Chances]:
        language, title = vocabulary.language, self.title(vocabulary.language)
        if self.dice:
            results = ("" if self.across else row.cells[0](language).replace("*", "") for row in self.rows)
            names = (
                f"{', '.join(map(str, spans))}  {text}" for spans, text in zip(self.row_spans(), results, strict=True)
            )
            yield Chances(f"{title} ({self.dice})", list(zip(names, self.row_chances(), strict=True)))
        if self.across:
            lines = [(", ".join(map(str, spans)), chance(self.across, spans)) for spans in self.column_spans()]
            yield Chances(f"{title} ({self.across} →)", lines)

    def problems(self, rolls: Mapping[str, Roll], lost: set[str]) -> Iterator[Problem]:
        if not self.intact:
            return
        yield from self._shape_problems()
        if self.dice and self.roll:
            yield self.at("roll").error(
                "dice-and-roll", say("a table cannot have both 'dice' and 'roll'"), say("remove one")
            )
        elif self.dice:
            listed = rolls_and_beyond(self.dice, len(self.rows))
            keys = [row.key or Scalar(str(roll), row.at) for row, roll in zip(self.rows, listed, strict=True)]
            yield from coverage_problems(self.dice, keys, ROWS, self.at("rows"))
        elif self.roll:
            yield from dangling(self.roll, rolls, later("unknown roll {name}"), lost)
            if self.roll in rolls and rolls[self.roll].intact:
                yield from self._outcome_problems(rolls[self.roll])
        elif all(row.key and re.fullmatch(r"[-–+0-9 ]+", row.key) for row in self.rows):
            yield self.at("rows").warning(
                "rolls-without-dice",
                say("the rows look like rolls, but there are no dice"),
                say("add 'dice:' to check them"),
            )
        if self.across:
            keys = [Scalar(column(""), column.at) for column in self.columns]
            yield from coverage_problems(self.across, keys, COLUMNS, self.at("across"))
        if self.odds and not self.dice:
            yield self.at("odds").error(
                "odds-without-dice", say("a table without 'dice' has no odds"), say("add 'dice:', or remove 'odds'")
            )

    def _shape_problems(self) -> Iterator[Problem]:
        width = len(self.columns) or max(1, len(self.rows[0].cells))
        for row in self.rows:
            if len(row.cells) != width:
                message = say_count(
                    "this row has {count} cell where {expected} are expected",
                    "this row has {count} cells where {expected} are expected",
                    len(row.cells),
                    expected=width,
                )
                yield row.at.error(
                    "row-length", message, say("give one for each column, and put quotes round a cell that has a comma")
                )
        if self.widths and len(self.widths) != width:
            message = say_count(
                "{count} width for {columns} columns",
                "{count} widths for {columns} columns",
                len(self.widths),
                columns=width,
            )
            yield self.at("widths").error("widths-length", message, say("give one for each"))

    def _outcome_problems(self, roll: Roll) -> Iterator[Problem]:
        outcomes = [outcome.id for outcome in roll.outcomes]
        for row in self.rows:
            if row.key:
                yield from dangling(row.key, outcomes, UNKNOWN_OUTCOME)
        if missing := [outcome for outcome in outcomes if outcome not in [row.key for row in self.rows]]:
            yield self.at("rows").error(
                "outcome-without-row",
                say("no row for the outcome {names}", names=listing(missing)),
                say("key one row by each outcome"),
            )
