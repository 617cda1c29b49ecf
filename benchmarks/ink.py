"""Ink coverage with and without --ink-saver."""

import statistics
from pathlib import Path

from pypdf import PdfReader

from benchmarks.timing import dicepress, heading, row
from tests.support import draw, ink


def coverage(folder: str, document: str) -> float:
    paths = Path(folder).glob(f"*/ru/{document}.pdf")
    return statistics.mean(ink(draw(path, page)) for path in paths for page in range(len(PdfReader(path).pages)))


def report() -> None:
    dicepress("build", "--lang", "ru", "--out", "usual")
    dicepress("build", "--lang", "ru", "--out", "saving", "--ink-saver")
    heading(["document", "usual", "`--ink-saver`", "saved"])
    for document in sorted({path.stem for path in Path("usual").glob("*/ru/*.pdf")}):
        usual, saving = coverage("usual", document), coverage("saving", document)
        row(f"`{document}`", f"{usual:.1%}", f"{saving:.1%}", f"{1 - saving / usual:.0%}")
