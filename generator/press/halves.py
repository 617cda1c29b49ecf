"""Half-size sheets, two to a page."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from generator.layout.fitting import Fit
from generator.layout.plans import Context
from generator.layout.renderer import Layout, Renderer
from generator.pages.view import Handout, View
from generator.pdf.imposition import Placing


class _Host(Handout):
    """A page with nothing but the line to cut along."""

    kind = "kit"
    template = "halves"
    styles = ()


@dataclass
class Pages:
    """Full pages, and the half pages that are to be put on them once the PDF is written."""

    full: list[Any] = field(default_factory=list)
    halves: list[Any] = field(default_factory=list)
    placings: list[Placing] = field(default_factory=list)
    parents: dict[int, str] = field(default_factory=dict)  # of the fields on full pages

    def add(self, other: "Pages") -> None:
        start = len(self.full)
        self.full += other.full
        self.halves += other.halves
        self.placings += [replace(placing, host=start + placing.host) for placing in other.placings]
        self.parents |= {start + index: parent for index, parent in other.parents.items()}


def host_for(renderer: Renderer, half: Handout, title: str = "") -> Layout:
    host = _Host()
    host.landscape = not half.landscape
    plan = View(renderer.game, renderer.language, renderer.options, host).plan(Context(), Fit(10, 10, 1, 10))
    return renderer.lay_out(replace(plan, surroundings=replace(plan.surroundings, title=title)))


def side_by_side(host: Layout, half: tuple[float, float], sheets: Mapping[str, Sequence[Any]]) -> Pages:
    """`sheets` has one or two, by their fields' parent. Printed double-sided, each has its own back behind it."""
    page, pages = host.plan.surroundings.page, Pages(host.pages * max(map(len, sheets.values())))
    for slot, (parent, halves) in enumerate(sheets.items()):
        for number, guest in enumerate(halves):
            is_right, is_top = page.width > page.height and slot != number % 2, slot == 0
            pages.halves.append(guest)
            pages.placings.append(
                Placing(number, page.width - half[0] if is_right else 0, page.height - half[1] if is_top else 0, parent)
            )
    return pages
