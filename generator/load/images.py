"""Checking that pictures exist, are whole, and are not too large to decode."""

import warnings
from pathlib import Path

from generator import limits
from generator.load.files import read_bytes, similar_file
from generator.messages import say
from generator.pictures import open_picture
from generator.problems import Position

PHOTO_SUFFIXES = (".jpg", ".jpeg", ".jfif", ".png", ".webp", ".gif", ".bmp", ".heic", ".heif", ".avif", ".tif", ".tiff")


def check_image(source: Path | bytes, name: str, at: Position, *, for_page: bool = False) -> None:
    """A picture `for_page` may be SVG, and otherwise it is a portrait, which may be as a phone saved it."""
    if isinstance(source, Path) and not source.is_file():
        raise at.refusal("no-such-picture", say("there is no picture '{name}'", name=name), similar_file(source))
    data = read_bytes(source, limits.BINARY_FILE_BYTES) if isinstance(source, Path) else source
    if for_page and name.lower().endswith(".svg"):
        return
    from PIL import Image  # most runs have no picture, and need not pay for the import

    too_large = at.refusal(
        "limit-pixels",
        say("'{name}' is past the limit of {most} megapixels", name=name, most=limits.PIXELS // 10**6),
        say("scale it down"),
    )
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            image = open_picture(data, from_phone=not for_page)
            fits = image.width * image.height <= limits.PIXELS
            if fits:
                image.draft(None, (64, 64))
                image.load()
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError):
        raise at.refusal(
            "damaged-picture",
            say("'{name}' is damaged, or is not a picture", name=name),
            say("save it as JPEG, PNG or WebP"),
        ) from None
    if not fits:
        raise too_large
