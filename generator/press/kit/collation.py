"""Putting a kit together: who gets which sheets, and the files that are saved."""

import itertools
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from generator import limits
from generator.kinds.documents.character_sheet import CharacterSheet
from generator.kinds.documents.gm_sheet import NPC_ROWS, PARTY_ROWS, GmSheet
from generator.kinds.documents.player_cards import PlayerCards
from generator.layout.renderer import Renderer
from generator.load.party.drafts import sheet_of
from generator.load.party.gathering import chosen, without_namesakes
from generator.load.party.sheet_format import GM_PARENT
from generator.load.party.yaml_party import as_yaml
from generator.messages import say, say_count
from generator.model.cells import Cell
from generator.model.characters import Character
from generator.model.game import Game
from generator.options import Options
from generator.pages.documents import LaidOut, documents_of
from generator.pages.view import View
from generator.pdf.imposition import all_upright
from generator.press.build import language_of
from generator.press.casting import Cast, cast
from generator.press.fill import filling_warnings
from generator.press.forms import Filling, Forms
from generator.press.kit.own_pages import Contents, ContentsLine, blank_plan, contents_plan, cut_outs_plan, mats
from generator.press.output import FileNames, Report, Written, protect_form, write_file
from generator.press.party import call_up, game_and_party, has_characters
from generator.press.read_back import save_portraits
from generator.problems import Position, Problem, has_errors

