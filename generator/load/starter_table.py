"""The rows of a spreadsheet for a party to be typed into."""

from typing import Any

from generator.load.headings import Heading, Headings, headings
from generator.model.characters import Character, Sheet
from generator.model.fields.base import Vocabulary
from generator.model.fields.entries import ListField
from generator.model.game import Game


def starter_table(
    game: Game, sheet: Sheet, examples: list[Character], vocabulary: Vocabulary
) -> tuple[list[list[str]], list[str]]:
    """The rows of a spreadsheet to start from, and a note for each heading."""
    columns, known = [], Headings(game, sheet)
    filled = [{cell.name: str(cell.value) for cell in sheet.cells(example, vocabulary)} for example in examples]
    gathered = [sheet.as_data(example, vocabulary) for example in examples]
    for heading in headings(sheet, vocabulary):
        one = sheet.by_id.get(heading.path[0])
        if heading.minor or (one and one.starts_empty):
            continue
        texts = [_written(heading, one, data, cells, vocabulary) for data, cells in zip(gathered, filled, strict=True)]
        note = vocabulary.labels["one_per_line"] if heading.repeats else one.hint(vocabulary.language) if one else ""
        if isinstance(one, ListField) and len(one.parts) > 1:
            note += ": " + " | ".join(part.label(vocabulary.language) or part.id for part in one.parts)
        columns.append(([known.title_of(heading), *texts], note))
    return [list(row) for row in zip(*(texts for texts, _ in columns), strict=True)], [note for _, note in columns]


def _written(heading: Heading, one: object, data: Any, cells: dict[str, str], vocabulary: Vocabulary) -> str:
    if heading.path[-1] == "base":
        return cells[":".join(heading.path)]
    for key in heading.path:
        data = data.get(key, "") if isinstance(data, dict) else ""
    if isinstance(data, dict):
        return "\n".join(f"{name} {level}" for name, level in data.items())
    if not isinstance(data, list):
        return str(data)
    if not isinstance(one, ListField):
        return "\n".join(" ".join(map(str, entry.values())) if isinstance(entry, dict) else entry for entry in data)
    lines = (
        " | ".join(str(entry.get(part.id, "")) for part in one.parts)
        if isinstance(entry, dict)
        else (vocabulary.talents[entry].name(vocabulary.language) if one.catalogue else entry)
        for entry in data
    )
    return "\n".join(" ".join(line.split()) for line in lines)
