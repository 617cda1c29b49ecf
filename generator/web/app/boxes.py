"""Moving, naming, adding and removing the boxes on a game's own sheet."""

from dataclasses import asdict
from typing import Any

import flask
from pydantic import TypeAdapter, ValidationError

from generator.load.artwork import area_of, artwork_of, pages_of
from generator.load.party.drafts import sheet_of
from generator.press.own_sheet.editing import HALVES, KINDS, FieldBox, SheetEditor
from generator.problems import InputError
from generator.web.app.visit import Visit, shelf, shown, workshop

routes = flask.Blueprint("boxes", __name__, url_prefix="/games/<source>/<name>/boxes")


def _editor(source: str, name: str) -> tuple[Visit, SheetEditor]:
    visit = Visit.to(source, name)
    return visit, SheetEditor(visit.game, visit.language) if visit.has_boxes else flask.abort(404)


@routes.get("")
def boxes(source: str, name: str) -> str:
    visit, editor = _editor(source, name)
    artwork = artwork_of(visit.game, sheet := sheet_of(visit.game))
    pages = [
        {"size": size, "area": area_of(sheet, artwork, number), "is_printed": number in pages_of(sheet, artwork)}
        for number, size in enumerate(artwork.sizes, 1)
    ]
    key = shelf().put(artwork.pdf(), len(pages), name)
    return visit.page("boxes", pdf=key, pages=pages, kinds=KINDS, halves=HALVES, half=editor.half)


@routes.post("/printed")
def print_only(source: str, name: str) -> dict[str, Any]:
    pages = flask.request.form.getlist("page", int) or flask.abort(400)
    with workshop().files:
        try:
            _editor(source, name)[1].print_only(pages, flask.request.form.get("half", ""))
        except InputError as error:
            return {"problems": shown(error.problems, placed=False)}
    return {}


@routes.get("/state")
def state(source: str, name: str) -> dict[str, Any]:
    _, editor = _editor(source, name)
    fields = [{"id": id_, **asdict(box)} for id_, box in editor.boxes().items()]
    return {"fields": fields, "is_handwritten": editor.is_handwritten}


@routes.post("/<any(add, change, remove):action>")
def change(source: str, name: str, action: str) -> dict[str, Any]:
    try:
        box = TypeAdapter(FieldBox).validate_python(sent := flask.request.get_json())
    except ValidationError:
        flask.abort(400)
    id_, problems = str(sent.get("id")), []
    with workshop().files:
        _, editor = _editor(source, name)
        try:
            if action == "add":
                id_ = editor.add(box.label, next(iter(box.places), None) or flask.abort(400))
            elif id_ not in editor.boxes():
                flask.abort(404)
            elif action == "remove":
                editor.remove(id_)
            else:
                editor.change(id_, box)
        except InputError as error:
            problems = shown(error.problems, placed=False)
        return state(source, name) | {"id": id_, "problems": problems}
