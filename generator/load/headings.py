"""The columns that a party's spreadsheet may have, and the many ways to head each."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from generator.model.characters import Sheet
from generator.model.fields.base import CharacterField, Vocabulary
from generator.model.fields.entries import ListField
from generator.model.fields.slots import SlotsField
from generator.model.fields.stats import StatsField
from generator.model.game import Game


@dataclass(frozen=True)
class Heading:
    path: tuple[str, ...]  # keys in a character file
    titles: tuple[str, ...]  # the first is the one to print
    repeats: bool = False  # it holds entries, so it may be numbered or stand several times
    minor: bool = False  # understood, but not offered


def headings(sheet: Sheet, vocabulary: Vocabulary) -> list[Heading]:
    first = sorted(sheet.fields, key=lambda one: one.id != sheet.name)
    level = Heading(("level",), (vocabulary.labels["status"],))
    return [heading for one in first for heading in _field_headings(one, vocabulary)] + [level]


def _field_headings(one: CharacterField, vocabulary: Vocabulary) -> Iterator[Heading]:
    language, labels = vocabulary.language, vocabulary.labels
    label = one.label(language)
    if isinstance(one, StatsField):
        for stat in one.stats:
            name = stat.name(language)
            yield Heading((one.id, stat.id, "base"), (name, f"{name} {labels['base']}", f"{label} {name}"))
            if one.specialisations:
                title = f"{name}: {one.specialisations.label(language)}"
                yield Heading((one.id, stat.id, "specialisations"), (title,), repeats=True)
            for box in ("current",) * one.current + ("total",) * bool(one.specialisations):
                yield Heading((one.id, stat.id, box), (f"{name}: {labels[box]}",), minor=True)
    elif isinstance(one, SlotsField):
        for level in (level for level in one.levels if level.slots):
            name = level.name(language)
            yield Heading((one.id, level.id), (f"{label}: {name}", name, f"{name} {label}"), repeats=True)
    elif isinstance(one, ListField):
        yield Heading((one.id,), (label,), repeats=True)
        for column in one.parts:
            name = column.label(language) or labels.get(column.id, column.id)
            yield Heading((one.id, column.id), (f"{label}: {name}", name), repeats=True, minor=True)
    else:
        yield Heading((one.id,), (label,))


def _folded(title: str) -> str:
    """Case, punctuation, plurals and American spelling aside."""
    words = re.findall(r"[^\W_]+", title.casefold().replace("ё", "е").replace("iz", "is"))
    return " ".join(re.sub(r"(?<=...)[sиыая]$", "", word) for word in words)


class Headings:
    def __init__(self, game: Game, sheet: Sheet) -> None:
        known = [heading for language in game.languages for heading in headings(sheet, game.vocabulary(language))]
        ranked = []
        for heading in known:
            short = heading.path[:-1] if heading.path[-1] == "base" else heading.path
            titles = [(0, " ".join(heading.path)), (1, heading.titles[0]), *((2, one) for one in heading.titles[1:])]
            titles += [(2, " ".join(short)), (3, " ".join(heading.path[1:])), (3, " ".join(short[1:]))]
            behind = 2 * (heading.path == ("level",))  # a game's own "Level" comes first
            ranked += [(rank + behind, title, heading) for rank, title in titles]
        # A title that two columns could claim goes to the one with the better claim, or to neither.
        claims: dict[str, tuple[int, Heading | None]] = {}
        for rank, title, heading in sorted(ranked, key=lambda entry: entry[0]):
            best, holder = claims.setdefault(_folded(title), (rank, heading))
            if rank == best and holder and holder.path != heading.path:
                claims[_folded(title)] = rank, None
        self._by_title = {title: heading for title, (_, heading) in claims.items() if title and heading}
        self.titles = list(dict.fromkeys(self.title_of(heading) for heading in known if not heading.minor))

    def title_of(self, heading: Heading) -> str:
        """Its printed title, unless that would be taken for another column."""
        choices = (heading.titles[0], " ".join(heading.path))
        found = (title for title in choices if (match := self.match(title)) and match[0].path == heading.path)
        return next(found, choices[-1])

    def match(self, title: str) -> tuple[Heading, int | None] | None:
        """The column, and the entry's number if the title has one."""
        if heading := self._by_title.get(_folded(title)):
            return heading, None
        numbers = re.findall(r"[0-9]{1,3}", title)
        heading = self._by_title.get(_folded(re.sub(r"[0-9№]+", " ", title)))
        return (heading, int(numbers[0])) if heading and heading.repeats and len(numbers) == 1 else None
