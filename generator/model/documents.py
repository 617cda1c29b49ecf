"""The names of the documents. They stand apart so that `--help` can list them without loading the models."""

from typing import Literal, get_args

DocumentName = Literal[
    "rules-sheet",
    "rulebook",
    "table-card",
    "character-sheet",
    "booklet",
    "booklet-print",
    "folio",
    "player-cards",
    "talent-cards",
    "gm-sheet",
]
DOCUMENTS: tuple[str, ...] = get_args(DocumentName)
