"""A frame for a picture."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

from pydantic import Field

from generator.layout.plans import Context
from generator.model.cells import Cell, CellValues, text_in
from generator.model.dealer import Dealer
from generator.model.fields import Example
from generator.model.validation import Integer, Word
from generator.model.vocabulary import Vocabulary
from generator.pages.fields import FieldKind, field_kind
from generator.pages.view import View

_Side = Annotated[Integer, Field(ge=1, le=10_000)]


class Frame(Context):
    width: float
    height: float


@field_kind
class PortraitField(FieldKind):
    """A frame for a picture."""

    kind: Literal["portrait"]
    """The kind of field."""
    ratio: tuple[_Side, _Side] = (3, 4)
    """Width to height."""

    example = Example("{ratio: [1, 1]}", "face.png", summary="", generated=False)
    holds_picture = True
    fixed_width = 33

    def value_type(self) -> Any:
        return Word

    def cells(self, value: str | None, vocabulary: Vocabulary) -> Iterator[Cell]:
        return iter(())

    def gather(self, cells: CellValues, vocabulary: Vocabulary) -> str | None:
        return text_in(cells, self.id) or None

    def summary(self, value: str | None, vocabulary: Vocabulary) -> str:
        return ""

    def generate(self, dealer: Dealer) -> None:
        return None

    def draw(self, view: View, width: float) -> Frame:
        return Frame(self.fixed_width, round(self.fixed_width * self.ratio[1] / self.ratio[0], 2))
