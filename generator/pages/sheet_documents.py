"""The documents with fields: the character sheet and the GM sheet."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass

from generator.layout.fitting import Fit
from generator.layout.plans import Plan, ems, page_for
from generator.model.characters import Sheet
from generator.model.fields.base import Cell, CharacterField
from generator.model.fields.entries import ListField
from generator.model.fields.simple import PortraitField, TextField
from generator.model.fields.slots import SlotsField
from generator.model.fields.stats import StatsField
from generator.model.fields.track import TrackField
from generator.model.gm_sheet import ROWS, gm_cells, gm_columns
from generator.options import Options
from generator.pages.blocks import block, stat_data
from generator.pages.view import Data, View

LINE_MM = 6.5  # on continuation pages
_PORTRAIT_MM, _KEY_MM, _GAP_MM = 33, 44, 4
_FEWER_LINES = "give fields fewer 'lines', or set more of them side by side"


@dataclass(frozen=True)
class Continuation:
    """A field on an extra page."""

    name: str
    label: str
    lines: int


def _field(view: View, field: CharacterField, width: float) -> Data:
    data: Data = {
        "id": str(field.id),
        "kind": field.kind,
        "label": view.text(field.label),
        "hint": view.text(field.hint),
    }
    data |= {"place": view.place(f"field '{field.id}'", field.at()), "field": True}
    if isinstance(field, TextField):
        data["lines"] = field.lines
    elif isinstance(field, PortraitField):
        data |= {"width": _PORTRAIT_MM, "height": round(_PORTRAIT_MM * field.ratio[1] / field.ratio[0], 2)}
    elif isinstance(field, TrackField):
        lines = -(-field.max // max(1, int((width - 14) / 7.9)))
        data |= {"max": field.max, "across": -(-field.max // lines)}
    elif isinstance(field, StatsField):
        stats = [stat_data(view, stat) for stat in field.stats]
        most = max(1, int(width / (42 if field.specialisations or field.current else 30)))
        rows = -(-len(stats) // most)
        across = -(-len(stats) // rows)
        data["rows"] = [stats[start : start + across] for start in range(0, len(stats), across)]
        data["boxes"] = ["total"] * bool(field.specialisations) + ["base"] + ["current"] * field.current
        data["lines"] = field.specialisations.lines if field.specialisations else 0
        data["lines_label"] = view.text(field.specialisations.label) if field.specialisations else ""
    elif isinstance(field, SlotsField):
        data["levels"] = [
            {"id": str(one.id), "name": view.text(one.name), "penalty": view.text(one.penalty), "slots": one.slots}
            for one in field.levels
        ]
        data["most"] = max(1, *(one.slots for one in field.levels))
    elif isinstance(field, ListField):
        total = sum(part.width for part in field.parts)
        data["columns"] = [
            {"id": str(one.id), "label": view.text(one.label), "share": 100 * one.width / total, "numeric": one.numeric}
            for one in field.parts
        ]
        data |= {"rows": field.rows, "height": field.height, "wraps": field.catalogue}
    return data


def _row(view: View, sheet: Sheet, row: list[list[str]], width: float) -> list[Data]:
    def fixed(stack: list[str]) -> float:
        if isinstance(sheet.by_id.get(stack[0]), PortraitField):
            return _PORTRAIT_MM
        return _KEY_MM if stack[0].startswith("compass.") and len(row) > 1 else 0

    stacks = [stack for stack in row if stack]
    widths = [fixed(stack) for stack in stacks]
    share = (width - sum(widths) - _GAP_MM * (len(stacks) - 1)) / max(1, widths.count(0))
    cells = []
    for stack, own in zip(stacks, widths, strict=True):
        items = [
            block(view, name, ems(own or share, 8)) | {"field": False}
            if "." in name
            else _field(view, sheet.by_id[name], own or share)
            for name in stack
        ]
        cells.append({"name": stack[0].replace(".", "-"), "width": own, "stack": items})
    return cells


def _form_plan(view: View, page: Data, context: Data, cells: Sequence[Cell], more: Sequence[Continuation]) -> Plan:
    context |= {"names": {cell.name: cell.label for cell in cells}, "more": list(map(asdict, more)), "line": LINE_MM}
    # Writing lines are 2.13 times the type size, so they are 6 mm tall at the least.
    fit = Fit(8, 11.5, 1, 10, growth=0.55, sure_growth=0.4)
    return Plan(view, view.document, ("blocks", "sheets"), page, context, [fit], True, _FEWER_LINES)


def character_sheet_plan(view: View, options: Options, more: Sequence[Continuation] = ()) -> Plan:
    sheet = view.game.sheet
    assert sheet
    page = page_for(view, options.size("single"))
    rows = [_row(view, sheet, row, page["inner_width"]) for row in sheet.rows]
    return _form_plan(view, page, {"rows": [row for row in rows if row]}, sheet.cells(None, view.vocabulary), more)


def gm_sheet_plan(view: View, options: Options, more: Sequence[Continuation] = ()) -> Plan:
    game = view.game
    assert game.sheet
    page = page_for(view, options.size("single"))
    columns = gm_columns(game.sheet, view.vocabulary)
    context = {
        "groups": [{"id": group, "rows": rows, "title": view.labels[title]} for group, (rows, title) in ROWS.items()],
        "numbers": [{"id": one.id, "label": one.label} for one in columns if one.numeric],
        "texts": [{"id": one.id, "label": one.label} for one in columns if not one.numeric],
        "extras": [_field(view, one, page["inner_width"]) for one in game.settings.documents.gm_sheet.fields],
    }
    return _form_plan(view, page, context, gm_cells(game, view.vocabulary, [], []), more)
