"""A game's dice mechanic: ordered outcomes over pools of dice, and their exact odds."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Literal

from pydantic import Field

from generator import limits
from generator.messages import later, say
from generator.model.dice import Notation, Range
from generator.model.text import NO_TEXT, Line, Text
from generator.model.validation import Id, Integer, Item, Model, dangling, repeated
from generator.problems import Problem, listing

Faces = tuple[int, ...]
UNKNOWN_OUTCOME = later("unknown outcome {name}")


class Condition(Model):
    """A test on the dice kept. Every part given must hold."""

    has: list[Integer] = Field(default=[], max_length=limits.DICE)
    """These faces show; repeat a face to ask for it twice."""
    highest: Range | None = None
    """The highest die is in this range."""
    lowest: Range | None = None
    """The lowest die is in this range."""
    total: Range | None = None
    """The sum, with the pool's modifier, is in this range."""
    rolls: list[list[Integer]] = Field(default=[], max_length=100)
    """The dice are exactly one of these, in any order."""

    def holds(self, faces: Faces, modifier: int) -> bool:
        return (
            (self.highest is None or faces[-1] in self.highest)
            and (self.lowest is None or faces[0] in self.lowest)
            and (self.total is None or sum(faces) + modifier in self.total)
            and all(faces.count(face) >= self.has.count(face) for face in self.has)
            and (not self.rolls or any(tuple(sorted(roll)) == faces for roll in self.rolls))
        )


class Outcome(Model):
    """One result of a roll."""

    id: Id
    """A name to refer to it by."""
    name: Text
    """What it is called."""
    when: Condition | None = None
    """When it happens; without this, it takes every roll that is left."""
    text: Line = NO_TEXT
    """What it means."""
    sign: Text = NO_TEXT
    """Printed in place of its dice or numbers, such as "≤ skill" where the pools only stand in for a target."""


class Override(Model):
    """A roll that one pool reads differently."""

    outcome: Id
    """The id of the outcome that it gives."""
    when: Condition
    """When it applies."""


class Pool(Model):
    """Dice that may be thrown for a roll."""

    label: Text
    """Its name in the table of odds."""
    dice: Notation
    """Such as 2d6."""
    keep: Literal["all", "lowest", "highest"] = "all"
    """Drop the other dice before matching."""
    modifier: Integer = 0
    """Added to the total."""
    exceptions: list[Item[Override]] = Field(default=[], max_length=20)
    """Tried before the outcomes, for this pool alone."""

    def kept(self, faces: Faces) -> Faces:
        return {"all": faces, "lowest": faces[:1], "highest": faces[-1:]}[self.keep]


class Mean(Model):
    """An average to print beside the odds."""

    title: Text
    """The column's heading."""
    subtract_from: Integer
    """The average is of this number minus the highest die kept."""


@dataclass(frozen=True)
class PoolOdds:
    pool: Pool
    chances: dict[str, Fraction]  # by outcome id
    mean_highest: Fraction
    uncovered: list[Faces]


class Roll(Model):
    """A dice mechanic. The first outcome that matches wins."""

    id: Id
    """A name to refer to it by."""
    title: Text
    """Its printed name."""
    outcomes: list[Item[Outcome]] = Field(min_length=1, max_length=20)
    """The results, in the order in which they are tried."""
    pools: list[Item[Pool]] = Field(min_length=1, max_length=30)
    """The dice that may be thrown; each is a row of the odds."""
    pool_title: Text = NO_TEXT
    """The heading over the pools in the odds."""
    mean: Mean | None = None
    """An average to print beside the odds."""

    @cached_property
    def odds(self) -> list[PoolOdds]:
        return [self._odds_of(pool) for pool in self.pools]

    def _odds_of(self, pool: Pool) -> PoolOdds:
        tests: list[tuple[str, Condition | None]] = [(case.outcome, case.when) for case in pool.exceptions]
        tests += [(outcome.id, outcome.when) for outcome in self.outcomes]
        ways: Counter[str] = Counter()
        highest, uncovered = 0, []
        for thrown, orders in pool.dice.multisets():
            faces = pool.kept(thrown)
            highest += faces[-1] * orders
            if outcome := next((id_ for id_, when in tests if not when or when.holds(faces, pool.modifier)), None):
                ways[outcome] += orders
            else:
                uncovered.append(thrown)
        chances = {outcome.id: Fraction(ways[outcome.id], pool.dice.throws) for outcome in self.outcomes}
        return PoolOdds(pool, chances, Fraction(highest, pool.dice.throws), uncovered)

    def problems(self) -> Iterator[Problem]:
        if not self.intact:
            return
        ids = [outcome.id for outcome in self.outcomes]
        yield from repeated(ids, later("outcome {name} is already on line {line}"))
        for pool in self.pools:
            for case in pool.exceptions:
                yield from dangling(case.outcome, ids, UNKNOWN_OUTCOME)
            if pool.dice.as_digits:
                yield pool.at("dice").error(
                    "digits-in-pool",
                    say("{dice} is for tables", dice=pool.dice),
                    say("give a pool as dice such as 2d6"),
                )
        for odds in self.odds:
            if odds.uncovered:
                rolls = listing("+".join(map(str, faces)) for faces in odds.uncovered)
                message = say(
                    "on {dice}, no outcome of roll '{roll}' covers {rolls}",
                    dice=odds.pool.dice,
                    roll=self.id,
                    rolls=rolls,
                )
                yield odds.pool.at().error(
                    "uncovered-roll", message, say("widen a 'when', or end with an outcome that has none")
                )
        for outcome in self.outcomes:
            if not any(odds.chances[outcome.id] for odds in self.odds):
                message = say(
                    "outcome '{name}' can never happen: its rolls are impossible or already covered", name=outcome.id
                )
                yield outcome.at().error(
                    "impossible-outcome", message, say("change its 'when', or move it up, as the first match wins")
                )


def roll_problems(rolls: list[Roll]) -> Iterator[Problem]:
    combinations = 0
    for pool in (pool for roll in rolls for pool in roll.pools):
        combinations += pool.dice.combinations
        if combinations > limits.POOL_COMBINATIONS:
            message = say(
                "with {dice}, the pools pass the limit of {most:,} sets of faces",
                dice=pool.dice,
                most=limits.POOL_COMBINATIONS,
            )
            yield pool.at("dice").error("limit-pools", message, say("use fewer or smaller dice"))
            return
    yield from repeated((roll.id for roll in rolls), later("roll {name} is already on line {line}"))
    for roll in rolls:
        yield from roll.problems()
