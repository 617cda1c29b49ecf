"""Putting values on a form: what does not fit its box goes on to extra pages."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from generator import resources
from generator.kinds.documents.character_sheet import CharacterSheet
from generator.layout.renderer import Layout, Renderer
from generator.letters import needs_shaping
from generator.load.party.sheet_format import CONTINUES, continuation_name, sheet_description
from generator.messages import say
from generator.model.cells import Cell
from generator.model.characters import LEVEL_CELLS
from generator.pages.documents import Printed
from generator.pages.forms import LINE_MM, Continuation, FormDocument
from generator.pages.panels import Growth
from generator.pages.view import View
from generator.pdf.boxes import PADDING, Box, set_text, split_to_fit, wrap
from generator.pdf.fonts import FieldFonts
from generator.pdf.form import Form
from generator.pdf.imposition import with_crop_marks
from generator.pdf.joining import Leaf, joined, leaves
from generator.pdf.objects import MM
from generator.press.halves import side_by_side
from generator.problems import Position, listing

_FIELD_FONT = resources.FONTS / "pt-sans-narrow" / "PTSansNarrow_400Regular.ttf"
_TICK = "x"
_HEADINGS_MM = 24  # of a continuation page's title and a field's label


@dataclass
class Filling:
    values: dict[str, str | bool] = field(default_factory=dict)
    more: list[Continuation] = field(default_factory=list)
    continued: list[str] = field(default_factory=list)  # labels
    unshaped: list[str] = field(default_factory=list)  # labels of values in scripts that a box cannot set rightly


def _field_fonts(renderer: Renderer) -> FieldFonts:
    upright = [face for face in renderer.game.faces if not face.italic and face.path != _FIELD_FONT]
    return FieldFonts(_FIELD_FONT, [face.path for face in sorted(upright, key=lambda face: face.weight)])


class SheetForms(dict[str, "Forms"]):
    """The forms of a game's sheets, by id. Each is laid out when it is first asked for."""

    def __init__(self, renderer: Renderer) -> None:
        self._renderer = renderer

    def __missing__(self, id_: str) -> "Forms":
        return self.setdefault(id_, Forms(self._renderer, CharacterSheet(self._renderer.game.sheets[id_])))


class Forms:
    """Copies of one form in one language. It is laid out once, however many are filled."""

    def __init__(self, renderer: Renderer, document: FormDocument) -> None:
        self._renderer, self.document = renderer, document
        self._blank_cells = document.blank_cells(renderer.game, renderer.game.vocabulary(renderer.language))
        # Few characters run over in the same way.
        self._pages, self._form = lru_cache(8)(self._laid_out), lru_cache(8)(self._as_form)
        self.fonts = _field_fonts(renderer)

    @property
    def _view(self) -> View:
        return View(self._renderer.game, self._renderer.language, self._renderer.options, self.document)

    @cached_property
    def _fitted(self) -> tuple[Layout, Growth]:
        return self.document.lay_out(self._view, self._renderer)

    @property
    def _layout(self) -> Layout:
        return self._fitted[0]

    @property
    def is_half(self) -> bool:
        return self.document.paper == "half"

    @property
    def size(self) -> tuple[float, float]:
        return self._view.page.width, self._view.page.height

    @cached_property
    def _boxes(self) -> dict[str, Box]:
        boxes = self._layout.boxes()
        if missing := [
            cell.name for cell in self._blank_cells if cell.name not in boxes and cell.name not in LEVEL_CELLS
        ]:
            at = Position(str(self._renderer.game.folder / "templates" / f"{self._layout.plan.template}.html"))
            message = say("the template leaves out {names}", names=listing(missing))
            raise at.refusal("template-omits-fields", message, say("call {call} in its blocks", call="{{ super() }}"))
        return boxes

    def _laid_out(self, more: tuple[Continuation, ...]) -> tuple[bytes, int]:
        layout, growth = self._fitted
        layout = (
            self._renderer.lay_out_at(self.document.plan(self._view, more, growth), layout.sizes) if more else layout
        )
        return self._renderer.write(layout), len(layout.pages)

    def _as_form(self, more: tuple[Continuation, ...]) -> tuple[Form, int]:
        pdf, count = self._pages(more)
        return self.from_pdf(pdf, self.document.kind), count

    def leaves(self, more: Sequence[Continuation] = (), owner: str = "") -> list[Leaf]:
        """Gives the pages that have these continuations, before their boxes have become fields."""
        return leaves(*self._pages(tuple(more)), owner)

    def form(self, more: Sequence[Continuation] = ()) -> tuple[Form, int]:
        """Returns the form that has these continuations, and its number of pages."""
        return self._form(tuple(more))

    def blank(self) -> Printed:
        filling = self.filling(self._blank_cells)
        if self.is_half:
            return self._two_blanks(filling)
        form, pages = self.form(filling.more)
        return Printed(form.fill(filling.values), pages, [], self._layout.fill)

    def _two_blanks(self, filling: Filling) -> Printed:
        copies, title = ("first", "second"), self._view.title
        sides = side_by_side(self._renderer, self.size, [self.leaves(filling.more, owner) for owner in copies])
        values = {f"{parent}.{name}": value for parent in copies for name, value in filling.values.items()}
        form = self.from_pdf(joined(sides, title, self._renderer.language, [(0, 1, title)]), self.document.kind)
        return Printed(form.fill(values), len(sides), [], self._layout.fill)

    def from_pdf(self, pdf: bytes, name: str) -> Form:
        renderer = self._renderer
        about = sheet_description(renderer.game, renderer.language, name)
        return Form(with_crop_marks(pdf) if renderer.options.bleed else pdf, self.fonts, about)

    def filling(self, cells: Sequence[Cell]) -> Filling:
        filling = Filling()
        for cell in cells:
            box, text = self._boxes.get(cell.name), cell.value
            if cell.name in LEVEL_CELLS and not box:
                continue  # a game's own template has left it out
            if isinstance(text, str) and needs_shaping(text):
                filling.unshaped.append(cell.label)
            if box and (not text or isinstance(text, bool) or set_text(text, box, self.fonts)):
                filling.values[cell.name] = text
            elif text:
                text = _TICK if text is True else text  # in a row that the sheet has no line for
                if box:
                    head, text = split_to_fit(text, box, self.fonts, CONTINUES)
                    filling.values[cell.name] = head + CONTINUES
                self._continue(filling, cell, text, first=1 if box else 0)
        return filling

    def _continue(self, filling: Filling, cell: Cell, text: str, first: int) -> None:
        """A cell that the sheet has no box for keeps its own name; the rest of a cut text is numbered from 1."""
        filling.continued.append(cell.label)
        pieces = list(self._pages_of(text))
        for number, (piece, lines) in enumerate(pieces, first):
            name = continuation_name(cell.name, number)
            filling.values[name] = piece + CONTINUES if number - first < len(pieces) - 1 else piece
            filling.more.append(Continuation(name, cell.label, lines))

    def _pages_of(self, text: str) -> Iterator[tuple[str, int]]:
        page = self._layout.plan.surroundings.page
        width = (page.inner_width * MM - 2 * PADDING) / Box("", "").size - self.fonts.width(CONTINUES) - 0.5
        lines = list(wrap(text, width, self.fonts))
        most = int((page.inner_height - _HEADINGS_MM) / LINE_MM) - 1
        for start in range(0, len(lines), most):
            some = lines[start : start + most]
            yield "".join(some), len(some) + 1 if start + most < len(lines) else len(some)
