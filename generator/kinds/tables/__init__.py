"""Kinds of table."""
