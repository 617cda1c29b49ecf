"""Drawing on finished pages while keeping their tags right."""

import io
from collections import defaultdict

from pypdf.generic import IndirectObject, NameObject

from generator.pdf.objects import Objects, put, text


class Overlay:
    def __init__(self, objects: Objects) -> None:
        self._objects = objects
        self._drawings: dict[int, list[bytes]] = defaultdict(list)
        self._names: dict[int, dict[str, IndirectObject]] = defaultdict(dict)
        root = objects.entry(objects[objects.catalog], "/StructTreeRoot")
        self._tree: IndirectObject | None = root.raw_get("/ParentTree") if root else None
        self._tags: dict[int, list[IndirectObject]] = {}

    def draw(
        self,
        page: IndirectObject,
        name: str,
        drawing: IndirectObject,
        matrix: tuple[float, float, float, float],
        tag: IndirectObject | None,
        role: str,
        description: str,
    ) -> None:
        """`matrix` is a scale and then a position. Without a tag, the drawing is marked as decoration."""
        number = self._objects.pages.index(page)
        opening = "/Artifact BMC"
        if tag and self._tree:
            tags = self._tags.setdefault(number, list(self._objects[self._tree]["/Nums"][number * 2 + 1]))
            opening = f"{role} <</MCID {len(tags)}>> BDC"
            put(
                self._objects.edit(tag),
                {"/S": role, "/K": [len(tags)]} | ({"/Alt": text(description)} if description else {}),
            )
            tags.append(tag)
        spelt = io.BytesIO()
        NameObject(name).write_to_stream(spelt)
        place = "{:.2f} 0 0 {:.2f} {:.2f} {:.2f} cm".format(*matrix)
        self._drawings[number].append(f"{opening} q {place} {spelt.getvalue().decode()} Do Q EMC".encode())
        self._names[number][name] = drawing

    def finish(self) -> None:
        objects = self._objects
        for number, drawings in self._drawings.items():
            page = objects.pages[number]
            objects.draw_over(page, b"\n".join(drawings))
            resources = objects.entry(objects[page], "/Resources")
            named = dict(objects.entry(resources, "/XObject")) | self._names[number]
            put(objects.edit(page), {"/Resources": dict(resources) | {"/XObject": named}})
        if self._tree and self._tags:
            numbers = list(objects[self._tree]["/Nums"])
            for number, tags in self._tags.items():
                numbers[number * 2 + 1] = tags
            put(objects.edit(self._tree), {"/Nums": numbers})
