"""What a document is made from: its template, its page, and the range of its type."""

from dataclasses import dataclass

from generator.layout.fitting import Fit
from generator.pages.view import Data, View

MM_PER_PT = 25.4 / 72
MARGIN = 10.0


@dataclass
class Plan:
    view: View
    template: str
    styles: tuple[str, ...]
    page: Data
    context: Data
    fits: list[Fit]
    tagged: bool = False
    remedy: str = "shorten it"
    fallback: Fit | None = None  # on more pages, for a document of one part that does not fit the first way


def page_for(view: View, size: tuple[float, float], margin: float = MARGIN) -> Data:
    """Measures in millimetres. The foot is deep enough for the small print, which never shrinks."""
    width, height = size
    settings = view.game.settings
    small_print = [view.text(settings.title), view.text(settings.notice), view.labels["dagger"], " " * 45]
    lines = 1 + int(sum(map(len, small_print)) * 0.93 / (width - 2 * margin))
    foot = 8.7 + 2.6 * lines
    return {
        "width": width,
        "height": height,
        "margin": margin,
        "foot": round(foot, 2),
        "inner_width": width - 2 * margin,
        "inner_height": round(height - margin - foot, 2),
    }


def ems(width_mm: float, size: float) -> float:
    return width_mm / (size * MM_PER_PT)