_HOW_TO_PRINT = say("print double-sided at 100%, flipped on the long edge")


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
        self._game, self._sheet = renderer.game, sheet_of(renderer.game)
        self._view = View(renderer.game, renderer.language, renderer.options, Contents())
        self._vocabulary, self._labels = self._view.vocabulary, self._view.labels
        self._sheets = Forms(renderer, CharacterSheet())
        self._values: dict[str, str | bool] = {}
        self._pictures: dict[str, Path | bytes] = {}

    def _documents(self, role: str) -> Iterator[_Part]:
        for document in documents_of(self._game).values():
            if document.in_kit == role and isinstance(document, LaidOut):
                pages = self._renderer.lay_out(document.plan(self._view.afresh(document))).pages
                yield _Part("", f"{document.heading(self._vocabulary)}.", pages)

    def _filled(self, forms: Forms, parent: str, cells: Sequence[Cell]) -> tuple[list[Any], Filling]:
        filling = forms.filling(cells)
        self._values |= {f"{parent}.{name}": value for name, value in filling.values.items()}
        return forms.layout(filling.more).pages, filling

    def _sheet_part(self, who: str, what: str, parent: str, character: Character | None, rules: list[Any]) -> _Part:
        (first, *more), filling = self._filled(self._sheets, parent, self._sheet.cells(character, self._vocabulary))
        if character:
            self._pictures |= {f"{parent}.{name}": picture for name, picture in character.pictures.items()}
            self._report.problems += filling_warnings(character, who, filling)
        pages = [first, *rules, *more]
        return _Part(who, what, pages, dict.fromkeys(range(len(pages)), parent))

    def _parts(self) -> Iterator[_Part]:
        labels, chips, counts = self._labels, self._labels["chips"].lower(), self._game.settings.chips
        names = [self._sheet.name_of(player, self._view.language) for player in self._people.players]
        rules = list(self._documents("behind each sheet"))
        # What must be read during a roll cannot be on the back of what holds the chips.
        behind, beside = ([], rules) if mats(self._game) else ([page for part in rules for page in part.pages], [])
        cut_outs = self._cut_outs(names)
        pieces = {
            labels["kit_tent"]: True,
            labels["kit_card"]: PlayerCards.is_in(self._game),
            chips: counts.player,
        }
        for number, (name, character) in enumerate(zip(names, self._people.players, strict=True)):
            yield self._sheet_part(
                name,
                labels["kit_player"] if behind else f"{CharacterSheet().heading(self._vocabulary)}.",
                f"player{number + 1}",
                character,
                behind,
            )
            yield from beside
            yield _Part("", self._to_cut(pieces), [cut_outs[number]])
        yield self._sheet_part(labels["kit_spare"], labels["kit_blank"], "spare", None, behind)
        for number, part in enumerate(self._documents("for the table")):
            yield part if number else replace(part, who=labels["kit_table"])
        yield self._gm_part()
        yield from self._documents("for the game master")
        spent = labels["chips_spent"][:1].lower() + labels["chips_spent"][1:]
        gm_pieces = {chips: counts.gm, labels["kit_mat"]: counts.gm and mats(self._game), spent: counts.spent}
        yield _Part("", self._to_cut(gm_pieces), cut_outs[len(names) :])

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
            _Part(self._labels["gm"], f"{document.heading(self._vocabulary)}.", []),
        )
        groups = [
            [people[start : start + rows] for start in range(0, len(people), rows)]
            for people, rows in ((self._people.players, PARTY_ROWS), (self._people.npcs, NPC_ROWS))
        ]
        for number, (party, npcs) in enumerate(itertools.zip_longest(*groups, fillvalue=()), 1):
            parent = f"{GM_PARENT}{number}"
            pages, _ = self._filled(forms, parent, document.cells(self._game, self._vocabulary, party, npcs))
            part.parents |= dict.fromkeys(range(len(part.pages), len(part.pages) + len(pages)), parent)
            part.pages += pages
        return part

    def make(self) -> tuple[bytes, int]:
        renderer, view = self._renderer, self._view
        (blank,) = renderer.lay_out(blank_plan(view)).pages
        lines = []
        pages: list[Any] = []
        parents: dict[int, str] = {}
        marks: list[tuple[int, int, str]] = [(0, 1, self._labels["kit"])]
        for part in (part for part in self._parts() if part.pages):
            start = 2 + len(pages)  # the list of contents takes the first sheet
            pages += part.pages + [blank] * (len(part.pages) % 2)
            end = 2 + len(pages)
            parents |= {start + index: parent for index, parent in part.parents.items()}
            marks += [(start, level, title) for level, title in ((1, part.who), (2, part.what.rstrip("."))) if title]
            sheets, numbers = _span(start // 2 + 1, end // 2), _span(start + 1, end)
            lines.append(ContentsLine(view.typesetter.plain(part.who), part.what, sheets, numbers))
        contents = renderer.lay_out(contents_plan(view, lines, self._people.seed))
        pages = [*contents.pages, blank][:2] + pages
        # Written as one document, the parts share one copy of each font.
        form = self._sheets.from_pdf(all_upright(renderer.write(contents, pages, marks)), Contents.kind, parents)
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
    who: Sequence[str] = (),
    seed: str | None = None,
    force: bool = False,
) -> Report:
    report = Report()
    game, given = game_and_party(name, files, report.problems)
    language = language_of(game, language)
    if who:
        given = _only(game, who, given, report.problems)
    if (
        (who or has_characters(files))
        and has_errors(report.problems)
        and all(has_errors(character.problems) for character in given)
    ):
        return report  # a kit of strangers is not what was asked for
    people = cast(game, given, language, players, seed)
    at, count = Position(str(files[0] if files else name)), len(people.players)
    if count > limits.PLAYERS:
        message = say_count(
            "{count} player is past the limit of {most} in a kit",
            "{count} players is past the limit of {most} in a kit",
            count,
            most=limits.PLAYERS,
        )
        raise at.refusal("limit-players", message, say("make a kit for each table"))
    if players and count > players:
        message = say_count(
            "{count} character was given for {players} players",
            "{count} characters were given for {players} players",
            count,
            players=players,
        )
        report.problems.append(at.warning("more-than-players", message, say("all are printed")))
    folder = out / game.id / language
    if not force:
        protect_form(folder / "kit.pdf")
    renderer = Renderer(game, language, options)
    pdf, pages = _Kit(renderer, people, report).make()
    write_file(folder / "kit.pdf", pdf)
    seeded = (say("generated with --seed {seed}", seed=people.seed),) if people.seed else ()
    report.written.append(Written(folder / "kit.pdf", pages, notes=(_HOW_TO_PRINT, *seeded)))
    _save_party(renderer, people.players + people.npcs, folder, report)
    report.problems += renderer.engine.warnings
    return report


def _only(game: Game, who: Sequence[str], given: list[Character], problems: list[Problem]) -> list[Character]:
    """Picks among those given and the ready ones. The game master's own NPCs stay, unless some NPC is named."""
    ready = without_namesakes(game, game.characters, given)
    npcs = [character for character in given if character.level == "npc" and not has_errors(character.problems)]
    picked = chosen(game, who, given + ready, problems)
    if used := [character for character in picked if character in ready]:
        call_up(game, used, problems)
    return picked if not picked or any(character.level == "npc" for character in picked) else picked + npcs


def _save_party(renderer: Renderer, characters: list[Character], folder: Path, report: Report) -> None:
    sheet, vocabulary, names = sheet_of(renderer.game), renderer.game.vocabulary(renderer.language), FileNames()
    party = []
    for character in characters:
        portraits = save_portraits(
            character.pictures, sheet.name_of(character, vocabulary.language), folder / "portraits", report
        )
        paths = {str(field): path.relative_to(folder).as_posix() for field, path in portraits.items()}
        party.append(sheet.as_data(character, vocabulary) | paths)
    text = as_yaml(party).encode()
    # An earlier party may have been edited since, so it is never replaced.
    while (path := folder / f"{names.stem('party')}.yaml").is_file() and path.read_bytes() != text:
        continue
    write_file(path, text)
    report.written.append(Written(path))
