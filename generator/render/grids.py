"""Tables of rows for the templates, with their column widths worked out here: automatic layout is slow."""

import math
import re
from collections.abc import Sequence
from typing import Any

from markupsafe import Markup

from generator.render.view import Data

_LETTER_EM, _CELL_PADDING_EM = 0.47, 0.9
_SHORT_EM = 7.5


def cell(content: Any, style: str = "") -> Data:
    return {"content": content, "style": style}


def _ems(text: str) -> float:
    return sum(1.35 if "⚀" <= sign <= "⚅" else 0.68 if sign in "%—" else _LETTER_EM for sign in text) + _CELL_PADDING_EM


def _bare(content: Any) -> str:
    return re.sub(r"<[^>]*>", "", content) if isinstance(content, Markup) else str(content)


def grid(head: list[Data], rows: list[list[Data]], room: float, shares: Sequence[float | None] = ()) -> Data:
    """`room` is the width in ems. Many short rows are set in groups side by side."""
    texts = [[_bare(one["content"]) for one in column] for column in zip(*rows, strict=True)]
    titles = [_bare(one["content"]) for one in head] or [""] * len(texts)
    words = [
        max(map(_ems, " ".join([*column, title]).split() or [""])) for column, title in zip(texts, titles, strict=True)
    ]
    full = [max(word, *map(_ems, column)) for word, column in zip(words, texts, strict=True)]
    groups = max(1, min(int(room / sum(full)), len(rows) // 6, 6)) if len(rows) >= 12 else 1
    widths = _widths(texts, words, full, room / groups, shares or [None] * len(texts))
    height = math.ceil(len(rows) / groups)
    padded = rows + [[cell("")] * len(texts)] * (height * groups - len(rows))
    return {
        "kind": "grid",
        "widths": [round(100 * width / sum(widths) / groups, 2) for width in widths] * groups,
        "head": head * groups,
        "rows": [[one for row in padded[start::height] for one in row] for start in range(height)],
        "small": sum(len(text) for column in texts for text in column) / room + 2 * height < 60,
    }


def _widths(
    texts: list[list[str]], words: list[float], full: list[float], room: float, shares: Sequence[float | None]
) -> list[float]:
    """Short columns get what they need; the others share the rest, each with room for its longest word."""
    flexible = [index for index, need in enumerate(full) if need > _SHORT_EM or shares[index]]
    if not flexible:
        flexible = list(range(1, len(full))) or [0]
    weights = {i: shares[i] or (sum(map(len, texts[i])) / len(texts[i]) + 1) ** 0.7 for i in flexible}
    widths = [min(need, 12) if index in weights else need for index, need in enumerate(full)]
    while weights:
        left = room - sum(width for index, width in enumerate(widths) if index not in weights)
        offered = {index: left * weight / sum(weights.values()) for index, weight in weights.items()}
        starved = [index for index in weights if offered[index] < min(words[index], 9)]
        for index in starved or list(weights):
            widths[index] = min(words[index], 9) if starved else offered[index]
            del weights[index]
    return widths
