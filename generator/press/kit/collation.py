"""Putting a kit together: who gets which sheets."""

import itertools
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from generator.kinds.documents.gm_sheet.document import NPC_ROWS, PARTY_ROWS, GmSheet
from generator.kinds.documents.player_cards import PlayerCards
from generator.layout.renderer import Renderer
from generator.load.party.sheet_format import GM_PARENT
from generator.model.cells import Cell
from generator.model.characters import Character, Sheet
from generator.pages.documents import LaidOut, documents_of
from generator.pages.view import View
from generator.pdf.imposition import all_upright, with_last_pages_placed
from generator.portraits import Portrait
from generator.press.casting import Cast
from generator.press.fill import filling_warnings
from generator.press.forms import Filling, Forms, SheetForms
from generator.press.halves import Pages, host_for, side_by_side
from generator.press.kit.own_pages import Contents, ContentsLine, blank_plan, contents_plan, cut_outs_plan, mats
from generator.press.output import Report


@dataclass
class _Part:
    """Whole sheets of paper that go to one person."""

    who: str  # empty if it is the same person as for the part before
    what: str
    pages: Pages


@dataclass
class _Filled:
    """One copy of a sheet."""

    who: str
    parent: str  # of its fields
    forms: Forms
    pages: list[Any]


class Kit:
    def __init__(self, renderer: Renderer, people: Cast, report: Report) -> None:
        self._renderer, self._people, self._report = renderer, people, report
        self._game = renderer.game
        self._view = View(renderer.game, renderer.language, renderer.options, Contents())
        self._vocabulary, self._labels = self._view.vocabulary, self._view.labels
        self._sheets = SheetForms(renderer)
        self._values: dict[str, str | bool] = {}
        self._pictures: dict[str, Portrait] = {}

    def _documents(self, role: str) -> Iterator[_Part]:
        for document in documents_of(self._game).values():
            if document.in_kit == role and isinstance(document, LaidOut):
                pages = self._renderer.lay_out(document.plan(self._view.afresh(document))).pages
                yield _Part("", f"{document.heading(self._vocabulary)}.", Pages(pages))

    def _filled(self, forms: Forms, parent: str, cells: Sequence[Cell]) -> tuple[list[Any], Filling]:
        filling = forms.filling(cells)
        self._values |= {f"{parent}.{name}": value for name, value in filling.values.items()}
        return forms.layout(filling.more).pages, filling

    def _copy(self, parent: str, sheet: Sheet, character: Character | None = None, who: str = "") -> _Filled:
        forms, who = self._sheets[sheet.id], character.name(self._view.language) if character else who
        pages, filling = self._filled(forms, parent, (character or sheet).cells(self._vocabulary))
        if character:
            self._pictures |= {f"{parent}.{name}": picture for name, picture in character.pictures.items()}
            self._report.problems += filling_warnings(character, who, filling)
        return _Filled(who, parent, forms, pages)

    def _whole(self, copy: _Filled, what: str = "", behind: Sequence[Any] = ()) -> _Part:
        pages = [copy.pages[0], *behind, *copy.pages[1:]]
        what = what or f"{copy.forms.document.heading(self._vocabulary)}."
        return _Part(copy.who, what, Pages(pages, parents=dict.fromkeys(range(len(pages)), copy.parent)))

    def _in_pairs(self, copies: Sequence[_Filled]) -> Iterator[_Part]:
        """Gives the half-size ones among them, two to a sheet of paper."""
        for size in dict.fromkeys(copy.forms.size for copy in copies if copy.forms.is_half):
            alike = [copy for copy in copies if copy.forms.size == size]
            host = host_for(self._renderer, alike[0].forms.document)
            for pair in (alike[start : start + 2] for start in range(0, len(alike), 2)):
                pages = side_by_side(host, size, {copy.parent: copy.pages for copy in pair})
                yield _Part(", ".join(copy.who for copy in pair), self._labels["kit_halves"], pages)

    def _shared_copies(self) -> list[_Filled]:
        """The party gets the crews that it has been given, and else a blank of each that it could choose."""
        given = self._people.shared
        families = {character.sheet.base or character.sheet.id for character in given}
        sheets = (sheet for sheet in self._game.final_sheets if sheet.owner == "party")
        wanted = [(one.sheet, one) for one in given]
        blanks = [sheet for sheet in sheets if (sheet.base or sheet.id) not in families]
        copies = [self._copy(f"shared{number}", sheet, one) for number, (sheet, one) in enumerate(wanted, 1)]
        who = self._labels["kit_table"]
        return copies + [
            self._copy(f"shared{number}", sheet, who=who) for number, sheet in enumerate(blanks, len(given) + 1)
        ]

    def _spare_sheet(self) -> Sheet:
        taken = [player.sheet.id for player in self._people.players]
        return min(self._game.dealt_sheets, key=lambda sheet: taken.count(sheet.id))

    def _parts(self) -> Iterator[_Part]:
        labels, chips, counts = self._labels, self._labels["chips"].lower(), self._game.settings.chips
        players = [self._copy(f"player{number}", one.sheet, one) for number, one in enumerate(self._people.players, 1)]
        spare, shared = self._copy("spare", self._spare_sheet(), who=labels["kit_spare"]), self._shared_copies()
        rules, cut_outs = list(self._documents("behind each sheet")), self._cut_outs([copy.who for copy in players])
        pieces = {labels["kit_tent"]: True, labels["kit_card"]: PlayerCards.is_in(self._game), chips: counts.player}

        def behind(copy: _Filled) -> list[Any]:
            """What must be read during a roll cannot be on the back of what holds the chips."""
            is_free = not (mats(self._game) or copy.forms.is_half) and len(copy.forms.layout().pages) == 1
            return [page for part in rules for page in part.pages.full] if is_free else []

        yield from self._in_pairs([*players, spare, *shared])
        for copy, cut_out in zip(players, cut_outs, strict=False):
            own = (
                []
                if copy.forms.is_half
                else [self._whole(copy, labels["kit_player"] if behind(copy) else "", behind(copy))]
            )
            first, *others = *own, *([] if behind(copy) else rules), _Part("", self._to_cut(pieces), Pages([cut_out]))
            yield from (replace(first, who=copy.who), *others)
        if not spare.forms.is_half:
            yield self._whole(spare, labels["kit_blank"], behind(spare))
        yield from (self._whole(copy) for copy in shared if not copy.forms.is_half)
        for number, part in enumerate(self._documents("for the table")):
            yield part if number else replace(part, who=labels["kit_table"])
        yield self._gm_part()
        yield from self._documents("for the game master")
        spent = labels["chips_spent"][:1].lower() + labels["chips_spent"][1:]
        gm_pieces = {chips: counts.gm, labels["kit_mat"]: counts.gm and mats(self._game), spent: counts.spent}
        yield _Part("", self._to_cut(gm_pieces), Pages(cut_outs[len(players) :]))

    def _to_cut(self, pieces: Mapping[str, object]) -> str:
        return f"{self._labels['kit_cut']} {', '.join(piece for piece, given in pieces.items() if given)}."

    def _cut_outs(self, names: list[str]) -> list[Any]:
        # Every player's card is the same, so one page is enough to find the size.
        trial = self._renderer.lay_out(cut_outs_plan(self._view, names[:1]))
        return self._renderer.lay_out_at(cut_outs_plan(self._view, names), trial.sizes).pages

    def _gm_part(self) -> _Part:
        document = GmSheet()
        forms, part = (
            Forms(self._renderer, document),
            _Part(self._labels["gm"], f"{document.heading(self._vocabulary)}.", Pages()),
        )
        groups = [
            [people[start : start + rows] for start in range(0, len(people), rows)]
            for people, rows in ((self._people.players, PARTY_ROWS), (self._people.npcs, NPC_ROWS))
        ]
        for number, (party, npcs) in enumerate(itertools.zip_longest(*groups, fillvalue=()), 1):
            parent = f"{GM_PARENT}{number}"
            pages, _ = self._filled(forms, parent, document.cells(self._game, self._vocabulary, party, npcs))
            part.pages.add(Pages(pages, parents=dict.fromkeys(range(len(pages)), parent)))
        return part

    def make(self) -> tuple[bytes, int]:
        renderer, view = self._renderer, self._view
        (blank,) = renderer.lay_out(blank_plan(view)).pages
        lines, pages = [], Pages([blank, blank])  # the list of contents takes the first sheet
        marks: list[tuple[int, int, str]] = [(0, 1, self._labels["kit"])]
        for part in (part for part in self._parts() if part.pages.full):
            start = len(pages.full)
            pages.add(part.pages)
            pages.full += [blank] * (len(pages.full) % 2)
            end = len(pages.full)
            marks += [(start, level, title) for level, title in ((1, part.who), (2, part.what.rstrip("."))) if title]
            sheets, numbers = _span(start // 2 + 1, end // 2), _span(start + 1, end)
            lines.append(ContentsLine(view.typesetter.plain(part.who), part.what, sheets, numbers))
        contents = renderer.lay_out(contents_plan(view, lines, self._people.seed))
        pages.full[: len(contents.pages)] = contents.pages
        # Written as one document, the parts share one copy of each font.
        pdf = with_last_pages_placed(renderer.write(contents, pages.full + pages.halves, marks), pages.placings)
        form = self._sheets[""].from_pdf(all_upright(pdf), Contents.kind, pages.parents)
        return form.fill(self._values, self._pictures, grey=renderer.options.ink_saver), len(pages.full)


def _span(first: int, last: int) -> str:
    return str(first) if first == last else f"{first}–{last}"
