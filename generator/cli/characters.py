"""Commands that check, make and read characters."""

import json
import sys
from dataclasses import asdict
from pathlib import Path

import click

from generator import limits
from generator.cli import console
from generator.problems import Problem, has_errors


@click.command()
@click.argument("game", required=False)
@click.argument("files", nargs=-1, type=console.FILE, metavar="[FILE]...")
@click.option("--json", "as_json", is_flag=True, help="Print the problems as a JSON list.")
def check(game: str | None, files: tuple[Path, ...], as_json: bool) -> None:
    """Validate a game, or characters against it.

    With no GAME, it checks the game in this folder, or else all the shipped ones.
    """
    from generator.press.party import check_files

    if game and Path(game).is_file() and Path(game).name != "game.yaml":
        if not Path("game.yaml").exists():
            raise click.UsageError(f"name the game first, as in: dicepress check GAME {game}")
        game, files = ".", (Path(game), *files)
    problems: list[Problem] = []
    for name in console.games_here([game] if game else []):
        found = check_files(name, files)
        if not has_errors(found) and not as_json:
            click.echo(f"{', '.join(map(str, files)) or Path(name).resolve().name}: no errors")
        problems += found
    if as_json:
        click.echo(json.dumps(list(map(asdict, problems)), ensure_ascii=False, indent=2))
        sys.exit(int(has_errors(problems)))
    console.end_with(problems)


@click.command()
@click.argument("game")
@click.option("-n", "count", type=click.IntRange(1, limits.CHARACTERS), default=1, show_default=True, help="How many.")
@console.seed_option
@click.option("--npc", is_flag=True, help="Make non-player characters.")
@console.language_option
def pregen(game: str, count: int, seed: str | None, npc: bool, language: str | None) -> None:
    """Print legal characters as YAML."""
    from generator.load.characters import as_yaml
    from generator.load.games import load_game
    from generator.press.build import language_of
    from generator.press.casting import generate, new_seed

    warnings: list[Problem] = []
    loaded, used = load_game(game, warnings), seed or new_seed()
    party, _ = generate(loaded, language_of(loaded, language), used, count, "npc" if npc else "starting")
    click.echo(as_yaml(party), nl=False)
    if not seed:
        click.echo(f"For the same characters again, add --seed {used}", err=True)
    console.end_with(warnings)


@click.command()
@click.argument("files", nargs=-1, required=True, type=console.FILE, metavar="FILE.pdf...")
@click.option("--game", metavar="GAME", help="Check against this game, not the one that the sheet names.")
@click.option("--out", type=console.FILE, default="output", show_default=True, metavar="DIR", help="For portraits.")
def read(files: tuple[Path, ...], game: str | None, out: Path) -> None:
    """Print filled sheets as YAML.

    A sheet that breaks the rules is still printed whole, with its problems on standard error.
    """
    from generator.load.characters import as_yaml
    from generator.press.filled_sheets import read_back

    characters, report = read_back(files, game, out)
    click.echo(as_yaml(characters), nl=False)
    console.show(report, err=True)


@click.command()
@click.argument("game")
@click.argument("file", type=console.FILE, default="party.xlsx")
@console.language_option
@click.option("--force", is_flag=True, help="Overwrite FILE.")
def spreadsheet(game: str, file: Path, language: str | None, force: bool) -> None:
    """Write a spreadsheet to type a party into.

    FILE ends in .xlsx or .csv, and is party.xlsx by default.
    """
    from generator.press.scaffold import starter_spreadsheet

    console.show(starter_spreadsheet(game, file, language, force))


COMMANDS = (check, pregen, read, spreadsheet)
