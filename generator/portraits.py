"""A character's picture made ready for its frame."""

import contextlib
import io
import warnings
import zlib
from pathlib import Path
from typing import TYPE_CHECKING

from generator.faces import DrawnFace
from generator.pictures import eight_bit, open_picture
from generator.store import Store

if TYPE_CHECKING:
    from PIL.Image import Image

Portrait = Path | bytes | DrawnFace
DPI = 300


def pixels(width: float, height: float) -> tuple[int, int]:
    """Measures a frame that is given in points."""
    return max(1, round(width * DPI / 72)), max(1, round(height * DPI / 72))


def line_art(source: Portrait, size: tuple[int, int]) -> "Image | None":
    """Draws a face in sixteen greys, which pack much smaller. JPEG would fray its lines."""
    if not isinstance(source, DrawnFace) or source.file:
        return None
    from PIL import Image

    def drawn() -> bytes:
        drawing = open_picture(source.png(size), from_phone=False).convert("L").resize(size)
        return drawing.point(lambda level: round(level / 17) * 17).tobytes()

    return Image.frombytes(
        "L",
        size,
        zlib.decompress(
            Store().kept(lambda: zlib.compress(drawn(), 1), "face", source.style.name, source.variants, size)
        ),
    )


def photo(source: Portrait, size: tuple[int, int], *, grey: bool) -> bytes:
    """Gives a JPEG that is upright and cropped to the frame, and has no metadata."""
    file = source.file if isinstance(source, DrawnFace) else source
    data, mode = file.read_bytes() if isinstance(file, Path) else file or b"", "L" if grey else "RGB"
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # about odd metadata, which is dropped anyway
        image = open_picture(data, from_phone=True)
        markers = [name for name, _ in getattr(image, "applist", [])]
        # A picture that was read back from a sheet goes in untouched, so that round trips do not wear it out.
        if (image.format, image.size, image.mode, markers) == ("JPEG", size, mode, ["APP0"]):
            return data
        image.draft(None, (max(size) * 2,) * 2)
        cropped = _crop(image, size).convert(mode)
    cropped.info.clear()
    out = io.BytesIO()
    cropped.save(out, "JPEG", quality=88)
    return out.getvalue()


def picture_file(source: Portrait, size: tuple[int, int]) -> tuple[str, bytes]:
    """Gives its media type too."""
    if drawing := line_art(source, size):
        out = io.BytesIO()
        drawing.save(out, "PNG", compress_level=3)
        return "image/png", out.getvalue()
    return "image/jpeg", photo(source, size, grey=False)


def _crop(image: "Image", size: tuple[int, int]) -> "Image":
    from PIL import Image, ImageCms, ImageOps

    profile = image.info.get("icc_profile")
    with contextlib.suppress(OSError, ValueError, SyntaxError, TypeError):  # damaged EXIF: take it as upright
        ImageOps.exif_transpose(image, in_place=True)
    image = eight_bit(image)
    if image.has_transparency_data or image.mode not in ("RGB", "CMYK", "L"):
        image = image.convert("RGBA")
    # Faces sit above the middle, so a tall picture loses more from its foot.
    image = ImageOps.fit(image, size, Image.Resampling.LANCZOS, centering=(0.5, 0.35))
    if image.mode == "RGBA":
        image = Image.alpha_composite(Image.new("RGBA", size, "white"), image).convert("RGB")
    if profile:
        with contextlib.suppress(ImageCms.PyCMSError):
            screen = ImageCms.createProfile("sRGB")
            return ImageCms.profileToProfile(image, io.BytesIO(profile), screen, outputMode="RGB") or image
    return image
