"""Writing results: whole or not at all, under safe names, and never over somebody's work."""

import contextlib
import errno
import os
import re
import sys
import unicodedata
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from generator import limits
from generator.load.files import read_bytes
from generator.messages import Words, say
from generator.problems import Position, Problem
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
    notes: list[Words] = field(default_factory=list)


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


def protect_file(path: Path, harmless: Collection[bytes] = ()) -> None:
    """Refuses if the file is there, unless it holds just one of the `harmless` contents."""
    if os.path.isfile(path) and read_bytes(path, limits.BINARY_FILE_BYTES) not in harmless:  # noqa: PTH113
        remedy = say("choose another name, or overwrite it with --force")
        raise Position(str(path)).refusal("file-exists", say("this file already exists"), remedy)


def protect_form(path: Path) -> None:
    from generator.pdf.handiwork import work_in_form

    _protect(path, work_in_form)


def protect_document(path: Path, digest: str) -> None:
    """`digest` is that of its pages when it was written, if that is known."""
    from generator.pdf.handiwork import work_in_document

    _protect(path, partial(work_in_document, digest=digest))


def _protect(path: Path, work_in: Callable[[bytes, Position], str]) -> None:
    at = Position(str(path))
    is_there = os.path.isfile(path)  # noqa: PTH113 (unlike Path.is_file, it never raises)
    work = work_in(read_bytes(path, limits.BINARY_FILE_BYTES), at) if is_there else "none"
    if work == "typing":
        remedy = say("move it or keep its contents with 'dicepress read', or overwrite it with --force")
        raise at.refusal("typed-in", say("somebody has typed into this sheet since it was made"), remedy)
    if work == "marks":
        message = say("somebody has marked or changed this file since it was made")
        raise at.refusal("marked", message, say("move it, or overwrite it with --force"))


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
