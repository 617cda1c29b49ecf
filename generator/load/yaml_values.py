"""YAML into values with positions.

Stock loading turns `no` into false and `6:9` into 369, and keeps the last of two equal keys. Building the values
from the parser's events keeps every scalar as typed, and bounds nesting and aliases before they cost anything.
"""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from generator import limits
from generator.letters import evened
from generator.load.files import read_text
from generator.model.source import Blank, Map, Scalar, Seq, where
from generator.problems import InputError, Position, Problem, quoted

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_STANDARD_TAG = re.compile(r"tag:yaml\.org,2002:(str|int|float|bool|null|seq|map)")
_TOO_DEEP = f"nesting is past the limit of {limits.NESTING} levels"
_NO_BREAK = "YAML does not take no-break spaces for spaces", "retype the spaces here"
_QUOTE = "put quotes round the text"


def read_yaml(path: Path, problems: list[Problem]) -> list[Any]:
    return parse_yaml(read_text(path), str(path), problems)


def parse_yaml(text: str, file: str, problems: list[Problem]) -> list[Any]:
    """The file's documents. Faults that leave it readable go to `problems`; the rest are raised."""
    builder = _Builder(text, file, problems)
    try:
        documents = [document for document in builder.documents() if not isinstance(document, Blank)]
    except yaml.MarkedYAMLError as error:
        raise InputError([_syntax_problem(error, builder.start)]) from None
    except yaml.YAMLError as error:
        raise builder.start.refusal(f"this is not YAML ({error})", "save the file as plain text") from None
    if not documents:
        raise builder.start.refusal("the file is empty", "write something in it, or delete it")
    return documents


class _Builder:
    def __init__(self, text: str, file: str, problems: list[Problem]) -> None:
        self.start = Position(file, source=text.split("\n"))
        self._events = yaml.parse(text, _LOADER)
        self._problems = problems
        self._anchors: dict[str, tuple[Any, int, int, int]] = {}
        self._values = self._letters = self._deepest = 0

    def documents(self) -> Iterator[Any]:
        for event in self._events:
            if isinstance(event, yaml.DocumentStartEvent):
                yield self._value(next(self._events), 1)

    def _at(self, mark: Any) -> Position:
        return Position(self.start.file, mark.line + 1, mark.column + 1, self.start.source)

    def _value(self, event: Any, depth: int) -> Any:
        at = self._at(event.start_mark)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise at.refusal(f"'*{event.anchor}' reads as an alias of an anchor that is not set", _QUOTE)
            value, values, letters, height = self._anchors[event.anchor]
            self._count(at, values, letters, depth + height)
            return value
        if event.tag and not _STANDARD_TAG.fullmatch(event.tag):
            self._problems.append(at.error(f"{quoted(event.tag)} reads as a YAML tag", _QUOTE))
        values, letters, deepest = self._values, self._letters, self._deepest
        self._deepest = 0
        self._count(at, 1, len(getattr(event, "value", "")), depth)
        if isinstance(event, yaml.ScalarEvent):
            value = self._scalar(event, at)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = Seq(self._children(depth), at)
        else:
            value = self._mapping(list(self._children(depth)), at)
        if event.anchor:
            self._anchors[event.anchor] = value, self._values - values, self._letters - letters, self._deepest - depth
        self._deepest = max(deepest, self._deepest)
        return value

    def _count(self, at: Position, values: int, letters: int, depth: int) -> None:
        self._values += values
        self._letters += letters
        self._deepest = max(self._deepest, depth)
        if depth > limits.NESTING:
            raise at.refusal(_TOO_DEEP, "flatten it")
        if self._values > limits.YAML_VALUES or self._letters > limits.YAML_LETTERS:
            limit = f"{limits.YAML_VALUES:,} values or {limits.YAML_LETTERS:,} letters"
            raise at.refusal(f"with its aliases expanded, the file is past the limit of {limit}", "make it smaller")

    def _children(self, depth: int) -> Iterator[Any]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield self._value(event, depth + 1)

    def _scalar(self, event: Any, at: Position) -> Scalar:
        if event.style == ">" and re.search(r"(?m)^(1\. .* 2\. |- .* - |\|.*\| \|)", event.value):
            self._problems.append(at.warning("'>' joins these lines, so a list runs together", "write '|' for it"))
        if event.style:
            return Scalar(evened(event.value), at)  # escapes can spell what decoding has already evened out
        end = self._at(event.end_mark)
        rest = at.source[end.line - 1][end.column - 1 :] if end.line <= len(at.source) else ""
        if (cut := re.match(r" +(#[^\s#]+)", rest)) and not re.fullmatch(r"[-+0-9]+", event.value):
            self._problems.append(end.warning(f"{quoted(cut[1])} reads as a comment and is left out", _QUOTE))
        if at.source[at.line - 1 : at.line] and at.source[at.line - 1][at.column - 1 :].startswith("\xa0"):
            self._problems.append(at.error(*_NO_BREAK))
        return Blank("", at) if event.value in ("", "~", "null") else Scalar(event.value, at)

    def _mapping(self, children: list[Any], at: Position) -> Map:
        mapping, merged = Map(at=at), []
        for key, value in zip(children[::2], children[1::2], strict=True):
            if not isinstance(key, Scalar):
                raise at.refusal("the braces or brackets here read as YAML's own", _QUOTE)
            if key == "<<":
                merged += value if isinstance(value, Seq) else [value]
            elif key in mapping:
                first = next(where(other).line for other in mapping if other == key)
                self._problems.append(key.at.error(f"key {quoted(key)} is repeated from line {first}", "keep one"))
                if len(self._problems) > 1000:
                    raise InputError([])
            else:
                mapping[key] = value
        for other in merged:
            if not isinstance(other, Map):
                raise at.refusal("'<<' can only merge keys with values", "point it at an anchor on a mapping")
            mapping.update({key: value for key, value in other.items() if key not in mapping})
        return mapping


