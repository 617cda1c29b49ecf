"""A game in one language, as the plain data that templates are given."""

import math
from fractions import Fraction
from typing import Any
from urllib.parse import quote

from markupsafe import Markup

from generator.model.game import Game
from generator.model.text import Translated
from generator.pages.prose import Typesetter
from generator.problems import Position

Data = dict[str, Any]


class View:
    def __init__(self, game: Game, language: str, document: str) -> None:
        self.game, self.language, self.document = game, language, document
        self.vocabulary = game.vocabulary(language)
        self.labels = self.vocabulary.labels
        self.typesetter = Typesetter(game, language)
        self.places: dict[str, Position] = {}  # by the `data-place` of the element that shows it
        self.drawn: set[str] = set()  # block names
        self.rulings: list[Data] = []

    def text(self, text: Translated) -> str:
        return self.typesetter.plain(text(self.language))

    def line(self, text: Translated) -> Markup:
        return self.typesetter.line(text(self.language))

    def place(self, name: str, at: Position) -> str:
        self.places[name] = at
        return name

    def image(self, name: str) -> str:
        return quote(name.replace("\\", "/"))

    def rulings_of(self, rulings: list[Translated], title: Translated, anchor: str) -> list[Markup]:
        lines = [self.line(ruling) for ruling in rulings]
        if lines:
            self.rulings.append({"title": self.text(title), "anchor": anchor, "lines": lines})
        return lines

    def decimal(self, number: Fraction, places: int) -> str:
        rounded = math.floor(number * 10**places + Fraction(1, 2)) / 10**places
        return f"{rounded:.{places}f}".replace(".", self.labels["decimal_mark"]).replace("-", "−")

    def percent(self, chance: Fraction) -> str:
        """Whole numbers, except where that would show a real chance as 0% or 100%."""
        if not chance:
            return "—"
        margin = min(chance, 1 - chance)
        if 0 < margin < Fraction(1, 2000):
            return (
                f"<{self.decimal(Fraction(1, 10), 1)}%" if chance < 0.5 else f">{self.decimal(Fraction(999, 10), 1)}%"
            )
        return self.decimal(chance * 100, 1 if 0 < margin < Fraction(1, 100) else 0) + "%"
