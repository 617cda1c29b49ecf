"""Pre-filled character sheets."""

from collections.abc import Sequence
from pathlib import Path

from generator.kinds.documents.character_sheet import CharacterSheet
from generator.layout.renderer import Renderer
from generator.load.party.drafts import sheet_of
from generator.messages import say
from generator.model.characters import Character
from generator.options import Options
from generator.press.build import Progress, language_of
from generator.press.forms import Filling, Forms
from generator.press.output import FileNames, Report, Written, refuse_if_typed_in, write_file
from generator.press.party import game_and_party
from generator.problems import InputError, Problem, listing, quoted


def continuation_warning(character: Character, name: str, filling: Filling) -> Problem:
    message = say(
        "{who}: continued on an extra page: {fields}",
        who=quoted(name),
        fields=listing(dict.fromkeys(filling.continued), 4),
    )
    return character.at.warning("continued", message, say("shorten it to keep the sheet to one page"))


def fill_sheets(
    name: str | Path,
    files: Sequence[Path],
    out: Path,
    options: Options,
    *,
    language: str | None = None,
    flat: bool = False,
    force: bool = False,
    progress: Progress | None = None,
) -> Report:
    """With no files, it fills the game's ready characters."""
    report = Report()
    game, party = game_and_party(name, files, report.problems)
    party = party if files else game.characters
    if not party:
        raise game.settings.at().refusal(
            "no-ready-characters", say("this game has no ready characters"), say("name a file of characters")
        )
    language = language_of(game, language)
    renderer, sheet, vocabulary = Renderer(game, language, options), sheet_of(game), game.vocabulary(language)
    forms, names = Forms(renderer, CharacterSheet()), FileNames()
    for done, character in enumerate(party, 1):
        called = sheet.name_of(character, language)
        path = out / game.id / language / "characters" / f"{names.stem(called)}.pdf"
        filling = forms.filling(sheet.cells(character, vocabulary))
        if filling.more:
            report.problems.append(continuation_warning(character, called, filling))
        try:
            if not force:
                refuse_if_typed_in(path)
            form, pages = forms.form(filling.more)
            write_file(path, form.fill(filling.values, character.pictures, flat=flat, grey=options.ink_saver))
            report.written.append(Written(path, pages))
        except InputError as error:
            report.problems += error.problems
        if progress:
            progress(done, len(party))
    report.problems += renderer.engine.warnings
    return report
