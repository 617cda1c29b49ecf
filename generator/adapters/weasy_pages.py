"""Two costs of writing a long tagged book, which are in how WeasyPrint's PDF writer keeps its pages."""

from typing import Any

from generator.adapters.weasy import pydyf

_page_references = pydyf.PDF.page_references.fget


def _remembered(pdf: Any) -> Any:
    """Tagging asks for the list once for every element, and pydyf makes it anew each time."""
    if len(getattr(pdf, "known_pages", ())) != pdf.pages["Count"]:
        pdf.known_pages = _page_references(pdf)
    return getattr(pdf, "known_pages", ())


class _Unpacked(pydyf.Dictionary):  # type: ignore[misc]
    compressible = False


def pack_only_tags(pdf: Any) -> None:
    """Whatever was packed together with the tags could not be read back without parsing all of those."""
    for part in pdf.objects:
        if type(part) is pydyf.Dictionary and part.get("Type") != "/StructElem":
            part.__class__ = _Unpacked


def install() -> None:
    pydyf.PDF.page_references = property(_remembered)
