"""Columns of whole sections, made level in two layouts.

WeasyPrint levels columns by growing them a pixel or so at a time, and lays everything out anew at each step. With
sections that may not break, it has far to go. So a box of the class `levelled` has `column-fill: auto`, and is given
just the height that it needs.
"""

import itertools
from collections.abc import Iterator, Sequence
from typing import Any

from generator.adapters.weasy import block

_ENDLESS, _SLACK = 1e6, 0.5  # in pixels
_columns_layout = block.columns_layout
Span = tuple[float, float]  # top and bottom


def _pieces(column: Any) -> Iterator[Span]:
    """Gives the parts between which a column may end. A heading stays with what follows it."""
    for section in column.children:
        top, bottom = section.border_box_y(), section.position_y + section.margin_height()
        parts = [] if section.style["break_inside"] == "avoid" else getattr(section, "children", [])[1:]
        for before, after in itertools.pairwise(parts):
            yield top, before.position_y + before.margin_height()
            top = after.position_y
        yield top, bottom


def _least_height(pieces: Sequence[Span], count: int) -> float:
    def is_enough(height: float) -> bool:
        used, start = 1, pieces[0][0]
        for top, bottom in pieces:
            if bottom - start > height:
                used, start = used + 1, top
            if used > count or bottom - start > height:
                return False
        return True

    return next(filter(is_enough, sorted(bottom - top for top, _ in pieces for _, bottom in pieces if bottom > top)), 0)


def _levelled_layout(context: Any, box: Any, bottom_space: float, skip_stack: Any, *rest: Any) -> Any:
    if not skip_stack and box.children and "levelled" in box.element.get("class", "").split():
        containing_block, page_is_empty, _, _, margins, *styles = rest
        alone = containing_block, page_is_empty, list[Any](), list[Any](), [*margins], *styles
        if endless := _columns_layout(context, box, -_ENDLESS, None, *alone)[0]:
            pieces = list(_pieces(endless.children[0]))
            end = pieces[0][0] + _least_height(pieces, box.style["column_count"]) + _SLACK
            if (space := context.page_bottom - end) > bottom_space:
                level = _columns_layout(context, box, space, None, *rest)
                if level[1] is None:
                    return level
    return _columns_layout(context, box, bottom_space, skip_stack, *rest)


def install() -> None:
    block.columns_layout = _levelled_layout
