"""The columns that a party's spreadsheet may have, and the many ways to head each."""

import re

from generator.model.cells import Heading
from generator.model.characters import Sheet
from generator.model.game import Game
from generator.model.vocabulary import Vocabulary


def headings(sheet: Sheet, vocabulary: Vocabulary) -> list[Heading]:
    name_first = sorted(sheet.fields, key=lambda field: field.id != sheet.name)
    level = Heading(("level",), (vocabulary.labels["status"],))
    return [heading for field in name_first for heading in field.headings(vocabulary)] + [level]


def _folded(title: str) -> str:
    """Sets aside case, punctuation, plurals and American spelling."""
    words = re.findall(r"[^\W_]+", title.casefold().replace("ё", "е").replace("iz", "is"))
    return " ".join(re.sub(r"(?<=...)[sиыая]$", "", word) for word in words)


class Headings:
    def __init__(self, game: Game, sheet: Sheet) -> None:
        known = [heading for language in game.languages for heading in headings(sheet, game.vocabulary(language))]
        ranked = []
        for heading in known:
            short = heading.path[:-1] if heading.implied else heading.path
            titles = [
                (0, " ".join(heading.path)),
                (1, heading.titles[0]),
                *((2, title) for title in heading.titles[1:]),
            ]
            titles += [(2, " ".join(short)), (3, " ".join(heading.path[1:])), (3, " ".join(short[1:]))]
            behind = 0 if heading.path[0] in sheet.by_id else 2  # a game's own "Level" comes first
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
        """Gives its printed title, unless that would be taken for another column."""
        choices = (heading.titles[0], " ".join(heading.path))
        found = (title for title in choices if (match := self.match(title)) and match[0].path == heading.path)
        return next(found, choices[-1])

    def match(self, title: str) -> tuple[Heading, int | None] | None:
        """Finds the column, and the entry's number if the title has one."""
        if heading := self._by_title.get(_folded(title)):
            return heading, None
        numbers = re.findall(r"[0-9]{1,3}", title)
        heading = self._by_title.get(_folded(re.sub(r"[0-9№]+", " ", title)))
        return (heading, int(numbers[0])) if heading and heading.repeats and len(numbers) == 1 else None
