"""Blocks: what prose, cards and sheets can draw from a game's data."""
