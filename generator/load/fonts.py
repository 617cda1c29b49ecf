"""Font files, and whether they have every letter that a game prints."""

import contextlib
import json
import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from generator import limits, resources
from generator.letters import INVISIBLE
from generator.load.files import inside, read_bytes
from generator.messages import say
from generator.model.game import Face
from generator.model.source import Scalar
from generator.model.spans import runs_of
from generator.problems import InputError, Position, Problem
from generator.variable_fonts import weight_range

FONT_INDEX = resources.FONTS / "index.json"
_NEED_NO_GLYPH = set("\n\t" + INVISIBLE)


@cache
def bundled_faces() -> tuple[Face, ...]:
    return tuple(
        Face(family, weight, italic, resources.FONTS / name, tuple(map(tuple, letters)))
        for name, family, weight, italic, letters in json.loads(FONT_INDEX.read_bytes())
    )


def faces_for(folder: Path, families: Iterable[str]) -> list[Face]:
    """Gives the bundled faces, less those of the looks that the game does not name: each one slows every build."""
    named = " ".join(families).encode()
    for path in (folder / "templates").glob("*"):
        with contextlib.suppress(InputError):
            named += read_bytes(inside(folder, path.relative_to(folder), Position("")), limits.TEXT_FILE_BYTES)
    looks = resources.FONTS / "looks"
    return [face for face in bundled_faces() if face.family.encode() in named or not face.path.is_relative_to(looks)]


def own_faces(folder: Path, problems: list[Problem]) -> list[Face]:
    faces = []
    for path in sorted((folder / "fonts").rglob("*")):
        at = Position(str(path))
        if path.suffix.lower() in (".woff", ".woff2", ".ttc"):
            problems.append(
                at.warning("font-format", say("this kind of font file is not used"), say("use a .ttf or .otf file"))
            )
        if path.suffix.lower() not in (".ttf", ".otf") or path.name.startswith("."):
            continue
        try:
            if inside(folder, path.relative_to(folder), at).stat().st_size > limits.BINARY_FILE_BYTES:
                limit = limits.BINARY_FILE_BYTES // limits.MB
                raise at.refusal(
                    "limit-file-size",
                    say("the font is past the size limit of {most} MB", most=limit),
                    say("use a smaller one"),
                )
            faces.append(describe_font(path))
        except InputError as error:
            problems += error.problems
        except Exception:  # fontTools raises anything on a damaged file
            problems.append(
                at.error(
                    "damaged-font",
                    say("this is not a font that can be read"),
                    say("replace it with a whole .ttf or .otf"),
                )
            )
    return faces


def describe_font(path: Path) -> Face:
    from fontTools.ttLib import TTFont  # slow to import, and most games bring no font

    with path.open("rb") as file:
        font = TTFont(file, lazy=True)
        style = font["OS/2"]
        family = re.sub(r"[^\w .+-]", "", font["name"].getBestFamilyName())
        weights = weight_range(font)
        weight = min(weights[1], max(weights[0], 400)) if weights else style.usWeightClass
        return Face(family, weight, bool(style.fsSelection & 1), path, tuple(runs_of(font.getBestCmap())), weights)


def glyph_problems(texts: Iterable[Scalar], faces: list[Face]) -> Iterator[Problem]:
    texts = list(texts)
    upright = [face for face in faces if not face.italic]
    used = set().union(*texts) - _NEED_NO_GLYPH
    lacking = {letter for letter in used if not any(face.has(letter) for face in upright)}
    for text in texts:
        for letter in sorted(lacking.intersection(text), key=text.index)[:5]:
            name = unicodedata.name(letter, "unnamed").lower()
            yield text.at.of(letter).error(
                "no-glyph",
                say("no font has {letter}", letter=f"'{letter}' (U+{ord(letter):04X}, {name})"),
                say("replace it, or put a .ttf or .otf font that has it in the game's fonts/ folder"),
            )
