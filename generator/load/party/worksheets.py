"""CSV and xlsx files as grids of text, and back."""

import csv
import datetime
import io
import itertools
import re
import unicodedata
import warnings
import zipfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from generator import limits
from generator.adapters.xlsx import worksheet_member
from generator.load.files import read_bytes, read_text
from generator.messages import Words, say
from generator.model.source import Scalar
from generator.problems import InputError, Position

Grid = list[list[Scalar]]  # the rows that have anything in them, each with just its filled cells
TITLE_ROWS = 30  # how far down the headings are looked for
_FORMULA_START = r"[=+\-@\t]"
_RESAVE = say("save it as .xlsx or CSV")


class Spoilt(Scalar):
    """A cell that the spreadsheet program turned into something else."""

    held: Words


def _spoilt(held: Words, at: Position) -> Spoilt:
    cell = Spoilt(str(held), at)
    cell.held = held
    return cell


def read_grids(path: Path, merit: Callable[[Grid], int]) -> list[Grid]:
    """A grid for each worksheet. A CSV file is split by whichever separator `merit` rates highest."""
    at = Position(str(path))
    data = read_bytes(path, limits.BINARY_FILE_BYTES)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise at.refusal(
            "old-workbook",
            say("this is an old .xls file, or a workbook with a password"),
            say("save it as .xlsx or CSV, with no password"),
        )
    if data.startswith(b"PK"):
        return _workbook_grids(data, at)
    if path.suffix.lower() in (".xlsx", ".xlsm") and data:
        raise at.refusal("damaged-workbook", say("this is not an xlsx workbook, whatever its name says"), _RESAVE)
    text = read_text(path)
    if not text.strip():
        raise at.refusal(
            "empty-file", say("the file is empty"), say("give it a row of headings, and a row for each character")
        )

    def opening(separator: str) -> Grid:
        return list(itertools.islice(_csv_rows(text[:50_000], separator, at.file, strict=False), TITLE_ROWS))

    separator = max(",;\t|", key=lambda mark: merit(opening(mark)))
    return [list(_csv_rows(text, separator, at.file, strict=True))]


def _csv_rows(text: str, separator: str, file: str, *, strict: bool) -> Iterator[list[Scalar]]:
    number = seen = 0
    try:
        rows = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict)
        for number, row in enumerate(rows, 1):
            cells = [(column, cell.strip()) for column, cell in enumerate(row, 1) if cell.strip()]
            _check_cells(seen := seen + len(cells), Position(file, number))
            if cells:
                yield [Scalar(_unguarded(cell), Position(file, number, column)) for column, cell in cells]
    except csv.Error as error:
        if strict:
            remedy = say('close its quotes, and write a quote inside them as ""')
            raise Position(file, number + 1).refusal(
                "csv-syntax", say("this row cannot be read ({reason})", reason=error), remedy
            ) from None


def _check_cells(count: float, at: Position) -> None:
    if count > limits.SPREADSHEET_CELLS:
        raise at.refusal(
            "limit-cells",
            say("the sheet is past the limit of {most:,} cells", most=limits.SPREADSHEET_CELLS),
            say("keep only the party in it"),
        )


def _unguarded(cell: str) -> str:
    return re.sub(rf"^'(?={_FORMULA_START})|^=\"(.*)\"$", r"\1", cell)


def _workbook_grids(data: bytes, at: Position) -> list[Grid]:
    import openpyxl  # slow to import, and seldom needed

    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
        if sum(member.file_size for member in archive.infolist()) > limits.XLSX_UNPACKED_BYTES:
            limit = limits.XLSX_UNPACKED_BYTES // limits.MB
            raise at.refusal(
                "limit-unpacked",
                say("unpacked, the workbook is past the limit of {most} MB", most=limit),
                say("keep only the party in it"),
            )
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and extensions, which are not read
            values, formulas = (
                openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=only) for only in (True, False)
            )
            return [
                _worksheet_grid(sheet, formulas[sheet.title], archive, at.file)
                for sheet in values.worksheets
                if sheet.sheet_state == "visible"
            ]
    except InputError:
        raise
    except Exception:  # openpyxl raises anything on a damaged file
        raise at.refusal("damaged-workbook", say("this workbook is damaged, or is not xlsx"), _RESAVE) from None


