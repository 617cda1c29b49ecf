"""From a plan to pages that are known to fit."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from generator.layout.engine import Engine
from generator.layout.fitting import Fit
from generator.layout.inspection import PT_PER_PX, Inspection
from generator.layout.misfit import layout_fault, misfit
from generator.layout.plans import Extent, Plan
from generator.layout.sandbox import sandbox_for
from generator.messages import say
from generator.model.game import Game
from generator.options import Options
from generator.pdf.boxes import LINK_SCHEME, Box
from generator.problems import InputError, Problem, words_of


@dataclass
class Layout:
    plan: Plan
    html: str
    document: Any  # WeasyPrint's
    sizes: list[float]
    fill: float | None  # how much of its room the fullest part takes, if the room is limited
    passes: int
    page_fills: list[float]  # how far down each page the first part reaches
    extents: dict[str, Extent]

    @property
    def pages(self) -> list[Any]:
        return list(self.document.pages)

    @property
    def page_count(self) -> int:
        return len(self.document.pages)

    @property
    def boxes(self) -> dict[str, Box]:
        found = (
            Box.from_link(target, (right - left) * PT_PER_PX, (bottom - top) * PT_PER_PX)
            for page in self.document.pages
            for _, target, (left, top, right, bottom), _ in page.links
            if target.startswith(LINK_SCHEME)
        )
        return {box.name: box for box in found}


def _without_dead_links(html: str) -> str:
    """A reference to what this document does not hold keeps its words."""
    anchors = set(re.findall(r' id="([^"]*)"', html))
    return re.sub(
        r'(?<=<a class="reference") href="#([^"]*)"', lambda link: link[0] if link[1] in anchors else "", html
    )


class Renderer:
    def __init__(self, game: Game, language: str, options: Options, engine: Engine | None = None) -> None:
        self.game, self.language, self.options = game, language, options
        self.engine = engine or Engine(game, options)
        self._templates = sandbox_for(game.templates)

    def lay_out(self, plan: Plan, earlier: Sequence[Fit] = ()) -> Layout:
        """Lays it out at the largest sizes that fit. `earlier` searches for the same document say where to begin."""
        for fit, before in zip(plan.fits, earlier, strict=False):
            fit.resume(before)
        passes, best = 0, None
        while True:
            sizes = [fit.size for fit in plan.fits]
            html = _without_dead_links(self._templates.render(plan, sizes))
            document = self.engine.lay_out(html, ("base", *plan.styles))
            inspection = Inspection(document, whole_words=plan.whole_words)
            passes += 1
            for part, fit in enumerate(plan.fits):
                fit.record(inspection, part)
                if fit.settled and fit.best is None:
                    if not plan.fallback:
                        raise InputError([self._blamed(misfit(plan, fit, part, inspection, document), plan, html)])
                    return self.lay_out(plan.fallback, earlier)
            if stray := next((fault for fault in inspection.faults if fault.part >= len(plan.fits)), None):
                raise InputError([layout_fault(plan, stray, sizes[0])])
            if sizes == [fit.best for fit in plan.fits]:
                best = html, document, sizes
                page_fills, extents = list(inspection.usage[0].pages.values()), inspection.extents
            if best and all(fit.settled for fit in plan.fits) and best[2] == [fit.size for fit in plan.fits]:
                fills = [fit.fills[fit.size] for fit in plan.fits if fit.pages]
                return Layout(plan, *best, max(fills, default=None), passes, page_fills, extents)

    def _blamed(self, problem: Problem, plan: Plan, html: str) -> Problem:
        """Points at the game's CSS if the fault goes away without it."""
        if problem.code != "does-not-fit" or not self.engine.own_style.is_file():
            return problem
        if Inspection(self.engine.lay_out(html, ("base", *plan.styles), themed=False)).faults:
            return problem
        message, place = (
            words_of(problem)[0],
            next(iter(re.findall(r"(?:field|section) '([^']+)'", problem.message)), ""),
        )
        at = self.engine.in_own_style(f"-{place}" if place else "")
        return at.error(problem.code, message, say("it is right without this file, so mend the rule that causes it"))

    def lay_out_at(self, plan: Plan, sizes: Sequence[float]) -> Layout:
        plan.fits = [Fit(size, size, fit.pages, size) for fit, size in zip(plan.fits, sizes, strict=True)]
        plan.fallback = None
        return self.lay_out(plan)

    def write(self, layout: Layout, pages: Sequence[Any] | None = None) -> bytes:
        """`pages` may come from other layouts."""
        return self.engine.write(
            layout.document.copy(layout.pages if pages is None else pages), tagged=layout.plan.tagged
        )
