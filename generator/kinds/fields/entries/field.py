"""The `list` kind of field."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, TypeAdapter, ValidationInfo

from generator.kinds.fields.entries.columns import Column, Entry, find_talent
from generator.kinds.fields.entries.typed_rows import read_entries
from generator.layout.plans import Context
from generator.messages import later, say
from generator.model.cells import Cell, CellValues, Entered, Heading, is_dash, number_or_text, text_in
from generator.model.dealer import Dealer
from generator.model.fields import Example, keyed
from generator.model.rules import Talent
from generator.model.source import Seq, where
from generator.model.text import NO_TEXT, SHIPPED_LANGUAGES, Text, Translated, read_text
from generator.model.validation import Integer, Item, Parsed, Validation, as_list, repeated, validation_of
from generator.model.value_check import ValueCheck
from generator.model.vocabulary import Vocabulary
from generator.pages.fields import FieldKind, field_kind
from generator.pages.view import View
from generator.problems import Problem, did_you_mean, nearest, quoted

_OWN_TALENT = {
    "yaml": say("write one of your own as {{name: ..., effect: ...}}"),
    "sheet": say("write what it does beside its name"),
    "spreadsheet": say("write one of your own as 'Name: effect'"),
}


class DrawnColumn(Context):
    id: str
    label: str
    share: float  # per cent
    numeric: bool


class Entries(Context):
    columns: Sequence[DrawnColumn]
    rows: int
    height: int
    wraps: bool


@field_kind
class ListField(FieldKind):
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

    example = Example(
        "{columns: [{id: name, label: Item}, {id: bonus, label: Bonus, min: 0, max: 3}]}",
        "[{name: Sabre, bonus: 1}, Rope]",
        summary="Sabre, Rope",
        offers="[Lamp, {name: Axe, bonus: 2}]",
    )
    takes_offers = True
    lists_things = True

    @property
    def rows(self) -> int:
        return self.lines or self.count or 3

    @property
    def parts(self) -> list[Column]:
        default = {"name": 1, "effect": 3} if self.catalogue else {"name": 1}
        return self.columns or [Column.model_construct(id=id_, width=width) for id_, width in default.items()]

    def value_type(self) -> Any:
        ids = [column.id for column in self.parts]
        by_column = keyed(ids, Text, later("unknown column {name}"))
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
        yield from repeated(ids, later("column {name} is already on line {line}"))
        if self.catalogue and self.intact and ids[:2] != ["name", "effect"]:
            yield self.at("columns").error(
                "catalogue-columns", say("a catalogue list must start with columns name and effect"), say("rename them")
            )

    def talent_of(self, entry: Entry, talents: Mapping[str, Talent]) -> Talent | None:
        return find_talent(entry.parts["name"](""), talents) if self.catalogue and entry.bare else None

    def value_problems(self, value: list[Entry] | None, check: ValueCheck) -> Iterator[Problem]:
        entries = value or []
        if check.level == "starting" and self.count is not None and len(entries) != self.count:
            message = say(
                "has {found} {field}, expected {needed} at the start",
                found=len(entries),
                field=check.origin.called(self.id, self.label),
                needed=self.count,
            )
            yield check.error("wrong-count", message, check.or_in_play(say("list exactly {needed}", needed=self.count)))
        chosen = set()
        for entry in entries:
            yield from self.entry_problems(entry, check)
            if talent := self.talent_of(entry, check.origin.vocabulary.talents):
                if talent.id in chosen:
                    message = say("has the talent '{name}' twice", name=check.origin.called(talent.id, talent.name))
                    yield check.error("talent-twice", message, say("choose another"), entry.at)
                chosen.add(talent.id)

    def entry_problems(self, entry: Entry, check: ValueCheck) -> Iterator[Problem]:
        talents = check.origin.vocabulary.talents
        if self.catalogue and entry.bare and not self.talent_of(entry, talents):
            name = entry.parts["name"]("")
            meant = nearest(
                name, [*talents, *(form for talent in talents.values() for form in talent.name.forms.values())]
            )
            remedy = did_you_mean(meant) if meant else _OWN_TALENT[check.origin.medium]
            if name not in check.lost_ids:
                yield check.error("unknown-talent", say("unknown talent {name}", name=quoted(name)), remedy, entry.at)
        for column in self.parts:
            for text in entry.parts.get(column.id, NO_TEXT).forms.values():
                if not column.allows(text):
                    message = column.complaint(check.origin.called(column.id, column.label or self.label), text)
                    yield check.error("column-out-of-range", message, say("use a number in that range"), text.at)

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
                    label += f": {column.heading(vocabulary)}"
                yield Cell(self.cell_name(number, column.id), label, texts.get(column.id, ""))

    def gather(self, cells: CellValues, vocabulary: Vocabulary) -> list[object] | None:
        rows = (
            {column.id: text for column in self.parts if (text := text_in(cells, self.cell_name(number, column.id)))}
            for number in self.numbered(cells)
        )
        numeric = {column.id for column in self.parts if column.numeric}
        kept = ({id_: text for id_, text in texts.items() if not (id_ in numeric and is_dash(text))} for texts in rows)
        return [self._written(texts, vocabulary) for texts in kept if not all(map(is_dash, texts.values()))] or None

    def _written(self, texts: dict[str, str], vocabulary: Vocabulary) -> object:
        """Gives an entry in the shortest form that a character file can hold it in."""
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
        return self._with_numbers(texts)

    def _with_numbers(self, texts: dict[str, str]) -> dict[str, int | str]:
        numeric = [column.id for column in self.parts if column.numeric]
        return {id_: number_or_text(text) if id_ in numeric else text for id_, text in texts.items()}

    def headings(self, vocabulary: Vocabulary) -> Iterator[Heading]:
        label, note = self.label(vocabulary.language), vocabulary.labels["one_per_line"]
        if len(self.parts) > 1:
            note += ": " + " | ".join(column.heading(vocabulary) for column in self.parts)
        yield Heading((self.id,), (label,), repeats=True, note=note)
        for column in self.parts:
            name = column.heading(vocabulary)
            yield Heading(
                (self.id, column.id), (f"{label}: {name}", name), repeats=True, minor=True, numeric=column.numeric
            )

    def write_column(self, heading: Heading, value: list[Entry] | None, vocabulary: Vocabulary) -> str:
        if heading.minor:
            return ""  # the list's own column has every part
        lines = (
            " | ".join(str(entry.get(column.id, "")) for column in self.parts)
            if isinstance(entry, dict)
            else (vocabulary.talents[entry].name(vocabulary.language) if self.catalogue else entry)
            for entry in self.as_data(value, vocabulary) or []
        )
        return "\n".join(" ".join(line.split()) for line in lines)

    def read_columns(self, entered: Sequence[Entered], vocabulary: Vocabulary, problems: list[Problem]) -> Seq:
        return read_entries(entered, self.parts, vocabulary.talents if self.catalogue else None)

    def summary(self, value: list[Entry] | None, vocabulary: Vocabulary) -> str:
        return ", ".join(self._texts(entry, vocabulary).get(self.parts[0].id, "") for entry in value or [])

    def abilities_title(self, vocabulary: Vocabulary) -> str:
        return self.label(vocabulary.language) if self.catalogue else ""

    def offer_problems(self, offers: Seq, validation: Validation, check: ValueCheck) -> Iterator[Problem]:
        for entry in validation.read(self.adapter, offers) or []:
            yield from self.entry_problems(entry, check)

    def note_taken(self, value: list[Entry], dealer: Dealer) -> None:
        talents = (self.talent_of(entry, dealer.vocabulary.talents) for entry in value)
        dealer.used.update((self.id, talent.id) for talent in talents if talent)

    def generate(self, dealer: Dealer) -> list[object] | None:
        if self.starts_empty and not self.count:
            return None
        offers, talents = dealer.offers(self.id), dealer.vocabulary.talents
        count = min(3, self.rows, len(offers)) if self.count is None else self.count
        if self.catalogue:
            offers = [getattr(find_talent(str(offer), talents), "id", offer) for offer in offers]
            offers += self._unoffered(dealer, len(offers))
            options = dealer.shuffled(offers) + self._neighbours(dealer) + dealer.shuffled(talents)
        else:
            spare = [dealer.spoken(raw) for raw in dealer.material.common.get(self.id, [])]
            options = dealer.shuffled(offers) + (dealer.shuffled(spare) if len(offers) < count else [])
        chosen = dealer.take(self.id, options, count)
        return [self._with_numbers(entry) if isinstance(entry, dict) else str(entry) for entry in chosen]

    def _unoffered(self, dealer: Dealer, beside: int) -> list[str]:
        """Gives a turn to talents that pregen.yaml never names, such as one just added, even in a small party."""
        talents, material = dealer.vocabulary.talents, dealer.material
        lists = (
            offers.get(self.id, []) for offers in (material.common, *(other.pick for other in material.archetypes))
        )
        named = (find_talent(str(dealer.spoken(raw)), talents) for raws in lists for raw in raws)
        offered = {talent.id for talent in named if talent}
        # Each is offered twice as often as the average talent, because its author is looking for it.
        return [id_ for id_ in talents if beside and id_ not in offered and dealer.random() < 2 * beside / len(talents)]

    def _neighbours(self, dealer: Dealer) -> list[str]:
        """Gives the talents of archetypes with the same strength: the next best fit when its own are taken."""
        alike = (other for other in dealer.material.archetypes if other.stats[:1] == dealer.archetype.stats[:1])
        offers = (dealer.spoken(raw) for other in alike for raw in other.pick.get(self.id, []))
        return dealer.shuffled(
            offer for offer in offers if isinstance(offer, str) and offer in dealer.vocabulary.talents
        )

    def draw(self, view: View, width: float) -> Entries:
        total = sum(column.width for column in self.parts)
        columns = [
            DrawnColumn(str(column.id), view.text(column.label), 100 * column.width / total, column.numeric)
            for column in self.parts
        ]
        return Entries(columns, self.rows, self.height, self.catalogue)
