"""The kinds of character field. Each says what a value looks like, checks it, and maps it to and from form cells."""

from typing import Annotated

from generator.model.fields.base import CharacterField
from generator.model.fields.entries import ListField
from generator.model.fields.simple import PortraitField, TextField
from generator.model.fields.slots import SlotsField
from generator.model.fields.stats import StatsField
from generator.model.fields.track import TrackField
from generator.model.validation import describe, fault, one_of
from generator.problems import suggest

KINDS: dict[str, type[CharacterField]] = {
    "text": TextField,
    "stats": StatsField,
    "track": TrackField,
    "slots": SlotsField,
    "list": ListField,
    "portrait": PortraitField,
}


def _kind_of(raw: object) -> type[CharacterField]:
    kind = raw.get("kind", "") if isinstance(raw, dict) else ""
    if not isinstance(kind, str) or kind not in KINDS:
        raise fault(f"a field's 'kind' cannot be {describe(kind)}", suggest(str(kind), KINDS))
    return KINDS[kind]


AnyField = Annotated[
    CharacterField, one_of(_kind_of, TextField | StatsField | TrackField | SlotsField | ListField | PortraitField)
]
