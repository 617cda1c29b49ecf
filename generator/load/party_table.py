"""A party as a spreadsheet: one character a row."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, get_args

from generator.load.files import check_count
from generator.load.headings import Heading, Headings, headings
from generator.load.worksheets import TITLE_ROWS, Grid, Spoilt, read_grids
from generator.model.characters import Sheet
from generator.model.fields.base import Level
from generator.model.fields.entries import ListField, find_talent
from generator.model.game import Game
from generator.model.source import Map, Scalar, Seq, where
from generator.problems import Position, Problem, quoted, suggest

_SPECIALISATION = re.compile(r"(.+?)[\s:=(–—]+(?:-\s)?\+?(-?[0-9]+)\)?", re.DOTALL)
Columns = dict[int, tuple[Heading, int | None] | None]


def party_from_table(game: Game, sheet: Sheet, path: Path, problems: list[Problem]) -> list[Map]:
    """Each row as the raw values that a character file would give."""
    known = Headings(game, sheet)

    def recognised(row: list[Scalar]) -> int:
        return sum(known.match(cell) is not None for cell in row[:300])

    def merit(grid: Grid) -> int:
        return max(map(recognised, grid[:TITLE_ROWS]), default=0)

    grids = read_grids(path, merit)
    best = max(map(merit, grids), default=0)
    if not best:
        example = ", ".join(heading.titles[0] for heading in headings(sheet, game.vocabulary(game.languages[0]))[:3])
        remedy = f"head the columns {example} and so on; 'dicepress spreadsheet' writes a starter"
        raise Position(str(path)).refusal("no row of headings was found", remedy)
    party: list[Map] = []
    for grid in (grid for grid in grids if merit(grid) >= min(best, 2)):
        header, *rows = grid[list(map(recognised, grid[:TITLE_ROWS])).index(merit(grid)) :]
        columns = _columns(header, rows, known, problems)
        check_count(len(party) + len(rows), Position(str(path)))
        party += [_Row(game, sheet, problems).read(row, columns) for row in rows if row != header]
    return party


def _columns(header: list[Scalar], rows: Grid, known: Headings, problems: list[Problem]) -> Columns:
    columns: Columns = {}
    first: dict[object, int] = {}
    for title in header:
        match = columns[title.at.column] = None if title.startswith("#") else known.match(title)
        if match is None and not title.startswith(("#", "№")):
            remedy = f"{suggest(title, known.titles)} (to have a column ignored, start its heading with #)"
            problems.append(title.at.error(f"unknown column {quoted(title)}", remedy))
        elif match and (match[1] is not None or not match[0].repeats):
            earlier = first.setdefault((match[0].path, match[1]), title.at.column)
            if earlier != title.at.column:
                problems.append(title.at.error(f"column {quoted(title)} repeats column {earlier}", "remove one"))
    for cell in (cell for row in rows for cell in row if cell.at.column not in columns):
        columns[cell.at.column] = None
        remedy = "head the column; in CSV, put quotes round a text that has the separator in it"
        problems.append(cell.at.error(f"{quoted(cell)} is in a column with no heading", remedy))
    return columns


def _split(cell: Scalar, pattern: str) -> list[Scalar]:
    return [Scalar(part.strip(), cell.at) for part in re.split(pattern, cell) if part.strip()]


class _Row:
    def __init__(self, game: Game, sheet: Sheet, problems: list[Problem]) -> None:
        self._game, self._sheet, self._problems = game, sheet, problems
        self._numbered: dict[tuple[str, int | None], Map] = {}

    def read(self, row: list[Scalar], columns: Columns) -> Map:
        character = Map(at=row[0].at)
        for cell in row:
            if not (column := columns[cell.at.column]):
                continue
            if isinstance(cell, Spoilt) or re.fullmatch(r"#(NAME|ИМЯ)\?|#(VALUE|REF|ЗНАЧ)!", cell):
                remedy = "format the cell as text, and type it again"
                self._problems.append(cell.at.error(f"the spreadsheet holds {cell} here", remedy))
            else:
                self._put(character, cell, *column)
        for one in self._sheet.of_kind(ListField):
            if one.id in character:  # an entry with just its first column is that text alone
                entries = character[one.id]
                entries[:] = [entry.get(one.parts[0].id, entry) if len(entry) == 1 else entry for entry in entries]
        return character

    def _put(self, character: Map, cell: Scalar, heading: Heading, number: int | None) -> None:
        one = self._sheet.by_id.get(heading.path[0])
        *parents, key = (Scalar(key, cell.at) for key in heading.path)
        if isinstance(one, ListField):
            entries = character.setdefault(Scalar(one.id, cell.at), Seq(at=cell.at))
            self._put_entries(entries, one, cell, key if parents else None, number)
            return
        holder: Any = character
        for parent in parents:
            holder = holder.setdefault(parent, Map(at=cell.at))
        if not heading.repeats:
            holder[key] = cell if one else self._level(cell)
        elif len(parents) == 2:
            holder.setdefault(key, Seq(at=cell.at)).extend(self._specialisations(cell))
        else:
            holder.setdefault(key, Seq(at=cell.at)).extend([cell] if number else _split(cell, r"[;\n]"))

    def _level(self, cell: Scalar) -> Scalar:
        words = (self._game.vocabulary(language).labels for language in self._game.languages)
        by_word = {labels[level].casefold(): level for labels in words for level in get_args(Level)}
        return Scalar(by_word.get(cell.casefold(), cell.casefold()), cell.at)

    def _specialisations(self, cell: Scalar) -> Iterator[Map]:
        for part in _split(cell, r"[;\n]|(?<=[0-9)]),(?![0-9])"):
            if match := _SPECIALISATION.fullmatch(part):
                yield Map({"name": Scalar(match[1], cell.at), "level": Scalar(match[2], cell.at)}, cell.at)
            else:
                self._problems.append(cell.at.error(f"{quoted(part)} has no level", "write it as 'Fencing 2'"))

    def _put_entries(self, entries: Seq, one: ListField, cell: Scalar, column: str | None, number: int | None) -> None:
        for text in [cell] if column or number is not None else self._entry_texts(one, cell):
            entry = self._numbered.get((one.id, number)) if column or number is not None else None
            parts = {column: text} if column else self._entry_parts(one, text)
            if entry is None or entry.keys() & parts:
                entry = self._numbered[one.id, number] = Map(at=where(cell))
                entries.append(entry)
            entry.update(parts)

    def _entry_texts(self, one: ListField, cell: Scalar) -> list[Scalar]:
        texts = _split(cell, "\n" if "\n" in cell else ";")
        if one.catalogue and len(texts) == 1 and not re.search("[|:]", cell):
            return texts if find_talent(cell, self._game.talents_by_id) else _split(cell, ",")
        return texts

    def _entry_parts(self, one: ListField, text: Scalar) -> dict[str, Scalar]:
        named = one.catalogue and "|" not in text and not find_talent(text, self._game.talents_by_id)
        parts = text.split(": " if named else "|", len(one.parts) - 1)
        pairs = zip(one.parts, map(str.strip, parts), strict=False)
        return {column.id: Scalar(part, text.at) for column, part in pairs if part or one.catalogue}
