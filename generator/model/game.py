"""A whole game."""

import bisect
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from generator import resources
from generator.faces import FaceStyle, drawn_style
from generator.letters import folded
from generator.model.adventures import UnreadAdventure
from generator.model.archetypes import Pregen
from generator.model.characters import Character, Sheet
from generator.model.decks import Deck
from generator.model.dice import DIE_FACES, DRAWN_DICE
from generator.model.fields import CharacterField, Known
from generator.model.links import Links
from generator.model.prose import ProseTrees
from generator.model.rolls import Roll
from generator.model.rules import Catalogue, Section, Talent
from generator.model.settings import Settings
from generator.model.tables import Table
from generator.model.text import Translated
from generator.model.vocabulary import Vocabulary
from generator.problems import Problem, has_errors


@dataclass(frozen=True)
class FontFile:
    family: str
    weight: int
    italic: bool
    path: Path
    letters: tuple[tuple[int, int], ...]  # runs of code points, first and last
    weights: tuple[int, int] | None = None  # the range of a variable font, whose `weight` is its nearest to regular

    def nearest_weight(self, wanted: int) -> int:
        lightest, heaviest = self.weights or (self.weight, self.weight)
        return min(heaviest, max(lightest, wanted))

    def has(self, letter: str) -> bool:
        run = bisect.bisect(self.letters, ord(letter), key=lambda run: run[0])
        return run > 0 and ord(letter) <= self.letters[run - 1][1]


