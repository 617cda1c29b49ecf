"""A photo made ready for its frame."""

import contextlib
import io
import warnings
from pathlib import Path

from PIL import Image, ImageCms, ImageOps
from pypdf.generic import StreamObject

from generator.pdf.objects import stream
from generator.pictures import eight_bit, open_picture

DPI = 300


def framed(source: Path | bytes, width: float, height: float, *, grey: bool) -> StreamObject:
    """Makes it upright, cropped to a frame given in points, and with no metadata."""
    data = source.read_bytes() if isinstance(source, Path) else source
    size = (max(1, round(width * DPI / 72)), max(1, round(height * DPI / 72)))
    mode = "L" if grey else "RGB"
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # about odd metadata, which is dropped anyway
        image = open_picture(data, from_phone=True)
        markers = [name for name, _ in getattr(image, "applist", [])]
        # A picture that was read back from a sheet goes in untouched, so that round trips do not wear it out.
        if (image.format, image.size, image.mode, markers) != ("JPEG", size, mode, ["APP0"]):
            image.draft(None, (max(size) * 2,) * 2)
            cropped = _crop(image, size).convert(mode)
            cropped.info.clear()
            out = io.BytesIO()
            cropped.save(out, "JPEG", quality=88)
            data = out.getvalue()
    entries = {"/Type": "/XObject", "/Subtype": "/Image", "/Width": size[0], "/Height": size[1], "/BitsPerComponent": 8}
    return stream(data, entries | {"/ColorSpace": "/DeviceGray" if grey else "/DeviceRGB", "/Filter": "/DCTDecode"})


def _crop(image: Image.Image, size: tuple[int, int]) -> Image.Image:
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
