"""Where the boxes of one of our forms are."""

import io

from pypdf import PdfReader

from generator.pdf.saved_form import named_widgets


def box_places(pdf: bytes) -> dict[str, list[float]]:
    """Gives each field's first page, from 1, and its left, top, width and height as shares of that page."""
    places: dict[str, list[float]] = {}
    for number, page in enumerate(PdfReader(io.BytesIO(pdf)).pages, 1):
        width, height = float(page.mediabox.width), float(page.mediabox.height)
        for name, widget in named_widgets(page):
            left, bottom, right, top = map(float, widget["/Rect"])
            shares = left / width, 1 - top / height, (right - left) / width, (top - bottom) / height
            places.setdefault(name, [number, *(round(share, 4) for share in shares)])
    return places
