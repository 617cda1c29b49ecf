"""Draw the two dice fonts in fonts/dice/. As glyphs, dice scale with the text, take its colour and stay searchable."""

import math
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

FOLDER = Path(__file__).parent.parent / "fonts" / "dice"
FAMILIES = {"Dicepress Dice": False, "Dicepress Dice Solid": True}
CENTRE_X, CENTRE_Y, HALF_SIDE, STROKE, PIP_STEP = 550, 330, 490, 62, 238
CORNERS = [(-1, -1), (-1, 1), (1, 1), (1, -1)]
PIPS = [[(0, 0)], CORNERS[::2], [*CORNERS[::2], (0, 0)], CORNERS, [*CORNERS, (0, 0)], [*CORNERS, (-1, 0), (1, 0)]]


def rounded_square(pen: TTGlyphPen, x: int, y: int, half: int, radius: int, *, hole: bool) -> None:
    """With the radius equal to half the side, this is a circle."""
    straight, reach = half - radius, radius / math.cos(math.pi / 8)
    points = []
    for quarter, (right, up) in enumerate([(1, 1), (-1, 1), (-1, -1), (1, -1)]):
        for step in range(5):
            angle, distance = (quarter * 4 + step) * math.pi / 8, reach if step % 2 else radius
            at_x, at_y = right * straight + distance * math.cos(angle), up * straight + distance * math.sin(angle)
            points.append((round(x + at_x), round(y + at_y)))
    if not hole:
        points.reverse()
    pen.moveTo(points[0])
    for start in range(0, len(points), 5):
        if start:
            pen.lineTo(points[start])
        pen.qCurveTo(points[start + 1], points[start + 2])
        pen.qCurveTo(points[start + 3], points[start + 4])
    pen.closePath()


def face(pips: list[tuple[int, int]], *, solid: bool) -> object:
    pen = TTGlyphPen(None)
    rounded_square(pen, CENTRE_X, CENTRE_Y, HALF_SIDE, 180, hole=False)
    if not solid:
        rounded_square(pen, CENTRE_X, CENTRE_Y, HALF_SIDE - STROKE, 180 - STROKE, hole=True)
    radius = 125 if len(pips) == 1 else 92
    for right, up in pips:
        rounded_square(pen, CENTRE_X + right * PIP_STEP, CENTRE_Y + up * PIP_STEP, radius, radius, hole=solid)
    return pen.glyph()


def make(family: str, folder: Path) -> Path:
    faces = {f"die{len(pips)}": face(pips, solid=FAMILIES[family]) for pips in PIPS}
    # Pango keeps a space in the font of the letter before it, so the font needs one.
    glyphs = {".notdef": TTGlyphPen(None).glyph(), "space": TTGlyphPen(None).glyph(), **faces}
    font = FontBuilder(1000, isTTF=True)
    font.updateHead(created=0x7C25B080, modified=0x7C25B080)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap({0x20: "space", 0xA0: "space"} | dict(enumerate(faces, ord("⚀"))))
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics(dict.fromkeys(glyphs, (2 * CENTRE_X, CENTRE_X - HALF_SIDE)) | {"space": (220, 0)})
    font.setupHorizontalHeader(ascent=850, descent=-200)
    font.setupNameTable({"familyName": family, "styleName": "Regular", "psName": family.replace(" ", "")})
    font.setupOS2(sTypoAscender=850, sTypoDescender=-200, usWinAscent=850, usWinDescent=200, fsType=0)
    font.setupPost()
    path = folder / f"{family.replace(' ', '')}.ttf"
    font.save(path)
    return path


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for name in FAMILIES:
        print(make(name, FOLDER))
