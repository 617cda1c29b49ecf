"""The pages that only a kit has: its list of contents, and the sheets to cut up."""

from collections.abc import Sequence

from generator.layout.fitting import Fit
from generator.layout.plans import Plan, page_for
from generator.options import Options
from generator.pages.card_documents import player_card
from generator.pages.view import Data, View


def _tent_size(name: str) -> float:
    """Large enough to read across a table, for names of any length."""
    return max(8, min(60, 620 / max(1, len(name))) if len(name) < 24 else min(26, (42_000 / len(name)) ** 0.5))


def cut_outs_plan(view: View, options: Options, names: Sequence[str]) -> Plan:
    """A page for each player, then one for the game master if there are chips for them."""
    settings = view.game.settings
    cards = settings.documents.player_cards if "player-cards" in view.game.documents else None
    card = player_card(view, cards) if cards else None
    context = {
        "players": [{"name": view.typesetter.plain(name), "size": round(_tent_size(name), 1)} for name in names],
        "card": card,
        "chips": settings.chips.player,
        "gm_chips": settings.chips.gm,
    }
    page = page_for(view, options.size("single"))
    return Plan(view, "cut-outs", ("blocks", "cards", "kit"), page, context, [Fit(7, 12, None, 10)])


def contents_plan(view: View, options: Options, lines: Sequence[Data], seed: str) -> Plan:
    page = page_for(view, options.size("single"))
    context = {"lines": list(lines), "seed": seed, "chips": view.game.settings.chips.player}
    return Plan(view, "kit", ("blocks", "kit"), page, context, [Fit(7, 11, 2, 11)], remedy="shorten the names")


def blank_plan(view: View, options: Options) -> Plan:
    return Plan(view, "blank", (), page_for(view, options.size("single")), {}, [Fit(10, 10, 1, 10)])
