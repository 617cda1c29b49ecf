"""Cards to cut out, and the pages that hold them."""

import math
from collections.abc import Sequence
from typing import Generic, TypeVar

from generator.layout.plans import Context
from generator.pages.view import View

Face = TypeVar("Face", bound=Context)
_ROWS = 2  # on a landscape page: upright, three rows of poker cards leave no room for cut marks on Letter
_NOTICE_LINE_MM, _NOTICE_LETTER_MM = 2.3, 0.9


class Card(Context, Generic[Face]):
    face: Face
    x: int
    y: int


class CardSheet(Context, Generic[Face]):
    cards: Sequence[Card[Face]]
    cuts_x: Sequence[int]
    cuts_y: Sequence[int]


class Deck(Context, Generic[Face]):
    """What `cards.deck` in cards.html draws. Measures are in millimetres."""

    sheets: Sequence[CardSheet[Face]]
    left: float
    top: float


def deck(view: View, faces: Sequence[Face], size: tuple[int, int], across: int) -> Deck[Face]:
    (width, height), sheets = size, []
    for start in range(0, len(faces), across * _ROWS):
        some = faces[start : start + across * _ROWS]
        cards = [Card(face, at % across * width, at // across * height) for at, face in enumerate(some)]
        xs, ys = range(min(len(some), across) + 1), range((len(some) - 1) // across + 2)
        sheets.append(CardSheet(cards, [x * width for x in xs], [y * height for y in ys]))
    return Deck(sheets, (view.page.inner_width - across * width) / 2, (view.page.inner_height - _ROWS * height) / 2)


def notice_height(view: View, width: float) -> float:
    """A card is cut away from the foot of its page, so it carries the game's notice itself."""
    return _NOTICE_LINE_MM * math.ceil(len(view.text(view.game.settings.notice)) * _NOTICE_LETTER_MM / width)
