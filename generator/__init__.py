"""dicepress: a tabletop role-playing game in YAML, turned into paper.

Only the names in `__all__` are public; docs/python.md describes them.
"""

from generator.api import build, check, fill
from generator.problems import InputError, Problem

__all__ = ["InputError", "Problem", "build", "check", "fill"]
