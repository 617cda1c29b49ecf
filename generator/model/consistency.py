"""Checks across a game's files: repeated and dangling ids, and references in prose."""

import re
from collections.abc import Iterator

from generator import resources
from generator.model.characters import field_problems
from generator.model.compass import CompassTable
from generator.model.game import REFERENCE, Game
from generator.model.rolls import roll_problems
from generator.model.source import Scalar, where
from generator.model.text import SHIPPED_LANGUAGES
from generator.model.validation import Validation, dangling, repeated
from generator.problems import Problem, listing, nearest


def game_problems(game: Game, validation: Validation) -> Iterator[Problem]:
    settings, lost = game.settings, validation.lost_ids
    yield from repeated(settings.languages, "language")
    yield from repeated((section.id for section in game.sections), "section")
    yield from repeated((table.id for table in game.tables), "table")
    yield from repeated((talent.id for talent in game.talents), "talent")
    yield from roll_problems(settings.rolls)
    for table in game.tables:
        yield from table.problems() if isinstance(table, CompassTable) else table.problems(game.rolls_by_id, lost)
    if game.sheet:
        yield from game.sheet.problems(lost)
    if game.sheet and game.pregen:
        yield from game.pregen.problems(game.sheet, game.talents_by_id, validation)
    yield from field_problems(settings.documents.gm_sheet.fields)
    yield from _block_problems(game, lost)
    yield from _reference_problems(game, validation)
    yield from (problem for text, _ in validation.prose for problem in _markdown_table_problems(text))
    yield from _label_problems(game)
    yield from _likely_slips(game)


def listed_blocks(game: Game) -> list[str]:
    """The blocks that the cards and the sheet name."""
    card, cards = game.settings.documents.table_card, game.settings.documents.player_cards
    stacks = [*(card.front + card.back if card else []), cards.blocks if cards else []]
    on_sheet = [name for row in (game.sheet.rows if game.sheet else []) for stack in row for name in stack]
    return [name for stack in stacks for name in stack] + [name for name in on_sheet if "." in name]


def _block_problems(game: Game, lost: set[str]) -> Iterator[Problem]:
    for name in listed_blocks(game):
        if lost.isdisjoint(name.split(".")):
            yield from dangling(name, game.blocks, "block")
    if cards := game.settings.documents.player_cards:
        tables = [game.blocks.get(name) for name in cards.blocks]
        topics = [topic.id for table in tables if isinstance(table, CompassTable) for topic in table.topics]
        for name in cards.topics:
            yield from dangling(name, topics, "topic", lost)


def _reference_problems(game: Game, validation: Validation) -> Iterator[Problem]:
    blocks = [name for name in game.blocks if not name.startswith("rule.")]
    placed = set(listed_blocks(game))
    for text, takes_blocks in validation.prose:
        for match in REFERENCE.finditer(text):
            name = match[1]
            if name in game.numbers:
                continue
            at = text.at.of(match[0])
            if name in blocks:
                placed.add(name)
                if not takes_blocks or match[0] not in map(str.strip, text.splitlines()):
                    yield at.error(f"the block ${name} is inside a line", "put it on a line of its own in a section")
            elif validation.lost_ids.isdisjoint(name.split(".")):
                meant = nearest(name, [*game.numbers, *blocks])
                remedy = (
                    f"did you mean '${meant}'?" if meant else f"declare it, or write \\${name} to print it as it is"
                )
                yield at.error(f"unknown reference ${name}", remedy)
    for table in game.tables:
        if not table.places and not validation.losses and not any(name.endswith(f".{table.id}") for name in placed):
            yield table.at().warning(f"table '{table.id}' is printed nowhere", f"put $table.{table.id} in a section")


def _markdown_table_problems(text: Scalar) -> Iterator[Problem]:
    """Markdown silently drops the cells of a row that are past the last heading."""
    width = 0
    for line in map(str.strip, text.splitlines()):
        cells = len(re.split(r"(?<!\\)\|", line.strip("|")))
        if "|" in line and re.fullmatch(r"[-:| ]*-[-:| ]*", line):
            width = cells
        elif not line:
            width = 0
        elif 0 < width < cells:
            remedy = "add a heading, or write \\| for a bar inside a cell"
            yield text.at.of(line).error(f"this row has {cells} cells where {width} are expected", remedy)


def _label_problems(game: Game) -> Iterator[Problem]:
    for key in game.settings.labels:
        yield from dangling(key, game.labels, "label")
    for code in game.settings.languages:
        given = [key for key, text in game.settings.labels.items() if text.serves(code)]
        missing = [key for key in game.labels if key not in given]
        if missing and code.split("-")[0] not in SHIPPED_LANGUAGES:
            message = f"with no '{code}' wording, these labels are printed in English: {listing(missing, 5)}"
            remedy = f"translate them under 'labels:'; all are in {resources.TEMPLATES / 'labels.yaml'}"
            yield where(code).warning(message, remedy)


def _likely_slips(game: Game) -> Iterator[Problem]:
    theme = game.settings.theme
    red, green, blue = bytes.fromhex(theme.accent[1:])
    if 0.3 * red + 0.59 * green + 0.11 * blue > 165:
        yield theme.at("accent").warning("the accent is too pale for headings to be read", "choose a darker colour")
    for text in (form for talent in game.talents for form in talent.effect.forms.values()):
        if "**" in text or any(match[1] in game.numbers for match in REFERENCE.finditer(text)):
            yield text.at.warning("a talent is plain text, so ** and $names are printed as typed", "write it out")
