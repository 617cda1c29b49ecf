"""From a plan to pages that are known to fit."""

import copy
import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from generator.model.game import Game
from generator.pdf.boxes import LINK_SCHEME, Box
from generator.pdf.imposition import BLEED_MM
from generator.problems import InputError, Position, Problem
from generator.render import card_documents, rules_documents, sheet_documents
from generator.render.engine import Engine, mix
from generator.render.fitting import Fit
from generator.render.inspection import PT_PER_PX, Inspection
from generator.render.options import Options
from generator.render.plans import Plan
from generator.render.sandbox import sandbox_for
from generator.render.view import View

PLANS: dict[str, Callable[..., Plan]] = {
    "rules-sheet": rules_documents.rules_plan,
    "rulebook": rules_documents.rules_plan,
    "booklet": rules_documents.booklet_plan,
    "table-card": card_documents.table_card_plan,
    "player-cards": card_documents.player_cards_plan,
    "talent-cards": card_documents.talent_cards_plan,
    "character-sheet": sheet_documents.character_sheet_plan,
    "gm-sheet": sheet_documents.gm_sheet_plan,
}
# Where a document tries one page first, this is how many it may take.
_MOST_PAGES = {"rulebook": 2}


@dataclass
class Layout:
    plan: Plan
    html: str
    document: Any  # WeasyPrint's
    sizes: list[float]
    fill: float | None  # how much of its room the fullest part takes, if the room is limited
    passes: int

    @property
    def pages(self) -> list[Any]:
        return list(self.document.pages)

    def boxes(self) -> dict[str, Box]:
        found = (
            Box.from_link(target, (right - left) * PT_PER_PX, (bottom - top) * PT_PER_PX)
            for page in self.document.pages
            for _, target, (left, top, right, bottom), _ in page.links
            if target.startswith(LINK_SCHEME)
        )
        return {box.name: box for box in found}


class Renderer:
    def __init__(self, game: Game, language: str, options: Options, engine: Engine | None = None) -> None:
        self.game, self.language, self.options = game, language, options
        self.engine = engine or Engine(game, options)
        self._templates = sandbox_for(game.folder)

    def view(self, document: str) -> View:
        return View(self.game, self.language, document)

    def plan(self, document: str, *arguments: Any) -> Plan:
        return PLANS[document](self.view(document), self.options, *arguments)

    def title(self, document: str) -> str:
        return f"{self.game.settings.title(self.language)} — {self.game.wording(self.language).labels[document]}"

    def lay_out(self, plan: Plan, earlier: Sequence[Fit] = ()) -> Layout:
        """At the largest sizes that fit. `earlier` searches for the same document say where to begin."""
        for fit, before in zip(plan.fits, earlier, strict=False):
            if fit.pages == before.pages:
                fit.size, fit.full_at = before.size, before.fills[before.size] - 0.001
        passes, best = 0, None
        while True:
            sizes = [fit.size for fit in plan.fits]
            html = self.html(plan, sizes)
            document = self.engine.lay_out(html, ("base", *plan.styles))
            inspection = Inspection(document)
            passes += 1
            for part, fit in enumerate(plan.fits):
                fit.record(inspection, part)
                if fit.settled and fit.best is None and not self._given_more_pages(plan, part):
                    raise InputError([_misfit(plan, fit, part, inspection, document)])
            if stray := next((fault for fault in inspection.faults if fault.part >= len(plan.fits)), None):
                raise _at(plan, stray.place).refusal(f"{_name(plan)}: {stray.message}", plan.remedy)
            if sizes == [fit.best for fit in plan.fits]:
                best = html, document, sizes
            if best and all(fit.settled for fit in plan.fits) and best[2] == [fit.size for fit in plan.fits]:
                fills = [fit.fills[fit.size] for fit in plan.fits if fit.pages]
                return Layout(plan, *best, max(fills, default=None), passes)

    def lay_out_at(self, plan: Plan, sizes: Sequence[float]) -> Layout:
        plan.fits = [Fit(size, size, fit.pages, size) for fit, size in zip(plan.fits, sizes, strict=True)]
        return self.lay_out(plan)

    def _given_more_pages(self, plan: Plan, part: int) -> bool:
        fit = plan.fits[part]
        flowing_card = plan.tagged and plan.template == "table-card" and len(plan.fits) == 1
        most = 2 if flowing_card and not plan.context["sides"][0]["whole"] else _MOST_PAGES.get(plan.template, 0)
        if not fit.pages or fit.pages >= most:
            return False
        size = fit.least * (most / max(fit.fills[fit.least], 1)) ** 0.5
        plan.fits[part] = Fit(fit.least, fit.most, most, size)
        return True

    def html(self, plan: Plan, sizes: Sequence[float]) -> str:
        view, settings = plan.view, self.game.settings
        game = {key: view.text(getattr(settings, key)) for key in ("title", "tagline", "version", "notice")}
        context = {
            "game": game | {"logo": view.image(settings.theme.logo)},
            "language": self.language,
            "labels": dict(view.labels),
            "document": view.document,
            "title": self.title(view.document),
            "page": plan.page | {"bleed": BLEED_MM if self.options.bleed else 0},
            "sizes": list(sizes),
            "ink_saver": self.options.ink_saver,
            "shades": [mix(self.engine.accent, step / (300 if self.options.ink_saver else 100)) for step in range(101)],
            "dagger": _has_dagger(plan.context),
        }
        return self._templates.render(f"{plan.template}.html", context | plan.context)

    def write(
        self, layout: Layout, pages: Sequence[Any] | None = None, bookmarks: Sequence[tuple[int, int, str]] = ()
    ) -> bytes:
        """`pages` may come from other layouts. `bookmarks` replaces theirs, each a page, a level and a title."""
        chosen = layout.pages if pages is None else list(pages)
        for number, page in enumerate(chosen if bookmarks else []):
            chosen[number] = copy.copy(page)
            chosen[number].bookmarks = [
                (level, title, (0, 0), "closed") for at, level, title in bookmarks if at == number
            ]
        return self.engine.write(layout.document.copy(chosen), tagged=layout.plan.tagged)