def _syntax_problem(error: yaml.MarkedYAMLError, start: Position) -> Problem:
    mark = error.problem_mark or error.context_mark
    said = f"{error.context or ''} {error.problem or ''}".strip()
    if error.context_mark and re.search("quoted scalar|simple key|flow", said):
        mark = error.context_mark  # where the unfinished thing began is where to look
    number = min(mark.line, len(start.source) - 1) if mark else 0
    line = start.source[number]
    at = Position(start.file, number + 1, mark.column + 1 if mark else 1)
    if "nesting" in said:  # the parser can look far enough ahead to meet a limit of its own
        return at.error(_TOO_DEEP, "flatten it")
    if re.match(r"[ -]*\t", line):
        return at.error("this line is indented with a tab", "YAML needs spaces: replace the tabs")
    for index, text in enumerate(start.source):
        if odd := re.match(r"[ -]*(?:[\w-]+:)?(?=\xa0)", text):
            return Position(start.file, index + 1, odd.end() + 1).error(*_NO_BREAK)
    if line.startswith("```"):
        return at.error("this line is a Markdown fence, copied along with the YAML", "delete the ``` lines")
    hints = (
        (r"(^|: |- )\s*\*", "alias|alphabetic|expected", "a text that starts with * reads as an alias", _QUOTE),
        (r": .*:( |$)", "mapping values", "the second ': ' on this line reads as another key", _QUOTE),
        (r"\\", "escape", "a backslash inside double quotes reads as an escape", "use single quotes"),
        ("", "quoted scalar", "this quote is never closed", "close it"),
        ("", "flow", "this bracket is not closed where expected", "close it, and quote texts that have , : ? [ or {"),
        (r"(: |- )\s*[\[{@`%&!|>\"']", "", "the first sign of this text has a meaning in YAML", "quote the whole text"),
        ("", "simple key", "this line has no ': '", "write 'key: value', with a space after the colon"),
    )
    for in_line, in_error, message, remedy in hints:
        if re.search(in_line, line) and re.search(in_error, said):
            return at.error(message, remedy)
    return at.error(
        f"YAML cannot be read here ({said})", "line it up with its neighbours, with a space after each colon"
    )
