"""YAML, spreadsheets and game folders into models, with a position for every problem."""
