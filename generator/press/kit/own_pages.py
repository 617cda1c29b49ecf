"""The pages that only a kit has: its list of contents, and the sheets to cut up."""

from collections.abc import Sequence

from generator.kinds.documents.character_sheet import CharacterSheet
from generator.kinds.documents.player_cards import PlayerCard, PlayerCards, player_card
from generator.layout.fitting import Fit
from generator.layout.plans import Context, Plan
from generator.messages import say
from generator.model.game import Game
from generator.pages.blocks import draw_block, kind_of
from generator.pages.contexts import Block
from generator.pages.view import Handout, View, ems

_CHIPS_BESIDE_CARD, _CHIPS_ACROSS, _SPENT_ACROSS = 4, 12, 10
_OPPONENTS = 3  # for whom the game master may have to lay out chips at once


class Contents(Handout):
    kind = "kit"
    styles = ("blocks", "kit")
    remedy = say("shorten the names")


class _CutOuts(Handout):
    kind = "kit"
    template = "cut-outs"
    styles = ("blocks", "cards", "kit")


class _Blank(Handout):
    kind = "kit"
    template = "blank"
    styles = ()


class ContentsLine(Context):
    who: str
    what: str
    sheets: str
    pages: str


class ContentsPage(Context):
    lines: Sequence[ContentsLine]
    seed: str
    chips: int


class Tent(Context):
    name: str
    size: float


class CutOutPages(Context):
    tents: Sequence[Tent]
    card: PlayerCard | None
    chips: Sequence[int]  # in each row
    gm_chips: Sequence[int]
    gm_mats: Sequence[Block]
    spent: Sequence[Sequence[int]]  # the numbers in each row


def mats(game: Game) -> list[str]:
    """Gives the blocks of the sheets that pieces are laid on."""
    return [name for name in dict.fromkeys(CharacterSheet.listed_blocks(game)) if kind_of(name).holds_pieces]


def _rows(count: int, across: int) -> list[range]:
    return [range(start + 1, min(count, start + across) + 1) for start in range(0, count, across)]


def _tent_size(name: str) -> float:
    """Makes a name of any length large enough to read across a table."""
    return max(8, min(60, 620 / max(1, len(name))) if len(name) < 24 else min(26, (42_000 / len(name)) ** 0.5))


def cut_outs_plan(kit: View, names: Sequence[str]) -> Plan:
    """Plans a page for each player, then one for the game master if there are chips for them."""
    view, chips = kit.afresh(_CutOuts()), kit.game.settings.chips
    tents = [Tent(view.typesetter.plain(name), round(_tent_size(name), 1)) for name in names]
    card = player_card(view) if PlayerCards.is_in(view.game) else None
    pages = CutOutPages(
        tents=tents,
        card=card,
        chips=list(map(len, _rows(chips.player, _CHIPS_BESIDE_CARD if card else _CHIPS_ACROSS))),
        gm_chips=list(map(len, _rows(chips.gm, _CHIPS_ACROSS))),
        gm_mats=[draw_block(view, name, ems(view.page.inner_width, 8)) for name in mats(view.game) if chips.gm]
        * _OPPONENTS,
        spent=list(map(list, _rows(chips.spent, _SPENT_ACROSS))),
    )
    return view.plan(pages, Fit(7, 12, None, 10))


def contents_plan(kit: View, lines: Sequence[ContentsLine], seed: str) -> Plan:
    return kit.plan(ContentsPage(lines, seed, kit.game.settings.chips.player), Fit(7, 11, 2, 11))


def blank_plan(kit: View) -> Plan:
    return kit.afresh(_Blank()).plan(Context(), Fit(10, 10, 1, 10))
