"""The rows of a spreadsheet for a party to be typed into."""

from generator.load.party.drafts import sheet_of
from generator.load.party.headings import Headings, headings
from generator.model.characters import Character
from generator.model.game import Game
from generator.model.vocabulary import Vocabulary


def starter_table(game: Game, examples: list[Character], vocabulary: Vocabulary) -> tuple[list[list[str]], list[str]]:
    """Returns the rows of a spreadsheet to start from, and a note for each heading."""
    sheet = sheet_of(game)
    columns, notes, known = [], [], Headings(game, sheet)
    for heading in headings(sheet, vocabulary):
        field = sheet.by_id.get(heading.path[0])
        if field:
            texts = [field.write_column(heading, example.values.get(field.id), vocabulary) for example in examples]
        else:
            texts = ["" if example.level == "starting" else example.level for example in examples]
        if any(texts) or not (heading.minor or (field and field.starts_empty)):
            columns.append([known.title_of(heading), *texts])
            notes.append(heading.note)
    return [list(row) for row in zip(*columns, strict=True)], notes
