"""What commands share: options, and how results and problems are shown."""

import contextlib
import errno
import sys
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from generator.options import PAPERS
from generator.problems import InputError, Position, Problem, has_errors

if TYPE_CHECKING:
    from generator.press.output import Report, Written

FILE = click.Path(path_type=Path, readable=False)
out_option = click.option(
    "--out", type=FILE, default="output", show_default=True, metavar="DIR", help="Where to write."
)
language_option = click.option("--lang", "language", metavar="CODE", help="By default, the game's first language.")
force_option = click.option("--force", is_flag=True, help="Overwrite sheets that somebody has typed into.")
seed_option = click.option("--seed", metavar="S", help="The same seed gives the same characters.")


def paper_options(command: Callable[..., None]) -> Callable[..., None]:
    papers = click.Choice(list(PAPERS), case_sensitive=False)
    command = click.option("--ink-saver", is_flag=True, help="No fills and no colour.")(command)
    return click.option("--paper", type=papers, default="a4", show_default=True, help="The paper size.")(command)


class Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except InputError as error:
            end_with(error.problems)
        except OSError as error:
            if error.errno == errno.EPIPE:
                raise
            at = Position(str(error.filename or "dicepress"))
            end_with([at.error(error.strerror or str(error), "check the name, its permissions and the free space")])
        except KeyboardInterrupt:
            click.echo("\nStopped. No file was left half-written.", err=True)
            sys.exit(130)


def end_with(problems: Iterable[Problem]) -> None:
    """Shows them, and exits with 1 if any is an error."""
    distinct = list(dict.fromkeys(problems))
    for problem in distinct:
        click.echo(str(problem), err=True)
    if has_errors(distinct):
        sys.exit(1)


def _described(written: "Written") -> str:
    facts = [f"{written.pages} page{'s' * (written.pages > 1)}"] * bool(written.pages)
    facts += [f"{written.type_size:g} pt"] if written.type_size else []
    facts += ["unchanged"] * written.unchanged
    details = "; ".join(filter(None, [", ".join(facts), written.note]))
    return f"{written.path}: {details}" if details else str(written.path)


def show(report: "Report", *, err: bool = False) -> None:
    for written in report.written:
        click.echo(_described(written), err=err)
    end_with(report.problems)


@contextlib.contextmanager
def progress(label: str) -> Iterator[Callable[[int, int], None] | None]:
    """On a terminal only. It draws when told to: a refreshing thread would not be safe to fork beside."""
    if not sys.stderr.isatty():
        yield None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, auto_refresh=False) as bar:
        task = bar.add_task(label, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total, refresh=True)


def games_here(names: Iterable[str]) -> list[str | Path]:
    """Those named, or else the game in this folder, or else the shipped ones."""
    from generator import resources

    shipped: list[str | Path] = [resources.CONTENT / name for name in resources.shipped_games()]
    return [*names] or (["."] if Path("game.yaml").exists() else shipped)
