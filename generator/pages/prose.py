"""Users' text into HTML. Markdown is narrowed so that dice and arithmetic stay as they were typed."""

import re
from collections.abc import Iterator

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from markupsafe import Markup

from generator.model.game import REFERENCE, Game

_BREAK_EVERY = re.compile(r"([^\s\u200b]{30})(?=[^\s\u200b]{5})")  # hyphenating a very long word takes seconds
# Between dice, between a die and its one-word label, and before a number that would be left alone on a line.
_BINDING_SPACE = re.compile(r"(?<=[⚀-⚅]) (?=[⚀-⚅]|\w+[,.;])|(?<=[,—]) (?=[¼-¾⅐-⅞]|−?[0-9]+(?:[,.]|$))")
_SHORT_RUSSIAN_WORD = re.compile(r"(?<![^\s(«])([вксоуиаВКСОУИА]) ")
_OPERATOR = re.compile(r"(?<=[^\W_]|[)⚀-⚅])\*+(?=[^\W_]|[(⚀-⚅])|(?<= )\*(?=[0-9][^*]*(?:$|\s\*[0-9]))|_{3,}|\\(?=\\)")


def _literal_signs(state: StateInline, silent: bool) -> bool:
    """`2*3*4`, a blank to write on, and a pair of backslashes."""
    match = state.src[state.pos] in "*_\\" and _OPERATOR.match(state.src, state.pos)
    # Bold may end inside a word; a lone star or one between digits is multiplication.
    if not match or (match[0] == "**" and not state.src[state.pos - 1 : match.end() + 1 : 3].isdigit()):
        return False
    if not silent:
        state.pending += match[0]
    state.pos = match.end()
    return True


class _Parser(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        return bool(re.match(r"https?://|mailto:|#|[^:]*\.(png|jpe?g|webp|gif|bmp|svg)$", url, re.IGNORECASE))


_MARKDOWN = _Parser("commonmark", {"html": False}).enable("table")
_MARKDOWN.disable(["entity", "code", "lheading", "reference", "html_block", "html_inline"])
_MARKDOWN.inline.ruler.before("escape", "literal_signs", _literal_signs)


class Typesetter:
    def __init__(self, game: Game, language: str) -> None:
        self._game, self._language = game, language
        stems = sorted(game.settings.hyphenate, key=len, reverse=True)
        self._stems = {stem.replace("-", "").lower(): stem.split("-") for stem in stems if stem.strip("-")}
        self._stem_pattern = re.compile("|".join(map(re.escape, self._stems)) or "(?!)", re.IGNORECASE)

    def plain(self, text: str) -> str:
        text = _BREAK_EVERY.sub("\\1\u200b", text.replace(" —", "\xa0—"))
        text = _BINDING_SPACE.sub("\xa0", text)
        text = _SHORT_RUSSIAN_WORD.sub("\\1\xa0", text.replace("† ", "†\xa0"))
        return self._stem_pattern.sub(self._with_soft_hyphens, text)

    def _with_soft_hyphens(self, match: re.Match[str]) -> str:
        letters = iter(match[0])
        parts = self._stems.get(match[0].lower(), [match[0]])
        return "\xad".join("".join(next(letters, "") for _ in part) for part in parts)

    def line(self, source: str) -> Markup:
        return self._html(_MARKDOWN.parseInline(self._prepared(source)))

    def parts(self, source: str) -> Iterator[Markup | str]:
        """Runs of HTML, and between them the names of the blocks that stand on lines of their own."""
        lines: list[str] = []
        for line in [*source.split("\n"), None]:
            match = REFERENCE.fullmatch(line.strip()) if line else None
            if line is not None and not (match and match[1] in self._game.blocks):
                # "> 7" compares, and "+ 2" adds; neither starts a call-out or a list.
                lines.append(re.sub(r"^(\s*)(?=>\s*=?\s*[0-9]|\+ [0-9])", r"\1\\", line))
                continue
            if any(map(str.strip, lines)):
                yield self._html(_MARKDOWN.parse(self._prepared("\n".join(lines))))
            lines = []
            if match:
                yield match[1]

    def _prepared(self, source: str) -> str:
        # Markdown does not allow a space in a picture's name, but people's files have them.
        source = re.sub(r'(!\[[^\]]*\]\()([^<)"]* [^)"]*)\)', r"\1<\2>)", source)
        return REFERENCE.sub(lambda match: self._game.numbers.get(match[1], match[0]), source)

    def _html(self, tokens: list[Token]) -> Markup:
        steps: dict[int, tuple[str, int]] = {}  # by depth: a list's first number, and its items so far
        for token in tokens:
            if token.type in ("heading_open", "heading_close"):
                token.tag = "h3"  # the document and its sections have the levels above
            elif token.type == "ordered_list_open":
                steps[token.level + 1] = "", 0
            elif token.type == "list_item_open" and token.info:
                # Markdown would renumber "6. 4. 1."; only a list that repeats its first number is counted here.
                first, count = steps[token.level]
                first = first or token.info
                token.attrSet("data-step", str(int(first) + count) if token.info == first else token.info)
                steps[token.level] = first, count + 1
            elif token.type == "table_open":
                token.attrSet("class", "rows typed")
            for child in token.children or []:
                if child.type == "text":
                    child.content = self.plain(child.content)
                elif child.type == "link_open" and ":" not in str(child.attrGet("href")):
                    child.attrs = {}  # a file on this machine, or a section that this document may lack
                elif child.type == "image":
                    child.attrSet("class", "picture" if token.children == [child] else "icon")
                    child.children = child.children or [Token("text", "", 0, content=str(child.attrGet("src")))]
        html = _MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {})
        return Markup(re.sub("[⚀-⚅]–[⚀-⚅](?![^<]*>)", r'<span class="together">\g<0></span>', html))
