"""What is wrong with the input, where it is, and how to mend it."""

import difflib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace


@dataclass(frozen=True)
class Position:
    """A place in a file. In a spreadsheet, `line` is the row."""

    file: str
    line: int = 1
    column: int = 1
    source: Sequence[str] = field(default=(), compare=False, repr=False)

    def of(self, fragment: str) -> "Position":
        """The first place at or after this one where the file has `fragment`."""
        for index in range(self.line - 1, len(self.source)):
            found = self.source[index].find(fragment, self.column - 1 if index == self.line - 1 else 0)
            if found >= 0:
                return replace(self, line=index + 1, column=found + 1)
        return self

    def error(self, message: str, remedy: str) -> "Problem":
        return Problem(self.file, self.line, self.column, message, remedy)

    def warning(self, message: str, remedy: str) -> "Problem":
        return Problem(self.file, self.line, self.column, message, remedy, "warning")

    def refusal(self, message: str, remedy: str) -> "InputError":
        return InputError([self.error(message, remedy)])


@dataclass(frozen=True)
class Problem:
    """One fault in the input. `severity` is `error`, or `warning` for one that stops nothing."""

    file: str
    line: int
    column: int
    message: str
    remedy: str
    severity: str = "error"

    def __str__(self) -> str:
        prefix = "warning: " if self.severity == "warning" else ""
        text = f"{self.file}:{self.line}:{self.column}: {prefix}{self.message}; {self.remedy}"
        # Messages quote users' text, which must not break the line or steer the terminal.
        return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)


class InputError(Exception):
    """The work cannot be done; `problems` lists every reason found."""

    def __init__(self, problems: Sequence[Problem]) -> None:
        super().__init__(list(problems))
        self.problems = list(problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def has_errors(problems: Iterable[Problem]) -> bool:
    return any(problem.severity == "error" for problem in problems)


def in_order(problems: Iterable[Problem]) -> list[Problem]:
    return sorted(dict.fromkeys(problems), key=lambda problem: (problem.file, problem.line, problem.column))


def nearest(word: str, names: Iterable[str]) -> str | None:
    by_folded = {name.casefold(): name for name in names}
    close = difflib.get_close_matches(word[:100].casefold(), by_folded, n=1)
    return by_folded[close[0]] if close else None


def suggest(word: str, names: Iterable[str], otherwise: str = "remove it") -> str:
    """A remedy for an unknown name: the nearest right one, or else the choices."""
    choices = list(names)
    if match := nearest(word, choices):
        return f"did you mean '{match}'?"
    return f"use one of: {listing(choices, 20)}" if choices else otherwise


def listing(things: Iterable[object], most: int = 8) -> str:
    words = [str(thing) for thing in things]
    return ", ".join(words[:most]) + (f" and {len(words) - most} more" if len(words) > most else "")


def quoted(text: str, most: int = 40) -> str:
    text = " ".join(text.split())
    return f"'{text}'" if len(text) <= most else f"'{text[:most]}…'"
