"""The documents that are read: the rules sheet, the rulebook and the booklet."""

import itertools
import math
import re
from collections.abc import Iterator

from generator.layout.fitting import Fit
from generator.layout.plans import Plan, ems, page_for
from generator.model.compass import CompassTable
from generator.model.rules import Section
from generator.model.text import Translated
from generator.options import Options
from generator.pages.blocks import block, flow
from generator.pages.view import Data, View

_LARGEST = 11.5
_GUTTER = 5
# Letters in a square millimetre at one point, less what headings and paragraphs waste. Only the first guess uses it.
_DENSITY = {"rules-sheet": 10.55, "rulebook": 9.75}
_REMEDIES = {
    "rules-sheet": "give sections a 'short' form, or leave them off with 'in: [rulebook, booklet]'",
    "rulebook": "shorten them, or move some to the booklet with 'in: [booklet]'",
}


def _section(view: View, section: Section, room: float) -> Data:
    anchor, title, body = f"rule-{section.id}", view.text(section.title), section.body(view.document)
    rulings = view.rulings_of(section.rulings, section.title, anchor) if body is section.text else []
    asides = [(kind, getattr(section, kind)) for kind in ("example", "advice") if view.document == "booklet"]
    return {
        "anchor": anchor,
        "title": title,
        "place": view.place(f"section '{section.id}'", section.at()),
        "wide": view.document in section.wide,
        "chapter": view.text(section.chapter),
        "parts": flow(view, body, room, title),
        "rulings": rulings,
        "asides": [{"kind": kind, "parts": flow(view, text, room - 2)} for kind, text in asides if text],
    }


def _made_section(anchor: str, title: str, parts: list[Data], *, wide: bool = False, chapter: str = "") -> Data:
    place = parts[0].get("place", "") if parts else ""
    section = {"anchor": anchor, "title": title, "place": place, "wide": wide, "chapter": chapter}
    return section | {"parts": parts, "rulings": [], "asides": []}


def _sections(view: View, room: float, wide_room: float) -> Iterator[Data]:
    """The game's own, then the tables and talents that none of them has placed."""
    game, document, labels = view.game, view.document, view.labels
    for section in game.sections_in(document):
        yield _section(view, section, wide_room if document in section.wide else room)
    loose = [table for table in game.tables_in(document) if f"table.{table.id}" not in view.drawn]
    for table in loose:
        wide = isinstance(table, CompassTable) or len(table.columns) > 3
        names = ["table", "details"] if isinstance(table, CompassTable) else ["table"]
        parts = [block(view, f"{name}.{table.id}", wide_room if wide else room) | {"title": ""} for name in names]
        chapter = labels["tables"] * (table is loose[0])
        yield _made_section(f"section-{table.id}", view.text(table.title), parts, wide=wide, chapter=chapter)
    if game.talents and "talents.all" not in view.drawn and document != "rules-sheet":
        talents = block(view, "talents.all", room)
        if talents["talents"]:
            yield _made_section("talents", labels["talents"], [talents], chapter=labels["talents"])


def _load(data: object) -> float:
    """Roughly how many letters' worth of page it takes."""
    if isinstance(data, str):
        text = re.sub("<[^>]*>", "", data)
        wide = len(re.findall("[а-яё]", text))
        return len(text) + 0.09 * wide + 28 * data.count("<p>") + 30 * data.count("<li>")
    if isinstance(data, dict):
        shown = sum(_load(value) for key, value in data.items() if key not in ("place", "anchor", "kind", "style"))
        return shown + (90 if "wide" in data else 0)
    return sum(map(_load, data)) if isinstance(data, list) else 0


def rules_plan(view: View, options: Options) -> Plan:
    least, most_pages = (8.0, 1) if view.document == "rules-sheet" else (7.5, 2)
    page = page_for(view, options.size("single"))
    width = page["inner_width"]
    load = _load(list(_sections(View(view.game, view.language, view.document), 22, 64))) + 1

    def guess(count: int) -> float:
        return math.sqrt(_DENSITY[view.document] * width * (page["inner_height"] * count - 20) / load)

    pages = 1 if guess(1) >= 9.5 else most_pages  # a short game gets one good page, and not two thin ones
    size = min(_LARGEST, max(least, guess(pages)))
    columns = 3 if size < 10.25 else 2
    sections = list(_sections(view, ems((width - _GUTTER * (columns - 1)) / columns, size), ems(width, size)))
    # Separate runs of columns, because `column-span` can drop text without a word.
    runs = [{"wide": wide, "sections": list(run)} for wide, run in itertools.groupby(sections, lambda one: one["wide"])]
    fit, fallback = Fit(least, _LARGEST, most_pages, size), None
    if pages < most_pages:
        fit, fallback = Fit(9, _LARGEST, pages, size), fit
    context = {"runs": runs, "columns": columns}
    remedy = _REMEDIES[view.document]
    return Plan(view, view.document, ("blocks", "rules"), page, context, [fit], True, remedy, fallback)


def booklet_plan(view: View, options: Options) -> Plan:
    game, labels, size = view.game, view.labels, 10.0
    page = page_for(view, options.size("half"))
    room = ems(page["width"] - 30, size)
    sections = list(_sections(view, room, room))
    odds = [block(view, name, room) for name in game.blocks if name.startswith("odds.") and name not in view.drawn]
    if odds:
        sections.append(_made_section("odds", labels["odds"], odds, chapter=labels["odds"]))
    chapters: list[Data] = []
    for section in sections:
        if section["chapter"] or not chapters:
            title = section["chapter"] or labels["rulebook"]
            chapters.append({"title": title, "anchor": f"chapter-{len(chapters) + 1}", "sections": []})
        repeats = section["title"] == chapters[-1]["title"] and not chapters[-1]["sections"]
        chapters[-1]["sections"].append(section | {"title": ""} if repeats else section)

    def prose(text: Translated) -> list[Data]:
        return flow(view, text, room)

    settings = game.settings
    context = {
        "chapters": chapters,
        "rulings": view.rulings,
        "credits": prose(settings.credits),
        "blurb": prose(settings.blurb),
        "cover": view.image(settings.theme.cover or settings.theme.logo),
    }
    return Plan(view, "booklet", ("blocks", "booklet"), page, context, [Fit(9.5, size, None, size)], tagged=True)


def fold_note_plan(view: View, options: Options) -> Plan:
    """A page to lay over the back cover of the booklet for printing; its one line falls in the cover's margin."""
    return Plan(view, "fold-note", (), page_for(view, options.size("half")) | {"foot": 7}, {}, [Fit(7, 7, 1, 7)])
