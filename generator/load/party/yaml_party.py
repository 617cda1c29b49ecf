"""Characters as YAML."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import yaml

from generator.load.party.drafts import Draft
from generator.load.yaml_values import read_yaml
from generator.model.source import Seq
from generator.problems import Problem


def yaml_drafts(path: Path, problems: list[Problem]) -> list[Draft]:
    documents = read_yaml(path, problems)
    return [Draft(raw) for document in documents for raw in (document if isinstance(document, Seq) else [document])]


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
