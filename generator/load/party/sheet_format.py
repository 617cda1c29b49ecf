"""The stored format of filled sheets: what they say about their game, and how cut texts join up again."""

import re
from collections.abc import Mapping
from typing import Any

from generator import resources
from generator.model.game import Game

CONTINUES = "→"
GM_PARENT = "gm"  # in a kit, how the names of the GM sheet's fields start
_CONTINUATION = re.compile(r"more:([0-9]{1,6}):(.+)")


def sheet_description(game: Game, language: str, document: str) -> dict[str, Any]:
    """Holds enough of the game to read the sheet where the game's folder is not at hand."""
    settings = game.sources["game"]
    sheet = {key: value for key, value in game.sources["character"].items() if key != "sheet"}
    return {
        "game": game.id,
        "shipped": game.folder.resolve().parent == resources.CONTENT,
        "language": language,
        "document": document,
        "files": {
            "game": {key: settings[key] for key in ("format", "title", "languages")},
            "character": sheet,
            "talents": game.sources.get("talents", []),
        },
    }


def continuation_name(name: str, number: int) -> str:
    return f"more:{number}:{name}" if number else name


def rejoined(values: Mapping[str, str | bool]) -> dict[str, str | bool]:
    matches = {name: _CONTINUATION.fullmatch(name) for name in values}
    whole = {name: values[name] for name, match in matches.items() if not match}
    for match in sorted(filter(None, matches.values()), key=lambda match: int(match[1])):
        head, tail = str(whole.get(match[2], "")), str(values[match[0]])
        # Without the arrow, a player has rewritten the first part, and the cut no longer falls inside a word.
        whole[match[2]] = (head.removesuffix(CONTINUES) if head.endswith(CONTINUES) else f"{head} ") + tail
    return whole
