"""What pypdf's writer can do only through a private name."""

from pypdf import PdfWriter
from pypdf.generic import IndirectObject, PdfObject


def add_object(writer: PdfWriter, value: PdfObject) -> IndirectObject:
    return writer._add_object(value)


def numbered_objects(writer: PdfWriter) -> dict[int, PdfObject]:
    return {number: value for number, value in enumerate(writer._objects, 1) if value is not None}


def info_of(writer: PdfWriter) -> IndirectObject:
    """Finds the dictionary of its title and the like."""
    assert writer._info and writer._info.indirect_reference
    return writer._info.indirect_reference
