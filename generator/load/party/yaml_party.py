"""Characters as YAML."""

import bisect
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import yaml

from generator.load.party.drafts import Draft, in_yaml
from generator.load.yaml_values import read_yaml
from generator.model.game import Game
from generator.model.source import Seq, where
from generator.problems import InputError, Problem


def yaml_drafts(game: Game, path: Path, problems: list[Problem]) -> list[Draft]:
    found: list[Problem] = []
    try:
        documents = read_yaml(path, found)
    except InputError:
        problems += found
        raise
    drafts = [
        Draft(raw, in_yaml(game))
        for document in documents
        for raw in (document if isinstance(document, Seq) else [document])
    ]
    for problem in found:  # each belongs to the character in whose lines it is
        index = bisect.bisect(drafts, problem.line, key=lambda draft: where(draft.raw).line)
        (drafts[index - 1].problems if index else problems).append(problem)
    return drafts


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_str(self, data: str) -> yaml.ScalarNode:
        return self.represent_scalar("tag:yaml.org,2002:str", str(data), "|" if "\n" in data else None)


_Dumper.add_representer(str, _Dumper.represent_str)
_Dumper.add_multi_representer(str, _Dumper.represent_str)


def as_yaml(characters: Iterable[Mapping[str, object]]) -> str:
    """Writes a character file that people can edit."""
    options: dict[str, Any] = {"allow_unicode": True, "sort_keys": False, "width": 1000}
    return "\n".join(yaml.dump([dict(character)], Dumper=_Dumper, **options) for character in characters)
