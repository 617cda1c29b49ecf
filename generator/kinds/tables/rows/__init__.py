"""Tables of rows: rolled, two-way, keyed by a roll's outcomes, or plain."""
