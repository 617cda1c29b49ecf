"""A die in outline. Its number stays text, and templates/base/dice.css draws the shape behind it."""

from markupsafe import Markup

from generator.model.dice import SHAPES

_FATE_FACES = {1: "+", 0: "\xa0", -1: "−", None: "±"}


def shaped(die: str, face: int | None = None) -> Markup:
    """`die` is such as d8. With no face, it shows its number of sides. One that has no shape is only named."""
    if die not in SHAPES:
        return Markup.escape(die)
    shown = _FATE_FACES[face] if die == "dF" else die[1:] if face is None else face
    return Markup('<span class="die {}">{}</span>').format(die, shown)
