"""Each document of a game, as a finished PDF."""

import contextlib
from collections.abc import Sequence
from dataclasses import dataclass, replace

from generator.layout.fitting import STEP, Fit
from generator.layout.renderer import Layout, Renderer
from generator.model.gm_sheet import gm_cells
from generator.pages.rules_documents import fold_note_plan
from generator.pdf.imposition import impose, pages_of, saddle_stitch, with_crop_marks
from generator.press.forms import Forms
from generator.problems import InputError

_LONG_BOOKLET = 48  # pages; past this, some hole is bound to remain, and another pass is slow
_FLIP = "print double-sided at 100%, flipped on the short edge"


@dataclass(frozen=True)
class Printed:
    pdf: bytes
    pages: int
    fits: list[Fit]
    fill: float | None = None
    note: str = ""

    @property
    def sizes(self) -> list[float]:
        return [fit.size for fit in self.fits]


class Printer:
    def __init__(self, renderer: Renderer) -> None:
        self.renderer = renderer
        self.forms = Forms(self.renderer)
        self._options = renderer.options
        self._laid_out: dict[str, Printed] = {}

    def make(self, document: str, earlier: Sequence[Fit] = ()) -> Printed:
        """`earlier` is the `fits` of its last printing, which saves most of the search."""
        if document in ("character-sheet", "gm-sheet"):
            return self._blank_form(document)
        if document == "booklet-print":
            printed = self._booklet_for_printing()
        elif document == "folio":
            printed = self._folio()
        else:
            printed = self._pages(document, earlier)
        return replace(printed, pdf=with_crop_marks(printed.pdf)) if self._options.bleed else printed

    def forget(self) -> None:
        """Let go of finished layouts, and keep the fonts and styles."""
        self._laid_out.clear()
        self.forms = Forms(self.renderer)

    def _pages(self, document: str, earlier: Sequence[Fit] = ()) -> Printed:
        if document not in self._laid_out:
            plan = self.renderer.plan(document)
            if document == "booklet":
                # Starting from its last size would hold it there, though a fresh build might choose a larger one.
                layout = self._best_filled(self.renderer.lay_out(plan))
                pages = _padded(layout)
            else:
                layout = self.renderer.lay_out(plan, earlier)
                pages = layout.pages
            self._laid_out[document] = Printed(
                self.renderer.write(layout, pages), len(pages), layout.plan.fits, layout.fill
            )
        return self._laid_out[document]

    def _best_filled(self, booklet: Layout) -> Layout:
        """Slightly smaller type often closes a hole, or saves a sheet that would be nearly all notes."""
        size, least = booklet.sizes[0], booklet.plan.fits[0].least
        while _waste(booklet) and size > least and 8 < len(booklet.pages) < _LONG_BOOKLET:
            size -= STEP
            with contextlib.suppress(InputError):
                booklet = min(booklet, self.renderer.lay_out_at(self.renderer.plan("booklet"), [size]), key=_waste)
        return booklet

    def _blank_form(self, document: str) -> Printed:
        game = self.renderer.game
        assert game.sheet
        vocabulary = game.vocabulary(self.renderer.language)
        cells = gm_cells(game, vocabulary, [], []) if document == "gm-sheet" else game.sheet.cells(None, vocabulary)
        filling = self.forms.filling(document, cells)
        form, pages = self.forms.form(document, filling.more)
        return Printed(form.fill(filling.values), pages, [], self.forms.layout(document).fill)

    def _booklet_for_printing(self) -> Printed:
        booklet = self._pages("booklet")
        pages = pages_of(booklet.pdf)
        sides = [[pages[left - 1], pages[right - 1]] for left, right in saddle_stitch(len(pages))]
        note = self.renderer.lay_out(fold_note_plan(self.renderer.view("booklet-print"), self._options))
        (stamp,) = pages_of(self.renderer.write(note))
        size = self._options.size("single", landscape=True)
        pdf = impose(sides, size, self.renderer.title("booklet-print"), self.renderer.language, stamp)
        return Printed(pdf, len(sides), booklet.fits, note=f"{_FLIP}, then fold and staple")

    def _folio(self) -> Printed:
        rulebook = self._pages("rulebook")
        table = self.renderer.lay_out(self.renderer.plan("table-card", "double"))
        sides = [pages_of(rulebook.pdf), pages_of(self.renderer.write(table))]
        size = self._options.size("double", landscape=True)
        pdf = impose(sides, size, self.renderer.title("folio"), self.renderer.language)
        return Printed(pdf, 2, rulebook.fits, rulebook.fill, _FLIP)


def _waste(booklet: Layout) -> int:
    holes = sum(fill < 2 / 3 for fill in booklet.page_fills[:-1])
    return holes + (len(_padded(booklet)) == len(booklet.pages))


def _padded(booklet: Layout) -> list[object]:
    """Laying out the most notes pages that could be needed, and dropping the rest, saves a second pass."""
    pages = booklet.pages
    notes = [page for page in pages if any(name.startswith("notes-") for name in page.anchors)]
    needed = -(len(pages) - len(notes)) % 4
    return [page for page in pages if page not in notes[needed:]]
