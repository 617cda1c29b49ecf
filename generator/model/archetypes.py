"""The contents of pregen.yaml: what generated characters are made from."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Literal

from pydantic import Field, WithJsonSchema

from generator.model.characters import Sheet
from generator.model.fields.base import ValueCheck
from generator.model.fields.entries import ListField
from generator.model.fields.simple import TextField
from generator.model.fields.stats import StatsField
from generator.model.rules import Talent
from generator.model.source import Seq, where
from generator.model.text import Text, Translated
from generator.model.validation import Id, Item, Model, Validation, dangling, repeated
from generator.problems import Problem

# An offer has the shape of the field that it is for, so it is checked once the fields are known.
Offers = dict[Id, list[Annotated[Any, WithJsonSchema({"type": ["string", "number", "object"]})]]]


class Names(Model):
    """Names for one text field."""

    female: list[Text] = Field(default=[])
    """For female characters."""
    male: list[Text] = Field(default=[])
    """For male characters."""
    any: list[Text] = Field(default=[])
    """For either."""

    def suiting(self, female: bool) -> list[Translated]:
        return (self.female if female else self.male) + self.any


class Archetype(Model):
    """A kind of character, whose parts suit one another."""

    id: Id
    """A name for it."""
    level: Literal["starting", "npc"] = "starting"
    """Whether it makes player characters or NPCs."""
    stats: list[Id] = Field(default=[])
    """Attribute ids, strongest first."""
    specialisations: dict[Id, list[Text]] = Field(default={})
    """Specialisations to choose from, by attribute."""
    pick: Offers = Field(default={})
    """Values to choose from, by field; [a|b] reads a for a male character and b for a female one."""


class Pregen(Model):
    """Material for generated characters."""

    names: dict[Id, Names] = Field(default={})
    """Names, by text field."""
    archetypes: list[Item[Archetype]] = Field(default=[])
    """Kinds of character."""
    common: Offers = Field(default={})
    """Values for the fields that an archetype leaves out."""

    def problems(self, sheet: Sheet, talents: Mapping[str, Talent], validation: Validation) -> Iterator[Problem]:
        lost = validation.lost_ids
        stats = [stat.id for one in sheet.of_kind(StatsField) for stat in one.stats]
        yield from repeated((archetype.id for archetype in self.archetypes), "archetype")
        for name in self.names:
            yield from dangling(name, [one.id for one in sheet.of_kind(TextField)], "text field", lost)
        for archetype in self.archetypes:
            yield from repeated(archetype.stats, "attribute")
            for name in (*archetype.stats, *archetype.specialisations):
                yield from dangling(name, stats, "attribute", lost)
        choosable = {one.id: one for one in sheet.fields if isinstance(one, TextField | ListField)}
        for offers in (self.common, *(archetype.pick for archetype in self.archetypes)):
            for name, values in offers.items():
                yield from dangling(name, choosable, "text or list field", lost)
                if isinstance(one := choosable.get(name), ListField):
                    check = ValueCheck(name, "starting", where(name), talents, lost)
                    for entry in validation.read(one.adapter, Seq(values, where(name))) or []:
                        yield from one.entry_problems(entry, check)
                elif one:
                    for value in values:
                        validation.read(one.adapter, value)
