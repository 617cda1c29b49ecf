"""The one place that imports WeasyPrint, which fails on import where Pango is missing, or uses its private names."""

import contextlib
import io
import platform
import sys
from typing import Any
from xml.etree.ElementTree import Element

from generator.messages import Words, say
from generator.problems import Position

_INSTALL = {
    "darwin": say(
        "run: {command}; if you already have, run: {other_command}",
        command="brew install pango",
        other_command='export DYLD_FALLBACK_LIBRARY_PATH="$(brew --prefix)/lib"',
    ),
    "win32": say(
        "install MSYS2, then in its shell run: {command}; if it is not in C:\\msys64, set WEASYPRINT_DLL_DIRECTORIES "
        "to its ucrt64\\bin folder",
        command="pacman -S mingw-w64-ucrt-x86_64-pango",
    ),
    "debian": say("run: {command}", command="sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0"),
    "fedora": say("run: {command}", command="sudo dnf install pango"),
    "arch": say("run: {command}", command="sudo pacman -S pango"),
    "alpine": say("run: {command}", command="sudo apk add pango"),
    "suse": say("run: {command}", command="sudo zypper install libpango-1_0-0"),
}


def install_line() -> Words:
    systems = [sys.platform]
    with contextlib.suppress(OSError):
        release = platform.freedesktop_os_release()
        systems += [release["ID"], *release.get("ID_LIKE", "").split()]
    return next((_INSTALL[name] for name in systems if name in _INSTALL), say("install your system's pango package"))


try:
    with contextlib.redirect_stdout(io.StringIO()):  # it prints advice of its own before it fails
        from weasyprint import CSS, HTML
        from weasyprint.formatting_structure import boxes
        from weasyprint.layout import block, inline
        from weasyprint.pdf import pydyf
        from weasyprint.pdf.stream import Stream
        from weasyprint.text import fonts
        from weasyprint.text.ffi import harfbuzz, harfbuzz_subset, pango
        from weasyprint.urls import URLFetcher, URLFetcherResponse
except OSError as error:
    _message = say(
        "laying out pages needs the Pango library, which could not be loaded ({reason})",
        reason=" ".join(str(error).split()).partition(". Additionally")[0],
    )
    raise Position("dicepress").refusal("no-pango", _message, install_line()) from None

# These shape and subset the text, and are no Python packages whose versions could be listed.
NATIVE_VERSIONS = (
    pango.pango_version(),
    bool(harfbuzz_subset),
    sum(harfbuzz.hb_version_atleast(major, 0, 0) for major in range(40)),
)
_split_first_line = inline.split_first_line


def _split_without_false_break(text: str, style: Any, context: Any, room: float | None, *rest: Any, **more: Any) -> Any:
    """Where a text misses its line by a trailing space or by kerning, WeasyPrint breaks the line at its very start."""
    split = _split_first_line(text, style, context, room, *rest, **more)
    _, length, resume, width, *_ = split
    if resume is None or not room or room <= style["font_size"]:
        return split
    margin = style["font_size"] / 2
    is_short, is_over = text.endswith(" ") and room > width * 2, text.startswith(" ") and room < width < room + margin
    if is_short or is_over:
        again = _split_first_line(text, style, context, room - margin, *rest, **more)
        return again if (is_over or again[1] > length) and again[3] <= room else split
    return split


inline.split_first_line = _split_without_false_break


class ClosedFetcher(URLFetcher):  # type: ignore[misc]
    """The base class is left unbuilt: with none of its handlers, there is nothing here that can open a socket."""

    def __init__(self) -> None:
        self._fail_on_errors = False


def page_box(page: Any) -> Any:
    """The root of the boxes that were laid out on a page."""
    return page._page_box


def placed_box(box: Any) -> Any:
    """The box itself, where an absolute one stands behind a placeholder."""
    return getattr(box, "_box", box)


def source_tree(document: Any) -> Element:
    """The HTML that a document was laid out from."""
    root: Element = document._html.etree_element
    return root


__all__ = ["CSS", "HTML", "NATIVE_VERSIONS", "Stream", "URLFetcherResponse", "block", "boxes", "fonts", "pydyf"]
