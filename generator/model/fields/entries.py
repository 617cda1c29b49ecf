"""A list of entries, such as gear or talents, in one column or several."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, TypeAdapter, ValidationInfo

from generator.model.fields.base import (
    IN_PLAY,
    Cell,
    CellValues,
    CharacterField,
    ValueCheck,
    Vocabulary,
    keyed,
    number_or_text,
    text_in,
)
from generator.model.fields.slots import as_list
from generator.model.rules import Talent
from generator.model.source import where
from generator.model.text import NO_TEXT, SHIPPED_LANGUAGES, Text, Translated, read_text
from generator.model.validation import Id, Integer, Item, Model, Parsed, repeated, validation_of
from generator.problems import Position, Problem, nearest, quoted

_OWN_TALENT = "write one of your own as {name: ..., effect: ...}, or in a spreadsheet as 'Name: effect'"


class Column(Model):
    """A column of a list."""

    id: Id
    """Its key in an entry."""
    label: Text = NO_TEXT
    """Its heading."""
    width: Integer = Field(default=1, ge=1, le=100)
    """Its share of the width."""
    min: Integer | None = None
    """The least value, which makes it a number."""
    max: Integer | None = None
    """The greatest value, which makes it a number."""

    @property
    def numeric(self) -> bool:
        return self.min is not None or self.max is not None

    def allows(self, text: str) -> bool:
        number = number_or_text(text)
        if isinstance(number, str):
            return not (self.numeric and text)
        return (self.min is None or self.min <= number) and (self.max is None or number <= self.max)


@dataclass(frozen=True)
class Entry:
    parts: dict[str, Translated]
    bare: bool  # written as one text, which in a catalogue list names a talent
    at: Position


def _folded(name: str) -> str:
    return " ".join(name.casefold().replace("ё", "е").split())


def find_talent(name: str, talents: Mapping[str, Talent]) -> Talent | None:
    if name in talents:
        return talents[name]
    wanted = _folded(name)
    named = (talent for talent in talents.values() if wanted in map(_folded, [talent.id, *talent.name.forms.values()]))
    return next(named, None)


class ListField(CharacterField):
    """A list of entries."""

    kind: Literal["list"]
    """The kind of field."""
    lines: Integer | None = Field(default=None, ge=1, le=35)
    """Entries that the sheet has room for; by default `count`, or 3."""
    height: Integer = Field(default=1, ge=1, le=10)
    """Writing lines for each entry."""
    count: Integer | None = Field(default=None, ge=0, le=35)
    """How many entries a starting character must have."""
    columns: list[Item[Column]] = Field(default=[], max_length=8)
    """The parts of an entry."""
    catalogue: bool = False
    """Entries may come from talents.yaml; the columns are then name and effect."""

    @property
    def rows(self) -> int:
        return self.lines or self.count or 3

    @property
    def parts(self) -> list[Column]:
        default = {"name": 1, "effect": 3} if self.catalogue else {"name": 1}
        return self.columns or [Column.model_construct(id=id_, width=width) for id_, width in default.items()]

    def value_type(self) -> Any:
        ids = [column.id for column in self.parts]
        by_column = keyed(ids, Text, "column")
        adapter: TypeAdapter[dict[str, Translated]] = TypeAdapter(by_column)

        def read_entry(raw: object, info: ValidationInfo) -> Entry:
            languages = {*validation_of(info).languages, *SHIPPED_LANGUAGES} - set(ids)
            if isinstance(raw, dict) and languages.isdisjoint(raw):
                return Entry(adapter.validate_python(raw, context=info.context), False, where(raw))
            return Entry({ids[0]: read_text(raw, info)}, True, where(raw))

        entry: Any = Annotated[Entry, Parsed(read_entry, by_column | Text, with_info=True)]
        entries = list[Item[entry]]
        return Annotated[
            entries, Field(max_length=500), BeforeValidator(as_list, json_schema_input_type=entries | entry)
        ]

    def problems(self) -> Iterator[Problem]:
        ids = [column.id for column in self.parts]
        yield from repeated(ids, "column")
        if self.catalogue and self.intact and ids[:2] != ["name", "effect"]:
            yield self.at("columns").error("a catalogue list must start with columns name and effect", "rename them")

    def talent_of(self, entry: Entry, talents: Mapping[str, Talent]) -> Talent | None:
        return find_talent(entry.parts["name"](""), talents) if self.catalogue and entry.bare else None

    def value_problems(self, value: list[Entry] | None, check: ValueCheck) -> Iterator[Problem]:
        entries = value or []
        if check.level == "starting" and self.count is not None and len(entries) != self.count:
            message = f"has {len(entries)} {self.id}, expected {self.count} at the start"
            yield check.error(message, f"list exactly {self.count}, or {IN_PLAY}")
        chosen = set()
        for entry in entries:
            yield from self.entry_problems(entry, check)
            if talent := self.talent_of(entry, check.talents):
                if talent.id in chosen:
                    yield check.error(f"has the talent '{talent.id}' twice", "choose another", entry.at)
                chosen.add(talent.id)

    def entry_problems(self, entry: Entry, check: ValueCheck) -> Iterator[Problem]:
        talents = check.talents
        if self.catalogue and entry.bare and not self.talent_of(entry, talents):
            name = entry.parts["name"]("")
            meant = nearest(name, [*talents, *(form for one in talents.values() for form in one.name.forms.values())])
            remedy = f"did you mean '{meant}'?" if meant else _OWN_TALENT
            if name not in check.lost_ids:
                yield check.error(f"unknown talent {quoted(name)}", remedy, entry.at)
        for column in self.parts:
            for text in entry.parts.get(column.id, NO_TEXT).forms.values():
                if not column.allows(text):
                    ends = [
                        f"{word} {end}"
                        for word, end in (("from", column.min), ("up to", column.max))
                        if end is not None
                    ]
                    message = f"{column.id} is {quoted(text)}, expected a whole number {' '.join(ends)}"
                    yield check.error(message, "use a number in that range", text.at)

    def numbers(self) -> dict[str, str]:
        return {} if self.count is None else {"count": str(self.count)}

    def _texts(self, entry: Entry, vocabulary: Vocabulary) -> dict[str, str]:
        talent = self.talent_of(entry, vocabulary.talents)
        parts = {"name": talent.name, "effect": talent.effect} if talent else entry.parts
        return {column: text(vocabulary.language) for column, text in parts.items()}

    def cells(self, value: list[Entry] | None, vocabulary: Vocabulary) -> Iterator[Cell]:
        rows = [self._texts(entry, vocabulary) for entry in value or []]
        for number, texts in enumerate(rows + [{}] * (self.rows - len(rows)), 1):
            for column in self.parts:
                label = f"{self.label(vocabulary.language)} {number}"
                if len(self.parts) > 1:
                    label += f": {column.label(vocabulary.language) or vocabulary.labels.get(column.id, column.id)}"
                yield Cell(self.cell_name(number, column.id), label, texts.get(column.id, ""))

    def gather(self, cells: CellValues, vocabulary: Vocabulary) -> list[object] | None:
        rows = (
            {column.id: text for column in self.parts if (text := text_in(cells, self.cell_name(number, column.id)))}
            for number in self.numbered(cells)
        )
        return [self.written(texts, vocabulary) for texts in rows if texts] or None

    def written(self, texts: dict[str, str], vocabulary: Vocabulary) -> object:
        """An entry in the shortest form that a character file can hold it in."""
        first = self.parts[0].id
        if self.catalogue:
            talent = find_talent(texts.get("name", ""), vocabulary.talents)
            if (
                talent
                and texts.keys() <= {"name", "effect"}
                and texts.get("effect") in (None, talent.effect(vocabulary.language))
            ):
                return talent.id
        elif list(texts) == [first]:
            return texts[first]
        numeric = [column.id for column in self.parts if column.numeric]
        return {id_: number_or_text(text) if id_ in numeric else text for id_, text in texts.items()}

    def summary(self, value: list[Entry] | None, vocabulary: Vocabulary) -> str:
        return ", ".join(self._texts(entry, vocabulary).get(self.parts[0].id, "") for entry in value or [])
