"""The party at a glance: which of a character's values the game master sees, and in which cells."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from pydantic import Field

from generator.layout.plans import Context
from generator.model.cells import Cell
from generator.model.characters import Character, field_problems
from generator.model.fields import AnyField, CharacterField, Glance
from generator.model.game import Game
from generator.model.validation import Item, Model
from generator.model.vocabulary import Vocabulary
from generator.pages.documents import document_kind
from generator.pages.fields import DrawnField, draw_field
from generator.pages.forms import NOTES_CELL, FormDocument
from generator.pages.view import View
from generator.problems import Problem

PARTY_ROWS, NPC_ROWS = 6, 3


class GmSheetSettings(Model):
    """Additions to the game master's sheet."""

    fields: list[Item[AnyField]] = Field(default=[], max_length=20)
    """Fields to add below the party."""


@dataclass(frozen=True)
class _Column:
    id: str
    label: str
    text: Callable[[Character], str]


class Group(Context):
    id: str
    rows: int
    title: str


class PartyTables(Context):
    groups: Sequence[Group]
    name_label: str
    numbers: Sequence[tuple[str, str]]  # each column's id and label
    abilities_label: str
    secrets_label: str
    extras: Sequence[DrawnField]


@document_kind
class GmSheet(FormDocument):
    kind = "gm-sheet"
    title = {"ru": "Лист ведущего", "en": "GM sheet"}
    order = 100
    effort = 1
    settings = GmSheetSettings

    @classmethod
    def has_content(cls, game: Game) -> bool:
        return bool(game.sheet)

    @classmethod
    def problems(cls, game: Game, lost: set[str]) -> Iterator[Problem]:
        # The groups' own cells are named as the entries of lists with these ids would be.
        taken = [f"{group}:1:{column}" for group in ("party", "npc") for column in ("name", "abilities", "secrets")]
        return field_problems(_extras(game), game.vocabulary(game.languages[0]), taken)

    def blank_cells(self, game: Game, vocabulary: Vocabulary) -> list[Cell]:
        return self.cells(game, vocabulary, [], [])

    def cells(
        self, game: Game, vocabulary: Vocabulary, party: Sequence[Character], npcs: Sequence[Character]
    ) -> list[Cell]:
        columns, cells = _columns(game, vocabulary), []
        for group, characters in zip(_groups(vocabulary), (party, npcs), strict=True):
            for row in range(group.rows):
                for column in columns:
                    value = column.text(characters[row]) if row < len(characters) else ""
                    cells.append(
                        Cell(f"{group.id}:{row + 1}:{column.id}", f"{group.title} {row + 1}: {column.label}", value)
                    )
        cells += [cell for field in _extras(game) for cell in field.cells(None, vocabulary)]
        return [*cells, Cell(NOTES_CELL, vocabulary.labels["notes"])]

    def body(self, view: View) -> PartyTables:
        name, *numbers, abilities, secrets = _columns(view.game, view.vocabulary)
        return PartyTables(
            groups=_groups(view.vocabulary),
            name_label=name.label,
            numbers=[(column.id, column.label) for column in numbers],
            abilities_label=abilities.label,
            secrets_label=secrets.label,
            extras=[draw_field(view, field, view.page.inner_width) for field in _extras(view.game)],
        )


def _extras(game: Game) -> list[CharacterField]:
    settings = game.settings.documents.section(GmSheetSettings)
    return settings.fields if settings else []


def _groups(vocabulary: Vocabulary) -> list[Group]:
    return [Group("party", PARTY_ROWS, vocabulary.labels["party"]), Group("npc", NPC_ROWS, vocabulary.labels["npcs"])]


def _columns(game: Game, vocabulary: Vocabulary) -> list[_Column]:
    """Returns the name, then the numbers, then the abilities and the secrets."""
    sheet, language = game.sheet, vocabulary.language
    assert sheet

    def glanced(field: CharacterField, glance: Glance, character: Character) -> str:
        return glance.text(character.values.get(field.id))

    def summaries(fields: Sequence[CharacterField], character: Character) -> str:
        return "; ".join(filter(None, (field.summary(character.values.get(field.id), vocabulary) for field in fields)))

    abilities = [(title, field) for field in sheet.fields if (title := field.abilities_title(vocabulary))]
    first_list = [field for field in sheet.fields if field.lists_things][:1]
    abilities = abilities or [(field.label(language), field) for field in first_list if not field.secret]
    secrets = [field for field in sheet.fields if field.secret]
    abilities_label = ", ".join(dict.fromkeys(title for title, _ in abilities)) or vocabulary.labels["notes"]
    secrets_label = secrets[0].label(language) if len(secrets) == 1 else vocabulary.labels["secrets"]
    return [
        _Column("name", sheet.by_id[sheet.name].label(language), partial(sheet.name_of, language=language)),
        *(
            _Column(glance.id, glance.label, partial(glanced, field, glance))
            for field in sheet.fields
            for glance in field.glances(vocabulary)
        ),
        _Column("abilities", abilities_label, partial(summaries, [field for _, field in abilities])),
        _Column("secrets", secrets_label, partial(summaries, secrets)),
    ]
