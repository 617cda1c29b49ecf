"""The rules as a book."""
