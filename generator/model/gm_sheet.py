"""The party at a glance: which of a character's values the game master sees, and in which cells."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from generator.model.characters import Character, Sheet
from generator.model.fields.base import Cell, CharacterField, Vocabulary
from generator.model.fields.entries import ListField
from generator.model.fields.stats import StatsField
from generator.model.fields.track import TrackField
from generator.model.game import Game

ROWS = {"party": (6, "party"), "npc": (3, "npcs")}  # how many, and the label over them


@dataclass(frozen=True)
class GmColumn:
    id: str
    label: str
    numeric: bool
    value: Callable[[Character], str]


def gm_columns(sheet: Sheet, vocabulary: Vocabulary) -> list[GmColumn]:
    language = vocabulary.language

    def base(field: str, stat: str, character: Character) -> str:
        return str(character.values[field][stat].base)

    def summaries(fields: Sequence[CharacterField], character: Character) -> str:
        return "; ".join(filter(None, (one.summary(character.values.get(one.id), vocabulary) for one in fields)))

    columns = [
        GmColumn("name", sheet.by_id[sheet.name].label(language), False, partial(sheet.name_of, language=language))
    ]
    abilities: dict[str, CharacterField] = {}
    for one in sheet.fields:
        if isinstance(one, StatsField):
            columns += [
                GmColumn(f"{one.id}:{s.id}", s.name(language), True, partial(base, one.id, s.id)) for s in one.stats
            ]
            abilities |= {one.specialisations.label(language): one} if one.specialisations else {}
        elif isinstance(one, TrackField):
            columns.append(GmColumn(f"{one.id}:now", one.label(language), True, partial(summaries, [one])))
        elif isinstance(one, ListField) and one.catalogue:
            abilities[one.label(language)] = one
    if not abilities:
        abilities = {one.label(language): one for one in sheet.of_kind(ListField)[:1] if not one.secret}
    label = ", ".join(abilities) or vocabulary.labels["notes"]
    columns.append(GmColumn("abilities", label, False, partial(summaries, list(abilities.values()))))
    secrets = [one for one in sheet.fields if one.secret]
    label = secrets[0].label(language) if len(secrets) == 1 else vocabulary.labels["secrets"]
    return [*columns, GmColumn("secrets", label, False, partial(summaries, secrets))]


def gm_cells(game: Game, vocabulary: Vocabulary, party: Sequence[Character], npcs: Sequence[Character]) -> list[Cell]:
    assert game.sheet
    columns, cells = gm_columns(game.sheet, vocabulary), []
    for (group, (rows, title)), characters in zip(ROWS.items(), (party, npcs), strict=True):
        for row in range(rows):
            for column in columns:
                value = column.value(characters[row]) if row < len(characters) else ""
                label = f"{vocabulary.labels[title]} {row + 1}: {column.label}"
                cells.append(Cell(f"{group}:{row + 1}:{column.id}", label, value))
    cells += [cell for one in game.settings.documents.gm_sheet.fields for cell in one.cells(None, vocabulary)]
    return [*cells, Cell("party:notes", vocabulary.labels["notes"])]
