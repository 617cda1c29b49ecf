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


def is_deep(image: "Image") -> bool:
    """Whether it is 16-bit grey. Pillow makes 8 bits of that by clipping, which leaves only black and white."""
    return image.mode.startswith("I;16")


def eight_bit(image: "Image") -> "Image":
    if not is_deep(image):
        return image
    levels = image.convert("I")
    grey = levels.point(lambda level: level / 257 + 0.5).convert("L")
    if (clear := grey.info.pop("transparency", None)) is not None:
        grey.putalpha(levels.point([0 if level == clear else 255 for level in range(2**16)], "L"))
    return grey