@dataclass
class Game:
    id: str
    folder: Path
    settings: Settings
    sections: list[Section]
    tables: list[Table]
    talents: list[Talent]
    catalogues: list[Catalogue]
    sheets: dict[str, Sheet]  # by id; that of character.yaml is "", and comes first
    pregen: Pregen | None
    labels: dict[str, Translated]  # the built-in ones
    fonts: list[FontFile]
    sources: dict[str, Any]  # each file's raw values, by its path without `.yaml`
    lost_ids: set[str]  # of the parts that were left out as faulty
    blocks: dict[str, object] = field(default_factory=dict)  # the data behind each block that can be drawn
    characters: list[Character] = field(default_factory=list)  # the ready ones, legal or not
    character_problems: list[Problem] = field(default_factory=list)  # of those, as they are once they are used
    markdown: list[Path] = field(default_factory=list)  # the files that its sections came from, if not rules.yaml
    manuscript: Path | None = None  # the file or folder, if it has no game.yaml
    pictures: set[str] = field(default_factory=set)  # those of its Markdown files that were found
    unprintable: dict[int, str] = field(default_factory=dict)  # stand-ins for letters that no font has
    decks: list[Deck] = field(default_factory=list)
    own_faces: FaceStyle | None = None  # if its theme names a folder of them
    adventures: dict[str, UnreadAdventure] = field(default_factory=dict)  # by id
    _vocabularies: dict[str, Vocabulary] = field(default_factory=dict)
    _links: dict[str, Links] = field(default_factory=dict)

    @property
    def is_manuscript(self) -> bool:
        return self.manuscript is not None

    @property
    def path(self) -> Path:
        """What loads it again."""
        return self.manuscript or self.folder

    def own_templates(self, pattern: str = "**/*") -> list[Path]:
        """Finds files in its templates folder. A manuscript has none: such a folder beside it is somebody else's."""
        return [] if self.is_manuscript else sorted((self.folder / "templates").glob(pattern))

    @property
    def face_style(self) -> FaceStyle | None:
        name = self.settings.theme.faces
        return self.own_faces or (drawn_style(name) if name in resources.face_styles() else None)

    def sections_in(self, language: str) -> list[Section]:
        return [section for section in self.sections if section.serves(language)]

    def links(self, language: str) -> Links:
        if language not in self._links:
            links = self._links[language] = Links()
            for section in self.sections_in(language):
                text = self.prose.tree(section.text.form(language), one_line=False)
                links.add_section(section, section.title(language), text)
            for table in self.tables:
                for name in (table.id, table.title(language)):
                    links.add(f"table-{table.id}", name)
        return self._links[language]

    def link_by(self, links: Links) -> None:
        """For a copy of the game that stands for another book, such as an adventure."""
        self._links = dict.fromkeys(self.languages, links)

    @property
    def languages(self) -> list[str]:
        return [str(code) for code in self.settings.languages]

    @property
    def sheet(self) -> Sheet | None:
        return self.sheets.get("")

    @property
    def fields(self) -> list[CharacterField]:
        """Those of all its sheets. A playbook has its own copy of each that it inherits."""
        return [field for sheet in self.sheets.values() for field in sheet.fields]

    @property
    def final_sheets(self) -> list[Sheet]:
        """Those that no playbook extends."""
        bases = {sheet.base for sheet in self.sheets.values()}
        return [sheet for sheet in self.sheets.values() if sheet.id not in bases]

    @property
    def dealt_sheets(self) -> list[Sheet]:
        """Those that players are given."""
        return [sheet for sheet in self.final_sheets if sheet.owner == "player"] or list(self.sheets.values())[:1]

    def sheet_called(self, name: str) -> Sheet | None:
        """Finds a sheet by its id, or by its title in any language."""
        titled = (
            sheet
            for sheet in self.sheets.values()
            if folded(name) in map(folded, [sheet.id, *sheet.title.forms.values()])
        )
        return self.sheets.get(name) or next(titled, None)

    @property
    def known(self) -> Known:
        return Known((), self.tables_by_id, [one.id for one in self.catalogues], self.lost_ids)

    @property
    def entries(self) -> list[Talent]:
        """Those of talents.yaml and of every other catalogue."""
        return self.talents + [entry for catalogue in self.catalogues for entry in catalogue.entries]

    @property
    def legal_characters(self) -> list[Character]:
        return [character for character in self.characters if not has_errors(character.problems)]

    @cached_property
    def has_rulings(self) -> bool:
        """Whether anything is declared to be editorial. If not, † is only a sign."""
        rulings = [*(section.rulings for section in self.sections), *(table.rulings for table in self.tables)]
        return any(rulings) or any(talent.extra for talent in self.entries)

    @cached_property
    def tables_by_id(self) -> dict[str, Table]:
        return {table.id: table for table in self.tables}

    @cached_property
    def rolls_by_id(self) -> dict[str, Roll]:
        return {roll.id: roll for roll in self.settings.rolls}

    def vocabulary(self, language: str) -> Vocabulary:
        if language not in self._vocabularies:
            self._vocabularies[language] = self._vocabulary(language)
        return self._vocabularies[language]

    def _vocabulary(self, language: str) -> Vocabulary:
        base = language.split("-")[0]
        labels = {key: text(base if base in text.forms else "en") for key, text in self.labels.items()}
        labels |= {str(key): text(language) for key, text in self.settings.labels.items() if text.serves(language)}
        lists = {"": self.talents} | {catalogue.id: catalogue.entries for catalogue in self.catalogues}
        catalogues = {id_: {entry.id: entry for entry in entries} for id_, entries in lists.items()}
        numbers = {f"numbers.{name}": number for name, number in self.settings.numbers.items()}
        return Vocabulary(language, labels, catalogues, numbers)

    @cached_property
    def numbers(self) -> dict[str, str]:
        """What `$a.b` stands for inside a line of prose."""
        numbers = {f"die.{face}": sign for face, sign in enumerate(DIE_FACES, 1)}
        numbers |= {f"numbers.{name}": str(number) for name, number in self.settings.numbers.items()}
        for declared in reversed(self.fields):  # a base's numbers stand for its playbooks'
            numbers |= {f"{declared.id}.{name}": number for name, number in declared.numbers().items()}
        return numbers

    @cached_property
    def mentions(self) -> dict[str, Table | tuple[str, int | None]]:
        """What else `$a.b` can stand for inside a line: a table to turn to, or a die and the face that it shows."""
        dice = {f"die.{name}": die for name, die in DRAWN_DICE.items()}
        return {**dice, **{f"table.{table.id}": table for table in self.tables}}

    @cached_property
    def prose(self) -> ProseTrees:
        return ProseTrees(self.numbers, self.blocks)
