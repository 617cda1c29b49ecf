"""Which game a filled sheet belongs to, when nobody has said."""

from pathlib import Path
from typing import TYPE_CHECKING

from generator import resources
from generator.load.games import assemble, load_game
from generator.load.party.filled_sheets import suits
from generator.messages import say
from generator.model.game import Game
from generator.model.source import located
from generator.model.validation import Validation
from generator.problems import Position

if TYPE_CHECKING:
    from generator.pdf.saved_form import SavedForm


def game_of(form: "SavedForm", at: Position) -> Game:
    made_for = form.about.get("game")
    if form.about.get("shipped") and made_for in resources.shipped_games():
        return load_game(resources.CONTENT / made_for, [])
    if isinstance(files := form.about.get("files"), dict):
        sources = {name: located(files.get(name), at) for name in ("game", "character", "talents")}
        game = assemble(str(made_for), Path(at.file).parent, sources, Validation())
        game.faces = []  # its own fonts are not here, so there is no telling which letters it can print
        if game.sheet:
            return game
    # Some viewers rewrite the file and drop the marker, but the fields' names stay.
    shipped = (load_game(resources.CONTENT / name, []) for name in resources.shipped_games())
    if found := next((game for game in shipped if suits(game, form)), None):
        return found
    remedy = say("if dicepress made it, name its game with --game FOLDER")
    raise at.refusal("foreign-pdf", say("this PDF is foreign: its fields belong to no known game"), remedy)
