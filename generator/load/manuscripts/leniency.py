"""A manuscript was written for somewhere else, so what paper cannot have is a warning, and the rest is printed."""

import base64
import binascii
import glob
import posixpath
from collections.abc import Iterator
from urllib.parse import unquote

from generator.load.files import inside
from generator.load.fonts import glyph_problems
from generator.load.images import check_image, drawing_problems
from generator.load.prose_checks import prose_nodes
from generator.messages import say
from generator.model.game import Game
from generator.model.prose import Excerpt, Node
from generator.model.validation import Validation
from generator.problems import InputError, Position, Problem, reworded, words_of

_STAND_IN = "□"
_PRINTABLE = (".png", ".jpg", ".jpeg", ".jfif", ".webp", ".gif", ".bmp", ".svg")
_MOST_LACKING = 0.05  # of all the letters; with more, the book could not be read


def picture_problems(game: Game, validation: Validation) -> Iterator[Problem]:
    """Also notes on each picture where its file is, or that it is missing."""
    for picture, source, at in prose_nodes(game, validation, "img"):
        if isinstance(source, Excerpt):
            try:
                yield from _find(game, picture, at)
            except InputError as error:
                picture.attrs["missing"] = ""
                for problem in error.problems:
                    message = say("{problem}, so it is not printed", problem=words_of(problem)[0])
                    yield reworded(problem, message=message, severity="warning")


def _find(game: Game, picture: Node, at: Position) -> Iterator[Problem]:
    written = picture.attrs["src"]
    if written.startswith("data:image/") and ";base64," in written:
        kind, _, data = written.partition(";base64,")
        try:
            decoded = base64.b64decode(data)
        except (binascii.Error, ValueError):
            decoded = b""
        check_image(decoded, "data.svg" if "svg" in kind and decoded else kind, at, for_page=True)
        return
    name = unquote(written.partition("?")[0].partition("#")[0])[:300].replace("\\", "/")
    if "://" not in name and not name.startswith(("//", "data:")):  # a site's own paths start from its root
        beside = posixpath.normpath(posixpath.join(posixpath.dirname(picture.attrs.get("file", "")), name))
        name = name.lstrip("/") if name.startswith("/") else beside
    if picture.attrs.get("written", "").startswith("![[") and not inside(game.folder, name, at).exists():
        alike = sorted(game.folder.rglob(glob.escape(posixpath.basename(name))))  # a wiki finds it by its name alone
        name = alike[0].relative_to(game.folder).as_posix() if alike else name
    path = inside(game.folder, name, at)
    if path.suffix.lower() not in _PRINTABLE:
        message = say("'{name}' is damaged, or is not a picture", name=name)
        raise at.refusal("damaged-picture", message, say("save it as JPEG, PNG or WebP"))
    check_image(path, name, at, for_page=True)
    picture.attrs["path"] = name
    game.pictures.add(name)
    yield from drawing_problems(path, name, at)


def letter_problems(game: Game, validation: Validation) -> Iterator[Problem]:
    """A few letters that no font has are printed as boxes, if they stand in Markdown files."""
    files = set(map(str, game.markdown))
    texts = [text for text in validation.printed if text.at.file in files]
    yield from glyph_problems((text for text in validation.printed if text.at.file not in files), game.fonts)
    problems = list(glyph_problems(texts, game.fonts))
    whole = "".join(texts) if problems else ""
    lacking = [letter for letter in set(whole) if any(glyph_problems([Excerpt.of([letter], texts[0].at)], game.fonts))]
    if sum(map(whole.count, lacking)) > max(20, _MOST_LACKING * len(whole)):
        yield from problems[:5]
        return
    game.unprintable.update(dict.fromkeys(map(ord, lacking), _STAND_IN))
    for problem in problems:
        message = say("{problem}, so a box stands in for it", problem=words_of(problem)[0])
        yield reworded(problem, message=message, severity="warning")
