"""What loading and forms must agree on about letters, or a value would change on its way through a sheet."""

import re
import unicodedata

INVISIBLE = "\xad\u200b\u200c\u200d\u2060\ufe0e\ufe0f"  # these need no glyph, and are not drawn


def evened(text: str) -> str:
    """With plain line ends and composed letters."""
    return unicodedata.normalize("NFC", re.sub(r"\r\n?|[\x85\u2028\u2029]", "\n", text))
