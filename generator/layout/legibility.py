"""Text that is all on the page, and still cannot be read."""

import itertools
import re
from collections.abc import Iterable, Sequence
from typing import Any

from generator.adapters.weasy import boxes

_PALEST = 0.9  # of white, as a grey
# Scripts from Thai on are written without spaces, or may be broken anywhere.
_LETTERS = re.compile(r"[^\W_\u0e00-\u1dff\u2e80-\U0010ffff]+")


def _grey(colour: Any) -> float:
    """Gives how light it is on white paper, from 0 to 1."""
    *levels, alpha = colour.to("srgb")
    grey = sum((level or 0) * share for level, share in zip(levels, (0.3, 0.59, 0.11), strict=True))
    return float(1 - alpha * (1 - grey))


def is_pale(text: Any) -> bool:
    return _grey(text.style["color"]) > _PALEST


def paints(box: Any) -> bool:
    """Whether it is, or has behind it, a picture or a colour that pale text could stand on."""
    background = getattr(box, "background", None)
    if background and (any(layer.image for layer in background.layers) or _grey(background.color) < _PALEST):
        return True
    return isinstance(box, boxes.ReplacedBox)


def broken_word(source: Iterable[str | None], lines: Sequence[str]) -> str | None:
    """Finds a word of an element's own texts that ends one of its laid-out lines and goes on in the next."""
    if len(lines) < 2:
        return None
    words = _LETTERS.findall(" ".join(filter(None, source)).replace("\xad", "").upper())
    starts, count = dict[int, str](), 0
    for word in words:
        starts |= dict.fromkeys(range(count + 1, count + len(word)), word)
        count += len(word)
    laid_out = [line.replace("\xad", "").upper() for line in lines]
    lengths = [sum(map(len, _LETTERS.findall(line))) for line in laid_out]
    if sum(lengths) != count:
        return None  # it is repeated, as a table's heading is on every page
    ends = itertools.accumulate(lengths)
    broken = (starts.get(end) for line, end in zip(laid_out, ends, strict=True) if _LETTERS.fullmatch(line[-1:]))
    return next((word.lower() for word in broken if word), None)
