"""Reading a form back, whichever viewer saved it last."""

import io
import json
import logging
import re
import zlib
from dataclasses import dataclass
from typing import Any

from pypdf import PdfReader
from pypdf.errors import LimitReachedError
from pypdf.generic import StreamObject

from generator import limits
from generator.letters import evened
from generator.messages import say
from generator.pdf import marker
from generator.problems import InputError, Position

# pypdf logs each repair that it makes. Whether the file could be read is reported here instead.
logging.getLogger("pypdf").addHandler(logging.NullHandler())


class Sealed(InputError):
    """The file may well hold a filled form, but it cannot be looked into."""


@dataclass(frozen=True)
class SavedForm:
    about: dict[str, Any]  # empty if a viewer dropped the marker
    values: dict[str, str | bool]
    pictures: dict[str, bytes]
    typed_in: bool


def read_form(data: bytes, at: Position) -> SavedForm:
    if b"%PDF-" not in data[:1024]:
        raise at.refusal("not-a-pdf", say("this is not a PDF"), say("give a sheet that dicepress made"))
    if b"%%EOF" not in data.rstrip(b"\0 \r\n")[-1024:]:
        raise at.refusal(
            "truncated-pdf", say("this PDF is truncated: its end is missing"), say("copy or download it again")
        )
    limit = limits.PDF_UNPACKED_BYTES // limits.MB
    too_large = Sealed(
        [
            at.error(
                "limit-unpacked",
                say("unpacked, this PDF is past the limit of {most} MB", most=limit),
                say("give just the sheet"),
            )
        ]
    )
    encrypted = Sealed(
        [at.error("encrypted-pdf", say("this PDF is encrypted"), say("save a copy with no password, and read that"))]
    )
    if _unpacks_too_large(data):
        raise too_large
    try:
        reader = PdfReader(io.BytesIO(data))
        if reader.is_encrypted:
            raise encrypted
        return _saved_form(reader, at)
    except InputError:
        raise
    except LimitReachedError:
        raise too_large from None
    except Exception:  # pypdf raises anything on a damaged file
        if b"/Encrypt" in data:
            raise encrypted from None
        raise at.refusal(
            "damaged-pdf", say("this PDF is damaged"), say("open it in a viewer, and save a new copy")
        ) from None


def _unpacks_too_large(data: bytes) -> bool:
    total, position, start = 0, 0, re.compile(rb"stream\r?\n(?=[\x08\x18\x28\x38\x48\x58\x68\x78])")
    while match := start.search(data, position):
        position, inflater = match.end(), zlib.decompressobj()
        try:
            while not inflater.eof and position < len(data):
                total += len(inflater.decompress(data[position : position + 4096]))
                position += 4096 - len(inflater.unused_data)
                if total > limits.PDF_UNPACKED_BYTES:
                    return True
        except zlib.error:
            continue
    return False


def _entry(holder: Any, key: str, default: object) -> Any:
    """pypdf's own `get` does not follow references."""
    return holder[key] if key in holder else default  # noqa: SIM401


def _saved_form(reader: PdfReader, at: Position) -> SavedForm:
    stamp = _entry(reader.root_object, marker.KEY, {})
    if stamp and stamp["/Format"] > marker.FORMAT:
        raise Sealed(
            [
                at.error(
                    "newer-format",
                    say("this sheet is in format {found}, from a newer dicepress", found=int(stamp["/Format"])),
                    say("upgrade dicepress"),
                )
            ]
        )
    values: dict[str, str | bool] = {}
    pictures = {}
    page: Any
    for page in reader.pages:
        for note in page.annotations or []:
            widget = note.get_object()
            if isinstance(widget, dict) and widget.get("/Subtype") == "/Widget":
                name = _full_name(widget)
                values[name] = values.get(name) or _value(widget)
        for name, image in _entry(_entry(page, "/Resources", {}), "/XObject", {}).items():
            if name.startswith(marker.PICTURE_PREFIX):
                pictures[name.removeprefix(marker.PICTURE_PREFIX)] = image.get_object().get_data()
    if not values and stamp:
        raise at.refusal(
            "flat-sheet",
            say("this sheet is flattened: it has no fields left"),
            say("read the fillable copy, made without --flat"),
        )
    if not values:
        remedy = say("give a fillable sheet that dicepress made, saved with Save and not with Print")
        raise at.refusal("foreign-pdf", say("this PDF is foreign: it is not a dicepress form"), remedy)
    about = dict(json.loads(stamp["/About"].get_data())) if "/About" in stamp else {}
    typed_in = marker.digest(values) != stamp["/Values"] if "/Values" in stamp else any(values.values())
    return SavedForm(about, values, pictures, typed_in)


def _full_name(field: Any) -> str:
    parts: list[str] = []
    for _ in range(limits.NESTING):
        parts += [str(field["/T"])] if "/T" in field else []
        if "/Parent" not in field:
            break
        field = field["/Parent"]
    return ".".join(reversed(parts))


def _value(widget: Any) -> str | bool:
    value = widget.get_inherited("/V", "")
    if widget.get_inherited("/FT") == "/Btn":
        return _entry(widget, "/AS", value) not in ("/Off", "")
    if isinstance(value, StreamObject):
        value = value.get_data()
    if isinstance(value, bytes):
        value = value.decode("utf-16" if value[:2] in (b"\xfe\xff", b"\xff\xfe") else "utf-8-sig", "replace")
    return evened(value) if isinstance(value, str) else ""
