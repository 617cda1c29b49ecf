"""A table whose dice are compass points: one or two faces add up to a direction, and opposites cancel."""
