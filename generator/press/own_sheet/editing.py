"""Changing the fields on a sheet's artwork one at a time. A change that would spoil the game is refused."""

import itertools
import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from generator.load.artwork import area_of, artwork_of, artwork_problems, lies_within
from generator.load.assembly import assemble
from generator.load.files import inside, read_text
from generator.load.fonts import bundled_fonts, glyph_problems
from generator.load.party.drafts import sheet_of
from generator.load.sheets import BASE
from generator.model.fields import CharacterField
from generator.model.game import Game
from generator.model.source import located, plain_data
from generator.model.validation import Validation
from generator.pdf.artwork.geometry import Spot, around
from generator.press.keeping import EARLIER, put_away
from generator.press.output import write_file
from generator.press.own_sheet.writing import Place, as_written, sheet_text
from generator.press.scaffold import wired
from generator.problems import InputError, Position, Problem

KINDS = ("text", "number", "check", "track", "portrait")  # those that need little but a label and a place
# Left, top, width and height, as shares of a page.
HALVES = {"whole": (0, 0, 1, 1), "left": (0, 0, 0.5, 1), "top": (0, 0, 1, 0.5)}
_COUNTS = {"text": "lines", "track": "max"}  # the key that says how many parts one place is divided into
_OF_ANY_KIND = ("id", "kind", "label", "hint", "secret", "page", "at")
_FILE = Path(f"{BASE}.yaml")


@dataclass(frozen=True)
class FieldBox:
    """As much of a field as is changed here."""

    label: str
    kind: str
    count: int | None  # of its lines or ticks, if it divides its one place into any
    places: Sequence[Place]
    is_name: bool


class SheetEditor:
    def __init__(self, game: Game, language: str) -> None:
        self._game, self._language, self._sheet = game, language, sheet_of(game)
        self._artwork = artwork_of(game, self._sheet)
        self._path = inside(game.folder, _FILE, Position(str(game.folder)))
        self._keys: dict[str, Any] = plain_data(game.sources[BASE])
        self._fields: dict[str, dict[str, Any]] = {str(field["id"]): field for field in self._keys["fields"]}
        self.is_handwritten = read_text(self._path) != self._text().decode()

    def boxes(self) -> dict[str, FieldBox]:
        return {str(field.id): self._box(field) for field in self._sheet.fields}

    def _box(self, field: CharacterField) -> FieldBox:
        spots = [spot for some in field.spots.values() for spot in some]
        places = [(spot.left, spot.top, spot.width, spot.height, spot.page or field.page) for spot in spots]
        count = getattr(field, _COUNTS[field.kind]) if field.kind in _COUNTS and len(places) == 1 else None
        return FieldBox(field.label(self._language), field.kind, count, places, field.id == self._sheet.name)

    def add(self, label: str, place: Place) -> str:
        """It goes before the first field that starts lower on the sheet, so that forms list them as they lie."""
        taken = {field.id for field in self._game.fields}
        id_ = next(id_ for number in itertools.count(1) if (id_ := f"field-{number}") not in taken)
        page = {"page": place[4]} if place[4] > 1 else {}
        keys = {"id": id_, "kind": "text", "label": label, **page, "at": as_written([place], place[4])}
        tops = [(box.places[0][4], box.places[0][1]) if box.places else (0, 0) for box in self.boxes().values()]
        index = next((index for index, top in enumerate(tops) if top > (place[4], place[1])), len(tops))
        self._keys["fields"].insert(index, keys)
        self._save()
        return id_

    def remove(self, id_: str) -> None:
        self._keys["fields"].remove(self._fields[id_])
        self._save()

    @property
    def half(self) -> str:
        """Names the part of each page that is printed, if it is one of `HALVES`."""
        area = area_of(self._sheet, self._artwork, 1)
        return next((name for name in HALVES if math.dist(area, self._area(name)) < 1), "")

    def _area(self, half: str) -> list[float]:
        return [round(share * side, 1) for share, side in zip(HALVES[half], self._artwork.sizes[0] * 2, strict=True)]

    def print_only(self, pages: Sequence[int], half: str) -> None:
        """Publishers put two sheets on a page, or several kinds in a file. The fields on the rest are removed."""
        keys, whole = self._keys, list(range(1, len(self._artwork.sizes) + 1))
        keys |= {"artwork_pages": list(pages)} | ({"artwork_area": self._area(half)} if half in HALVES else {})
        if list(pages) == whole:
            del keys["artwork_pages"]
        if half == "whole":
            del keys["artwork_area"]
        area = self._area(half) if half in HALVES else area_of(self._sheet, self._artwork, 1)
        for id_, box in self.boxes().items():
            is_kept = all(
                place[4] in pages and (half == "whole" or lies_within(place[:4], area)) for place in box.places
            )
            if not (is_kept or box.is_name):
                keys["fields"].remove(self._fields[id_])
        self._save(keep_earlier=True)

    def change(self, id_: str, box: FieldBox) -> None:
        """Its id stays, so that the party's values stay with it."""
        keys, field = self._fields[id_], self._sheet.by_id[id_]
        before = self._box(field)
        if box.label != before.label:
            is_translated = isinstance(keys["label"], dict)
            keys["label"] = keys["label"] | {self._language: box.label} if is_translated else box.label or id_
        if list(box.places) != before.places and len(box.places) == len(before.places):
            places = iter(box.places)
            parts = {part: as_written([next(places) for _ in own], field.page) for part, own in field.spots.items()}
            keys["at"] = parts.get("", parts)
        if box.kind != before.kind and box.kind in KINDS:
            for key in keys.keys() - _OF_ANY_KIND:
                del keys[key]
            keys |= {"kind": box.kind} | ({"max": max(2, len(box.places))} if box.kind == "track" else {})
            keys |= {"at": as_written([_around(box.places)], field.page)} if box.places else {}
        if keys["kind"] in _COUNTS and box.count not in (None, before.count):
            keys[_COUNTS[keys["kind"]]] = box.count
        if box.is_name:
            self._keys["name"] = id_
        self._save()

    def _text(self) -> bytes:
        return wired(_FILE, sheet_text(self._keys, self._game.languages[0]).encode())

    def _save(self, *, keep_earlier: bool = False) -> None:
        known = {(problem.code, problem.message) for problem in self._errors(self._game.sources[BASE])}
        found = self._errors(located(self._keys, Position(str(self._path))))
        if errors := [problem for problem in found if (problem.code, problem.message) not in known]:
            raise InputError(errors)
        text = self._text()
        if keep_earlier or self.is_handwritten:  # which would lose its comments
            put_away(self._path, inside(self._game.folder, EARLIER, Position(str(self._path))))
        write_file(self._path, text)

    def _errors(self, sheet: object) -> list[Problem]:
        game, validation = self._game, Validation()
        trial = assemble(game.id, game.folder, game.sources | {BASE: sheet}, validation)
        letters = glyph_problems(validation.printed, [*game.fonts, *bundled_fonts()])
        return [one for one in (*validation.problems, *artwork_problems(trial), *letters) if one.severity == "error"]


def _around(places: Sequence[Place]) -> Place:
    whole = around([Spot(place[4], *place[:4]) for place in places])
    return whole.left, whole.top, whole.width, whole.height, whole.page
