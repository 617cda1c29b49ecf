"""Blocks, by name, as data for the macros in blocks.html."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from markupsafe import Markup

from generator.model.compass import CompassTable
from generator.model.dice import Dice, Span, drawn
from generator.model.fields.slots import SlotsField
from generator.model.fields.stats import Stat, StatsField
from generator.model.rules import Section, Talent
from generator.model.tables import Table, chance
from generator.model.text import Translated, plain
from generator.pages import compass_blocks, dice_blocks
from generator.pages.grids import cell, grid
from generator.pages.view import Data, View


def block(view: View, name: str, room: float) -> Data:
    """`room` is the width that it will have, in ems."""
    view.drawn.add(name)
    source = view.game.blocks[name]
    made = _BUILDERS[name.partition(".")[0]](view, source, room)
    return _dressed(view, name, made)


def stretched(view: View, name: str, topics: Sequence[str] = ()) -> Data | None:
    """The block as it is drawn when it has a card to itself, if it is of a kind that stretches."""
    source, kind = view.game.blocks[name], name.partition(".")[0]
    if isinstance(source, CompassTable) and kind in ("table", "compasses"):
        made = (
            compass_blocks.chart(view, source, topics) if kind == "table" else compass_blocks.roses_page(view, source)
        )
    elif isinstance(source, Table) and source.roll and kind == "table":
        made = _matrix(view, source)
    else:
        return None
    return _dressed(view, name, made | _captions(view, source))


def _dressed(view: View, name: str, made: Data) -> Data:
    source = view.game.blocks[name]
    at = (source[0] if isinstance(source, list) else source).at()
    defaults = {"title": "", "note": "", "rulings": [], "anchor": "", "name": name.replace(".", "-")}
    return defaults | {"place": view.place(name, at)} | made


def flow(view: View, prose: Translated, room: float, heading: str = "") -> list[Data]:
    """Prose with its blocks. A block's title is dropped where the heading already serves as one."""
    parts = [
        {"kind": "html", "html": part} if isinstance(part, Markup) else block(view, part, room)
        for part in view.typesetter.parts(prose(view.language))
    ]
    titled = [part for part in parts if part.get("title")]
    for part in titled:
        if part["title"] == heading or (heading and titled == parts[:1]):
            part["title"] = ""
    return parts


def _captions(view: View, table: Table | CompassTable) -> Data:
    anchor = f"table-{table.id}"
    rulings = view.rulings_of(table.rulings, table.title, anchor)
    return {"title": view.text(table.title), "note": view.line(table.note), "rulings": rulings, "anchor": anchor}


def _table(view: View, table: Table | CompassTable, room: float) -> Data:
    if isinstance(table, Table):
        return _rows(view, table, room) | _captions(view, table)
    builder = compass_blocks.lines_block if room > 50 else compass_blocks.roses_block
    return builder(view, table, room) | _captions(view, table)


def _roll_label(dice: Dice, spans: list[Span]) -> Data:
    pips = dice.sides == 6 and (dice.as_digits or dice.count == 1)
    label = ", ".join(map(str, spans))
    if dice.sides == 100:
        label = re.sub(r"\b([0-9])\b", r"0\1", label)
    if not pips or any(span.low is None or span.high is None for span in spans):
        return cell(label, "key")
    return cell(dice_blocks.as_dice("".join(drawn([int(sign)]) if sign.isdigit() else sign for sign in label)), "key")


