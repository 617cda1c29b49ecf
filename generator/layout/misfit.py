"""Why a document does not fit at its smallest size, and what to cut."""

import re
from collections import Counter
from typing import Any

from generator.adapters.weasy import source_tree
from generator.layout.fitting import Fit
from generator.layout.inspection import Fault, Inspection
from generator.layout.plans import Plan
from generator.problems import Position, Problem


def _name(plan: Plan) -> str:
    return f"{plan.view.document} ({plan.view.language})"


def _at(plan: Plan, place: str) -> Position:
    return plan.view.places.get(place) or plan.view.game.settings.at()


def misfit(plan: Plan, fit: Fit, part: int, inspection: Inspection, document: Any) -> Problem:
    usage, start = inspection.usage[part], f"{_name(plan)} does not fit"
    fullest = max(usage.frames, key=usage.frames.__getitem__, default=None)
    if fullest is not None and usage.frames[fullest] > 1:
        message = f"{start} at {fit.least:g} pt: {fullest} is about {usage.frames[fullest] - 1:.0%} too long"
        return _at(plan, fullest).error(message, plan.remedy)
    if fit.pages and len(usage.pages) > fit.pages:
        words = _words_by_place(source_tree(document))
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
    return layout_fault(plan, next(fault for fault in inspection.faults if fault.part == part), fit.least)


def layout_fault(plan: Plan, fault: Fault, size: float) -> Problem:
    where = f" in {fault.place}" if fault.place else ""
    remedy = "shorten it, use fewer columns there, or mend the game's CSS"
    return _at(plan, fault.place).error(f"{_name(plan)} does not fit at {size:g} pt: {fault.message}{where}", remedy)


def _words_by_place(element: Any) -> Counter[str]:
    if place := element.get("data-place"):
        return Counter({place: len(re.findall(r"\w+", " ".join(element.itertext())))})
    return sum(map(_words_by_place, element), Counter())
