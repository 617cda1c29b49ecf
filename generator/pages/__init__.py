"""What goes on a page: text, blocks, fields and documents, as typed data for the templates."""
