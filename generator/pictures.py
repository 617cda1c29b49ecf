"""The formats of picture that are opened. Pillow knows many more, and runs Ghostscript for some."""

import io
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL.Image import Image


def open_picture(data: bytes, *, from_phone: bool) -> "Image":
    import PIL.Image

    formats = ["JPEG", "PNG", "WEBP", "GIF", "BMP", *(("AVIF", "TIFF") if from_phone else ())]
    if from_phone and data[4:8] == b"ftyp" and b"avi" not in data[8:32]:
        import pi_heif  # slow to import, and seldom needed

        pi_heif.register_heif_opener()
        formats = ["HEIF"]
    return PIL.Image.open(io.BytesIO(data), formats=formats)
