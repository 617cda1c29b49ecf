"""Pages as pictures."""

import io
import threading

import pypdfium2

_PDFIUM = threading.Lock()  # it is not safe to call from two threads


def png_page(pdf: bytes, index: int, dpi: int, compression: int = 6) -> bytes:
    out = io.BytesIO()
    with _PDFIUM, pypdfium2.PdfDocument(pdf) as document:
        document.init_forms()
        if document.formenv:
            pypdfium2.raw.FPDF_SetFormFieldHighlightAlpha(document.formenv, 0)
        picture = document[index].render(scale=dpi / 72).to_pil()
    picture.save(out, "PNG", compress_level=compression, dpi=(dpi, dpi))
    return out.getvalue()
