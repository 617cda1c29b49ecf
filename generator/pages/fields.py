"""What every kind of character field must say about how it is drawn."""

from abc import abstractmethod
from typing import ClassVar, TypeVar, get_args

from generator.layout.plans import Context
from generator.messages import say
from generator.model.fields import FIELD_KINDS, CharacterField
from generator.pages.contexts import Figure, Tag
from generator.pages.view import View


class FieldKind(CharacterField):
    fixed_width: ClassVar[float] = 0  # in millimetres, if it is not to share its row equally
    has_legend: ClassVar[bool] = False

    @abstractmethod
    def draw(self, view: View, width: float) -> Context:
        """What `templates/fields/KIND.html` knows as `data`. `width` is in millimetres."""

    def legend(self, view: View) -> Figure:
        """What the block `field.ID` draws, if the kind `has_legend`."""
        raise NotImplementedError


K = TypeVar("K", bound=FieldKind)


def field_kind(kind: type[K]) -> type[K]:
    (name,) = get_args(kind.model_fields["kind"].annotation)
    FIELD_KINDS.add(name, kind)
    return kind


def drawable(field: CharacterField) -> FieldKind:
    assert isinstance(field, FieldKind)  # nothing else can be registered
    return field


class DrawnField(Context):
    id: str
    kind: str
    label: str
    hint: str
    place: Tag
    data: Context


def draw_field(view: View, field: CharacterField, width: float) -> DrawnField:
    place = view.place(say("field '{name}'", name=field.id), field.at())
    data = drawable(field).draw(view, width)
    return DrawnField(str(field.id), field.kind, view.text(field.label), view.text(field.hint), place, data)
