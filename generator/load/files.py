"""Reading users' files: within limits, inside their folder, in whatever encoding they were saved."""

import re
from pathlib import Path

from generator import limits
from generator.load.encodings import decode
from generator.messages import Words, say, say_count
from generator.problems import InputError, Position, did_you_mean, nearest
from generator.system_errors import reason_for


def read_bytes(path: Path, most: int) -> bytes:
    at = Position(str(path))
    try:
        if path.is_dir():
            raise at.refusal("folder-not-file", say("this is a folder, not a file"), say("name the files inside it"))
        with path.open("rb") as file:
            data = file.read(most + 1)
    except FileNotFoundError:
        raise no_such_file(path) from None
    except OSError as error:
        raise at.refusal(
            "cannot-read",
            say("cannot read this file: {reason}", reason=reason_for(error)),
            say("check its name and permissions"),
        ) from None
    if len(data) > most:
        raise at.refusal(
            "limit-file-size",
            say("the file is past the size limit of {most} MB", most=most // limits.MB),
            say("split it or make it smaller"),
        )
    return data


def read_text(path: Path, most: int = 0) -> str:
    return decode(read_bytes(path, most or limits.TEXT_FILE_BYTES), str(path))


def check_count(characters: int, at: Position) -> None:
    if characters > limits.CHARACTERS:
        message = say_count(
            "{count:,} character is past the limit of {most:,} in a run",
            "{count:,} characters is past the limit of {most:,} in a run",
            characters,
            most=limits.CHARACTERS,
        )
        raise at.refusal("limit-characters", message, say("split the run"))


def no_such_file(path: Path) -> InputError:
    return Position(str(path)).refusal("no-such-file", say("there is no such file"), similar_file(path))


def empty_file(at: Position) -> InputError:
    return at.refusal("empty-file", say("the file is empty"), say("write something in it, or delete it"))


def similar_file(path: Path) -> Words:
    try:
        names = [other.name for other in path.parent.iterdir()]
    except (OSError, ValueError):
        names = []
    meant = nearest(path.name, names)
    return did_you_mean(meant) if meant else say("check the name")


def inside(folder: Path, name: str | Path, at: Position) -> Path:
    """Finds a game's file. A game may come from anyone, so it can reach nothing outside its folder."""
    if re.match(r"[A-Za-z][A-Za-z0-9+.-]+:", str(name)) or str(name).startswith(("//", "\\\\")):
        raise at.refusal(
            "address",
            say("'{name}' is an address, and nothing is fetched", name=name),
            say("copy the file into the game's folder"),
        )
    path = folder / str(name).replace("\\", "/")
    try:
        within = path.resolve().is_relative_to(folder.resolve())
    except (OSError, RuntimeError, ValueError):
        within = False
    if not within:
        raise at.refusal(
            "outside-folder",
            say("'{name}' leads outside the game's folder", name=name),
            say("copy the file into the game's folder"),
        )
    return path
