"""What pypdf's writer can do only through a private name."""

from pypdf import PdfWriter
from pypdf.generic import IndirectObject, PdfObject


def add_object(writer: PdfWriter, value: PdfObject) -> IndirectObject:
    return writer._add_object(value)
