"""Options to tick or circle: one, some or any."""
