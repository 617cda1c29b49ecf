"""Generating legal characters from a game's creation rules and archetypes."""

from collections.abc import Iterator

from generator.messages import later, say
from generator.model.archetypes import Archetype, Pregen
from generator.model.characters import Character, Sheet
from generator.model.dealer import STRENGTH, Dealer
from generator.model.game import Game
from generator.model.source import Seq, where
from generator.model.validation import Validation, dangling, repeated
from generator.model.value_check import Origin, ValueCheck
from generator.model.vocabulary import Vocabulary
from generator.problems import Problem


class Party:
    """Makes characters one by one, each unlike those before it."""

    def __init__(self, game: Game, sheet: Sheet, language: str, seed: str) -> None:
        self._sheet = sheet
        self._dealer = Dealer(game.pregen or Pregen.model_construct(), game.vocabulary(language), seed)

    def join(self, character: Character) -> None:
        """Notes a character made elsewhere, so that new ones differ from it."""
        self._dealer.level = character.level
        for field in self._sheet.fields:
            if value := character.values.get(field.id):
                field.note_taken(value, self._dealer)

    def make(self, level: str) -> dict[str, object]:
        """Returns one more character, as the data of a character file."""
        dealer, name_lists = self._dealer, self._dealer.material.names.values()
        dealer.level, dealer.archetype = level, self._archetype(level)
        genders = [female for female in (False, True) if all(names.suiting(female) for names in name_lists)]
        (dealer.female,) = dealer.choose("gender", genders or [False, True])
        data = {field.id: field.generate(dealer) for field in self._sheet.fields}
        data[self._sheet.name] = self._unique_name(str(data[self._sheet.name] or ""))
        data[self._sheet.level_key] = None if level == "starting" else level
        return {str(key): value for key, value in data.items() if value not in (None, "", [], {})}

    def _archetype(self, level: str) -> Archetype:
        known, used = self._dealer.material.archetypes, self._dealer.used
        attributes = next((ids for field in self._sheet.fields if (ids := field.attribute_ids())), [])
        options = (
            [archetype for archetype in known if archetype.level == level]
            or [archetype for archetype in known if archetype.level == "starting"]
            or [Archetype.model_construct(id=attribute, stats=[attribute]) for attribute in attributes]
        )

        def staleness(archetype: Archetype) -> tuple[int, int, int]:
            taken = sum(used[name, str(value)] > 0 for name, values in archetype.pick.items() for value in values)
            return used["archetype", archetype.id], used[STRENGTH, "".join(archetype.stats[:1])], taken // 2

        chosen = min(self._dealer.shuffled(options), key=staleness, default=Archetype.model_construct(id=""))
        used.update([("archetype", chosen.id), (STRENGTH, "".join(chosen.stats[:1]))])
        return chosen

    def _unique_name(self, name: str) -> str:
        name, used = name or self._dealer.vocabulary.labels["character"], self._dealer.used
        used["full name", name] += 1
        bearers = max(used["full name", name], used[self._sheet.name, name])
        if bearers == 1:
            return name
        while used[self._sheet.name, f"{name} {bearers}"]:
            bearers += 1
        used[self._sheet.name, f"{name} {bearers}"] += 1
        return f"{name} {bearers}"


def pregen_problems(pregen: Pregen, sheet: Sheet, vocabulary: Vocabulary, validation: Validation) -> Iterator[Problem]:
    lost = validation.lost_ids
    attributes = [name for field in sheet.fields for name in field.attribute_ids()]
    ids = (archetype.id for archetype in pregen.archetypes)
    yield from repeated(ids, later("archetype {name} is already on line {line}"))
    for name in pregen.names:
        nameable = [field.id for field in sheet.fields if field.holds_words]
        yield from dangling(name, nameable, later("unknown text field {name}"), lost)
    for archetype in pregen.archetypes:
        yield from repeated(archetype.stats, later("attribute {name} is already on line {line}"))
        for name in (*archetype.stats, *archetype.specialisations):
            yield from dangling(name, attributes, later("unknown attribute {name}"), lost)
    choosable = {field.id: field for field in sheet.fields if field.takes_offers}
    for offers in (pregen.common, *(archetype.pick for archetype in pregen.archetypes)):
        for name, values in offers.items():
            yield from dangling(name, choosable, later("{name} is not a field that values can be offered for"), lost)
            if field := choosable.get(name):
                check = ValueCheck(say("{text}", text=name), "starting", where(name), Origin("yaml", vocabulary), lost)
                yield from field.offer_problems(Seq(values, where(name)), validation, check)
