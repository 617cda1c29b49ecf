"""The game master's page in a browser: a thin front for `press`."""
