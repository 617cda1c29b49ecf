"""Dice notation, and ranges of rolls."""

import itertools
import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated

from generator import limits
from generator.messages import Words, say, say_count
from generator.model.validation import Fault, Parsed, describe
from generator.problems import listing

DIE_FACES = "⚀⚁⚂⚃⚄⚅"
_NOTATION = r"([0-9]{0,9}) ?[dDкКдД] ?([0-9]{1,9}|%)"
_NUMBER = r"(-?[0-9]{1,9})"


@dataclass(frozen=True)
class Dice:
    count: int
    sides: int
    as_digits: bool = False  # d66: the dice are read as tens and units

    def __str__(self) -> str:
        if self.as_digits:
            return "d" + "6" * self.count
        return f"{self.count if self.count > 1 else ''}d{self.sides}"

    @cached_property
    def ways(self) -> dict[int, int]:
        """Every possible total, in order, with the number of ways to roll it."""
        if self.as_digits:
            return {int("".join(digits)): 1 for digits in itertools.product("123456", repeat=self.count)}
        ways = [1]
        for _ in range(self.count):
            sums = [0] * self.sides + list(itertools.accumulate(ways + [0] * (self.sides - 1)))
            ways = [high - low for low, high in zip(sums, sums[self.sides :], strict=False)]
        return dict(enumerate(ways, self.count))

    @property
    def throws(self) -> int:
        return int(self.sides**self.count)

    @property
    def combinations(self) -> int:
        return math.comb(self.count + self.sides - 1, self.count)

    def multisets(self) -> Iterator[tuple[tuple[int, ...], int]]:
        """Every set of faces, lowest first, with the number of orders in which it can fall."""
        orders = math.factorial(self.count)
        for faces in itertools.combinations_with_replacement(range(1, self.sides + 1), self.count):
            yield faces, orders // math.prod(map(math.factorial, Counter(faces).values()))


def parse_dice(raw: object) -> Dice:
    match = re.fullmatch(_NOTATION, raw.strip()) if isinstance(raw, str) else None
    if not match:
        remedy = say("write d6, 2d6, d66 or d100; a pool's bonus goes in 'modifier'")
        raise Fault("not-dice", say("{found} is not dice", found=describe(raw)), remedy)
    count, sides = int(match[1] or 1), 100 if match[2] == "%" else int(match[2])
    if not 1 <= count <= limits.DICE:
        message = say_count(
            "{count} die is outside the limit of 1 to {most}",
            "{count} dice is outside the limit of 1 to {most}",
            count,
            most=limits.DICE,
        )
        raise Fault("limit-dice", message, say("use a number in that range"))
    if not 2 <= sides <= limits.SIDES:
        message = say_count(
            "{count} side is outside the limit of 2 to {most:,}",
            "{count} sides is outside the limit of 2 to {most:,}",
            sides,
            most=limits.SIDES,
        )
        raise Fault("limit-sides", message, say("use a number in that range"))
    if sides in (66, 666):
        if count > 1:
            message = say("d{sides} is read as digits and cannot be summed", sides=sides)
            raise Fault("summed-digits", message, say("write {right}", right=f"d{sides}"))
        return Dice(len(str(sides)), 6, as_digits=True)
    return Dice(count, sides)


@dataclass(frozen=True)
class Span:
    """A range of rolls; an end of None is open."""

    low: int | None
    high: int | None

    def __contains__(self, roll: int) -> bool:
        return (self.low is None or self.low <= roll) and (self.high is None or roll <= self.high)

    def __str__(self) -> str:
        if self.low is None or self.high is None:
            return f"{self.high}−" if self.low is None else f"{self.low}+"
        return str(self.low) if self.low == self.high else f"{self.low}–{self.high}"


def parse_span(raw: object) -> Span:
    text = re.sub(r"[–—−‐‑]|\.\.+|…", "-", "".join(raw.split())) if isinstance(raw, str) else ""
    if match := re.fullmatch(rf"{_NUMBER}([-+])", text):
        return Span(_roll(match[1]), None) if match[2] == "+" else Span(None, _roll(match[1]))
    if not (match := re.fullmatch(rf"{_NUMBER}(?:-{_NUMBER})?", text)):
        raise Fault(
            "not-a-range", say("{found} is not a roll or a range", found=describe(raw)), say("write 7, 2-5, 9+ or 4-")
        )
    low, high = _roll(match[1]), _roll(match[2] or match[1])
    if low > high:
        raise Fault(
            "backward-range",
            say("the range {found} runs backwards", found=describe(raw)),
            say("write {right}", right=f"{high}-{low}"),
        )
    return Span(low, high)


def _roll(digits: str) -> int:
    return 100 if digits == "00" else int(digits)


def runs_of(numbers: Iterable[int]) -> list[tuple[int, int]]:
    """The first and last of each run of consecutive numbers."""
    groups = itertools.groupby(enumerate(sorted(numbers)), key=lambda pair: pair[1] - pair[0])
    return [(run[0][1], run[-1][1]) for run in (list(group) for _, group in groups)]


def as_ranges(rolls: Iterable[int]) -> Words:
    return listing(Span(*run) for run in runs_of(rolls))


def drawn(faces: Iterable[int]) -> str:
    return "".join(DIE_FACES[face - 1] for face in faces)


Notation = Annotated[Dice, Parsed(parse_dice, {"type": "string", "pattern": f"^{_NOTATION}$"})]
Range = Annotated[Span, Parsed(parse_span, {"type": ["string", "integer"]})]
