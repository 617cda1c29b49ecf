"""Forms, filling, reading back and imposition. Nothing here knows about games."""
