"""Cards: the one for the middle of the table, the players' and the talents'."""

import math

from generator.layout.fitting import Fit
from generator.layout.plans import Plan, ems, page_for
from generator.model.settings import PlayerCards
from generator.options import Options
from generator.pages.blocks import block, stretched, talent_data
from generator.pages.view import Data, View

PLAYER_CARD, POKER_CARD = (128, 88), (63, 88)
_SHORTEN = "shorten it, or put less on the card under 'documents' in game.yaml"


def _side(view: View, columns: list[list[str]], width: float) -> Data:
    names = [name for column in columns for name in column]
    if len(names) == 1 and (whole := stretched(view, names[0])):
        return {"whole": whole, "columns": [], "flow": []}
    room = ems(width / len(columns) - 6, 11)
    return {"whole": None, "flow": [], "columns": [[block(view, name, room) for name in column] for column in columns]}


def table_card_plan(view: View, options: Options, sheet: str = "single") -> Plan:
    """On a `double` sheet it is the back of the folio, which has room for the front alone."""
    card, large = view.game.settings.documents.table_card, sheet == "double"
    page = page_for(view, options.size(sheet, landscape=True))
    width, scale = page["inner_width"], 1.4 if large else 1
    names = [f"table.{table.id}" for table in view.game.tables_in("table-card")]
    if card:
        sides = [_side(view, columns, width) for columns in (card.front, card.back) if columns]
        sides = sides[:1] if large else sides
    elif len(names) == 1:
        sides = [_side(view, [names], width)]
    else:
        count = 3 if len(names) > 4 else 2
        flowing = [block(view, name, ems(width / count - 6, 11 * scale)) for name in names]
        sides = [{"whole": None, "columns": [], "flow": flowing, "count": count}]
    fits = []
    for side in sides:
        kind = side["whole"]["kind"] if side["whole"] else ""
        start = {"chart": 11.5, "roses_page": 9.75, "matrix": 16}.get(kind, 13.5) * scale
        fits.append(Fit(9, 18 * scale, 1, start))
    context = {"sides": sides}
    # Loose tables may run on to the back.
    fallback = None if card or large or sides[0]["whole"] else Fit(9, 18, 2, 11)
    remedy = _SHORTEN if card else "keep some tables off the card with 'in: [rulebook, booklet]'"
    return Plan(view, "table-card", ("blocks", "cards"), page, context, fits, not large, remedy, fallback)


def _notice_height(view: View, width: float) -> float:
    """A card is cut away from the foot of its page, so it carries the game's notice itself."""
    return 2.3 * math.ceil(len(view.text(view.game.settings.notice)) * 0.9 / width)


def player_card(view: View, cards: PlayerCards) -> Data:
    whole = stretched(view, cards.blocks[0], cards.topics) if len(cards.blocks) == 1 else None
    stack = [] if whole else [block(view, name, ems(PLAYER_CARD[0] - 8, 9)) for name in cards.blocks]
    place = view.place("the player card", cards.at())
    width, height = PLAYER_CARD
    card = {"whole": whole, "stack": stack, "place": place, "width": width, "height": height}
    return card | {"notice_height": _notice_height(view, width - 7)}


def _deck(view: View, options: Options, cards: list[Data], size: tuple[int, int], across: int) -> tuple[Data, Data]:
    """Two rows to a landscape page: upright, three rows of poker cards leave no room for cut marks on Letter."""
    page = page_for(view, options.size("single", landscape=True))
    width, height = size
    sheets = []
    for start in range(0, len(cards), across * 2):
        some = cards[start : start + across * 2]
        placed = [card | {"x": at % across * width, "y": at // across * height} for at, card in enumerate(some)]
        xs, ys = range(min(len(some), across) + 1), range((len(some) - 1) // across + 2)
        sheets.append({"cards": placed, "cuts_x": [x * width for x in xs], "cuts_y": [y * height for y in ys]})
    left, top = (page["inner_width"] - across * width) / 2, (page["inner_height"] - 2 * height) / 2
    return page, {"sheets": sheets, "left": left, "top": top}


def player_cards_plan(view: View, options: Options) -> Plan:
    cards = view.game.settings.documents.player_cards
    assert cards
    card = player_card(view, cards)
    page, context = _deck(view, options, [card] * options.cards, PLAYER_CARD, 2)
    start = 9 if card["whole"] and card["whole"]["kind"] == "chart" else 11
    return Plan(view, "player-cards", ("blocks", "cards"), page, context, [Fit(7, 12, None, start)], remedy=_SHORTEN)


def talent_cards_plan(view: View, options: Options) -> Plan:
    cards = [talent_data(view, talent) for talent in view.game.talents]
    cards += [{"name": "", "effect": "", "extra": False, "place": ""}] * (-len(cards) % 8)
    page, context = _deck(view, options, cards, POKER_CARD, 4)
    context["notice_height"] = _notice_height(view, POKER_CARD[0] - 14)
    return Plan(view, "talent-cards", ("blocks", "cards"), page, context, [Fit(7, 12, None, 11.5)])
