"""What openpyxl's read-only mode knows and does not tell."""

from typing import Any


def worksheet_member(worksheet: Any) -> str:
    """The name of a read-only worksheet's XML in the workbook's archive."""
    return str(worksheet._worksheet_path)
