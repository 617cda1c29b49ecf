"""Attributes bought with points or assigned from an array, with optional specialisations."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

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
from generator.model.source import Map, Seq, where
from generator.model.text import NO_TEXT, Text
from generator.model.validation import Id, Integer, Item, Model, Word, repeated
from generator.problems import Problem, listing, quoted

_Points = Annotated[Integer, Field(ge=-1000, le=1000)]


class Stat(Model):
    """One attribute."""

    id: Id
    """Its key in character files."""
    name: Text
    """Its printed name."""
    about: Text = NO_TEXT
    """What it covers."""
    symbol: Text = NO_TEXT
    """A sign to print beside it, such as a suit."""
    icon: Word = ""
    """An image in the game's folder to print beside it."""


class Budget(Model):
    """What a new character has to spend: points or an array."""

    points: _Points | None = None
    """Points to share among the attributes."""
    array: list[_Points] = Field(default=[])
    """Totals to assign, one to each attribute."""


class Specialisations(Model):
    """Lets part of an attribute's total go to freely worded specialisations."""

    label: Text
    """What they are called."""
    lines: Integer = Field(default=4, ge=1, le=12)
    """Lines on the sheet for each attribute."""


class Specialisation(Model):
    """A specialisation and its level."""

    name: Text
    """Its wording."""
    level: Integer
    """Its points."""


def _as_entries(raw: object) -> object:
    if not isinstance(raw, Map):
        return raw
    return Seq([Map({"name": name, "level": level}, where(name)) for name, level in raw.items()], raw.at)


_Specialisations = list[Item[Specialisation]]


class Score(Model):
    """One attribute of a character."""

    base: Integer
    """The points left outside specialisations."""
    specialisations: Annotated[
        _Specialisations,
        Field(max_length=100),
        BeforeValidator(_as_entries, json_schema_input_type=_Specialisations | dict[str, int]),
    ] = Field(default=[])
    """Levels by name."""
    current: Integer | None = None
    """The base as it stands in play."""
    total: Integer | None = None
    """Optional; if given, it must be the base plus the specialisations."""

    @property
    def sum(self) -> int:
        return self.base + sum(entry.level for entry in self.specialisations)


def _as_score(raw: object) -> object:
    return Map({"base": raw}, where(raw)) if isinstance(raw, str) else raw


