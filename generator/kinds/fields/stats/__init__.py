"""Attributes bought with points or assigned from an array, with optional specialisations."""
