"""A frame for a picture."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal, Self

from pydantic import Field

from generator.layout.plans import Context
from generator.model.cells import Cell, CellValues, text_in
from generator.model.dealer import Dealer
from generator.model.fields import Example
from generator.model.validation import Integer, Word
from generator.model.vocabulary import Vocabulary
from generator.pages.fields import SLIGHTLY, FieldKind, field_kind
from generator.pages.view import View

_Side = Annotated[Integer, Field(ge=1, le=10_000)]


class Frame(Context):
    height: float  # in per cent of its width


@field_kind
class PortraitField(FieldKind):
    """A frame for a picture."""

    kind: Literal["portrait"]
    """The kind of field."""
    ratio: tuple[_Side, _Side] = (3, 4)
    """Width to height. Without it, the frame may grow to end level with its neighbours."""
    width: Integer = Field(default=33, ge=10, le=280)
    """In millimetres, unless its panel has a width."""

    example = Example("{ratio: [1, 1]}", "face.png", summary="", generated=False)
    holds_picture = True
    draws_label = True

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

    @property
    def fixed_width(self) -> float:
        return self.width

    @property
    def appetite(self) -> float:
        return 0 if "ratio" in self.model_fields_set and not self.grow else 10 * SLIGHTLY

    def enlarged(self, spare: float, line: float) -> tuple[Self, float]:
        return self, spare if self.grow else min(spare, self.width)

    def draw(self, view: View, width: float) -> Frame:
        height = self.ratio[1] / self.ratio[0]
        if "ratio" not in self.model_fields_set:  # in a wide cell it starts low, and grows if there is room
            height *= min(1, self.width / width)
        return Frame(round(100 * height, 3))
