"""The character sheet."""

from collections.abc import Sequence

from generator.layout.plans import Context
from generator.model.cells import Cell
from generator.model.characters import Sheet
from generator.model.game import Game
from generator.model.vocabulary import Vocabulary
from generator.pages.blocks import draw_block, kind_of
from generator.pages.contexts import Block
from generator.pages.documents import document_kind
from generator.pages.fields import DrawnField, draw_field, drawable
from generator.pages.forms import FormDocument
from generator.pages.view import View, ems

_GAP_MM = 4


class SheetItem(Context):
    """A field or a block."""

    field: DrawnField | None = None
    block: Block | None = None


class SheetCell(Context):
    name: str
    width: float  # 0 for an equal share of what is left
    stack: Sequence[SheetItem]


class SheetRows(Context):
    rows: Sequence[Sequence[SheetCell]]


@document_kind
class CharacterSheet(FormDocument):
    kind = "character-sheet"
    title = {"ru": "Лист персонажа", "en": "Character sheet"}
    order = 40
    effort = 2
    holds_characters = True

    @classmethod
    def has_content(cls, game: Game) -> bool:
        return bool(game.sheet)

    @classmethod
    def listed_blocks(cls, game: Game) -> list[str]:
        return [name for name in game.sheet.placed if "." in name] if game.sheet else []

    def blank_cells(self, game: Game, vocabulary: Vocabulary) -> list[Cell]:
        assert game.sheet
        return game.sheet.cells(None, vocabulary)

    def body(self, view: View) -> SheetRows:
        sheet = view.game.sheet
        assert sheet
        return SheetRows([_row(view, sheet, row) for row in sheet.rows if any(row)])


def _row(view: View, sheet: Sheet, row: list[list[str]]) -> list[SheetCell]:
    def own_width(name: str) -> float:
        if name in sheet.by_id:
            return drawable(sheet.by_id[name]).fixed_width
        return kind_of(name).width_beside_fields if len(row) > 1 else 0

    def item(name: str, width: float) -> SheetItem:
        if name in sheet.by_id:
            return SheetItem(field=draw_field(view, sheet.by_id[name], width))
        return SheetItem(block=draw_block(view, name, ems(width, 8)))

    stacks = [stack for stack in row if stack]
    widths = [own_width(stack[0]) for stack in stacks]
    share = (view.page.inner_width - sum(widths) - _GAP_MM * (len(stacks) - 1)) / max(1, widths.count(0))
    return [
        SheetCell(stack[0].replace(".", "-"), width, [item(name, width or share) for name in stack])
        for stack, width in zip(stacks, widths, strict=True)
    ]
