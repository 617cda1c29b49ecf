"""Prose as a tree that knows where each part was written. The checks and the pages read the same tree."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Literal

from generator.model.source import Scalar
from generator.problems import Position

if TYPE_CHECKING:
    from markdown_it.token import Token

REFERENCE = re.compile(r"(?<![\\\w])\$([a-z][a-z0-9_-]*\.[a-z0-9_]+(?:-[a-z0-9_]+)*)")
# Beside Markdown's own nodes there are `block`, for a `$name` on a line of its own, and `reference`, for one inside a
# line that is not a number. A table's row that is too long has the cells that it loses as `meta["lost"]`.
Checked = Literal["block", "reference", "image", "tr_open"]
# Text without the sign has no such node, so it can wait to be parsed until it is drawn. That keeps `check` quick.
SIGNS: dict[Checked, str] = {"block": "$", "reference": "$", "image": "![", "tr_open": "|"}


@dataclass(frozen=True)
class Node:
    token: "Token"
    source: Scalar
    line: int  # of the text, from 0, on which its paragraph or row starts

    @property
    def at(self) -> Position:
        """YAML may have folded or indented the text, so the node is looked for from the first line it can be on."""
        start, written = self.source.at, self.token.meta["written"]
        earliest = replace(start, line=start.line + self.line, column=1) if self.line else start
        found = earliest.of(written)
        return start.of(written) if found is earliest else found


@dataclass(frozen=True)
class ProseTree:
    """In markdown-it's form: blocks open and close in a list, and each run of words has its own `children`."""

    source: Scalar
    _tokens: list["Token"]

    def tokens(self, having: str = "") -> list["Token"]:
        """Gives the tree, complete at least where the words have that sign. No part is ever parsed twice."""
        from generator.model.markdown import parse_line

        for token in self._tokens:
            if token.type == "inline" and not token.children and having in token.content:
                parse_line(token)
        return self._tokens

    def nodes(self, kind: Checked) -> Iterator[Node]:
        for block in self.tokens(having=SIGNS[kind]):
            found = (token for token in (block, *(block.children or ())) if token.type == kind)
            yield from (Node(token, self.source, block.map[0] if block.map else 0) for token in found)


class ProseTrees:
    """One game's prose. Each text is parsed the first time that it is asked for, and never again."""

    def __init__(self, numbers: Mapping[str, str], blocks: Collection[str]) -> None:
        self._names = {"numbers": numbers, "blocks": blocks}
        self._parsed: dict[tuple[str, bool], list[Token]] = {}

    def tree(self, source: Scalar, *, one_line: bool) -> ProseTree:
        key = str(source), one_line
        if key not in self._parsed:
            from generator.model.markdown import parse  # slow to import, and not every game needs it to be checked

            self._parsed[key] = parse(key[0], self._names, one_line=one_line)
        return ProseTree(source, self._parsed[key])
