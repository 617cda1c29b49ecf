"""The contents of pregen.yaml: what generated characters are made from."""

from typing import Annotated, Any, Literal

from pydantic import Field, WithJsonSchema

from generator.model.text import Text, Translated
from generator.model.validation import Id, Item, Model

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
