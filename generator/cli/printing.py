"""Commands that write PDFs."""

from pathlib import Path

import click

from generator import limits
from generator.cli import console
from generator.model.documents import DOCUMENTS
from generator.options import Options

_PLAYERS = click.IntRange(1, limits.PLAYERS)


@click.command()
@click.argument("games", nargs=-1, metavar="[GAME]...")
@click.option("--only", multiple=True, type=click.Choice(DOCUMENTS), metavar="DOC", help=f"{', '.join(DOCUMENTS)}.")
@console.out_option
@click.option("--lang", "languages", multiple=True, metavar="CODE", help="By default, all of the game's languages.")
@console.paper_options
@click.option("--bleed", is_flag=True, help="Add 3 mm of bleed and crop marks, for a print shop.")
@click.option("--png", is_flag=True, help="Also write each page as an image.")
@click.option("--players", type=_PLAYERS, default=Options.cards, show_default=True, help="How many player cards.")
@click.option("--force", is_flag=True, help="Rebuild everything, even sheets that somebody has typed into.")
def build(
    games: tuple[str, ...],
    only: tuple[str, ...],
    out: Path,
    languages: tuple[str, ...],
    paper: str,
    ink_saver: bool,
    bleed: bool,
    png: bool,
    players: int,
    force: bool,
) -> None:
    """Write a game's handouts.

    With no GAME, it builds the game in this folder, or else all the shipped ones.
    """
    from generator.press.build import build_games

    names, options = console.games_here(games), Options(paper, ink_saver, bleed, players)
    with console.progress("Building") as progress:
        report = build_games(
            names, out, options, languages=languages, only=only, png=png, force=force, parallel=True, progress=progress
        )
    console.show(report)


@click.command()
@click.argument("game")
@click.argument("files", nargs=-1, type=console.FILE, metavar="[FILE]...")
@click.option("--flat", is_flag=True, help="A copy for printing, with no fields.")
@console.out_option
@console.language_option
@console.paper_options
@console.force_option
def fill(
    game: str,
    files: tuple[Path, ...],
    flat: bool,
    out: Path,
    language: str | None,
    paper: str,
    ink_saver: bool,
    force: bool,
) -> None:
    """Write a pre-filled sheet for each character.

    A FILE is YAML, CSV, xlsx or a filled PDF. With none, it fills the game's ready characters.
    """
    from generator.press.fill import fill_sheets

    with console.progress("Filling") as progress:
        report = fill_sheets(
            game, files, out, Options(paper, ink_saver), language=language, flat=flat, force=force, progress=progress
        )
    console.show(report)


@click.command()
@click.argument("game")
@click.argument("files", nargs=-1, type=console.FILE, metavar="[FILE]...")
@click.option("--players", type=_PLAYERS, help="By default, as many as the characters given, or else 4.")
@console.seed_option
@console.out_option
@console.language_option
@console.paper_options
@console.force_option
def kit(
    game: str,
    files: tuple[Path, ...],
    players: int | None,
    seed: str | None,
    out: Path,
    language: str | None,
    paper: str,
    ink_saver: bool,
    force: bool,
) -> None:
    """Write one PDF with all that an evening needs.

    It takes the characters in the FILEs, then the game's ready ones, then generates more.
    """
    from generator.press.kit import make_kit

    options = Options(paper, ink_saver)
    with console.progress("Making the kit"):
        report = make_kit(game, files, out, options, language=language, players=players, seed=seed, force=force)
    console.show(report)


COMMANDS = (build, fill, kit)
