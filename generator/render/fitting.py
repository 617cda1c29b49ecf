"""Finding the largest type that fits, in few layout passes."""

import math
from dataclasses import dataclass, field

from generator.render.inspection import Inspection

STEP = 0.25
_PREDICTED_TRIES = 3  # after these, halve the interval instead


@dataclass
class Fit:
    """The search for one part's size."""

    least: float
    most: float
    pages: int | None
    size: float  # the next to try
    growth: float = 1.9  # room needed goes as size to this power: prose has more lines as well as taller ones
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
            fill = max(usage.frames.values())
        self.fills[self.size] = fill
        if over or fill > 1.002 or any(fault.part == part for fault in inspection.faults):
            self.too_large = self.size
        else:
            self.best = self.size
        self._choose_next(fill, framed=bool(usage.frames), unexplained=not over and fill <= 1)

    def _choose_next(self, fill: float, *, framed: bool, unexplained: bool) -> None:
        low = self.least if self.best is None else self.best + STEP
        high = min(self.most, self.too_large - STEP)
        fitted = self.size == self.best
        # A frame's text grows at least in step with its size, and by jumps when a line wraps.
        predicted = _stepped(self.size / max(fill, 0.01) ** (1 / (1.3 if framed else self.growth)))
        full = fill * ((self.size + STEP) / self.size) ** (1 if framed else self.growth) > 1
        if low > high or (fitted and full):
            self.settled, self.size = True, self.best or self.least
        elif len(self.fills) > _PREDICTED_TRIES or (unexplained and not fitted and len(self.fills) > 1):
            self.size = _stepped((low + high + STEP) / 2)
        else:
            self.size = max(low, min(high, predicted))


def _stepped(size: float) -> float:
    return math.floor(size / STEP + 1e-9) * STEP
