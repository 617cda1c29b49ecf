"""Checking that pictures exist, are whole, and are not too large to decode."""

import re
import warnings
from collections.abc import Iterator
from pathlib import Path

from generator import limits, resources
from generator.faces import NO_FACES, FaceStyle
from generator.load.files import inside, read_bytes, similar_file
from generator.messages import say
from generator.model.source import where
from generator.pictures import open_picture
from generator.problems import Position, Problem, quoted, suggest

PHOTO_SUFFIXES = (".jpg", ".jpeg", ".jfif", ".png", ".webp", ".gif", ".bmp", ".heic", ".heif", ".avif", ".tif", ".tiff")


def drawing_problems(path: Path, name: str, at: Position) -> Iterator[Problem]:
    """Finds what an SVG holds that WeasyPrint leaves out without a word."""
    drawing = read_bytes(path, limits.BINARY_FILE_BYTES) if name.lower().endswith(".svg") else b""
    if re.search(rb"<(?:\w+:)?textPath\b", drawing):
        yield at.warning(
            "text-on-path",
            say("'{name}' has text on a path, which is not printed", name=name),
            say("turn that text into outlines in your drawing program, as with Path > Object to Path in Inkscape"),
        )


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


def own_faces(folder: Path, name: str) -> FaceStyle | None:
    """Finds the pictures of a game whose theme names a folder of faces."""
    at, styles = where(name), [*resources.face_styles(), NO_FACES]
    if name in styles:
        return None
    files = sorted(path for path in inside(folder, name, at).glob("[!.]*") if path.suffix.lower() in PHOTO_SUFFIXES)
    if not files:
        message = say(
            "{name} is neither a style of faces nor a folder with JPEG, PNG or WebP pictures", name=quoted(name)
        )
        raise at.refusal("unknown-faces", message, suggest(name, styles))
    return FaceStyle.of_pictures(files[0].parent, [inside(files[0].parent, path.name, at).name for path in files])