class StatsField(CharacterField, Budget):
    """A set of attributes."""

    kind: Literal["stats"]
    """The kind of field."""
    stats: list[Item[Stat]] = Field(min_length=1, max_length=24)
    """The attributes, in order."""
    npc: Budget | None = None
    """What an NPC has to spend; without it, any numbers will do."""
    min: _Points | None = None
    """The least starting base; by default 0, or the array's lowest if that is less."""
    max: _Points | None = None
    """The greatest starting base."""
    specialisations: Specialisations | None = None
    """Lets points move out of the base."""
    current: bool = False
    """Add a box for the value in play."""

    @property
    def floor(self) -> int:
        return min([0, *self.array, *(self.npc.array if self.npc else [])]) if self.min is None else self.min

    def budget(self, level: str) -> Budget | None:
        return {"starting": self, "npc": self.npc}.get(level)

    def value_type(self) -> Any:
        score = Annotated[Score, BeforeValidator(_as_score, json_schema_input_type=Score | int)]
        return keyed([stat.id for stat in self.stats], Item[score], "attribute")

    def problems(self) -> Iterator[Problem]:
        yield from repeated((stat.id for stat in self.stats), "attribute")
        count, ceiling = len(self.stats), 10**9 if self.max is None else self.max
        for budget in filter(None, (self, self.npc) if self.intact else ()):
            if budget.array and budget.points is not None:
                yield budget.at("array").error("both 'points' and 'array' are given", "remove one")
            elif budget.array and len(budget.array) != count:
                yield budget.at("array").error(f"{len(budget.array)} numbers for {count} attributes", "give one each")
            elif (
                self.floor > ceiling
                or any(not self.floor <= total <= ceiling for total in budget.array)
                or (budget.points is not None and not self.floor * count <= budget.points <= ceiling * count)
            ):
                yield budget.at().error("this budget cannot be spent within 'min' and 'max'", "change one of them")

    def value_problems(self, value: dict[str, Score] | None, check: ValueCheck) -> Iterator[Problem]:
        scores = value or {}
        if missing := [stat.id for stat in self.stats if stat.id not in scores]:
            yield check.error(f"{self.id} lacks {listing(missing)}", "give every attribute a number")
        budget = self.budget(check.level)
        for name, score in scores.items():
            yield from self._score_problems(name, score, check)
            if budget:
                yield from self._starting_problems(name, score, check)
        if missing or not budget:
            return
        totals = sorted(score.sum for score in scores.values())
        whose = "for an NPC" if check.level == "npc" else "at the start"
        if budget.points is not None and sum(totals) != budget.points:
            message = f"{self.id} add up to {sum(totals)} points, expected {budget.points} {whose}"
            yield check.error(message, f"share exactly {budget.points}, or {IN_PLAY}")
        if budget.array and totals != sorted(budget.array):
            message = f"{self.id} total {listing(totals, 24)}, expected {listing(sorted(budget.array), 24)} {whose}"
            yield check.error(message, f"assign those numbers in any order, or {IN_PLAY}")

    def _score_problems(self, name: str, score: Score, check: ValueCheck) -> Iterator[Problem]:
        if score.specialisations and not self.specialisations:
            yield check.error("this game has no specialisations", f"give {name} one number", score.at())
        if score.current is not None and not self.current:
            yield check.error("this game has no 'current' value", "remove it", score.at("current"))
        if score.total not in (None, score.sum):
            message = f"{name} has a total of {score.total}, but its parts add up to {score.sum}"
            yield check.error(message, "correct the total, or remove it", score.at("total"))
        for entry in score.specialisations:
            if entry.level < 1:
                message = f"specialisation {quoted(entry.name(''))} is {entry.level}, expected 1 or more"
                yield check.error(message, "raise it or remove it", entry.at())

    def _starting_problems(self, name: str, score: Score, check: ValueCheck) -> Iterator[Problem]:
        if score.base < self.floor:
            message = f"{name} has a base of {score.base}, expected at least {self.floor}"
            yield check.error(message, f"raise it, or {IN_PLAY}", score.at())
        if self.max is not None and score.base > self.max:
            message = f"{name} has a base of {score.base}, expected at most {self.max}"
            yield check.error(message, f"lower it, or {IN_PLAY}", score.at())
        if self.specialisations and not score.specialisations and check.level == "starting":
            yield check.warning(f"{name} has no specialisation", "move some of its points into one", score.at())

    def numbers(self) -> dict[str, str]:
        def spelt(budget: Budget) -> str:
            return (", ".join(map(str, budget.array)) or str(budget.points)).replace("-", "−")

        known = {
            "points": self.points,
            "array": spelt(self) if self.array else None,
            "npc": spelt(self.npc) if self.npc else None,
            "min": self.floor,
            "max": self.max,
        }
        return {name: str(number) for name, number in known.items() if number is not None}

    def cells(self, value: dict[str, Score] | None, vocabulary: Vocabulary) -> Iterator[Cell]:
        language, labels = vocabulary.language, vocabulary.labels
        for stat in self.stats:
            score, name = (value or {}).get(stat.id), stat.name(language)
            boxes = {"base": score.base if score else None}
            if self.specialisations:
                boxes = {"total": score.sum if score else None, **boxes}
            if self.current:
                boxes["current"] = score.current if score else None
            for box, number in boxes.items():
                label = name if len(boxes) == 1 else f"{name}: {labels[box]}"
                yield Cell(self.cell_name(stat.id, box), label, "" if number is None else str(number))
            if self.specialisations:
                entries = [(one.name(language), str(one.level)) for one in (score.specialisations if score else [])]
                entries += [("", "")] * (self.specialisations.lines - len(entries))
                for line, (words, level) in enumerate(entries, 1):
                    label = f"{name}: {self.specialisations.label(language)} {line}"
                    yield Cell(self.cell_name(stat.id, line, "name"), label, words)
                    yield Cell(self.cell_name(stat.id, line, "level"), f"{label}, {labels['level']}", level)

    def gather(self, cells: CellValues, vocabulary: Vocabulary) -> dict[str, object] | None:
        scores = {stat.id: self._gather_score(stat.id, cells) for stat in self.stats}
        return {name: score for name, score in scores.items() if score != {}} or None

    def _gather_score(self, stat: str, cells: CellValues) -> object:
        def number(*parts: str | int) -> int | str:
            return number_or_text(text_in(cells, self.cell_name(stat, *parts)))

        lines = (
            (text_in(cells, self.cell_name(stat, n, "name")), number(n, "level")) for n in self.numbered(cells, stat)
        )
        entries = [line for line in lines if line != ("", "")]
        by_name = dict(entries)
        unique = len(by_name) == len(entries) and "" not in by_name
        parts = [number("base"), *(level for _, level in entries)]
        adds_up = number("total") == sum(part for part in parts if isinstance(part, int))
        score = {
            "base": number("base"),
            "specialisations": by_name if unique else [{"name": name, "level": level} for name, level in entries],
            "current": number("current"),
            "total": "" if adds_up else number("total"),
        }
        score = {key: part for key, part in score.items() if part not in ("", {})}
        return score["base"] if list(score) == ["base"] else score

    def summary(self, value: dict[str, Score] | None, vocabulary: Vocabulary) -> str:
        """The specialisations; the GM sheet gives each base a box of its own."""
        groups = (
            f"{stat.name(vocabulary.language)}: "
            + ", ".join(f"{entry.name(vocabulary.language)}\u00a0{entry.level}" for entry in score.specialisations)
            for stat in self.stats
            if (score := (value or {}).get(stat.id)) and score.specialisations
        )
        return ". ".join(groups)
