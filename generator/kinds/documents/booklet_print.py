"""The booklet's pages two to a side, in the order for folding."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from generator.kinds.documents.booklet import Booklet
from generator.layout.fitting import Fit
from generator.layout.plans import Context
from generator.messages import say
from generator.model.game import Game
from generator.pages.documents import Document, Printed, document_kind
from generator.pages.view import Handout, View

if TYPE_CHECKING:
    from generator.layout.renderer import Renderer


class _FoldNote(Handout):
    """A page to lay over the back cover; its one line falls in the cover's margin."""

    kind = "booklet-print"
    template = "fold-note"
    styles = ()
    paper = "half"


@document_kind
class BookletForPrinting(Document):
    kind = "booklet-print"
    title = {"ru": "Книга правил для печати", "en": "Rules booklet for printing"}
    order = 60
    made_from = Booklet
    landscape = True
    how_to_print = say("print double-sided at 100%, flipped on the short edge, then fold and staple")

    @classmethod
    def has_content(cls, game: Game) -> bool:
        return True

    def print(self, view: View, renderer: "Renderer", source: Printed | None, earlier: Sequence[Fit]) -> Printed:
        from generator.pdf.imposition import impose, pages_of, saddle_stitch

        assert source
        pages, note = pages_of(source.pdf), view.afresh(_FoldNote())
        sides = [[pages[left - 1], pages[right - 1]] for left, right in saddle_stitch(len(pages))]
        note.page = replace(note.page, foot=7)
        (stamp,) = pages_of(renderer.write(renderer.lay_out(note.plan(Context(), Fit(7, 7, 1, 7)))))
        pdf = impose(sides, (view.page.width, view.page.height), view.title, view.language, stamp)
        return Printed(pdf, len(sides), source.fits)
