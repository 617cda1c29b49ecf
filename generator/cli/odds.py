"""Exact chances in the terminal."""

from collections.abc import Iterator
from fractions import Fraction

from rich import table as layout
from rich.bar import Bar
from rich.console import Console
from rich.text import Text

from generator.model.compass import CELLS, CompassTable
from generator.model.game import Game
from generator.model.tables import Table, chance

Line = tuple[str, Fraction]
Chart = tuple[str, list[Line]]


def _charts(game: Game, language: str) -> Iterator[Chart]:
    labels = game.vocabulary(language).labels
    for roll in game.settings.rolls:
        for odds in roll.odds:
            pool = odds.pool
            dice = f"{pool.dice}{pool.modifier:+}" if pool.modifier else pool.dice
            dice = dice if pool.keep == "all" else f"{dice}, keep {pool.keep}"
            title = f"{roll.title(language)}: {pool.label(language)} ({dice})"
            if roll.mean:
                title += f"; {roll.mean.title(language)} {float(roll.mean.subtract_from - odds.mean_highest):.2f}"
            yield title, [(outcome.name(language), odds.chances[outcome.id]) for outcome in roll.outcomes]
    for table in game.tables:
        if isinstance(table, CompassTable):
            for count, label in enumerate((labels["one_die"], labels["two_dice"]), 1):
                lines = [(labels[cell], table.compass.chance(cell, count)) for cell in CELLS]
                yield f"{table.title(language)}: {label}", lines
        else:
            yield from _table_charts(table, language)


def _table_charts(table: Table, language: str) -> Iterator[Chart]:
    if table.dice:
        results = ("" if table.across else row.cells[0](language).replace("*", "") for row in table.rows)
        names = (
            f"{', '.join(map(str, spans))}  {text}" for spans, text in zip(table.row_spans(), results, strict=True)
        )
        yield f"{table.title(language)} ({table.dice})", list(zip(names, table.chances(), strict=True))
    if table.across:
        lines = [(", ".join(map(str, spans)), chance(table.across, spans)) for spans in table.column_spans()]
        yield f"{table.title(language)} ({table.across} →)", lines


def show_odds(game: Game, language: str) -> None:
    console, charts = Console(), list(_charts(game, language))
    if not charts:
        console.print("This game declares no dice. Add 'rolls' to game.yaml, or 'dice' to a table.")
    for title, lines in charts:
        grid = layout.Table.grid(padding=(0, 2), pad_edge=True)
        grid.add_column(width=30)
        grid.add_column(justify="right", min_width=11, overflow="fold")
        grid.add_column(justify="right", width=6)
        for name, odds in lines:
            grid.add_row(Text(name), str(odds), f"{float(odds) + 1e-12:.1%}", Bar(1, 0, float(odds), width=22))
        console.print(Text(title, "bold"), grid, "", sep="\n")
