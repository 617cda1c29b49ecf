"""DiceBear without its check of a style against a schema, which takes a second, and is of no use for its own styles."""

from typing import Any

from dicebear import Avatar, Style


class _Trusted(Style):
    def __init__(self, definition: dict[str, Any]) -> None:
        self._data = definition
        self._meta = self._canvas = self._components = self._colors = None


def avatar(definition: dict[str, Any], options: dict[str, Any]) -> str:
    """Gives it as SVG."""
    return str(Avatar(_Trusted(definition), {"seed": "", **options}).to_string())
