"""The `stats` kind of field."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, Literal

from pydantic import Field

from generator.kinds.fields.stats import dealing
from generator.kinds.fields.stats.figures import StatBoxes, StatLegend, draw_stat
from generator.kinds.fields.stats.rules import Budget, Points, Specialisations, Stat
from generator.kinds.fields.stats.scores import Score, Scores, WrittenScore, gather_score, read_scores
from generator.messages import later, say, say_count
from generator.model.cells import Cell, CellValues, Entered, Heading
from generator.model.dealer import STRENGTH, Dealer
from generator.model.fields import Example, Glance, keyed
from generator.model.source import Map
from generator.model.text import Translated
from generator.model.validation import Item, repeated
from generator.model.value_check import ValueCheck
from generator.model.vocabulary import Vocabulary
from generator.pages.fields import FieldKind, field_kind
from generator.pages.view import View
from generator.problems import Problem, listing, quoted

_ONE_BOX_MM, _SEVERAL_BOXES_MM = 30, 42  # the least width of an attribute


@field_kind
class StatsField(FieldKind, Budget):
    """A set of attributes."""

    kind: Literal["stats"]
    """The kind of field."""
    stats: list[Item[Stat]] = Field(min_length=1, max_length=24)
    """The attributes, in order."""
    npc: Budget | None = None
    """What an NPC has to spend; without it, any numbers will do."""
    min: Points | None = None
    """The least starting base; by default 0, or the array's lowest if that is less."""
    max: Points | None = None
    """The greatest starting base."""
    specialisations: Specialisations | None = None
    """Lets points move out of the base."""
    current: bool = False
    """Add a box for the value in play."""

    example = Example(
        "{points: 6, current: true, specialisations: {label: Arts}, stats: [{id: a, name: Arm}, {id: b, name: Wit}]}",
        "{a: {base: 2, specialisations: {Fencing: 1}, current: -1}, b: 0}",
        summary="Arm: Fencing\xa01",
    )
    has_legend = True

    @property
    def floor(self) -> int:
        return min([0, *self.array, *(self.npc.array if self.npc else [])]) if self.min is None else self.min

    @property
    def boxes(self) -> list[str]:
        """The numbers that each attribute has on the sheet."""
        return [
            box for box, shown in (("total", self.specialisations), ("base", True), ("current", self.current)) if shown
        ]

    def budget(self, level: str) -> Budget | None:
        return {"starting": self, "npc": self.npc}.get(level)

    def value_type(self) -> Any:
        return keyed(self.attribute_ids(), Item[WrittenScore], later("unknown attribute {name}"))

    def attribute_ids(self) -> list[str]:
        return [stat.id for stat in self.stats]

    def part_labels(self) -> dict[str, Translated]:
        return {stat.id: stat.name for stat in self.stats}

    def images(self) -> list[str]:
        return [stat.icon for stat in self.stats]

    def problems(self) -> Iterator[Problem]:
        yield from repeated(self.attribute_ids(), later("attribute {name} is already on line {line}"))
        count, ceiling = len(self.stats), 10**9 if self.max is None else self.max
        for budget in filter(None, (self, self.npc) if self.intact else ()):
            if budget.array and budget.points is not None:
                yield budget.at("array").error(
                    "two-budgets", say("both 'points' and 'array' are given"), say("remove one")
                )
            elif budget.array and len(budget.array) != count:
                message = say_count(
                    "{count} number for {attributes} attributes",
                    "{count} numbers for {attributes} attributes",
                    len(budget.array),
                    attributes=count,
                )
                yield budget.at("array").error("array-length", message, say("give one each"))
            elif (
                self.floor > ceiling
                or any(not self.floor <= total <= ceiling for total in budget.array)
                or (budget.points is not None and not self.floor * count <= budget.points <= ceiling * count)
            ):
                yield budget.at().error(
                    "impossible-budget",
                    say("this budget cannot be spent within 'min' and 'max'"),
                    say("change one of them"),
                )

    def value_problems(self, value: Scores | None, check: ValueCheck) -> Iterator[Problem]:
        scores = {id_: score for id_, score in (value or {}).items() if not score.is_blank}
        budget = self.budget(check.level)
        names = {stat.id: check.origin.called(stat.id, stat.name) for stat in self.stats}
        if missing := [name for id_, name in names.items() if id_ not in scores]:
            message = say(
                "{field} lacks {names}", field=check.origin.called(self.id, self.label), names=listing(missing)
            )
            yield check.error("missing-attribute", message, say("give every attribute a number"))
        for id_, score in scores.items():
            yield from self._score_problems(names[id_], score, check)
            if budget:
                yield from self._starting_problems(names[id_], score, check)
        has_levels = all(entry.level is not None for score in scores.values() for entry in score.specialisations)
        if budget and has_levels and not missing:
            yield from budget.spending_problems(
                check.origin.called(self.id, self.label), {names[id_]: score for id_, score in scores.items()}, check
            )

    def _score_problems(self, name: str, score: Score, check: ValueCheck) -> Iterator[Problem]:
        if score.specialisations and not self.specialisations:
            yield check.error(
                "no-specialisations",
                say("this game has no specialisations"),
                say("give {attribute} one number", attribute=name),
                score.at(),
            )
        if score.current is not None and not self.current:
            yield check.error(
                "no-current-value", say("this game has no 'current' value"), say("remove it"), score.at("current")
            )
        if score.total not in (None, score.sum) and all(entry.level is not None for entry in score.specialisations):
            message = say(
                "{attribute} has a total of {total}, but its parts add up to {sum}",
                attribute=name,
                total=score.total,
                sum=score.sum,
            )
            yield check.error("wrong-total", message, say("correct the total, or remove it"), score.at("total"))
        for entry in score.specialisations:
            if entry.level is None:
                message = say(
                    "{attribute}: the specialisation {name} has no level", attribute=name, name=quoted(entry.name(""))
                )
                yield check.error("no-level", message, say("give it one, or remove it"), entry.at())
            elif entry.level < 1:
                message = say(
                    "specialisation {name} is {level}, expected 1 or more",
                    name=quoted(entry.name("")),
                    level=entry.level,
                )
                yield check.error("specialisation-too-low", message, say("raise it or remove it"), entry.at())

    def _starting_problems(self, name: str, score: Score, check: ValueCheck) -> Iterator[Problem]:
        if score.base < self.floor:
            message = say(
                "{attribute} has a base of {base}, expected at least {least}",
                attribute=name,
                base=score.base,
                least=self.floor,
            )
            yield check.error("base-too-low", message, check.or_in_play(say("raise it")), score.at())
        if self.max is not None and score.base > self.max:
            message = say(
                "{attribute} has a base of {base}, expected at most {most}",
                attribute=name,
                base=score.base,
                most=self.max,
            )
            yield check.error("base-too-high", message, check.or_in_play(say("lower it")), score.at())
        if self.specialisations and not score.specialisations and check.level == "starting":
            message = say("{attribute} has no specialisation", attribute=name)
            yield check.warning("no-specialisation", message, say("move some of its points into one"), score.at())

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

    def cells(self, value: Scores | None, vocabulary: Vocabulary) -> Iterator[Cell]:
        language, labels = vocabulary.language, vocabulary.labels
        for stat in self.stats:
            score, name = (value or {}).get(stat.id), stat.name(language)
            numbers = {"total": score.sum, "base": score.base, "current": score.current} if score else {}
            for box in self.boxes:
                label, number = name if len(self.boxes) == 1 else f"{name}: {labels[box]}", numbers.get(box)
                yield Cell(self.cell_name(stat.id, box), label, "" if number is None else str(number))
            if self.specialisations:
                entries = [
                    (entry.name(language), str(entry.level)) for entry in (score.specialisations if score else [])
                ]
                entries += [("", "")] * (self.specialisations.lines - len(entries))
                for line, (words, level) in enumerate(entries, 1):
                    label = f"{name}: {self.specialisations.label(language)} {line}"
                    yield Cell(self.cell_name(stat.id, line, "name"), label, words)
                    yield Cell(self.cell_name(stat.id, line, "level"), f"{label}, {labels['level']}", level)

    def gather(self, cells: CellValues, vocabulary: Vocabulary) -> dict[str, object] | None:
        scores = {
            stat.id: gather_score(cells, self.cell_name(stat.id), self.numbered(cells, stat.id)) for stat in self.stats
        }
        return {name: score for name, score in scores.items() if score != {}} or None

    def headings(self, vocabulary: Vocabulary) -> Iterator[Heading]:
        language, labels = vocabulary.language, vocabulary.labels
        for stat in self.stats:
            name, path = stat.name(language), (self.id, stat.id)
            titles = name, f"{name} {labels['base']}", f"{self.label(language)} {name}"
            yield Heading((*path, "base"), titles, implied=True, numeric=True, note=self.hint(language))
            if self.specialisations:
                title = f"{name}: {self.specialisations.label(language)}"
                yield Heading((*path, "specialisations"), (title,), repeats=True, note=labels["one_per_line"])
            for box in (box for box in self.boxes if box != "base"):
                yield Heading((*path, box), (f"{name}: {labels[box]}",), minor=True, numeric=True)

    def write_column(self, heading: Heading, value: Scores | None, vocabulary: Vocabulary) -> str:
        _, stat, key = heading.path
        if not (score := (value or {}).get(stat)):
            return ""
        lines = "\n".join(f"{entry.name(vocabulary.language)} {entry.level}" for entry in score.specialisations)
        text = {"base": score.base, "specialisations": lines, "current": score.current}.get(key)
        return "" if text is None else str(text)

    def read_columns(self, entered: Sequence[Entered], vocabulary: Vocabulary, problems: list[Problem]) -> Map:
        return read_scores(entered, problems)

    def summary(self, value: Scores | None, vocabulary: Vocabulary) -> str:
        """Lists the specialisations; the GM sheet gives each base a box of its own."""
        groups = (
            f"{stat.name(vocabulary.language)}: "
            + ", ".join(f"{entry.name(vocabulary.language)}\u00a0{entry.level}" for entry in score.specialisations)
            for stat in self.stats
            if (score := (value or {}).get(stat.id)) and score.specialisations
        )
        return ". ".join(groups)

    def glances(self, vocabulary: Vocabulary) -> list[Glance]:
        def base(stat: str, value: Scores) -> str:
            return str(value[stat].base)

        return [
            Glance(self.cell_name(stat.id), stat.name(vocabulary.language), partial(base, stat.id))
            for stat in self.stats
        ]

    def abilities_title(self, vocabulary: Vocabulary) -> str:
        return self.specialisations.label(vocabulary.language) if self.specialisations else ""

    def note_taken(self, value: Scores, dealer: Dealer) -> None:
        if dealer.level != "npc":
            dealer.used[STRENGTH, max(value, key=lambda stat: value[stat].sum)] += 1

    def generate(self, dealer: Dealer) -> dict[str, object]:
        ids = self.attribute_ids()
        ranked = [name for name in dealer.archetype.stats if name in ids]
        ranked += dealer.shuffled(name for name in ids if name not in ranked)
        totals = dealing.totals(dealer, self.budget(dealer.level) or self, len(ids), self.floor, self.max)
        by_id = dict(zip(ranked, totals, strict=True))
        return {str(name): dealing.score(dealer, name, by_id[name], self.floor, self.specialisations) for name in ids}

    def draw(self, view: View, width: float) -> StatBoxes:
        stats = [draw_stat(view, stat) for stat in self.stats]
        most = max(1, int(width / (_SEVERAL_BOXES_MM if len(self.boxes) > 1 else _ONE_BOX_MM)))
        across = math.ceil(len(stats) / math.ceil(len(stats) / most))
        rows = [stats[start : start + across] for start in range(0, len(stats), across)]
        if self.specialisations:
            return StatBoxes(rows, self.boxes, self.specialisations.lines, view.text(self.specialisations.label))
        return StatBoxes(rows, self.boxes)

    def legend(self, view: View) -> StatLegend:
        return StatLegend([draw_stat(view, stat) for stat in self.stats])
