"""A live view of the pages in a browser."""
