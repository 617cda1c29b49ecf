"""CSV and xlsx files as rows of text, as a person saw them, and back. Nothing here knows about characters."""