def _has_dagger(data: object) -> bool:
    if isinstance(data, dict):
        return bool(data.get("rulings") or data.get("extra")) or any(map(_has_dagger, data.values()))
    return any(map(_has_dagger, data)) if isinstance(data, list) else isinstance(data, str) and "†" in data


def _name(plan: Plan) -> str:
    return f"{plan.view.document} ({plan.view.language})"


def _at(plan: Plan, place: str) -> Position:
    return plan.view.places.get(place) or plan.view.game.settings.at()


def _misfit(plan: Plan, fit: Fit, part: int, inspection: Inspection, document: Any) -> Problem:
    """Why the smallest size does not fit, and what to cut."""
    usage, start = inspection.usage[part], f"{_name(plan)} does not fit"
    fullest = max(usage.frames, key=usage.frames.__getitem__, default=None)
    if fullest is not None and usage.frames[fullest] > 1:
        message = f"{start} at {fit.least:g} pt: {fullest} is about {usage.frames[fullest] - 1:.0%} too long"
        return _at(plan, fullest).error(message, plan.remedy)
    if fit.pages and len(usage.pages) > fit.pages:
        words = _words_by_place(document._html.etree_element)
        taken = max(sum(usage.pages.values()), fit.pages * 1.01)
        over = f"about {taken / fit.pages - 1:.0%} too long"
        longest = [place for place, _ in words.most_common(3)]
        if plan.template in ("character-sheet", "gm-sheet"):
            sheet = plan.view.game.sheet
            at = sheet.at("sheet") if sheet else _at(plan, "")
            return at.error(f"{start} one page with 6 mm writing lines: it is {over}", plan.remedy)
        over += f", or {max(10, round(words.total() * (1 - fit.pages / taken), -1)):,.0f} words"
        named = ", ".join(f"{place} ({words[place]:,} words)" for place in longest)
        limit = "one page" if fit.pages == 1 else f"{fit.pages} pages"
        message = f"{start} {limit} at {fit.least:g} pt: it is {over}; the longest parts are {named}"
        return _at(plan, next(iter(longest), "")).error(message, plan.remedy)
    fault = next(fault for fault in inspection.faults if fault.part == part)
    where = f" in {fault.place}" if fault.place else ""
    remedy = "shorten it, use fewer columns there, or mend the game's CSS"
    return _at(plan, fault.place).error(f"{start} at {fit.least:g} pt: {fault.message}{where}", remedy)


def _words_by_place(element: Any) -> Counter[str]:
    if place := element.get("data-place"):
        return Counter({place: len(re.findall(r"\w+", " ".join(element.itertext())))})
    return sum(map(_words_by_place, element), Counter())
