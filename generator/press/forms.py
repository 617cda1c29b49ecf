"""Putting values on a form: what does not fit its box goes on to extra pages."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from generator import resources
from generator.layout.renderer import Layout, Renderer
from generator.model.fields.base import Cell
from generator.pages.sheet_documents import LINE_MM, Continuation
from generator.pdf.boxes import PADDING, Box, set_text, split_to_fit, wrap
from generator.pdf.fonts import FieldFonts
from generator.pdf.form import Form
from generator.pdf.imposition import with_crop_marks
from generator.pdf.objects import MM
from generator.press.sheet_format import CONTINUES, continuation_name, sheet_description
from generator.problems import Position, listing

_FIELD_FONT = resources.FONTS / "pt-sans-narrow" / "PTSansNarrow_400Regular.ttf"
_HEADINGS_MM = 24  # of a continuation page's title and a field's label


@dataclass
class Filling:
    values: dict[str, str | bool] = field(default_factory=dict)
    more: list[Continuation] = field(default_factory=list)
    continued: list[str] = field(default_factory=list)  # labels


class Forms:
    """One game's forms in one language. A sheet is laid out once, however many copies are filled."""

    def __init__(self, renderer: Renderer) -> None:
        self._renderer = renderer
        self._blanks: dict[str, tuple[Layout, dict[str, Box]]] = {}
        self._forms: dict[tuple[str, tuple[Continuation, ...]], tuple[Form, int]] = {}

    @cached_property
    def fonts(self) -> FieldFonts:
        upright = [face for face in self._renderer.game.faces if not face.italic and face.path != _FIELD_FONT]
        return FieldFonts(_FIELD_FONT, [face.path for face in sorted(upright, key=lambda face: face.weight)])

    def _blank(self, document: str) -> tuple[Layout, dict[str, Box]]:
        if document not in self._blanks:
            layout = self._renderer.lay_out(self._renderer.plan(document))
            boxes = layout.boxes()
            if missing := [name for name in layout.plan.context["names"] if name not in boxes and "level:" not in name]:
                at = Position(str(self._renderer.game.folder / "templates" / f"{document}.html"))
                raise at.refusal(f"the template leaves out {listing(missing)}", "call {{ super() }} in its blocks")
            self._blanks[document] = layout, boxes
        return self._blanks[document]

    def layout(self, document: str, more: Sequence[Continuation] = ()) -> Layout:
        blank, _ = self._blank(document)
        return self._renderer.lay_out_at(self._renderer.plan(document, more), blank.sizes) if more else blank

    def form(self, document: str, more: Sequence[Continuation] = ()) -> tuple[Form, int]:
        """And its number of pages."""
        key = document, tuple(more)
        if key not in self._forms:
            for stale in [other for other in self._forms if other[1]][:-3]:
                del self._forms[stale]  # few characters run over in the same way
            layout = self.layout(document, more)
            self._forms[key] = self.from_pdf(self._renderer.write(layout), document), len(layout.pages)
        return self._forms[key]

    def from_pdf(self, pdf: bytes, document: str, parents: Mapping[int, str] | None = None) -> Form:
        renderer = self._renderer
        about: dict[str, Any] = sheet_description(renderer.game, renderer.language, document)
        return Form(with_crop_marks(pdf) if renderer.options.bleed else pdf, self.fonts, about, parents)

    def filling(self, document: str, cells: Sequence[Cell]) -> Filling:
        _, boxes = self._blank(document)
        filling = Filling()
        for cell in cells:
            box, text = boxes.get(cell.name), cell.value
            if box and (not text or isinstance(text, bool) or set_text(text, box, self.fonts)):
                filling.values[cell.name] = text
            elif text and isinstance(text, str):
                if box:
                    head, text = split_to_fit(text, box, self.fonts, CONTINUES)
                    filling.values[cell.name] = head + CONTINUES
                self._continue(filling, document, cell, text, first=1 if box else 0)
        return filling

    def _continue(self, filling: Filling, document: str, cell: Cell, text: str, first: int) -> None:
        """A cell that the sheet has no box for keeps its own name; the rest of a cut text is numbered from 1."""
        filling.continued.append(cell.label)
        pieces = list(self._pages_of(document, text))
        for number, (piece, lines) in enumerate(pieces, first):
            name = continuation_name(cell.name, number)
            filling.values[name] = piece + CONTINUES * (number - first < len(pieces) - 1)
            filling.more.append(Continuation(name, cell.label, lines))

    def _pages_of(self, document: str, text: str) -> Iterator[tuple[str, int]]:
        page = self._blank(document)[0].plan.page
        width = (page["inner_width"] * MM - 2 * PADDING) / Box("", "").size - self.fonts.width(CONTINUES) - 0.5
        lines = list(wrap(text, width, self.fonts))
        most = int((page["inner_height"] - _HEADINGS_MM) / LINE_MM) - 1
        for start in range(0, len(lines), most):
            some = lines[start : start + most]
            yield "".join(some), len(some) + (start + most < len(lines))
