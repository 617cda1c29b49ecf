"""Sharing a table's width among its columns, so that no word is broken, or among groups of its rows."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

T = TypeVar("T")
LEAST_IN_GROUPS, ROWS_TO_A_GROUP, BAND_ROWS = 12, 6, 25
PADDING_EM = 0.85
LONG_WORD_EM = 11.0  # a longer word is hyphenated
_SMALLEST_SCALE = 0.8  # of the text round it, which is at least 7.5 pt
_READABLE_EM = 7.0  # for a column of sentences


@dataclass(frozen=True)
class Part:
    columns: Sequence[int]
    widths: Sequence[float]  # in its own ems
    scale: float


def arranged(words: Sequence[float], lines: Sequence[float], room: float, *, may_split: bool = True) -> list[Part]:
    """Takes each column's longest word and longest line. A table that is too wide shrinks whole.

    If that is not enough, it is set in parts one under another, and each repeats the first column.
    """
    needs = [max(word, min(line, _READABLE_EM)) for word, line in zip(words, lines, strict=True)]
    groups = [list(range(len(words)))]
    if may_split and len(words) > 2 and sum(needs) * _SMALLEST_SCALE > room:
        share = (sum(needs[1:]) / -(-sum(needs[1:]) // max(1, room / _SMALLEST_SCALE - needs[0]))) + max(needs[1:]) / 2
        groups = [[0]]
        for column in range(1, len(words)):
            taken = sum(needs[other] for other in groups[-1][1:]) + needs[column]
            if len(groups[-1]) > 1 and (taken > share or (taken + needs[0]) * _SMALLEST_SCALE > room):
                groups.append([0])
            groups[-1].append(column)
    scale = max(_SMALLEST_SCALE, min(1, *(room / sum(needs[column] for column in group) for group in groups)))
    return [
        Part(group, shared([needs[at] for at in group], [lines[at] for at in group], room / scale), scale)
        for group in groups
    ]


def shared(needs: list[float], lines: list[float], room: float) -> list[float]:
    """Short columns get all that they ask for, and the long ones share the rest."""
    if sum(lines) <= room:
        longest = max(lines)
        growing = sum(line for line in lines if line > longest / 3)
        return [line * (1 + (room - sum(lines)) / growing) if line > longest / 3 else line + 0.3 for line in lines]
    widths, open_ = list(needs), {column for column, line in enumerate(lines) if line > needs[column]}
    while open_ and (spare := room - sum(widths)) > 0.01:
        weights = {column: (lines[column] - needs[column]) ** 0.6 for column in sorted(open_)}
        for column, weight in weights.items():
            widths[column] = min(lines[column], widths[column] + spare * weight / sum(weights.values()))
        open_ = {column for column in open_ if widths[column] < lines[column]}
    return widths


def in_bands(rows: Sequence[T], groups: int, blank: T) -> list[list[list[T]]]:
    """Sets rows in groups side by side: bands of lines, each with a row of every group.

    Groups are read downwards, so no page break may split a band.
    """
    height, bands = math.ceil(len(rows) / groups), []
    most = math.ceil(height / math.ceil(height / BAND_ROWS)) if groups > 1 else height
    for start in range(0, len(rows), most * groups):
        some = list(rows[start : start + most * groups])
        lines = math.ceil(len(some) / groups)
        some += [blank] * (lines * groups - len(some))
        bands.append([some[line::lines] for line in range(lines)])
    return bands
