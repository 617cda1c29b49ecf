"""Who joins a party: ready characters, generated ones, and those in the files that players send."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from generator import limits
from generator.faces import words_in
from generator.letters import folded
from generator.load.files import read_bytes
from generator.load.images import PHOTO_SUFFIXES, check_image
from generator.load.party.characters import SUFFIXES, drafts_in
from generator.load.party.drafts import Draft, sheet_of
from generator.load.party.gathering import owner_of_photo
from generator.messages import say
from generator.model.characters import Character, Sheet
from generator.model.source import plain_data, where
from generator.press.casting import generate, new_seed
from generator.press.roster.files import PartyFolder, Seat
from generator.problems import InputError, Position, Problem

DROPPED, GENERATED = "dropped", "generated"


def ready_origin(character: Character, number: int) -> str:
    return f"ready-{number}-{re.sub(r'[^a-z0-9-]', '', Path(character.at.file).stem.lower())}"


def add_ready(party: PartyFolder, number: int) -> None:
    """Its copy keeps all of its languages."""
    character = party.game.characters[number]
    drafts = drafts_in(party.game, Path(character.at.file), [])
    data = plain_data(next(draft.raw for draft in drafts if where(draft.raw) == character.at))
    for field, picture in character.pictures.items():
        if isinstance(picture, Path):
            data[field] = party.keep(read_bytes(picture, limits.BINARY_FILE_BYTES), picture.name).name
    party.add(data, character.name(party.language), ready_origin(character, number))


def _generated(
    party: PartyFolder, beside: Sequence[Seat], like: Character | None = None
) -> tuple[dict[str, Any], Character]:
    others = [seat.character for seat in beside if seat.character]
    level, sheet = ("npc" if like.level == "npc" else "starting", like.sheet) if like else ("starting", None)
    (data,), (character,) = generate(party.game, party.language, new_seed(), 1, level, others, sheet)
    return data, character


def add_generated(party: PartyFolder) -> None:
    data, character = _generated(party, party.seats())
    party.add(data, character.name(party.language), GENERATED)


def reroll(party: PartyFolder, seat: Seat) -> None:
    """The old one counts among the party, so that the new one is unlike it. Ties to it pass to the new one."""
    seats = party.seats()
    data, new = _generated(party, sorted(seats, key=lambda one: one.key != seat.key), seat.character)
    old = seat.character.name(party.language) if seat.character else ""
    others = [one for one in seats if one.key != seat.key and one.character]
    stand_in = (
        others[0].character.name(party.language)
        if others and others[0].character
        else party.game.vocabulary(party.language).labels["someone"]
    )
    party.change(seat, _renamed(data, old, stand_in), afresh=True)
    for other in (one for one in others if one.origin == GENERATED and one.is_untouched):
        if (tied := _renamed(other.data, old, new.name(party.language))) != other.data:
            party.change(other, tied, afresh=True)


def _renamed(data: dict[str, Any], old: str, new: str) -> dict[str, Any]:
    name = re.compile(rf"(?<!\w){re.escape(old)}(?!\w)" if old else "(?!)")
    return {
        key: name.sub(lambda _: new, value) if isinstance(value, str) and value != old else value
        for key, value in data.items()
    }


def add_blank(party: PartyFolder, sheet: Sheet) -> Path:
    return party.add({sheet.sheet_key: sheet.id} if sheet.id else {sheet.name: ""}, "", "typed")


def add_files(party: PartyFolder, files: Sequence[tuple[str, bytes]]) -> list[Problem]:
    """Each is kept as it came, and its characters get files of their own. Their faults show once they are seated."""
    photos = {Path(name).name: data for name, data in files if Path(name).suffix.lower() in PHOTO_SUFFIXES}
    kept = [(name, party.keep(data, name, DROPPED)) for name, data in files if Path(name).suffix.lower() in SUFFIXES]
    remedy = say("drop a filled PDF, a spreadsheet, a character file in YAML or a photo")
    problems = [
        Position(name).error("no-characters", say("the file has no characters"), remedy)
        for name, _ in files
        if Path(name).suffix.lower() not in (*SUFFIXES, *PHOTO_SUFFIXES)
    ]
    sent_by: dict[str, Path] = {}
    for name, path in kept:
        try:
            for draft in (drafts := drafts_in(party.game, path, problems)):
                problems += draft.problems
                data = (
                    plain_data(draft.raw)
                    if isinstance(draft.raw, dict)
                    else {sheet_of(party.game).name: str(draft.raw)}
                )
                problems += _take_pictures(party, draft, data, photos)
                called = data.get(sheet_of(party.game).name)
                file = party.add(data, called if isinstance(called, str) else path.stem, DROPPED)
                sent_by |= {folded(Path(name).stem): file} if len(drafts) == 1 else {}
        except InputError as error:
            problems += error.problems
    for name, data in photos.items():
        try:
            seats = [seat for seat in party.seats() if seat.character]
            sender = [seat for seat in seats if seat.file == sent_by.get(folded(Path(name).stem))]
            owner = (
                sender[0].character
                if sender
                else owner_of_photo(party.game, Path(name), [seat.character for seat in seats if seat.character], ())
            )
            set_photo(party, next(seat for seat in seats if seat.character is owner), name, data)
        except InputError as error:
            problems += error.problems
    return problems


def _take_pictures(
    party: PartyFolder, draft: Draft, data: dict[str, Any], photos: dict[str, bytes]
) -> Iterator[Problem]:
    """A file that was dropped can name only a picture that was dropped with it."""
    for field in dict.fromkeys(str(field.id) for field in party.game.fields if field.holds_picture):
        value = data.get(field)
        if picture := draft.pictures.get(field):
            data[field] = party.keep(picture, f"{Path(where(draft.raw).file).stem}.jpg").name
        elif isinstance(value, str) and value and words_in(value) is None:
            if (name := re.split(r"[/\\]", value)[-1]) in photos:
                data[field] = party.keep(photos.pop(name), name).name
            else:
                del data[field]
                remedy = say("drop the picture too, under the character's name")
                yield where(draft.raw).warning(
                    "no-such-picture", say("there is no picture '{name}'", name=value[:80]), remedy
                )


def set_photo(party: PartyFolder, seat: Seat, name: str, data: bytes, field: str = "") -> None:
    at, frames = Position(name), [str(one.id) for one in seat.character.sheet.portraits] if seat.character else []
    check_image(data, name, at)
    if not frames:
        raise at.refusal(
            "photo-unused", say("this game's sheet has no frame for a picture"), say("leave the picture out")
        )
    party.change(seat, seat.data | {field if field in frames else frames[0]: party.keep(data, name).name})
