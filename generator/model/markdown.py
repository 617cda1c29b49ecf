"""Markdown, narrowed so that dice and arithmetic stay as they were typed, and widened by `$names`."""

import re
from typing import Any

from markdown_it import MarkdownIt, rules_block, rules_core, rules_inline
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from generator.model.prose import REFERENCE

_OPERATOR = re.compile(r"(?<=[^\W_]|[)⚀-⚅])\*+(?=[^\W_]|[(⚀-⚅])|(?<= )\*(?=[0-9][^*]*(?:$|\s\*[0-9]))|_{3,}|\\(?=\\)")
_ARITHMETIC_START = re.compile(r"^([^\S\n]*)(?=>[^\S\n]*=?[^\S\n]*[0-9]|\+ [0-9])", re.MULTILINE)
_DEEP_REFERENCE = re.compile(rf"^[^\S\n]+(?={REFERENCE.pattern}[^\S\n]*$)", re.MULTILINE)
_SPACED_PICTURE = re.compile(r'(!\[[^\]]*\]\()([^<)"]* [^)"]*)\)')
_BLOCK_INDENT = 3  # at more than this, Markdown lets nothing interrupt a paragraph


def parse(source: str, names: dict[str, Any], *, one_line: bool) -> list[Token]:
    """Parses its blocks. What is inside their lines waits for `parse_line`. `names` has `numbers` and `blocks`."""
    return (_PARSER.parseInline if one_line else _PARSER.parse)(source, dict(names))


def parse_line(line: Token) -> None:
    line.children = []
    _PARSER.inline.parse(line.content, _PARSER, {}, line.children)
    rules_core.text_join(StateCore("", _PARSER, {}, [line]))


def _line_starts(state: StateCore) -> None:
    """`> 7` compares and `+ 2` adds, so neither starts a call-out or a list; a block is one however it is indented."""
    if not state.inlineMode:
        state.src = _ARITHMETIC_START.sub(r"\1\\", state.src)
        state.src = _DEEP_REFERENCE.sub(lambda indent: " " * min(len(indent[0]), _BLOCK_INDENT), state.src)


def _line_at(state: StateBlock, line: int) -> str:
    return state.src[state.bMarks[line] + state.tShift[line] : state.eMarks[line]].strip()


def _block(state: StateBlock, line: int, _end: int, silent: bool) -> bool:
    match = REFERENCE.fullmatch(_line_at(state, line))
    if not match or match[1] not in state.env["blocks"]:
        return False
    if not silent:
        token = state.push("block", "", 0)
        token.map, token.meta, state.line = [line, line + 1], {"name": match[1], "written": match[0]}, line + 1
    return True


def _table(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """Markdown drops the cells of a row that are past the last heading, so they are noted for the check."""
    first = len(state.tokens)
    if not rules_block.table(state, line, end, silent):
        return False
    width = sum(token.type == "th_open" for token in state.tokens[first:])
    for token in state.tokens[first:]:
        if token.type == "tr_open" and token.map:
            written = _line_at(state, token.map[0])
            cells = re.split(r"(?<!\\)\|", re.sub(r"^\||(?<!\\)\|$", "", written))
            if any(map(str.strip, cells[width:])):
                token.meta = {"lost": cells[width:], "width": width, "written": written}
    return True


def _numbers_and_pictures(state: StateCore) -> None:
    """Numbers go in before the signs round them are read, so that `$a.b*2` multiplies as `6*2` does."""
    for token in state.tokens:
        # Markdown does not allow a space in a picture's name, but people's files have them.
        content = _SPACED_PICTURE.sub(r"\1<\2>)", token.content)
        token.content = REFERENCE.sub(lambda match: state.env["numbers"].get(match[1], match[0]), content)


def _reference(state: StateInline, silent: bool) -> bool:
    if not (match := REFERENCE.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        token = state.push("reference", "", 0)
        token.content, token.meta = match[0], {"name": match[1], "written": match[0]}
    state.pos = match.end()
    return True


def _literal_signs(state: StateInline, silent: bool) -> bool:
    """`2*3*4`, a blank to write on, and a pair of backslashes are printed as typed."""
    match = state.src[state.pos] in "*_\\" and _OPERATOR.match(state.src, state.pos)
    # Bold may end inside a word; a lone star or one between digits is multiplication.
    if not match or (match[0] == "**" and not state.src[state.pos - 1 : match.end() + 1 : 3].isdigit()):
        return False
    if not silent:
        state.pending += match[0]
    state.pos = match.end()
    return True


def _picture(state: StateInline, silent: bool) -> bool:
    """A picture is one whatever it names, so that the check can say what is wrong with the name."""
    start, strict, state.md = state.pos, state.md, _ANY_TARGET
    found = rules_inline.image(state, silent)
    state.md = strict
    if found and not silent:
        state.tokens[-1].meta["written"] = state.src[start : state.pos].partition("](")[0]
    return found


def _steps(state: StateCore) -> None:
    """Markdown would renumber "6. 4. 1."; only a list that repeats its first number is counted here."""
    lists: dict[int, tuple[str, int]] = {}  # by depth: a list's first number, and its items so far
    for token in state.tokens:
        if token.type == "ordered_list_open":
            lists[token.level + 1] = "", 0
        elif token.type == "list_item_open" and token.info:
            first, count = lists[token.level]
            first = first or token.info
            token.meta["step"] = str(int(first) + count) if token.info == first else token.info
            lists[token.level] = first, count + 1


class _AnyTarget(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        return True


class _SafeTargets(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        return bool(re.match(r"https?://|mailto:|#|[^:]*\.(png|jpe?g|webp|gif|bmp|svg)$", url, re.IGNORECASE))


def _with_rules(parser: MarkdownIt) -> MarkdownIt:
    parser.enable("table").disable(["entity", "code", "lheading", "reference", "html_block", "html_inline"])
    parser.core.ruler.after("normalize", "line_starts", _line_starts)
    parser.core.ruler.before("inline", "numbers_and_pictures", _numbers_and_pictures)
    parser.core.ruler.push("steps", _steps)
    parser.core.ruler.disable(["inline", "text_join"])
    parser.block.ruler.at("table", _table, {"alt": ["paragraph"]})
    parser.block.ruler.before("table", "game_block", _block, {"alt": ["paragraph", "blockquote", "list"]})
    parser.inline.ruler.before("escape", "literal_signs", _literal_signs)
    parser.inline.ruler.before("escape", "game_reference", _reference)
    parser.inline.ruler.at("image", _picture)
    return parser


_PARSER = _with_rules(_SafeTargets("commonmark", {"html": False}))
_ANY_TARGET = _with_rules(_AnyTarget("commonmark", {"html": False}))
