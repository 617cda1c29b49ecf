"""Characters from the sheets in a filled PDF."""

from collections import defaultdict
from collections.abc import Container
from pathlib import Path
from typing import TYPE_CHECKING

from generator import limits
from generator.load.files import check_count, read_bytes
from generator.load.party.drafts import Draft, sheet_of
from generator.load.party.sheet_format import GM_PARENT, rejoined
from generator.messages import say
from generator.model.game import Game
from generator.model.source import located
from generator.pages.documents import DOCUMENT_KINDS
from generator.pages.forms import FormDocument
from generator.problems import Position, quoted

if TYPE_CHECKING:
    from generator.pdf.saved_form import SavedForm

Values = dict[str, str | bool]


def open_form(path: Path) -> "SavedForm":
    from generator.pdf.saved_form import read_form  # pypdf is slow to import

    at = Position(str(path))
    form = read_form(read_bytes(path, limits.BINARY_FILE_BYTES), at)
    kind = DOCUMENT_KINDS.get(str(form.about.get("document")))
    if kind and issubclass(kind, FormDocument) and not kind.holds_characters:
        raise at.refusal(
            "not-a-character-sheet", say("this is a GM sheet, not a character sheet"), say("give the players' sheets")
        )
    return form


def _sheets(form: "SavedForm") -> dict[str, Values]:
    """Groups the values by the parent that their fields have in a kit."""
    sheets: dict[str, Values] = defaultdict(dict)
    for name, value in form.values.items():
        parent, _, own = name.rpartition(".")
        if not parent.startswith(GM_PARENT):
            sheets[parent][own] = value
    return sheets


def suits(game: Game, form: "SavedForm") -> bool:
    values = next(iter(_sheets(form).values()), {})
    names = [cell.name for cell in sheet_of(game).cells(None, game.vocabulary(game.languages[0]))]
    return sum(name in values for name in names) > len(names) / 2


def sheet_drafts(game: Game, form: "SavedForm", at: Position) -> list[Draft]:
    sheets, made_for = _sheets(form), form.about.get("game")
    check_count(len(sheets), at)
    if made_for != game.id and not suits(game, form):
        if made_for:
            message = say(
                "this sheet is for {other}, and its fields are not those of {game}",
                other=quoted(str(made_for)),
                game=game.id,
            )
        else:
            message = say("this sheet is foreign, and its fields are not those of {game}", game=game.id)
        raise at.refusal("other-game", message, say("name its own game"))
    drafts = [draft for parent, values in sheets.items() if (draft := _draft(game, form, parent, rejoined(values), at))]
    if not drafts:
        raise at.refusal(
            "blank-sheet", say("this sheet is blank"), say("type into it, and save it with Save and not with Print")
        )
    return drafts


def _draft(game: Game, form: "SavedForm", parent: str, values: Values, at: Position) -> Draft | None:
    sheet, language = sheet_of(game), form.about.get("language")
    vocabularies = map(game.vocabulary, [language] if language in game.languages else game.languages)
    # With the marker gone, the sheet's language is the one in which the most talents are recognised.
    vocabulary = min(vocabularies, key=lambda words: len(str(sheet.gather(values, words))))
    blank = {cell.name: cell.value for cell in sheet.cells(None, vocabulary)}
    if all(value == blank.get(name, "") for name, value in values.items()):
        return None
    # What the game no longer has a field for is kept under its own name, and reported as unknown.
    data = sheet.gather(values, vocabulary) | {
        name: value for name, value in values.items() if value and not _belongs(name, blank)
    }
    pictures = {
        field.id: form.pictures.get(f"{parent}.{field.id}" if parent else field.id) for field in sheet.portraits
    }
    return Draft(located(data, at), {id_: picture for id_, picture in pictures.items() if picture}, data)


def _belongs(name: str, known: Container[str]) -> bool:
    """A further row of a list has the name of its first row but for the number."""
    return ":".join("1" if part.isdecimal() else part for part in name.split(":")) in known