def _rows(view: View, table: Table, room: float) -> Data:
    rows = [[cell(view.line(text)) for text in row.cells] for row in table.rows]
    width = len(rows[0])
    head = [cell(view.text(column)) for column in table.columns] or [cell("")] * width
    shares: list[float | None] = [*table.widths] or [None] * width
    keys, corner = [], ""
    if table.across:
        head = [_roll_label(table.across, spans) | {"style": ""} for spans in table.column_spans()]
        if table.odds:
            chances = (view.percent(chance(table.across, spans)) for spans in table.column_spans())
            head = [
                cell(Markup("{} ({})").format(one["content"], odds)) for one, odds in zip(head, chances, strict=True)
            ]
    if table.dice:
        keys, corner = [_roll_label(table.dice, spans) for spans in table.row_spans()], str(table.dice)
    elif table.roll:
        roll = view.game.rolls_by_id[table.roll]
        outcomes = {outcome.id: outcome for outcome in roll.outcomes}
        keys = [cell(dice_blocks.outcome_heading(view, roll, outcomes[row.key or ""]), "name") for row in table.rows]
    elif table.rows[0].key is not None:
        keys = [cell(view.line(plain(row.key or "")), "name") for row in table.rows]
    elif width > 1 and all(len(row.cells[0](view.language)) <= 16 for row in table.rows):
        rows = [[first | {"style": "name"}, *rest] for first, *rest in rows]
    if keys:
        corner += f"↓ {table.across}→" if table.across else ""
        head, shares = [cell(corner, "key"), *head], [None, *shares]
        rows = [[key, *row] for key, row in zip(keys, rows, strict=True)]
    if table.odds:
        head, shares = [*head, cell(view.labels["chance"], "figure")], [*shares, None]
        rows = [[*row, cell(view.percent(odds), "figure")] for row, odds in zip(rows, table.chances(), strict=True)]
    made = grid(head if any(one["content"] for one in head) else [], rows, room, shares)
    return made | {"small": True} if table.roll else made


def _matrix(view: View, table: Table) -> Data:
    roll = view.game.rolls_by_id[table.roll or ""]
    outcomes = {outcome.id: outcome for outcome in roll.outcomes}
    rows = []
    for row in table.rows:
        outcome = outcomes[row.key or ""]
        cells = [
            {
                "text": view.line(text),
                "place": view.place(f"cell {number} of '{row.key}' in table '{table.id}'", text.at),
            }
            for number, text in enumerate(row.cells, 1)
        ]
        rows.append(
            {"sign": dice_blocks.outcome_sign(view, roll, outcome), "name": view.text(outcome.name), "cells": cells}
        )
    return {"kind": "matrix", "head": [view.text(column) for column in table.columns], "rows": rows}


def stat_data(view: View, stat: Stat) -> Data:
    texts = {key: view.text(getattr(stat, key)) for key in ("name", "about", "symbol")}
    return {"id": str(stat.id), "icon": view.image(stat.icon), **texts}


def _field(view: View, field: StatsField | SlotsField, room: float) -> Data:
    if isinstance(field, StatsField):
        return {
            "kind": "stats",
            "title": view.text(field.label),
            "stats": [stat_data(view, one) for one in field.stats],
        }
    levels = [
        {key: view.text(getattr(level, key)) for key in ("name", "penalty", "examples")} | {"slots": level.slots}
        for level in field.levels
    ]
    return {"kind": "levels", "title": view.text(field.label), "levels": levels}


def talent_data(view: View, talent: Talent) -> Data:
    place = view.place(f"talent '{talent.id}'", talent.at())
    return {"name": view.text(talent.name), "effect": view.text(talent.effect), "extra": talent.extra, "place": place}


def _talents(view: View, talents: list[Talent], room: float) -> Data:
    shown = [talent for talent in talents if view.document == "booklet" or not talent.extra]
    return {"kind": "talents", "talents": [talent_data(view, talent) for talent in shown]}


def _chips(view: View, table: Table, room: float) -> Data:
    spots = [[view.line(text) for text in row.cells] for row in table.rows]
    return {
        "kind": "chips",
        "title": view.text(table.title),
        "rows": [spots[at : at + 6] for at in range(0, len(spots), 6)],
    }


def _rule(view: View, section: Section, room: float) -> Data:
    title = view.text(section.title)
    rulings = [] if section.short else view.rulings_of(section.rulings, section.title, "")
    return {"kind": "rule", "title": title, "parts": flow(view, section.body(""), room, title), "rulings": rulings}


_BUILDERS: dict[str, Callable[[View, Any, float], Data]] = {
    "table": _table,
    "roll": dice_blocks.roll_block,
    "odds": dice_blocks.odds_block,
    "field": _field,
    "talents": _talents,
    "compass": compass_blocks.key_block,
    "compasses": compass_blocks.roses_block,
    "details": compass_blocks.details_block,
    "chips": _chips,
    "rule": _rule,
}
