"""Prose as a tree that knows where each part was written. The checks and the pages read the same tree."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from generator.model.source import Scalar
from generator.problems import Position

if TYPE_CHECKING:
    from markdown_it.tree import SyntaxTreeNode

REFERENCE = re.compile(r"(?<![\\\w])\$([a-z][a-z0-9_-]*\.[a-z0-9_]+(?:-[a-z0-9_]+)*)")


@dataclass(frozen=True)
class ProseTree:
    """Beside Markdown's own nodes it has `block`, for a `$name` on a line of its own, and `reference`, for one inside
    a line that is not a number. A table's row that is too long has the cells that it loses as `meta["lost"]`.
    """

    source: Scalar
    root: "SyntaxTreeNode"

    def nodes(self, kind: str) -> Iterator["SyntaxTreeNode"]:
        return (node for node in self.root.walk() if node.type == kind)

    def position(self, node: "SyntaxTreeNode") -> Position:
        """YAML may have folded or indented the text, so the node is looked for from the first line it can be on."""
        start, written, holder = self.source.at, node.meta.get("written", ""), node
        while holder.parent and not holder.map:
            holder = holder.parent
        lines_down = holder.map[0] if holder.parent and holder.map else 0
        earliest = replace(start, line=start.line + lines_down, column=1) if lines_down else start
        found = earliest.of(written)
        return start.of(written) if found is earliest else found


class ProseTrees:
    """One game's prose. Each text is parsed the first time that it is asked for, and never again."""

    def __init__(self, numbers: Mapping[str, str], blocks: Collection[str]) -> None:
        self._names = {"numbers": numbers, "blocks": blocks}
        self._roots: dict[tuple[str, bool], SyntaxTreeNode] = {}

    def tree(self, source: Scalar, *, one_line: bool) -> ProseTree:
        key = str(source), one_line
        if key not in self._roots:
            from generator.model.markdown import parse  # slow to import, and not every game needs it to be checked

            self._roots[key] = parse(key[0], self._names, one_line=one_line)
        return ProseTree(source, self._roots[key])
