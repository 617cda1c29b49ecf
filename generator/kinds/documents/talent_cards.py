"""The game's catalogues as poker-sized cards, with blank ones to fill the last page."""

from generator.layout.fitting import Fit
from generator.layout.plans import Context, Plan
from generator.model.game import Game
from generator.pages.cards import Deck, deck, notice_height
from generator.pages.contexts import NO_TAG
from generator.pages.documents import LaidOut, document_kind
from generator.pages.talents import DrawnTalent, draw_talent
from generator.pages.view import View

_WIDTH_MM, _HEIGHT_MM = 63, 88
_ACROSS, _ON_A_PAGE = 4, 8


class TalentDeck(Context):
    deck: Deck[DrawnTalent]
    notice_height: float


@document_kind
class TalentCards(LaidOut):
    kind = "talent-cards"
    title = {"ru": "Карты талантов", "en": "Talent cards"}
    order = 90
    styles = ("blocks", "cards")
    landscape = True

    @classmethod
    def has_content(cls, game: Game) -> bool:
        return bool(game.entries)

    def plan(self, view: View) -> Plan:
        faces = [draw_talent(view, talent) for talent in view.game.talents]
        for catalogue in view.game.catalogues:
            faces += [draw_talent(view, entry, view.text(catalogue.title)) for entry in catalogue.entries]
        faces += [DrawnTalent("", "", False, NO_TAG)] * (-len(faces) % _ON_A_PAGE)
        cards = TalentDeck(deck(view, faces, (_WIDTH_MM, _HEIGHT_MM), _ACROSS), notice_height(view, _WIDTH_MM - 14))
        return view.plan(cards, Fit(7, 12, None, 11.5))
