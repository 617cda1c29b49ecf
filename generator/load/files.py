"""Reading users' files: within limits, inside their folder, in whatever encoding they were saved."""

import codecs
import re
import unicodedata
from pathlib import Path

from generator import limits
from generator.messages import Words, say, say_count
from generator.problems import Position, did_you_mean, nearest
from generator.system_errors import reason_for

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SAVE_AS_UTF8 = say("save the file as UTF-8")


def read_bytes(path: Path, most: int) -> bytes:
    at = Position(str(path))
    try:
        if path.is_dir():
            raise at.refusal("folder-not-file", say("this is a folder, not a file"), say("name the files inside it"))
        with path.open("rb") as file:
            data = file.read(most + 1)
    except FileNotFoundError:
        raise at.refusal("no-such-file", say("there is no such file"), similar_file(path)) from None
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


def read_text(path: Path) -> str:
    return decode(read_bytes(path, limits.TEXT_FILE_BYTES), str(path))


def check_count(characters: int, at: Position) -> None:
    if characters > limits.CHARACTERS:
        message = say_count(
            "{count:,} character is past the limit of {most:,} in a run",
            "{count:,} characters is past the limit of {most:,} in a run",
            characters,
            most=limits.CHARACTERS,
        )
        raise at.refusal("limit-characters", message, say("split the run"))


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


def decode(data: bytes, file: str) -> str:
    """Returns the text, with plain line ends and composed letters."""
    encoding = _encoding(data, file)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        at = Position(file, data.count(b"\n", 0, error.start) + 1)
        raise at.refusal(
            "wrong-encoding", say("the file is not valid {encoding} text", encoding=encoding.upper()), _SAVE_AS_UTF8
        ) from None
    text = re.sub(r"\r+\n|[\r\x85\u2028\u2029]", "\n", text.replace("\ufeff", "").rstrip("\x1a"))
    if control := re.search(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]", text):
        start = text.rfind("\n", 0, control.start()) + 1
        at = Position(file, text.count("\n", 0, start) + 1, control.start() - start + 1)
        raise at.refusal(
            "control-character",
            say("control character U+{code}", code=f"{ord(control[0]):04X}"),
            say("remove it, and save the file as plain text"),
        )
    return unicodedata.normalize("NFC", text)


def _encoding(data: bytes, file: str) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    even, odd = data[0:2000:2].count(0), data[1:2000:2].count(0)
    if max(even, odd) > len(data[:2000]) // 20 + 4 * min(even, odd):
        return "utf-16-le" if odd > even else "utf-16-be"
    tolerant = data.decode("utf-8", "replace")
    broken = tolerant.count("\ufffd")
    if not broken or len(re.findall(r"[^\x00-\x7f]", tolerant)) > 2 * broken:
        return "utf-8"  # perhaps with stray bytes, which decoding will point at
    return _legacy_encoding(data, file)


def _legacy_encoding(data: bytes, file: str) -> str:
    """Accented Latin letters stand among plain ones, while Russian words are made of high bytes alone."""
    russian = re.findall(rb"[\x80-\xff]{3,}", data)
    if not russian:
        return "cp1252" if re.search(rb"[A-Za-z]{2}[\xc0-\xff]|[\xc0-\xff][A-Za-z]{2}", data) else "cp1251"

    def likeness(encoding: str) -> int:
        text = b" ".join(russian).decode(encoding, "replace")
        odd = re.findall(r"[^А-яЁё«»№—–… ]|[а-я][А-Я]", text)
        return len(re.findall("[оеаинтсрвл]", text.lower())) - 3 * len(odd)

    best = max(("cp1251", "cp866", "koi8-r", "mac-cyrillic"), key=likeness)
    if likeness(best) < 0:
        raise Position(file).refusal(
            "unknown-encoding", say("cannot tell which encoding this file is in"), _SAVE_AS_UTF8
        )
    return best
