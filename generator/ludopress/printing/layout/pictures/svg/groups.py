"""Takes items; returns them moved, see-through or shared, with no more groups than that needs."""

from collections.abc import Callable

from ludopress.printing.layout.geometry import IDENTITY, Matrix, placement
from ludopress.printing.layout.scene import Group, Item, Picture, Scene, Shape, Shared, walk

FORM_REACH = 16_000
"""PDF stores shared and see-through groups as forms, which are cut off at about twice this."""


def grouped(items: list[Item], matrix: Matrix, opacity: float = 1.0) -> list[Item]:
    if not items or not opacity or not matrix.a * matrix.d - matrix.b * matrix.c:
        return []
    if opacity < 1:
        items = [_faded(items, opacity)]
    return items if matrix == IDENTITY else [Group(tuple(items), matrix)]


def shared(items: list[Item]) -> list[Item]:
    return [_as_form(items, Shared)] if items else []


def _faded(items: list[Item], opacity: float) -> Item:
    only = items[0] if len(items) == 1 else None
    # A see-through group costs a printer far more than a see-through shape.
    if isinstance(only, Shape) and not (only.fill and only.stroke):
        return only._replace(opacity=only.opacity * opacity)
    return _as_form(items, lambda scene: Group(scene, opacity=opacity))


def _as_form(items: list[Item], form: Callable[[Scene], Item]) -> Item:
    """Drawings from some programs count in hundredths of a millimetre, and run past a form."""
    excess = _reach(items) / FORM_REACH
    if excess <= 1:
        return form(tuple(items))
    shrunk = Group(tuple(items), placement(scale=1 / excess))
    return Group((form((shrunk,)),), placement(scale=excess))


def _reach(scene: Scene) -> float:
    reach = 0.0
    for item, at in walk(scene):
        if isinstance(item, Shape | Picture):
            box = item.outline.bounds() if isinstance(item, Shape) else item.box
            for x in (box.x, box.right):
                reach = max(reach, *map(abs, (*at.apply(x, box.y), *at.apply(x, box.bottom))))
    return reach
