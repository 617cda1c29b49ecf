"""One character as the cells of its sheet, to be typed into field by field."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from generator.load.party.drafts import Draft, checked
from generator.messages import Words
from generator.model.cells import Cell
from generator.model.characters import Character
from generator.model.fields import CharacterField
from generator.model.source import Map, Scalar, located
from generator.model.value_check import Origin
from generator.press.roster.files import PartyFolder, Seat
from generator.problems import Position, Problem

LEVEL = ""  # stands among the changed fields' ids for which rules apply


@dataclass(frozen=True)
class FieldState:
    field: CharacterField
    cells: dict[str, Cell]  # by name
    rule: Words | None
    problems: list[Problem]


def reviewed(party: PartyFolder, seat: Seat, character: Character) -> tuple[list[FieldState], list[Problem]]:
    """Also gives the problems that are of no one field. Each field is read as if it had a line to itself."""
    sheet, vocabulary = character.sheet, party.game.vocabulary(party.language)
    lines = {str(field.id): Position(str(seat.file), line) for line, field in enumerate(sheet.fields, 2)}
    top, found = Position(str(seat.file)), list[Problem]()
    raw = Map(
        {
            Scalar(key, lines.get(key, top)): located(value, lines.get(key, top))
            for key, value in (dict.fromkeys(lines) | seat.data).items()
        },
        top,
    )
    checked(party.confined, Draft(raw, Origin("sheet", vocabulary, sheet.level_key)), found, confined=True)
    states = []
    for field in sheet.fields:
        value = character.values.get(field.id)
        cells = (
            [Cell(field.id, field.label(party.language), str(value or ""))]
            if field.holds_picture
            else list(field.cells(value, vocabulary))
        )
        own = [problem for problem in found if problem.line == lines[field.id].line]
        states.append(FieldState(field, {cell.name: cell for cell in cells}, field.rule(character.level), own))
    return states, [problem for problem in found if problem.line == top.line]


def save(
    party: PartyFolder, seat: Seat, character: Character, changed: Collection[str], cells: Mapping[str, str | bool]
) -> None:
    """The other fields stay as the file has them, with their translations and even their faults."""
    sheet, data, vocabulary = character.sheet, dict(seat.data), party.game.vocabulary(party.language)
    values = {str(field.id): field.gather(cells, vocabulary) for field in sheet.fields if field.id in changed}
    if LEVEL in changed:
        values[sheet.level_key] = cells.get(LEVEL) if cells.get(LEVEL) in ("experienced", "npc") else None
    data = {key: value for key, value in (data | values).items() if value is not None or key not in values}
    party.change(seat, data or {sheet.name: ""})
