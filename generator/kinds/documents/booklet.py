"""The rules as a small book, with examples, contents and covers."""

import contextlib
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from markupsafe import Markup

from generator.layout.fitting import STEP, Fit
from generator.layout.plans import Context, Plan
from generator.messages import say
from generator.model.dice import SHAPES, Die
from generator.model.game import Game
from generator.pages.blocks import draw_block, flow
from generator.pages.contexts import Flow, Tag
from generator.pages.documents import Printed, document_kind
from generator.pages.sections import DrawnSection, RulesDocument, section_of
from generator.pages.shapes import shaped
from generator.pages.view import Rulings, View, ems
from generator.problems import InputError

if TYPE_CHECKING:
    from generator.layout.renderer import Layout, Renderer

_SIZE, _LEAST_SIZE = 10.0, 9.5
_SIDE_MARGINS_MM = 30
_SHORT, _LONG = 8, 48  # pages; in a long booklet some hole is bound to remain, and another pass is slow


class Chapter(Context):
    title: str
    anchor: Tag
    sections: list[DrawnSection]


class Book(Context):
    chapters: Sequence[Chapter]
    credits: Flow
    blurb: Flow
    rulings: Sequence[Rulings]
    cover: str
    cover_dice: Sequence[Markup]  # for a cover with no picture; none stands for six dice with pips
    title_place: Tag
    back_place: Tag


@document_kind
class Booklet(RulesDocument):
    kind = "booklet"
    title = {"ru": "Книга правил", "en": "Rules booklet"}
    order = 50
    marks_rulings = True
    effort = 5
    styles = ("blocks", "booklet")
    paper = "half"
    roomy = True

    def plan(self, view: View) -> Plan:
        settings, labels, room = view.game.settings, view.labels, ems(view.page.width - _SIDE_MARGINS_MM, _SIZE)
        sections = list(self.draw_sections(view, room, room))
        unplaced = [name for roll in settings.rolls if (name := f"odds.{roll.id}") not in view.drawn]
        if odds := [draw_block(view, name, room) for name in unplaced]:
            sections.append(section_of("odds", labels["odds"], odds, chapter=labels["odds"]))
        book = Book(
            chapters=_chapters(sections, first_title=labels["rulebook"]),
            credits=flow(view, settings.credits, room),
            blurb=flow(view, settings.blurb, room),
            rulings=view.rulings,
            cover=view.image(settings.theme.cover or settings.theme.logo),
            cover_dice=_own_dice(view.game),
            title_place=view.place(say("the cover’s title"), settings.at("title")),
            back_place=view.place(say("the back cover"), settings.at("blurb")),
        )
        return view.plan(book, Fit(_LEAST_SIZE, _SIZE, None, _SIZE))

    def print(self, view: View, renderer: "Renderer", source: Printed | None, earlier: Sequence[Fit]) -> Printed:
        """Slightly smaller type often closes a hole, or saves a sheet that would be nearly all notes."""
        # Starting from its last size would hold it there, though a fresh build might choose a larger one.
        best = renderer.lay_out(self.plan(view))
        size = best.sizes[0]
        while _waste(best) and size > _LEAST_SIZE and _SHORT < len(best.pages) < _LONG:
            size -= STEP
            with contextlib.suppress(InputError):
                best = min(best, renderer.lay_out_at(self.plan(view.afresh()), [size]), key=_waste)
        pages = _padded(best)
        return Printed(renderer.write(best, pages), len(pages), best.plan.fits, best.fill)


def _own_dice(game: Game) -> list[Markup]:
    pools = (pool for roll in game.settings.rolls for pool in roll.pools)
    kinds = sorted(
        {replace(die, explodes=False) for pool in pools for die in pool.dice.all if str(die).rstrip("!") in SHAPES}
    )
    if len(kinds) == 1 and kinds != [Die(6)]:
        faces = kinds[0].faces
        return [shaped(str(kinds[0]), face) for face in (faces[0], faces[len(faces) // 2], faces[-1])]
    return [shaped(str(die)) for die in kinds[:6]] if len(kinds) > 1 else []


def _chapters(sections: list[DrawnSection], first_title: str) -> list[Chapter]:
    chapters: list[Chapter] = []
    for section in sections:
        if section.chapter or not chapters:
            chapters.append(Chapter(section.chapter or first_title, Tag(f"chapter-{len(chapters) + 1}"), []))
        repeats = section.title == chapters[-1].title and not chapters[-1].sections
        chapters[-1].sections.append(replace(section, title="") if repeats else section)
    return chapters


def _waste(booklet: "Layout") -> int:
    holes = sum(fill < 2 / 3 for fill in booklet.page_fills[:-1])
    return holes + (len(_padded(booklet)) == len(booklet.pages))


def _padded(booklet: "Layout") -> list[Any]:
    """Laying out the most notes pages that could be needed, and dropping the rest, saves a second pass."""
    pages = booklet.pages
    notes = [page for page in pages if any(name.startswith("notes-") for name in page.anchors)]
    needed = -(len(pages) - len(notes)) % 4
    return [page for page in pages if page not in notes[needed:]]
