"""Characters from any kind of file: YAML, spreadsheets, and sheets that players have filled in."""
