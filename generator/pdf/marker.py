"""How a form says what it is. This is a stored format: see docs/stored-pdfs.md before changing it."""

import hashlib
import json
from collections.abc import Mapping

FORMAT = 1
KEY = "/Dicepress"  # in the catalogue, and in each page, which keeps it when files are joined
PICTURE_PREFIX = "/Picture:"
FACE = "/Face"  # in a picture that is a drawn face: its value


def digest(values: Mapping[str, str | bool]) -> str:
    """Stored at filling, and compared later to tell whether anyone has typed in the form."""
    filled = sorted((name, value) for name, value in values.items() if value)
    return hashlib.sha256(json.dumps(filled).encode()).hexdigest()[:32]


def drawing_digest(content: bytes) -> str:
    """Stored with a page, and compared later to tell whether anyone has drawn on it."""
    return hashlib.sha256(content.translate(None, b" \t\r\n")).hexdigest()[:32]
