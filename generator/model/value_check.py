"""What a kind of field needs to check one character's value."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal

from generator.messages import Words, say
from generator.model.text import Translated
from generator.model.vocabulary import Vocabulary
from generator.problems import Position, Problem

Level = Literal["starting", "npc", "experienced"]


@dataclass(frozen=True)
class ValueCheck:
    who: Words
    level: Level
    at: Position
    vocabulary: Vocabulary
    lost_ids: Collection[str]

    def called(self, key: str, label: Translated) -> str:
        """The name of a field, or of a part of one, as the person who typed the value knows it."""
        return key

    @property
    def in_play(self) -> Words:
        """How to lift the creation rules."""
        return say("set 'level: experienced' for a character who has been in play")

    def or_in_play(self, remedy: Words) -> Words:
        return say("{remedy}, or {other_remedy}", remedy=remedy, other_remedy=self.in_play)

    def error(self, code: str, message: Words, remedy: Words, at: Position | None = None) -> Problem:
        return (at or self.at).error(code, say("{who}: {message}", who=self.who, message=message), remedy)

    def warning(self, code: str, message: Words, remedy: Words, at: Position | None = None) -> Problem:
        return (at or self.at).warning(code, say("{who}: {message}", who=self.who, message=message), remedy)
