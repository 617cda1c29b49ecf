"""The ways to draw a compass table."""

import math
from collections.abc import Sequence

from markupsafe import Markup

from generator.model.compass import CELLS, CORNERS, CROSS, GRID, CompassTable, Topic
from generator.model.dice import drawn
from generator.model.text import Translated
from generator.pages.grids import cell, grid
from generator.pages.view import Data, View


def _point(view: View, table: CompassTable, name: str) -> Data:
    rolls = [drawn(faces) for faces in table.compass.rolls(name)]
    return {
        "id": name,
        "name": view.labels[name],
        "rolls": rolls,
        "dice": " ".join(rolls) if name == "centre" else rolls[0],
        "corner": name in CORNERS,
        "odds": [view.percent(table.compass.chance(name, dice)) for dice in (1, 2)] if table.odds else [],
    }


def key_block(view: View, table: CompassTable, room: float) -> Data:
    rows = [[_point(view, table, name) for name in row] for row in GRID]
    return {"kind": "compass_key", "rows": rows, "odds": table.odds and view.document == "booklet"}


def chart(view: View, table: CompassTable, chosen: Sequence[str] = ()) -> Data:
    """Three by three, each cell listing the topics in one order."""
    topics = [topic for topic in table.topics if topic.id in chosen or not chosen]
    entries = [(view.text(topic.title), table.by_cell(topic.rows)) for topic in topics]

    def point(name: str) -> Data:
        lines = [{"topic": title, "text": view.line(texts[name])} for title, texts in entries if name in texts]
        dice = "+".join(map(str, table.compass.rolls(name)[0]))
        place = view.place(f"the {name} cell ({dice}) of table '{table.id}'", table.at("topics"))
        return _point(view, table, name) | {"entries": lines, "blends": len(lines) < len(topics), "place": place}

    label_width = min(9, 0.47 * max(len(title) for title, _ in entries) + 0.7)
    return {"kind": "chart", "rows": [[point(name) for name in row] for row in GRID], "label_width": label_width}


def _rose(view: View, table: CompassTable, topic: Topic, entries: dict[str, Translated]) -> Data:
    texts = table.by_cell(entries)
    points = {
        name: _point(view, table, name) | {"text": view.line(texts[name]) if name in texts else ""} for name in CELLS
    }
    rows = [[points[name] for name in row] for row in GRID]
    place = view.place(f"topic '{topic.id}' of table '{table.id}'", topic.at())
    return {"title": view.text(topic.title), "about": view.line(topic.about), "rows": rows, "place": place}


def roses_block(view: View, table: CompassTable, room: float) -> Data:
    return {"kind": "roses", "roses": [_rose(view, table, topic, topic.rows) for topic in table.topics]}


def roses_page(view: View, table: CompassTable) -> Data:
    """Over a landscape page; the places left over take the key, and a blank compass for a topic of one's own."""
    roses = roses_block(view, table, 0)["roses"]
    down = max(1, round(math.sqrt(len(roses) * 0.75)))
    across = math.ceil(len(roses) / down)
    blank = [[_point(view, table, name) | {"text": ""} for name in row] for row in GRID]
    spare = [{"title": view.labels["own_topic"], "about": "", "rows": blank, "place": ""}] * across
    roses += [{"key": key_block(view, table, 0)}, *spare]
    return {"kind": "roses_page", "rows": [roses[row * across : (row + 1) * across] for row in range(down)]}


def lines_block(view: View, table: CompassTable, room: float) -> Data:
    """One line a topic, with the corners in a table of their own."""
    grids = []
    for names in (CROSS, CORNERS):
        points = [_point(view, table, name) for name in names]
        heading = Markup('<span class="dice">{dice}</span> {name}')
        rows = [
            [cell(view.text(topic.title), "name"), *(cell(view.line(texts[n]) if n in texts else "") for n in names)]
            for topic in table.topics
            if not (texts := table.by_cell(topic.rows)).keys().isdisjoint(names)
        ]
        if rows:
            head = [cell(""), *(cell(heading.format(**point)) for point in points)]
            grids.append(grid(head, rows, room, [None, *[1] * len(names)]))
    return {"kind": "grids", "grids": grids}


def details_block(view: View, table: CompassTable, room: float) -> Data:
    roses = [_rose(view, table, topic, topic.details) for topic in table.topics if topic.details]
    if view.document == "booklet":
        return {"kind": "roses", "roses": roses, "title": view.labels["details"] * bool(roses)}
    for rose in roses:
        points = {point["id"]: point for row in rose["rows"] for point in row if point["text"]}
        rose["points"] = [points[name] for name in (*CROSS, *CORNERS) if name in points]
        del rose["rows"]
    across = max(1, int(room / 20))
    return {
        "kind": "details",
        "title": view.labels["details"] * bool(roses),
        "rows": [roses[start : start + across] for start in range(0, len(roses), across)],
    }
