"""Font files, and whether they have every letter that a game prints."""

import contextlib
import json
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path

from generator import limits, resources
from generator.letters import INVISIBLE
from generator.load.files import inside, read_bytes
from generator.messages import say
from generator.model.game import FontFile, Game
from generator.model.prose import Excerpt
from generator.model.source import Scalar, where
from generator.model.spans import runs_of
from generator.model.validation import Validation
from generator.problems import InputError, Position, Problem
from generator.variable_fonts import weight_range

FONT_INDEX = resources.FONTS / "index.json"
_NEED_NO_GLYPH = set("\n\t" + INVISIBLE)
_ON_DEMAND = (resources.FONTS / "looks", resources.FONTS / "spare")
_SERIF, _SIGNS = "Noto Serif", ("Noto Emoji", "Noto Sans Symbols 2")
_STAND_INS = {"text": [_SERIF], "display": [_SERIF], "narrow": ["Cuprum", _SERIF]}
_FOREIGN_SHARE = 0.01  # of all letters; past it, borrowed ones would speckle every line


@cache
def bundled_fonts() -> tuple[FontFile, ...]:
    return tuple(
        FontFile(family, weight, italic, resources.FONTS / name, tuple(map(tuple, letters)))
        for name, family, weight, italic, letters in json.loads(FONT_INDEX.read_bytes())
    )


def choose_fonts(game: Game, validation: Validation) -> None:
    """Gives the game its own fonts, and the bundled ones that its theme names or its texts need."""
    own, chosen = own_fonts(game.folder, validation.problems), game.settings.theme.fonts
    counts = Counter("".join(validation.printed))
    letters = {sign for sign in counts if unicodedata.category(sign)[0] in "LM"} - _NEED_NO_GLYPH
    foreign = _lacking(letters, own + _family("PT Serif"))
    foreign -= _lacking(foreign, _family(_SERIF))
    if sum(map(counts.__getitem__, foreign)) > _FOREIGN_SHARE * sum(map(counts.__getitem__, letters)):
        for role in _STAND_INS.keys() - chosen.model_fields_set:
            setattr(chosen, role, min(_STAND_INS[role], key=lambda name: len(_lacking(foreign, _family(name)))))
    families = [chosen.text, chosen.narrow, chosen.display]
    if any(_lacking(foreign, _family(name)) for name in (chosen.text, chosen.display)):
        families.append(_SERIF)
    if any("```" in text or (isinstance(text, Excerpt) and any(text.root.walk("pre"))) for text in validation.printed):
        families.append("DejaVu Sans Mono")
    game.fonts = own + fonts_for(game.folder, families)
    add_spare_fonts(game, counts)
    validation.problems += _emphasis_problems(chosen.text, game.fonts)


def add_spare_fonts(game: Game, letters: Iterable[str]) -> None:
    missing = _lacking(set(letters) - _NEED_NO_GLYPH, game.fonts)
    for name in (*_SIGNS, _SERIF) if missing else ():
        if (still_missing := _lacking(missing, _family(name))) != missing:
            game.fonts += _family(name)
            missing = still_missing


def _family(name: str) -> list[FontFile]:
    return [font for font in bundled_fonts() if font.family == name]


def _lacking(letters: Iterable[str], fonts: Sequence[FontFile]) -> set[str]:
    upright = [font for font in fonts if not font.italic]
    return {letter for letter in letters if not any(font.has(letter) for font in upright)}


def _emphasis_problems(family: str, fonts: Sequence[FontFile]) -> Iterator[Problem]:
    """WeasyPrint neither thickens nor slants a font."""
    fonts = [font for font in fonts if font.family == family]
    if fonts and not any(font.nearest_weight(700) >= 600 and not font.italic for font in fonts):
        yield where(family).warning(
            "no-emphasis",
            say("'{name}' has no bold, so **bold** words look like the rest", name=family),
            say("put its bold file in the game's fonts/ folder, or choose another font for text"),
        )
    if fonts and not any(font.italic for font in fonts):
        yield where(family).warning(
            "no-emphasis",
            say("'{name}' has no italic, so *italic* words look like the rest", name=family),
            say("put its italic file in the game's fonts/ folder, or choose another font for text"),
        )


def fonts_for(folder: Path, families: Iterable[str]) -> list[FontFile]:
    """Gives the bundled fonts, less the looks' and the spare ones that are not named: each one slows every build."""
    named = " ".join(families).encode()
    for path in (folder / "templates").glob("*"):
        with contextlib.suppress(InputError):
            named += read_bytes(inside(folder, path.relative_to(folder), Position("")), limits.TEXT_FILE_BYTES)
    return [font for font in bundled_fonts() if font.family.encode() in named or font.path.parents[1] not in _ON_DEMAND]


def own_fonts(folder: Path, problems: list[Problem]) -> list[FontFile]:
    fonts = []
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
            fonts.append(describe_font(path))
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
    return fonts


def describe_font(path: Path) -> FontFile:
    from fontTools.ttLib import TTFont  # slow to import, and most games bring no font

    with path.open("rb") as file:
        font = TTFont(file, lazy=True)
        style = font["OS/2"]
        family = re.sub(r"[^\w .+-]", "", font["name"].getBestFamilyName())
        weights = weight_range(font)
        weight = min(weights[1], max(weights[0], 400)) if weights else style.usWeightClass
        return FontFile(family, weight, bool(style.fsSelection & 1), path, tuple(runs_of(font.getBestCmap())), weights)


def glyph_problems(texts: Iterable[Scalar], fonts: list[FontFile]) -> Iterator[Problem]:
    texts = list(texts)
    lacking = _lacking(set().union(*texts) - _NEED_NO_GLYPH, fonts)
    for text in texts:
        for letter in sorted(lacking.intersection(text), key=text.index)[:5]:
            name = unicodedata.name(letter, "unnamed").lower()
            yield text.at.of(letter).error(
                "no-glyph",
                say("no font has {letter}", letter=f"'{letter}' (U+{ord(letter):04X}, {name})"),
                say("replace it, or put a .ttf or .otf font that has it in the game's fonts/ folder"),
            )
