"""Keeping people's files side by side: each under a name that is free, and none ever replaced or deleted."""

import os
import re
from collections.abc import Iterable
from pathlib import Path

from generator.press.output import FileNames, write_file

EARLIER = "earlier"  # the folder for what has been replaced or removed


def free_path(folder: Path, stem: str, suffix: str = "") -> Path:
    names = FileNames()
    while os.path.lexists(path := folder / f"{names.stem(stem)}{suffix}"):
        continue
    return path


def safe_name(name: str) -> str:
    """Keeps as much as every system allows, since a manuscript knows its pictures by their names."""
    stem, suffix = (re.sub(r'[\x00-\x1f<>:"/\\|?*]', "-", part) for part in (Path(name).stem, Path(name).suffix[:10]))
    is_plain = (
        stem.strip(". ") == stem
        and len(stem.encode(errors="replace")) < 150
        and FileNames().stem(stem) != f"{stem}-sheet"
    )
    return (stem if stem and is_plain and stem.isprintable() else FileNames().stem(stem)) + suffix.rstrip(". ")


def save_together(parent: Path, stem: str, files: Iterable[tuple[str, bytes]]) -> Path:
    """Puts files that belong together in a new folder. A name may lead through folders, with slashes."""
    folder = free_path(parent, stem)
    for name, data in files:
        path = folder.joinpath(*map(safe_name, name.split("/")))
        write_file(free_path(path.parent, path.stem, path.suffix) if path.exists() else path, data)
    return folder


def put_away(path: Path, earlier: Path) -> None:
    """Moves a file or a folder into `earlier`."""
    earlier.mkdir(exist_ok=True)
    path.rename(free_path(earlier, path.name) if path.is_dir() else free_path(earlier, path.stem, path.suffix))
