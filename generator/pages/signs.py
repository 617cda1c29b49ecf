"""What to look for on the table: the dice that stand for an outcome."""

from markupsafe import Markup

from generator.model.dice import Span, drawn
from generator.model.rolls import Condition, Outcome, Roll
from generator.pages.view import View


def _faces(span: Span, pips: bool) -> str:
    low, high = max(1, span.low or 1), min(6, span.high or 6)
    if not pips or low > high:
        return str(span)
    return drawn([low]) if low == high else f"{drawn([low])}–{drawn([high])}"


def outcome_sign(view: View, roll: Roll, outcome: Outcome) -> str:
    """Gives faces for six-sided dice, and numbers for others and for totals."""
    if outcome.sign:
        return view.text(outcome.sign)
    pips = all(pool.dice.sides == 6 for pool in roll.pools)
    when = outcome.when or Condition.model_construct()
    sets = [faces for faces in (when.has, *when.rolls) if faces]
    signs = [drawn(faces) if pips and set(faces) <= set(range(1, 7)) else "+".join(map(str, faces)) for faces in sets]
    signs += [_faces(span, pips) for span in (when.highest, when.lowest) if span]
    return " ".join(signs + ([str(when.total)] if when.total else [])) or view.labels["otherwise"]


def as_dice(sign: str) -> Markup:
    return Markup('<span class="dice">{}</span>').format(sign)


def outcome_heading(view: View, roll: Roll, outcome: Outcome) -> Markup:
    sign, name = outcome_sign(view, roll, outcome), view.text(outcome.name)
    return Markup('{} <span class="outcome">{}</span>').format(as_dice(sign), name)
