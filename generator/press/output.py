"""Writing results: whole or not at all, under safe names, and never over somebody's work."""

import contextlib
import errno
import os
import re
import sys
import unicodedata
from dataclasses import dataclass, field
from pathlib import Path

from generator import limits
from generator.load.files import read_bytes
from generator.messages import Words, say
from generator.problems import InputError, Position, Problem
from generator.system_errors import reason_for

_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com[0-9¹²³]|lpt[0-9¹²³])", re.IGNORECASE)
_REMEDIES = {
    errno.ENOSPC: say("free some space on the disk"),
    errno.EDQUOT: say("free some space on the disk"),
    errno.EACCES: say("close it if it is open in another program, or choose another folder with --out"),
    errno.EBUSY: say("close it in the program that has it open"),
}


@dataclass(frozen=True)
class Written:
    """A file that a job made, or found already up to date. `pages` is 0 for a file that is not a PDF."""

    path: Path
    pages: int = 0
    type_size: float | None = None
    unchanged: bool = False
    notes: tuple[Words, ...] = ()


@dataclass
class Report:
    """What a job wrote, and the problems that it met."""

    written: list[Written] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)


def write_file(path: Path, data: bytes) -> None:
    draft = path.with_name(f".{os.getpid()}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.write_bytes(data)
        draft.replace(path)
    except OSError as error:
        remedy = _REMEDIES.get(error.errno or 0, say("choose another folder with --out"))
        raise Position(str(path)).refusal(
            "cannot-write", say("cannot write this file: {reason}", reason=reason_for(error)), remedy
        ) from None
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()


def refuse_if_typed_in(path: Path) -> None:
    if not os.path.isfile(path):  # noqa: PTH113 (unlike Path.is_file, it never raises)
        return
    from generator.pdf.saved_form import Sealed, read_form

    at = Position(str(path))
    data = read_bytes(path, limits.BINARY_FILE_BYTES)
    try:
        typed_in = read_form(data, at).typed_in
    except InputError as error:
        typed_in = isinstance(error, Sealed)  # a damaged or flat file holds nothing to lose
    if typed_in:
        remedy = say("move it or keep its contents with 'dicepress read', or overwrite it with --force")
        raise at.refusal("typed-in", say("somebody has typed into this sheet since it was made"), remedy)


class FileNames:
    """Names that are safe on every system, and distinct even where case is ignored."""

    def __init__(self) -> None:
        self._taken: set[str] = set()

    def stem(self, name: str) -> str:
        encoding = sys.getfilesystemencoding()
        spellable = unicodedata.normalize("NFC", name).encode(encoding, "replace").decode(encoding)
        words = re.sub(r"[\W_]+", "-", spellable)
        stem = words.encode()[:120].decode(errors="ignore").strip("-") or "character"
        stem = f"{stem}-sheet" if _WINDOWS_DEVICE.fullmatch(stem) else stem
        unique, copies = stem, 1
        while unique.casefold() in self._taken:
            copies += 1
            unique = f"{stem}-{copies}"
        self._taken.add(unique.casefold())
        return unique
