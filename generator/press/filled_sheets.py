"""Filled PDFs back into characters."""

from collections import defaultdict
from collections.abc import Container, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from generator import limits, resources
from generator.load.characters import sheet_of, validated
from generator.load.files import check_count, read_bytes
from generator.load.games import assemble, load_game
from generator.load.images import check_image
from generator.model.characters import Character
from generator.model.game import Game
from generator.model.source import located
from generator.model.validation import Validation
from generator.press.output import FileNames, Report, Written, write_file
from generator.press.sheet_format import rejoined
from generator.problems import InputError, Position, Problem, quoted

if TYPE_CHECKING:
    from generator.pdf.saved_form import SavedForm

GM_PARENT = "gm"  # in a kit, how the names of the GM sheet's fields start


@dataclass
class SheetContents:
    """One character as it was on a sheet, whether or not it keeps the rules."""

    data: dict[str, Any]
    character: Character


def read_sheets(path: Path, problems: list[Problem], game: Game | None = None) -> list[SheetContents]:
    from generator.pdf.saved_form import read_form

    at = Position(str(path))
    form = read_form(read_bytes(path, limits.BINARY_FILE_BYTES), at)
    if form.about.get("document") == "gm-sheet":
        raise at.refusal("this is a GM sheet, not a character sheet", "give the players' sheets")
    sheets: dict[str, dict[str, str | bool]] = defaultdict(dict)
    for name, value in form.values.items():
        parent, _, own = name.rpartition(".")
        if not parent.startswith(GM_PARENT):
            sheets[parent][own] = value
    check_count(len(sheets), at)
    game = _game_of(form, game, next(iter(sheets.values()), {}), at)
    contents = [_contents(game, form, parent, rejoined(values), at, problems) for parent, values in sheets.items()]
    if not any(contents):
        raise at.refusal("this sheet is blank", "type into it, and save it with Save and not with Print")
    return [one for one in contents if one]


def _game_of(form: "SavedForm", given: Game | None, values: dict[str, str | bool], at: Position) -> Game:
    def suits(game: Game) -> bool:
        names = [cell.name for cell in sheet_of(game).cells(None, game.vocabulary(game.languages[0]))]
        return sum(name in values for name in names) > len(names) / 2

    made_for = form.about.get("game")
    if given:
        if made_for == given.id or suits(given):
            return given
        whose = f"is for {quoted(str(made_for))}" if made_for else "is foreign"
        raise at.refusal(f"this sheet {whose}, and its fields are not those of {given.id}", "name its own game")
    if form.about.get("shipped") and made_for in resources.shipped_games():
        return load_game(resources.CONTENT / made_for, [])
    if isinstance(files := form.about.get("files"), dict):
        sources = {name: located(files.get(name), at) for name in ("game", "character", "talents")}
        game = assemble(str(made_for), Path(at.file).parent, sources, Validation())
        game.faces = []  # its own fonts are not here, so there is no telling which letters it can print
        if game.sheet:
            return game
    # Some viewers rewrite the file and drop the marker, but the fields' names stay.
    shipped = (load_game(resources.CONTENT / name, []) for name in resources.shipped_games())
    if found := next(filter(suits, shipped), None):
        return found
    remedy = "if dicepress made it, name its game with --game FOLDER"
    raise at.refusal("this PDF is foreign: its fields belong to no known game", remedy)


def _contents(
    game: Game, form: "SavedForm", parent: str, values: dict[str, str | bool], at: Position, problems: list[Problem]
) -> SheetContents | None:
    sheet, language = sheet_of(game), form.about.get("language")
    vocabularies = [game.vocabulary(code) for code in ([language] if language in game.languages else game.languages)]
    # With the marker gone, the sheet's language is the one in which the most talents are recognised.
    data, vocabulary = min(
        ((sheet.gather(values, one), one) for one in vocabularies), key=lambda pair: len(str(pair[0]))
    )
    blank = {cell.name: cell.value for cell in sheet.cells(None, vocabulary)}
    if all(value == blank.get(name, "") for name, value in values.items()):
        return None
    # What the game no longer has a field for is kept under its own name, and reported as unknown.
    data |= {name: value for name, value in values.items() if value and not _belongs(name, blank)}
    (character,) = validated(game, [located(data, at)], problems)
    for one in sheet.portraits:
        if picture := form.pictures.get(f"{parent}.{one.id}" if parent else one.id):
            try:
                check_image(picture, one.id, at)
                character.pictures[one.id] = picture
            except InputError as error:
                problems += error.problems
    return SheetContents(data, character)


def _belongs(name: str, known: Container[str]) -> bool:
    """A further row of a list has the name of its first row but for the number."""
    return ":".join("1" if part.isdecimal() else part for part in name.split(":")) in known


def save_portraits(character: Character, stem: str, folder: Path, report: Report) -> dict[str, Path]:
    """By field id. A picture that is already there under the name is never replaced by another."""
    paths, names = {}, FileNames()
    for field, source in character.pictures.items():
        data = source if isinstance(source, bytes) else read_bytes(source, limits.BINARY_FILE_BYTES)
        suffix = ".jpg" if isinstance(source, bytes) else source.suffix.lower()
        while (path := folder / f"{names.stem(stem)}{suffix}").is_file() and path.read_bytes() != data:
            continue
        write_file(path, data)
        report.written.append(Written(path))
        paths[field] = path
    return paths


def read_back(files: Sequence[Path], game_name: str | None, out: Path) -> tuple[list[dict[str, Any]], Report]:
    """The characters' data, with their portraits saved under `out`."""
    report, characters = Report(), []
    game = load_game(game_name, report.problems) if game_name else None
    for path in files:
        try:
            for sheet in read_sheets(path, report.problems, game):
                characters.append(sheet.data)
                portraits = save_portraits(sheet.character, path.stem, out / "portraits", report)
                # The YAML goes to standard output, so there is no file for a path to be relative to.
                sheet.data |= {str(field): str(saved.absolute()) for field, saved in portraits.items()}
        except InputError as error:
            report.problems += error.problems
    return characters, report
