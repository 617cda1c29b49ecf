"""All that one evening needs, as one PDF to print double-sided."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from generator import limits
from generator.layout.renderer import Renderer
from generator.load.characters import as_yaml, sheet_of
from generator.model.characters import Character
from generator.model.fields.base import Cell
from generator.model.gm_sheet import ROWS, gm_cells
from generator.options import Options
from generator.pages.kit_documents import blank_plan, contents_plan, cut_outs_plan
from generator.pdf.imposition import all_upright
from generator.press.build import language_of
from generator.press.casting import Cast, cast
from generator.press.fill import continuation_warning
from generator.press.filled_sheets import GM_PARENT, save_portraits
from generator.press.forms import Filling, Forms
from generator.press.output import FileNames, Report, Written, refuse_if_typed_in, write_file
from generator.press.party import game_and_party
from generator.problems import Position

_NOTE = "print double-sided at 100%, flipped on the long edge"


@dataclass
class _Part:
    """Whole sheets of paper that go to one person."""

    who: str  # empty if it is the same person as for the part before
    what: str
    pages: list[Any]
    parents: dict[int, str] = field(default_factory=dict)  # of the fields, by page within the part


class _Kit:
    def __init__(self, renderer: Renderer, people: Cast, report: Report) -> None:
        self._renderer, self._people, self._report = renderer, people, report
        self._game, self._forms = renderer.game, Forms(renderer)
        self._sheet, self._vocabulary = sheet_of(self._game), self._game.vocabulary(renderer.language)
        self._labels = self._vocabulary.labels
        self._values: dict[str, str | bool] = {}
        self._pictures: dict[str, Path | bytes] = {}

    def _pages(self, document: str) -> list[Any]:
        return self._renderer.lay_out(self._renderer.plan(document)).pages if document in self._game.documents else []

    def _filled(self, document: str, parent: str, cells: Sequence[Cell]) -> tuple[list[Any], Filling]:
        filling = self._forms.filling(document, cells)
        self._values |= {f"{parent}.{name}": value for name, value in filling.values.items()}
        return self._forms.layout(document, filling.more).pages, filling

    def _sheet_part(self, who: str, what: str, parent: str, character: Character | None, rules: list[Any]) -> _Part:
        (first, *more), filling = self._filled(
            "character-sheet", parent, self._sheet.cells(character, self._vocabulary)
        )
        if character:
            self._pictures |= {f"{parent}.{name}": picture for name, picture in character.pictures.items()}
            if more:
                self._report.problems.append(continuation_warning(character, who, filling))
        pages = [first, *rules, *more]
        return _Part(
            who, what if rules else self._labels["character-sheet"], pages, dict.fromkeys(range(len(pages)), parent)
        )

    def _parts(self) -> Iterator[_Part]:
        renderer, labels, settings = self._renderer, self._labels, self._game.settings
        names = [self._sheet.name_of(one, renderer.language) for one in self._people.players]
        rules = self._pages("rules-sheet")
        cut_outs = self._cut_outs(names)
        pieces = [labels["kit_tent"], labels["kit_card"] * ("player-cards" in self._game.documents)]
        pieces.append(labels["chips"].lower() * bool(settings.chips.player))
        for number, (name, character) in enumerate(zip(names, self._people.players, strict=True)):
            yield self._sheet_part(name, labels["kit_player"], f"player{number + 1}", character, rules)
            yield _Part("", f"{labels['kit_cut']} {', '.join(filter(None, pieces))}.", [cut_outs[number]])
        yield self._sheet_part(labels["kit_spare"], labels["kit_blank"], "spare", None, rules)
        yield _Part(labels["kit_table"], f"{labels['table-card']}.", self._pages("table-card"))
        yield self._gm_part()
        yield _Part("", f"{labels['rulebook']}.", self._pages("rulebook"))
        yield _Part("", f"{labels['kit_cut']} {labels['chips'].lower()}.", cut_outs[len(names) :])

    def _cut_outs(self, names: list[str]) -> list[Any]:
        renderer = self._renderer
        # Every player's card is the same, so one page is enough to find the size.
        trial = renderer.lay_out(cut_outs_plan(renderer.view("kit"), renderer.options, names[:1]))
        return renderer.lay_out_at(cut_outs_plan(renderer.view("kit"), renderer.options, names), trial.sizes).pages

    def _gm_part(self) -> _Part:
        part = _Part(self._labels["gm"], f"{self._labels['gm-sheet']}.", [])
        groups = [
            [people[start : start + rows] for start in range(0, len(people), rows)]
            for people, (rows, _) in zip((self._people.players, self._people.npcs), ROWS.values(), strict=True)
        ]
        for number, (party, npcs) in enumerate(itertools.zip_longest(*groups, fillvalue=()), 1):
            parent = f"{GM_PARENT}{number}"
            pages, _ = self._filled("gm-sheet", parent, gm_cells(self._game, self._vocabulary, party, npcs))
            part.parents |= dict.fromkeys(range(len(part.pages), len(part.pages) + len(pages)), parent)
            part.pages += pages
        return part

    def make(self) -> tuple[bytes, int]:
        renderer, view = self._renderer, self._renderer.view("kit")
        (blank,) = renderer.lay_out(blank_plan(view, renderer.options)).pages
        lines = []
        pages: list[Any] = []
        parents: dict[int, str] = {}
        marks: list[tuple[int, int, str]] = [(0, 1, self._labels["kit"])]
        for part in (part for part in self._parts() if part.pages):
            start = 2 + len(pages)  # the list of contents takes the first sheet
            pages += part.pages + [blank] * (len(part.pages) % 2)
            end = 2 + len(pages)
            parents |= {start + index: parent for index, parent in part.parents.items()}
            marks += [(start, 1, part.who)] * bool(part.who) + [(start, 2, part.what.rstrip("."))]
            spans = {"sheets": _span(start // 2 + 1, end // 2), "pages": _span(start + 1, end)}
            lines.append({"who": view.typesetter.plain(part.who), "what": part.what, **spans})
        contents = renderer.lay_out(contents_plan(view, renderer.options, lines, self._people.seed))
        pages = [*contents.pages, blank][:2] + pages
        # Written as one document, the parts share one copy of each font.
        form = self._forms.from_pdf(all_upright(renderer.write(contents, pages, marks)), "kit", parents)
        return form.fill(self._values, self._pictures, grey=renderer.options.ink_saver), len(pages)


def _span(first: int, last: int) -> str:
    return str(first) if first == last else f"{first}–{last}"


def make_kit(
    name: str | Path,
    files: Sequence[Path],
    out: Path,
    options: Options,
    *,
    language: str | None = None,
    players: int | None = None,
    seed: str | None = None,
    force: bool = False,
) -> Report:
    report = Report()
    game, given = game_and_party(name, files, report.problems)
    language = language_of(game, language)
    people = cast(game, given, language, players, seed)
    at, count = Position(str(files[0] if files else name)), len(people.players)
    if count > limits.PLAYERS:
        raise at.refusal(f"{count} players is past the limit of {limits.PLAYERS} in a kit", "make a kit for each table")
    if players and count > players:
        report.problems.append(at.warning(f"{count} characters were given for {players} players", "all are printed"))
    folder = out / game.id / language
    if not force:
        refuse_if_typed_in(folder / "kit.pdf")
    renderer = Renderer(game, language, options)
    pdf, pages = _Kit(renderer, people, report).make()
    write_file(folder / "kit.pdf", pdf)
    seeded = f"; generated with --seed {people.seed}" if people.seed else ""
    report.written.append(Written(folder / "kit.pdf", pages, note=_NOTE + seeded))
    _save_party(renderer, people.players + people.npcs, folder, report)
    report.problems += renderer.engine.warnings
    return report


def _save_party(renderer: Renderer, characters: list[Character], folder: Path, report: Report) -> None:
    sheet, vocabulary, names = sheet_of(renderer.game), renderer.game.vocabulary(renderer.language), FileNames()
    party = []
    for character in characters:
        portraits = save_portraits(
            character, sheet.name_of(character, vocabulary.language), folder / "portraits", report
        )
        paths = {str(field): path.relative_to(folder).as_posix() for field, path in portraits.items()}
        party.append(sheet.as_data(character, vocabulary) | paths)
    text = as_yaml(party).encode()
    # An earlier party may have been edited since, so it is never replaced.
    while (path := folder / f"{names.stem('party')}.yaml").is_file() and path.read_bytes() != text:
        continue
    write_file(path, text)
    report.written.append(Written(path))
