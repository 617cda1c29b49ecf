"""A party as a spreadsheet: one character a row."""

import re
from collections import defaultdict
from pathlib import Path
from typing import get_args

from generator.load.files import check_count
from generator.load.party.drafts import Draft, sheet_of
from generator.load.party.headings import Headings, headings
from generator.load.party.worksheets import TITLE_ROWS, Grid, Spoilt, read_grids
from generator.messages import say
from generator.model.cells import Entered, Heading
from generator.model.game import Game
from generator.model.source import Map, Scalar
from generator.model.value_check import Level
from generator.problems import Position, Problem, quoted, suggest

Columns = dict[int, tuple[Heading, int | None] | None]


def spreadsheet_drafts(game: Game, path: Path, problems: list[Problem]) -> list[Draft]:
    sheet = sheet_of(game)
    known = Headings(game, sheet)

    def recognised(row: list[Scalar]) -> int:
        return sum(known.match(cell) is not None for cell in row[:300])

    def merit(grid: Grid) -> int:
        return max(map(recognised, grid[:TITLE_ROWS]), default=0)

    grids = read_grids(path, merit)
    best = max(map(merit, grids), default=0)
    if not best:
        example = ", ".join(heading.titles[0] for heading in headings(sheet, game.vocabulary(game.languages[0]))[:3])
        remedy = say("head the columns {names} and so on; 'dicepress spreadsheet' writes a starter", names=example)
        raise Position(str(path)).refusal("no-headings", say("no row of headings was found"), remedy)
    party: list[Draft] = []
    for grid in (grid for grid in grids if merit(grid) >= min(best, 2)):
        header, *rows = grid[list(map(recognised, grid[:TITLE_ROWS])).index(merit(grid)) :]
        columns = _columns(header, rows, known, problems)
        check_count(len(party) + len(rows), Position(str(path)))
        party += [Draft(_character(game, row, columns, problems)) for row in rows if row != header]
    return party


def _columns(header: list[Scalar], rows: Grid, known: Headings, problems: list[Problem]) -> Columns:
    columns: Columns = {}
    first: dict[object, int] = {}
    for title in header:
        match = columns[title.at.column] = None if title.startswith("#") else known.match(title)
        if match is None and not title.startswith(("#", "№")):
            remedy = say(
                "{suggestion} (to have a column ignored, start its heading with #)",
                suggestion=suggest(title, known.titles),
            )
            problems.append(title.at.error("unknown-column", say("unknown column {name}", name=quoted(title)), remedy))
        elif match and (match[1] is not None or not match[0].repeats):
            earlier = first.setdefault((match[0].path, match[1]), title.at.column)
            if earlier != title.at.column:
                problems.append(
                    title.at.error(
                        "repeated-column",
                        say("column {name} repeats column {number}", name=quoted(title), number=earlier),
                        say("remove one"),
                    )
                )
    for cell in (cell for row in rows for cell in row if cell.at.column not in columns):
        columns[cell.at.column] = None
        remedy = say("head the column; in CSV, put quotes round a text that has the separator in it")
        problems.append(
            cell.at.error(
                "column-without-heading", say("{text} is in a column with no heading", text=quoted(cell)), remedy
            )
        )
    return columns


def _character(game: Game, row: list[Scalar], columns: Columns, problems: list[Problem]) -> Map:
    by_field: dict[str, list[Entered]] = defaultdict(list)
    for cell in row:
        if not (column := columns[cell.at.column]):
            continue
        if isinstance(cell, Spoilt) or re.fullmatch(r"#(NAME|ИМЯ)\?|#(VALUE|REF|ЗНАЧ)!", cell):
            held = (
                cell.held if isinstance(cell, Spoilt) else say("the spreadsheet holds the error {text} here", text=cell)
            )
            problems.append(cell.at.error("spoilt-cell", held, say("format the cell as text, and type it again")))
        else:
            by_field[column[0].path[0]].append(Entered(*column, cell))
    character, vocabulary = Map(at=row[0].at), game.vocabulary(game.languages[0])
    for key, entered in by_field.items():
        field, first = sheet_of(game).by_id.get(key), entered[0].text
        character[Scalar(key, first.at)] = (
            field.read_columns(entered, vocabulary, problems) if field else _level(game, first)
        )
    return character


def _level(game: Game, cell: Scalar) -> Scalar:
    words = (game.vocabulary(language).labels for language in game.languages)
    by_word = {labels[level].casefold(): level for labels in words for level in get_args(Level)}
    return Scalar(by_word.get(cell.casefold(), cell.casefold()), cell.at)
