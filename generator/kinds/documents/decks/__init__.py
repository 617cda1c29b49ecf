"""Decks of cards: those of decks.yaml, and the talent cards that every game with a catalogue has."""
