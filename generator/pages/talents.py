"""A talent as lists and cards show it."""

from generator.layout.plans import Context
from generator.messages import say
from generator.model.rules import Talent
from generator.pages.contexts import Tag
from generator.pages.view import View


class DrawnTalent(Context):
    name: str
    effect: str
    marked: bool
    place: Tag
    catalogue: str = ""  # its title, where a game has several


def draw_talent(view: View, talent: Talent, catalogue: str = "") -> DrawnTalent:
    place = view.place(say("talent '{name}'", name=talent.id), talent.at())
    return DrawnTalent(view.text(talent.name), view.text(talent.effect), view.marks(talent.extra), place, catalogue)
