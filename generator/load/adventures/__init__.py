"""Adventures: a folder under adventures/, or a game master's own Markdown file."""
