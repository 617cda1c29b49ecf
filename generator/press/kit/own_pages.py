"""The pages that only a kit has: its list of contents, and the sheets to cut up."""

from collections.abc import Sequence
from dataclasses import dataclass

from generator.kinds.documents.player_cards import PlayerCard, PlayerCards, player_card
from generator.layout.fitting import Fit
from generator.layout.plans import Context, Plan
from generator.messages import say
from generator.pages.view import Handout, View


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


@dataclass(frozen=True)
class ContentsLine(Context):
    who: str
    what: str
    sheets: str
    pages: str


@dataclass(frozen=True)
class ContentsPage(Context):
    lines: Sequence[ContentsLine]
    seed: str
    chips: int


@dataclass(frozen=True)
class Tent(Context):
    name: str
    size: float


@dataclass(frozen=True)
class CutOutPages(Context):
    tents: Sequence[Tent]
    card: PlayerCard | None
    chips: int
    gm_chips: int


def _tent_size(name: str) -> float:
    """Makes a name of any length large enough to read across a table."""
    return max(8, min(60, 620 / max(1, len(name))) if len(name) < 24 else min(26, (42_000 / len(name)) ** 0.5))


def cut_outs_plan(kit: View, names: Sequence[str]) -> Plan:
    """Plans a page for each player, then one for the game master if there are chips for them."""
    view, chips = kit.afresh(_CutOuts()), kit.game.settings.chips
    tents = [Tent(view.typesetter.plain(name), round(_tent_size(name), 1)) for name in names]
    card = player_card(view) if PlayerCards.is_in(view.game) else None
    return view.plan(CutOutPages(tents, card, chips.player, chips.gm), Fit(7, 12, None, 10))


def contents_plan(kit: View, lines: Sequence[ContentsLine], seed: str) -> Plan:
    return kit.plan(ContentsPage(lines, seed, kit.game.settings.chips.player), Fit(7, 11, 2, 11))


def blank_plan(kit: View) -> Plan:
    return kit.afresh(_Blank()).plan(Context(), Fit(10, 10, 1, 10))
