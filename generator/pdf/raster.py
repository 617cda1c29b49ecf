"""Pages as pictures."""

import io
import threading

import pypdfium2

_PDFIUM = threading.Lock()  # it is not safe to call from two threads


def png_pages(pdf: bytes, dpi: int, compression: int = 6) -> list[bytes]:
    pictures = []
    with _PDFIUM, pypdfium2.PdfDocument(pdf) as document:
        document.init_forms()
        if document.formenv:
            pypdfium2.raw.FPDF_SetFormFieldHighlightAlpha(document.formenv, 0)
        for page in document:
            out = io.BytesIO()
            page.render(scale=dpi / 72).to_pil().save(out, "PNG", compress_level=compression, dpi=(dpi, dpi))
            pictures.append(out.getvalue())
    return pictures
