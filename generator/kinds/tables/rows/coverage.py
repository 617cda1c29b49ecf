"""Which rolls a table's rows or columns take, and whether each roll has exactly one."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from generator.messages import Words, later, say
from generator.model.dice import Dice, Span, as_ranges, parse_span
from generator.model.source import Scalar
from generator.model.validation import Fault
from generator.problems import Position, Problem, quoted


@dataclass(frozen=True)
class Axis:
    """What to say of the rows, or of the columns."""

    uncovered: str
    if_uncovered: Words
    if_doubled: Words
    if_impossible: Words


ROWS = Axis(
    later("no row for roll {rolls} on {dice}"),
    say("add a row, or widen a range"),
    say("give each roll one row"),
    say("change the rows or the dice"),
)
COLUMNS = Axis(
    later("no column for roll {rolls} on {dice}"),
    say("add a column, or widen a range"),
    say("give each roll one column"),
    say("change the columns or the dice"),
)


def chance(dice: Dice, spans: list[Span]) -> Fraction:
    rolls = list(dice.ways)
    return Fraction(sum(dice.ways[roll] for span in spans for roll in _within(rolls, span)), dice.throws)


def spans_of(key: str) -> list[Span]:
    return [parse_span(part) for part in re.split(r"[,;]", key)]


def _within(rolls: list[int], span: Span) -> list[int]:
    start = 0 if span.low is None else bisect_left(rolls, span.low)
    return rolls[start : len(rolls) if span.high is None else bisect_right(rolls, span.high)]


def rolls_and_beyond(dice: Dice, count: int) -> list[int]:
    rolls = list(dice.ways)[:count]
    return rolls + list(range(rolls[-1] + 1, rolls[-1] + 1 + count - len(rolls)))


def coverage_problems(dice: Dice, keys: list[Scalar], axis: Axis, at: Position) -> Iterator[Problem]:
    rolls = list(dice.ways)
    taken: dict[int, Scalar] = {}
    impossible: dict[int, Position] = {}
    readable = True
    for key in keys:
        try:
            spans = spans_of(key)
        except Fault as fault:
            yield fault.problem(key.at)
            readable = False
            continue
        for span in spans:
            covered = _within(rolls, span)
            impossible |= {end: key.at for end in (span.low, span.high) if end is not None and end not in dice.ways}
            if doubled := [roll for roll in covered if roll in taken]:
                message = say(
                    "roll {rolls} is in both {first} and {second}",
                    rolls=as_ranges(doubled),
                    first=quoted(taken[doubled[0]]),
                    second=quoted(key),
                )
                yield key.at.error("roll-in-two-places", message, axis.if_doubled)
            taken |= dict.fromkeys(covered, key)
    if impossible:
        message = say(
            "roll {rolls} is impossible on {dice}, which gives {possible}",
            rolls=as_ranges(impossible),
            dice=dice,
            possible=as_ranges(rolls),
        )
        yield next(iter(impossible.values())).error("impossible-roll", message, axis.if_impossible)
    if readable and (missing := [roll for roll in rolls if roll not in taken]):
        yield at.error("uncovered-roll", say(axis.uncovered, rolls=as_ranges(missing), dice=dice), axis.if_uncovered)
