"""Finding the largest type that fits, in few layout passes."""

import math
from dataclasses import dataclass, field

from generator.render.inspection import Inspection

STEP = 0.25
_PREDICTED_TRIES = 3  # after these, halve the interval instead


@dataclass
class Fit:
    """The search for one part's size. It ends at a size that fits when the next one up is known not to."""

    least: float
    most: float
    pages: int | None
    size: float  # the next to try
    growth: float = 1.9  # room goes as size to about this power: prose has more lines as well as taller ones
    sure_growth: float = 0  # and to at least this one; in columns, a larger size may pack better
    full_at: float = math.inf  # how full the first size was in an earlier search that it won
    settled: bool = False
    fills: dict[float, float] = field(default_factory=dict)  # the share of its room that each size tried took
    best: float | None = None
    too_large: float = math.inf

    def __post_init__(self) -> None:
        self.size = max(self.least, min(self.most, _stepped(self.size)))

    def record(self, inspection: Inspection, part: int) -> None:
        if self.settled:
            return
        usage = inspection.usage[part]
        over = self.pages is not None and len(usage.pages) > self.pages
        fill = sum(usage.pages.values()) / (self.pages or math.inf)
        if usage.frames and not over:
            fill, self.growth = max(usage.frames.values()), 1.3
        self.fills[self.size] = fill
        fitted = not (over or fill > 1.002 or any(fault.part == part for fault in inspection.faults))
        if fitted:
            self.best = self.size
        else:
            self.too_large = self.size
        low = self.least if self.best is None else self.best + STEP
        high = min(self.most, self.too_large - STEP)
        full = fill * (1 + STEP / self.size) ** self.sure_growth > 1.002 or (
            len(self.fills) == 1 and fill >= self.full_at
        )
        if low > high or (fitted and full):
            self.settled, self.size = True, self.best or self.least
        elif len(self.fills) > _PREDICTED_TRIES or (not fitted and fill <= 1 and len(self.fills) > 1):
            self.size = _stepped((low + high) / 2)
        else:
            # A slight overflow pushes a whole block overleaf, which makes it look worse than it is.
            growth = self.growth * (2 if over and fill < 1.15 else 1)
            self.size = max(low, min(high, _stepped(self.size / max(fill, 0.01) ** (1 / growth))))


def _stepped(size: float) -> float:
    """To the nearest: the search needs the sizes on both sides of the limit, so either is a good guess."""
    return math.floor(size / STEP + 0.5) * STEP
