"""Generating legal characters from a game's creation rules and archetypes."""

import random
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

from generator.model.archetypes import Archetype, Pregen
from generator.model.characters import Character, Sheet
from generator.model.fields.base import CharacterField, number_or_text
from generator.model.fields.entries import ListField, find_talent
from generator.model.fields.simple import TextField
from generator.model.fields.stats import StatsField
from generator.model.game import Game

T = TypeVar("T")
_GENDERED = re.compile(r"\[([^\[\]|]*)\|([^\[\]|]*)\]")


class Party:
    """Makes characters one by one, each time preferring what the party has used least."""

    def __init__(self, game: Game, sheet: Sheet, language: str, seed: str) -> None:
        self._game, self._sheet, self._language = game, sheet, language
        self._material = game.pregen or Pregen.model_construct()
        self._random = random.Random(seed)
        self._used: Counter[tuple[str, str]] = Counter()
        self._female, self._level = False, "starting"  # of the character being made

    def join(self, character: Character) -> None:
        """Note a character made elsewhere, so that new ones differ from it."""
        for one in self._sheet.fields:
            value = character.values.get(one.id)
            if value and isinstance(one, TextField):
                self._used[one.id, value(self._language)] += 1
            elif value and isinstance(one, ListField):
                talents = (one.talent_of(entry, self._game.talents_by_id) for entry in value)
                self._used.update((one.id, talent.id) for talent in talents if talent)
            elif value and isinstance(one, StatsField) and character.level != "npc":
                self._used["strength", max(value, key=lambda stat: value[stat].sum)] += 1

    def make(self, level: str) -> dict[str, object]:
        """One more character, as the data of a character file."""
        self._level = level
        archetype = self._archetype(level)
        genders = [female for female in (False, True) if all(n.suiting(female) for n in self._material.names.values())]
        self._female = self._least_used("gender", genders or [False, True])[0]
        data = {one.id: self._value(one, archetype) for one in self._sheet.fields}
        data[self._sheet.name] = self._unique_name(str(data[self._sheet.name] or ""))
        data["level"] = None if level == "starting" else level
        return {str(key): value for key, value in data.items() if value}

    def _shuffled(self, options: Iterable[T]) -> list[T]:
        # Only random() is promised to give the same numbers in every Python version.
        return sorted(options, key=lambda _: self._random.random())

    def _least_used(self, kind: str, options: Sequence[T], count: int = 1) -> list[T]:
        return self._take(kind, self._shuffled(options), count)

    def _take(self, kind: str, options: Sequence[T], count: int) -> list[T]:
        distinct = {str(option): option for option in options}
        chosen = sorted(distinct, key=lambda key: self._used[kind, key])[:count]
        self._used.update((kind, key) for key in chosen)
        return [distinct[key] for key in chosen]

    def _archetype(self, level: str) -> Archetype:
        known = self._material.archetypes
        options = [one for one in known if one.level == level] or [one for one in known if one.level == "starting"]
        stats = [stat.id for one in self._sheet.of_kind(StatsField)[:1] for stat in one.stats]
        options = options or [Archetype.model_construct(id=stat, stats=[stat]) for stat in stats]

        def staleness(one: Archetype) -> tuple[int, int, int]:
            taken = sum(self._used[name, str(value)] > 0 for name, values in one.pick.items() for value in values)
            return self._used["archetype", one.id], self._used["strength", "".join(one.stats[:1])], taken // 2

        chosen = min(self._shuffled(options), key=staleness, default=Archetype.model_construct(id=""))
        self._used.update([("archetype", chosen.id), ("strength", "".join(chosen.stats[:1]))])
        return chosen

    def _unique_name(self, name: str) -> str:
        name = name or self._game.vocabulary(self._language).labels["character"]
        self._used["full name", name] += 1
        bearers = max(self._used["full name", name], self._used[self._sheet.name, name])
        while bearers > 1 and self._used[self._sheet.name, f"{name} {bearers}"]:
            bearers += 1
        name = name if bearers == 1 else f"{name} {bearers}"
        self._used[self._sheet.name, name] += bearers > 1
        return name

    def _spoken(self, raw: Any) -> Any:
        """An offer in the party's language and the character's gender."""
        if isinstance(raw, dict) and self._language in raw:
            return self._spoken(raw[self._language])
        if isinstance(raw, dict):
            return {str(key): self._spoken(value) for key, value in raw.items()}
        return _GENDERED.sub(lambda forms: forms[2 if self._female else 1], str(raw)).strip()

    def _value(self, one: CharacterField, archetype: Archetype) -> object:
        if isinstance(one, StatsField):
            return self._scores(one, archetype)
        offers = [self._spoken(raw) for raw in archetype.pick.get(one.id) or self._material.common.get(one.id, [])]
        if one.starts_empty and not (isinstance(one, ListField) and one.count):
            return None
        if isinstance(one, ListField):
            return self._entries(one, offers, archetype)
        if names := self._material.names.get(one.id):
            offers = offers or [self._spoken(name(self._language)) for name in names.suiting(self._female)]
        return next(iter(self._least_used(one.id, offers)), None)

    def _entries(self, one: ListField, offers: list[Any], archetype: Archetype) -> list[object]:
        count = min(3, one.rows, len(offers)) if one.count is None else one.count
        if one.catalogue:
            talents = self._game.talents_by_id
            offers = [getattr(find_talent(str(offer), talents), "id", offer) for offer in offers]
            options = self._shuffled(offers) + self._neighbours(one, archetype) + self._shuffled(talents)
        else:
            spare = [self._spoken(raw) for raw in self._material.common.get(one.id, [])]
            options = self._shuffled(offers) + (self._shuffled(spare) if len(offers) < count else [])
        numeric = [column.id for column in one.parts if column.numeric]
        return [
            {key: number_or_text(text) if key in numeric else text for key, text in entry.items()}
            if isinstance(entry, dict)
            else str(entry)
            for entry in self._take(one.id, options, count)
        ]

    def _neighbours(self, one: ListField, archetype: Archetype) -> list[str]:
        """Talents of archetypes with the same strength: the next best fit when its own are taken."""
        alike = (other for other in self._material.archetypes if other.stats[:1] == archetype.stats[:1])
        offers = (self._spoken(raw) for other in alike for raw in other.pick.get(one.id, []))
        return self._shuffled(offer for offer in offers if isinstance(offer, str) and offer in self._game.talents_by_id)

    def _scores(self, one: StatsField, archetype: Archetype) -> dict[str, object]:
        ids = [stat.id for stat in one.stats]
        ranked = [name for name in archetype.stats if name in ids]
        ranked += self._shuffled(name for name in ids if name not in ranked)
        totals = dict(zip(ranked, self._totals(one), strict=True))
        return {str(name): self._score(one, totals[name], archetype, name) for name in ids}

    def _totals(self, one: StatsField) -> list[int]:
        budget = one.budget(self._level) or one
        if budget.array:
            return sorted(budget.array, reverse=True)
        count = len(one.stats)
        spare = count * 3 // 2 if budget.points is None else budget.points - one.floor * count
        totals = [one.floor] * count
        # Dealing points by uneven weights gives a clear strength and no lopsided freak.
        weights = [(count - rank) * (0.5 + self._random.random()) for rank in range(count)]
        for _ in range(spare):
            if open_ := [rank for rank in range(count) if one.max is None or totals[rank] < one.max]:
                totals[max(open_, key=lambda rank: weights[rank] / (totals[rank] - one.floor + 0.7))] += 1
        totals.sort(reverse=True)
        last = max(rank for rank in range(count) if totals[rank] > one.floor or rank == 0)
        if last and totals[0] == totals[1] and totals[0] != one.max:
            totals[0], totals[last] = totals[0] + 1, totals[last] - 1
        return totals

    def _score(self, one: StatsField, total: int, archetype: Archetype, stat: str) -> object:
        offers = [self._spoken(text(self._language)) for text in archetype.specialisations.get(stat, [])]
        movable = min(total - one.floor, max(1, round(total * (0.3 + 0.2 * self._random.random()))))
        if not (one.specialisations and offers and movable > 0):
            return total
        names = self._least_used("specialisation", offers, min(one.specialisations.lines, 2 if movable > 2 else 1))
        levels = [movable] if len(names) == 1 else [movable - movable * 2 // 5, movable * 2 // 5]
        return {"base": total - movable, "specialisations": dict(zip(names, levels, strict=True))}
