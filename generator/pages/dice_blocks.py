"""Outcomes with their dice, and odds."""

from fractions import Fraction

from markupsafe import Markup

from generator.model.dice import Span, drawn
from generator.model.rolls import Condition, Outcome, Roll
from generator.pages.grids import cell, grid
from generator.pages.view import Data, View


def _faces(span: Span, pips: bool) -> str:
    low, high = max(1, span.low or 1), min(6, span.high or 6)
    if not pips or low > high:
        return str(span)
    return drawn([low]) if low == high else f"{drawn([low])}–{drawn([high])}"


def outcome_sign(view: View, roll: Roll, outcome: Outcome) -> str:
    """What to look for on the table: faces for six-sided dice, and numbers for others and for totals."""
    if outcome.sign:
        return view.text(outcome.sign)
    pips = all(pool.dice.sides == 6 for pool in roll.pools)
    when = outcome.when or Condition.model_construct()
    sets = [faces for faces in (when.has, *when.rolls) if faces]
    signs = [drawn(one) if pips and set(one) <= set(range(1, 7)) else "+".join(map(str, one)) for one in sets]
    signs += [_faces(span, pips) for span in (when.highest, when.lowest) if span]
    return " ".join(signs + ([str(when.total)] if when.total else [])) or view.labels["otherwise"]


def as_dice(sign: str) -> Markup:
    return Markup('<span class="dice">{}</span>').format(sign)


def roll_block(view: View, roll: Roll, room: float) -> Data:
    outcomes = [
        {"sign": outcome_sign(view, roll, one), "name": view.text(one.name), "text": view.line(one.text)}
        for one in roll.outcomes
    ]
    return {"kind": "outcomes", "outcomes": outcomes, "worded": any(len(one["sign"]) > 4 for one in outcomes)}


def odds_block(view: View, roll: Roll, room: float) -> Data:
    pools = [view.text(pool.label) for pool in roll.pools]
    names = [view.text(outcome.name) for outcome in roll.outcomes]
    chances = [[odds.chances[outcome.id] for odds in roll.odds] for outcome in roll.outcomes]
    figures = [[view.percent(chance) for chance in row] for row in chances]
    if roll.mean:
        names.append(view.text(roll.mean.title))
        figures.append([view.decimal(roll.mean.subtract_from - odds.mean_highest, 1) for odds in roll.odds])
    corner, pips = view.text(roll.pool_title), all(pool.dice.sides == 6 for pool in roll.pools)
    if room < 3 * len(pools) + 8:  # too narrow for a column a pool
        signs = [as_dice(outcome_sign(view, roll, outcome)) for outcome in roll.outcomes]
        headings = [*(signs if pips else names[: len(signs)]), *["≈"] * bool(roll.mean)]
        head = [cell(corner, "key"), *(cell(heading, "figure") for heading in headings)]
        columns = zip(pools, *figures, strict=True)
        rows = [[cell(pool, "key"), *(cell(one, "figure") for one in row)] for pool, *row in columns]
        table = grid(head, rows, room, [None, *[1] * len(names)])
        table["note"] = f"≈ {names[-1]}" if roll.mean else ""
    else:
        head = [cell(corner), *(cell(pool, "figure") for pool in pools)]
        lines = zip(names, figures, strict=True)
        rows = [[cell(name, "name"), *(cell(one, "figure") for one in row)] for name, row in lines]
        table = grid(head, rows, room, [3.4 if len(pools) > 4 else 1.6, *[1] * len(pools)])
    title = view.labels["odds"] + (f": {view.text(roll.title)}" if len(view.game.settings.rolls) > 1 else "")
    if view.document != "booklet":
        return table | {"title": title}
    return {
        "kind": "bars",
        "title": title * (len(view.game.settings.rolls) > 1),
        "axis": corner,
        "table": table,
        "note": table.get("note", ""),
        **_bars(view, roll),
    }


def _bars(view: View, roll: Roll) -> Data:
    count = len(roll.outcomes)
    shades = [round(1 - 0.92 * index / max(1, count - 1), 2) for index in range(count)]

    def segment(chance: Fraction, shade: float) -> Data:
        return {
            "width": round(float(chance) * 99.98, 3),
            "shade": shade,
            "label": view.percent(chance) * (chance > 0.07),
        }

    bars: list[Data] = [
        {
            "label": view.text(odds.pool.label),
            "segments": [segment(one, shade) for one, shade in zip(odds.chances.values(), shades, strict=True) if one],
        }
        for odds in roll.odds
    ]
    legend = [{"name": view.text(one.name), "shade": shade} for one, shade in zip(roll.outcomes, shades, strict=True)]
    return {"bars": bars, "legend": legend, "label_width": min(9, 1 + 0.5 * max(len(bar["label"]) for bar in bars))}


def outcome_heading(view: View, roll: Roll, outcome: Outcome) -> Markup:
    sign, name = outcome_sign(view, roll, outcome), view.text(outcome.name)
    return Markup('{} <span class="outcome">{}</span>').format(as_dice(sign), name)
