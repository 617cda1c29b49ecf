"""What the templates of a stats field are given."""

from collections.abc import Sequence

from generator.kinds.fields.stats.rules import Stat
from generator.layout.plans import Context
from generator.pages.contexts import Figure
from generator.pages.view import View


class DrawnStat(Context):
    id: str
    name: str
    about: str
    symbol: str
    icon: str


class StatBoxes(Context):
    rows: Sequence[Sequence[DrawnStat]]
    boxes: Sequence[str]
    lines: int = 0  # for specialisations
    lines_label: str = ""


class StatLegend(Figure):
    template = "stats"

    stats: Sequence[DrawnStat]


def draw_stat(view: View, stat: Stat) -> DrawnStat:
    return DrawnStat(
        str(stat.id), view.text(stat.name), view.text(stat.about), view.text(stat.symbol), view.image(stat.icon)
    )
