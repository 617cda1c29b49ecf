"""Markdown files as a game's rules, or as the whole game."""
