"""How a form says what it is. This is a stored format: see docs/sheets.md before changing it."""

import hashlib
import json
from collections.abc import Mapping

FORMAT = 1
KEY = "/Dicepress"
PICTURE_PREFIX = "/Picture:"


def digest(values: Mapping[str, str | bool]) -> str:
    """Stored at filling, and compared later to tell whether anyone has typed in the form."""
    filled = sorted((name, value) for name, value in values.items() if value)
    return hashlib.sha256(json.dumps(filled).encode()).hexdigest()[:32]
