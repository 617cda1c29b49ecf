"""How wide words will be, for choosing an arrangement before anything is laid out."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from generator.model.game import Face

MM_PER_PT = 25.4 / 72
_UNKNOWN_EM = 0.8  # a letter that another font will supply


def width_of(text: str, faces: Sequence[Face], family: str, size: float, *, bold: bool) -> float:
    """In millimetres, without kerning."""
    upright = [face for face in faces if face.family == family and not face.italic]
    face = min(upright, key=lambda face: abs(face.weight - (700 if bold else 400)), default=None)
    advances = _advances(face.path, face.path.stat().st_mtime_ns) if face else {}
    return sum(advances.get(letter, _UNKNOWN_EM) for letter in text.replace("\xad", "")) * size * MM_PER_PT


@lru_cache(maxsize=16)
def _advances(path: Path, _changed: int) -> dict[str, float]:
    from fontTools.ttLib import TTFont  # slow to import, and `check` measures nothing

    with path.open("rb") as file:
        font = TTFont(file, lazy=True)
        metrics, em = font["hmtx"].metrics, font["head"].unitsPerEm
        return {chr(code): metrics[name][0] / em for code, name in font.getBestCmap().items()}
