"""Levels that each have a few slots to write in, such as harm."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from generator.layout.plans import Context
from generator.messages import later, say
from generator.model.cells import Cell, CellValues, Entered, Heading, text_in
from generator.model.dealer import Dealer
from generator.model.fields import Example, keyed
from generator.model.source import Map, Scalar, Seq
from generator.model.text import NO_TEXT, Text, Translated
from generator.model.validation import Id, Integer, Item, Model, as_list, repeated
from generator.model.value_check import ValueCheck
from generator.model.vocabulary import Vocabulary
from generator.pages.contexts import Figure
from generator.pages.fields import FieldKind, field_kind
from generator.pages.view import View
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


class SheetLevel(Context):
    id: str
    name: str
    penalty: str
    slots: int


class SheetLevels(Context):
    levels: Sequence[SheetLevel]
    most: int  # slots in one level


class DescribedLevel(Context):
    name: str
    penalty: str
    examples: str
    slots: int


class Levels(Figure):
    template = "levels"

    levels: Sequence[DescribedLevel]


@field_kind
class SlotsField(FieldKind):
    """Levels with slots."""

    kind: Literal["slots"]
    """The kind of field."""
    levels: list[Item[SlotLevel]] = Field(min_length=1, max_length=12)
    """From the mildest to the worst."""

    example = Example(
        "{levels: [{id: light, name: Light, slots: 2}, {id: grave, name: Grave, slots: 1}]}",
        "{light: [Tired, Cold], grave: [Lame]}",
        summary="Tired; Cold; Lame",
        generated=False,
    )
    has_legend = True

    def value_type(self) -> Any:
        texts = Annotated[list[Text], BeforeValidator(as_list, json_schema_input_type=list[Text] | Text)]
        return keyed([level.id for level in self.levels], texts, later("unknown level {name}"))

    def problems(self) -> Iterator[Problem]:
        return repeated((level.id for level in self.levels), later("level {name} is already on line {line}"))

    def value_problems(self, value: Slots | None, check: ValueCheck) -> Iterator[Problem]:
        for level in self.levels:
            entries = (value or {}).get(level.id, [])
            if len(entries) > level.slots:
                message = say(
                    "{field} has {found} at level '{level}', expected at most {most}",
                    field=check.origin.called(self.id, self.label),
                    found=len(entries),
                    level=check.origin.called(level.id, level.name),
                    most=level.slots,
                )
                yield check.error("no-free-slot", message, say("move one to another level"), entries[-1].at)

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

    def headings(self, vocabulary: Vocabulary) -> Iterator[Heading]:
        label, note = self.label(vocabulary.language), vocabulary.labels["one_per_line"]
        for level in (level for level in self.levels if level.slots):
            name = level.name(vocabulary.language)
            yield Heading((self.id, level.id), (f"{label}: {name}", name, f"{name} {label}"), repeats=True, note=note)

    def write_column(self, heading: Heading, value: Slots | None, vocabulary: Vocabulary) -> str:
        return "\n".join(text(vocabulary.language) for text in (value or {}).get(heading.path[1], []))

    def read_columns(self, entered: Sequence[Entered], vocabulary: Vocabulary, problems: list[Problem]) -> Map:
        levels = Map(at=entered[0].text.at)
        for cell in entered:
            texts = levels.setdefault(Scalar(cell.heading.path[1], cell.text.at), Seq(at=cell.text.at))
            texts += [cell.text] if cell.number else cell.split(r"[;\n]")
        return levels

    def summary(self, value: Slots | None, vocabulary: Vocabulary) -> str:
        return "; ".join(str(cell.value) for cell in self.cells(value, vocabulary) if cell.value)

    def generate(self, dealer: Dealer) -> None:
        return None

    def draw(self, view: View, width: float) -> SheetLevels:
        levels = [
            SheetLevel(str(level.id), view.text(level.name), view.text(level.penalty), level.slots)
            for level in self.levels
        ]
        return SheetLevels(levels, max(1, *(level.slots for level in self.levels)))

    def legend(self, view: View) -> Levels:
        return Levels(
            [
                DescribedLevel(view.text(level.name), view.text(level.penalty), view.text(level.examples), level.slots)
                for level in self.levels
            ]
        )