def _worksheet_grid(sheet: Any, formulas: Any, archive: zipfile.ZipFile, file: str) -> Grid:
    from openpyxl.utils import range_boundaries

    sheet.reset_dimensions()  # some programs state them wrongly, which would hide rows
    formulas.reset_dimensions()
    rows: dict[int, dict[int, Scalar]] = {}
    seen = 0.0
    for number, (row, formula_row) in enumerate(zip(sheet.iter_rows(), formulas.iter_rows(), strict=True), 1):
        # Rows are padded with empty cells, which cost little but not nothing.
        seen += sum(cell.value is not None for cell in row) + (len(row) + 1) / 30
        _check_cells(seen, Position(file, number))
        for column, (cell, formula) in enumerate(zip(row, formula_row, strict=True), 1):
            if text := _cell_text(cell, formula, Position(file, number, column)):
                rows.setdefault(number, {})[column] = text
    # Read-only mode ignores merges, but a value merged down several rows belongs to each of them.
    xml = archive.read(worksheet_member(sheet)).decode("utf-8", "replace")
    for reference in re.findall(r'mergeCell ref="([A-Z]+[0-9]+:[A-Z]+[0-9]+)"', xml)[:2000]:
        left, top, _, bottom = (edge or 0 for edge in range_boundaries(reference))
        if merged := rows.get(top, {}).get(left):
            for number in range(top + 1, min(bottom, top + limits.CHARACTERS) + 1):
                if number in rows:
                    rows[number][left] = (
                        merged if isinstance(merged, Spoilt) else Scalar(merged, Position(file, number, left))
                    )
    return [[cells[column] for column in sorted(cells)] for cells in rows.values()]


def _cell_text(cell: Any, formula: Any, at: Position) -> Scalar:
    value = cell.value
    if value is None:
        unsaved = formula.data_type == "f" and cell.data_type != "str"
        return _spoilt(say("the spreadsheet holds a formula with no saved result here"), at) if unsaved else Scalar("")
    if cell.data_type == "e":
        return _spoilt(say("the spreadsheet holds the error {text} here", text=value), at)
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return _spoilt(say("the spreadsheet holds a date or a time here"), at)
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if type(value) is int and re.fullmatch("00+", cell.number_format or ""):
        value = str(value).zfill(len(cell.number_format))
    text = re.sub(r"(_x000D_|\r)\n?", "\n", str(value))
    return Scalar(unicodedata.normalize("NFC", text).strip(), at)


def csv_bytes(rows: list[list[str]]) -> bytes:
    """With a BOM, or Excel would misread the letters, and an apostrophe before what it would run as a formula."""
    out = io.StringIO()
    guard = re.compile(rf"^(?={_FORMULA_START})(?!-[0-9]+$)")
    csv.writer(out).writerows([guard.sub("'", cell) for cell in row] for row in rows)
    return out.getvalue().encode("utf-8-sig")


def xlsx_bytes(rows: list[list[str]], notes: list[str]) -> bytes:
    """`notes` become comments on the headings. Every cell is text, so `+1d6` and `6:9` stay as typed."""
    import openpyxl
    from openpyxl.comments import Comment
    from openpyxl.styles import Alignment, Font
    from openpyxl.utils import get_column_letter

    book = openpyxl.Workbook()
    sheet = book.worksheets[0]
    for column, texts in enumerate(zip(*rows, strict=True), 1):
        dimension = sheet.column_dimensions[get_column_letter(column)]
        dimension.width = min(40, max(map(len, texts)) + 3)
        dimension.number_format = "@"
        for row, text in enumerate(texts, 1):
            cell = sheet.cell(row, column, text or None)
            cell.data_type, cell.number_format = "s", "@"
            cell.font, cell.alignment = Font(bold=row == 1), Alignment(wrap_text=True, vertical="top")
        if note := notes[column - 1]:
            sheet.cell(1, column).comment = Comment(note, "dicepress", height=160, width=320)
    sheet.freeze_panes = "B2"
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()
