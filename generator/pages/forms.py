"""What the documents with fields share."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import ClassVar

from generator.layout.fitting import Fit
from generator.layout.plans import Context, Plan
from generator.messages import say
from generator.model.cells import Cell
from generator.model.game import Game
from generator.model.vocabulary import Vocabulary
from generator.pages.documents import LaidOut
from generator.pages.view import View
from generator.problems import Position

LINE_MM = 6.5  # on continuation pages
NOTES_CELL = "party:notes"  # only the GM sheet has it, so it tells that sheet even without its marker


class Continuation(Context):
    """A field on an extra page."""

    name: str
    label: str
    lines: int


class FormPage(Context):
    body: Context
    names: Mapping[str, str]  # each cell's label
    more: Sequence[Continuation]
    line: float = LINE_MM


class FormDocument(LaidOut):
    """One page whose boxes become fields. Its template extends form.html, and knows what `body` returns as `body`."""

    styles = ("blocks", "fields", "sheets")
    tagged = True
    remedy = say("give fields fewer 'lines', or set more of them side by side")
    holds_characters: ClassVar[bool] = False  # a filled copy can be read back as one

    @abstractmethod
    def blank_cells(self, game: Game, vocabulary: Vocabulary) -> list[Cell]: ...

    @abstractmethod
    def body(self, view: View) -> Context: ...

    def declared_at(self, game: Game) -> Position:
        """Where to look if it does not fit."""
        return (game.sheet or game.settings).at("sheet")

    def plan(self, view: View, more: Sequence[Continuation] = ()) -> Plan:
        names = {cell.name: cell.label for cell in self.blank_cells(view.game, view.vocabulary)}
        # Writing lines are 2.13 times the type size, so they are 6 mm tall at the least.
        plan = view.plan(FormPage(self.body(view), names, more), Fit(8, 11.5, 1, 10, growth=0.55, sure_growth=0.4))
        return replace(plan, at=self.declared_at(view.game), of_lines=True)
