"""Users' text into HTML, with the spaces and hyphens that good line ends need."""

import itertools
import re
from collections.abc import Iterator

from markupsafe import Markup

from generator.model.game import Game
from generator.model.source import Scalar
from generator.model.tables import Table
from generator.pages.shapes import shaped

_BREAK_EVERY = re.compile(r"([^\s\u200b]{30})(?=[^\s\u200b]{5})")  # hyphenating a very long word takes seconds
# Between dice, between a die and its one-word label, and before a number that would be left alone on a line.
_BINDING_SPACE = re.compile(r"(?<=[⚀-⚅]) (?=[⚀-⚅]|\w+[,.;])|(?<=[,—]) (?=[¼-¾⅐-⅞]|−?[0-9]+(?:[,.]|$))")
_SHORT_RUSSIAN_WORD = re.compile(r"(?<![^\s(«])([вксоуиаВКСОУИА]) ")


class Typesetter:
    def __init__(self, game: Game, language: str) -> None:
        self._prose, self._mentions, self._language = game.prose, game.mentions, language
        self._page = game.vocabulary(language).labels["page"]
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

    def _mention(self, name: str) -> Markup | None:
        source = self._mentions.get(name)
        if isinstance(source, Table):
            title = self.plain(source.title(self._language))
            return Markup('<a class="reference" href="#table-{}" data-page="{}">{}</a>').format(
                source.id, self._page, title
            )
        return shaped(*source) if source else None

    def line(self, source: Scalar) -> Markup:
        return Markup().join(self.parts(source, one_line=True))

    def parts(self, source: Scalar, *, one_line: bool = False) -> Iterator[Markup | str]:
        """Yields runs of HTML, and between them the names of the blocks. A run may leave a list open for the next."""
        from generator.pages.markup import as_html  # slow to import, and only drawing needs it

        tokens = self._prose.tree(source, one_line=one_line).tokens()
        for are_blocks, run in itertools.groupby(tokens, lambda token: token.type == "block"):
            if are_blocks:
                yield from (token.meta["name"] for token in run)
            else:
                yield as_html(list(run), self.plain, self._mention)
