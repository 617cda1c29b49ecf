"""Filled PDFs back into characters."""

from collections.abc import Sequence
from pathlib import Path

from generator import limits
from generator.load.files import read_bytes
from generator.load.games import load_game
from generator.load.party.drafts import checked
from generator.load.party.filled_sheets import open_form, sheet_drafts
from generator.load.sheet_games import game_of
from generator.model.characters import Character
from generator.press.output import FileNames, Report, Written, write_file
from generator.problems import InputError, Position


def save_portraits(character: Character, stem: str, folder: Path, report: Report) -> dict[str, Path]:
    """Returns their paths by field id. A picture that is already there under the name is never replaced by another."""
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


def read_back(files: Sequence[Path], game_name: str | None, out: Path) -> tuple[list[dict[str, object]], Report]:
    """Returns the characters' data, with their portraits saved under `out`."""
    report, characters = Report(), []
    named = load_game(game_name, report.problems) if game_name else None
    for path in files:
        try:
            form, at = open_form(path), Position(str(path))
            game = named or game_of(form, at)
            for draft in sheet_drafts(game, form, at):
                character = checked(game, draft, report.problems)
                portraits = save_portraits(character, path.stem, out / "portraits", report) if character else {}
                # The YAML goes to standard output, so there is no file for a path to be relative to.
                characters.append(
                    draft.data | {str(field): str(saved.absolute()) for field, saved in portraits.items()}
                )
        except InputError as error:
            report.problems += error.problems
    return characters, report
