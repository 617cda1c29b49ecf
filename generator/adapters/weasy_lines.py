"""Where a text misses its line by very little, WeasyPrint breaks it in the wrong place. With less room, it does not."""

from typing import Any

from generator.adapters.weasy import inline

_split_first_line = inline.split_first_line


def _split_without_false_break(text: str, style: Any, context: Any, room: float | None, *rest: Any, **more: Any) -> Any:
    split = _split_first_line(text, style, context, room, *rest, **more)
    _, length, resume, width, *_ = split
    if resume is None or not room or room <= style["font_size"]:
        return split
    margin = style["font_size"] / 2
    breaks_early = text.endswith(" ") and room > width * 2  # it misses by its last space, and is broken at its first
    overflows = text.startswith(" ") and room < width < room + margin  # it misses by kerning, and is not broken
    if breaks_early or overflows:
        again = _split_first_line(text, style, context, room - margin, *rest, **more)
        return again if (overflows or again[1] > length) and again[3] <= room else split
    return split


def install() -> None:
    inline.split_first_line = _split_without_false_break
