"""Kinds of character field."""
