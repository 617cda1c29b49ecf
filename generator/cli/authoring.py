"""Commands for people who write games."""

from pathlib import Path

import click

from generator import resources
from generator.cli import console
from generator.options import Options
from generator.problems import Problem

SCHEMA_KINDS = ("game", "rules", "tables", "talents", "character", "pregen", "characters")


@click.command()
@click.argument("folder", type=console.FILE, metavar="DIR")
@click.option("--from", "source", metavar="GAME", help="Copy this game, for house rules.")
def new(folder: Path, source: str | None) -> None:
    """Start a game of your own in DIR."""
    from generator.press.scaffold import new_game

    console.show(new_game(folder, source))
    name = f'"{folder}"' if " " in str(folder) else folder
    click.echo(f"\nNext, run 'dicepress preview {name}' and edit the files, or 'dicepress build {name}'.")


@click.command()
@click.argument("game", default=".")
@click.option("--port", type=click.IntRange(0, 65535), help="By default 8642, or any free one if that is taken.")
@console.language_option
@console.paper_options
def preview(game: str, port: int | None, language: str | None, paper: str, ink_saver: bool) -> None:
    """Show the pages in a browser, and redraw them on every save."""
    from generator.preview.server import serve

    serve(game, port, language, Options(paper, ink_saver), lambda url: click.echo(f"Open {url} (Ctrl-C stops it)"))


@click.command()
@click.argument("game", default=".")
@console.language_option
def odds(game: str, language: str | None) -> None:
    """Show the exact chances of a game's rolls and tables."""
    from generator.cli.odds import show_odds
    from generator.load.games import load_game
    from generator.press.build import language_of

    warnings: list[Problem] = []
    loaded = load_game(game, warnings)
    show_odds(loaded, language_of(loaded, language))
    console.end_with(warnings)


@click.command()
@click.argument("kind", type=click.Choice(SCHEMA_KINDS), default="game")
@click.option("--game", default=".", metavar="GAME", help="For 'characters': whose character files to describe.")
def schema(kind: str, game: str) -> None:
    """Print the JSON Schema of one kind of file, for editors."""
    from generator.load.games import load_game
    from generator.press.scaffold import schema_text

    click.echo(schema_text(load_game(game, []) if kind == "characters" else None, kind), nl=False)


@click.command("list")
def list_games() -> None:
    """List the shipped games."""
    from generator.load.games import load_game

    for name in resources.shipped_games():
        game = load_game(resources.CONTENT / name, [])
        titles = " / ".join(dict.fromkeys(game.settings.title(code) for code in game.languages))
        click.echo(f"{name}: {titles} ({', '.join(game.languages)})\n  {', '.join(game.documents)}")


COMMANDS = (new, preview, odds, schema, list_games)
