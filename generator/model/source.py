"""Raw values that remember where they were written, so that any later check can point at them."""

from typing import Any, Self

from generator.problems import Position

NOWHERE = Position("<input>")


class Scalar(str):
    at: Position

    def __new__(cls, text: str, at: Position = NOWHERE) -> Self:
        scalar = super().__new__(cls, text)
        scalar.at = at
        return scalar


class Blank(Scalar):
    """No value at all, as after `key:`. A quoted empty text is an ordinary scalar."""


class Seq(list[Any]):
    def __init__(self, items: Any = (), at: Position = NOWHERE) -> None:
        super().__init__(items)
        self.at = at


class Map(dict[str, Any]):
    def __init__(self, pairs: Any = (), at: Position = NOWHERE) -> None:
        super().__init__(pairs)
        self.at = at


def where(value: object, otherwise: Position = NOWHERE) -> Position:
    return value.at if isinstance(value, Scalar | Seq | Map) else otherwise


def located(data: object, at: Position) -> Any:
    """Plain data as if it had all been written at one place."""
    if isinstance(data, dict):
        return Map({Scalar(str(key), at): located(value, at) for key, value in data.items()}, at)
    if isinstance(data, list):
        return Seq([located(item, at) for item in data], at)
    return Blank("", at) if data is None else Scalar(str(data), at)
