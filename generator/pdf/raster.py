"""Pages as pictures."""

import io
import threading
from collections.abc import Iterable, Iterator

import pypdfium2
from PIL.Image import Image

PDFIUM = threading.Lock()  # it is not safe to call from two threads


def _drawn(pdf: bytes, index: int, dpi: int) -> tuple[Image, tuple[float, float]]:
    """Also gives where the corner of the trimmed page lies in it, in pixels."""
    with PDFIUM, pypdfium2.PdfDocument(pdf) as document:
        document.init_forms()
        if document.formenv:
            pypdfium2.raw.FPDF_SetFormFieldHighlightAlpha(document.formenv, 0)
        page = document[index]
        whole, trim = page.get_mediabox(), page.get_trimbox()
        return page.render(scale=dpi / 72).to_pil(), ((trim[0] - whole[0]) * dpi / 72, (whole[3] - trim[3]) * dpi / 72)


def _png(picture: Image, dpi: int, compression: int = 6) -> bytes:
    out = io.BytesIO()
    picture.save(out, "PNG", compress_level=compression, dpi=(dpi, dpi))
    return out.getvalue()


def png_page(pdf: bytes, index: int, dpi: int, compression: int = 6) -> bytes:
    return _png(_drawn(pdf, index, dpi)[0], dpi, compression)


def png_parts(pdf: bytes, index: int, boxes: Iterable[tuple[float, float, float, float]], dpi: int) -> Iterator[bytes]:
    """A box is left, top, width and height, in millimetres."""
    picture, corner = _drawn(pdf, index, dpi)
    for box in boxes:
        left, top, width, height = (
            round(length * dpi / 25.4 + shift) for length, shift in zip(box, (*corner, 0, 0), strict=True)
        )
        yield _png(picture.crop((left, top, left + width, top + height)), dpi)
