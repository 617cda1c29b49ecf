"""Draw docs/handouts.png from real output."""

import io
import tempfile
from pathlib import Path

from PIL import Image, ImageOps

import generator
from generator.pdf.raster import png_page

HEIGHT, GAP = 620, 18


def page(path: Path, height: int) -> Image.Image:
    picture = Image.open(io.BytesIO(png_page(path.read_bytes(), 0, 200)))
    return ImageOps.contain(picture, (height * 2, height), Image.Resampling.LANCZOS)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as out:
        pages = [
            page(generator.build("two-bytes", only=["rules-sheet"], lang="en", out=out)[0], HEIGHT),
            page(generator.build("two-bytes", only=["booklet"], lang="ru", out=out)[0], HEIGHT),
            page(generator.fill("schein-truegt", lang="ru", out=out)[0], HEIGHT),
        ]
        cards = [
            generator.build(game, only=["table-card"], lang="en", out=out)[0] for game in ("schein-truegt", "two-bytes")
        ]
        stacked = [page(card, (HEIGHT - GAP) // 2) for card in cards]
    width = sum(one.width + GAP for one in (*pages, stacked[0])) + GAP
    sheet, left = Image.new("RGB", (width, HEIGHT + 2 * GAP), "#d9d6d0"), GAP
    for one in pages:
        sheet.paste(one, (left, GAP))
        left += one.width + GAP
    for row, card in enumerate(stacked):
        sheet.paste(card, (left, GAP + row * (card.height + GAP)))
    sheet.save(Path(__file__).parent.parent / "docs/handouts.png", optimize=True)
