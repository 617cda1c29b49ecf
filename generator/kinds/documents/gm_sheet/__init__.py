"""The party at a glance, for the game master."""
