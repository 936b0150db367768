"""Takes a drag of an element on one card; gives it the keys that put it there.

- One that has a place of its own has that changed.
- One that is dragged clear of its row or column leaves it, for that spot on every card.
- An edge against which its row or column can give way changes its size, and the others make room.
- Any other drag is an `offset`, so nothing else moves, and it still adapts to each card.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

from ludopress.printing.layout.geometry import Box
from ludopress.printing.layout.templates.boxes import Placed
from ludopress.printing.layout.templates.keys import EDGES
from ludopress.printing.layout.templates.tree import Way, kind_of
from ludopress.printing.layout.text.blocks import ALIGNMENT
from ludopress.studio.layouts.document import Document

PLACE_KEYS = (*EDGES, "width", "height", "offset", "rotate")

_AXES = (("left", "right", "width"), ("top", "bottom", "height"))
_SMALLEST, _STILL, _GROWS = 0.1, 1e-4, 0.01


class Drag(NamedTuple):
    """In the card's millimetres: how far its centre goes, and how much it grows."""

    across: float
    down: float
    wider: float = 0.0
    taller: float = 0.0


def angle_of(element: Placed) -> float:
    return math.degrees(math.atan2(element.matrix.b, element.matrix.a))


def can_leave(document: Document, way: Way) -> bool:
    """What is repeated has no one place."""
    around = (way[:n] for n in range(1, len(way) + 1, 2))
    return "each" not in way[1::2] and not any("repeat" in document.keys(w) for w in around)


def dragged(
    document: Document, side: Sequence[Placed], index: int, drag: Drag, *, leaves: bool
) -> Way:
    element = side[index]
    way = document.way_to(element.path)
    parent = next(each for each in reversed(side[:index]) if each.path == element.path[:-1])
    x, y, width, height = element.box
    wider, taller = drag.wider / 2, drag.taller / 2
    after = Box(x + drag.across, y + drag.down, width, height).grown_by(*(taller, wider) * 2)
    edges = _edges_met(after, element)
    # Only what meets the card's edge exactly, in a parent that does so too, runs into the bleed.
    digits = 4 if edges else 2
    needs_bleed = not edges <= _edges_met(parent.box, element)
    kind = kind_of(document.whole.nearest(way[:-2]))
    if (leaves or needs_bleed) and can_leave(document, way):
        if _holds_apart(side, index, kind):
            document.add(way[:-2], document.fresh_name(spacer_of(way)), {"grow": "1"}, way[-1])
        return _pinned(document, way, element, side[0], drag, digits)

    change = _change(element, parent, drag)
    keys, values = document.keys(way), dict[str, str | None]()
    is_placed = element.frame.look.floats and not any("{{" in keys.get(edge, "") for edge in EDGES)
    for axis, (start, end, length) in enumerate(_AXES):
        lead, grown = change[axis], change[axis + 2]
        whole, size = parent.own[axis + 2], element.slot[axis + 2] + grown
        if is_placed:
            at, look = element.slot[axis] + lead, element.frame.look
            has_start, has_end, has_length = (getattr(look, key) for key in (start, end, length))
            wanted = {}
            if has_start or not has_end:
                wanted[start] = at, (lead if has_start else lead + grown / 2)
            if has_end and not (has_start and has_length):
                wanted[end] = whole - at - size, lead + grown
            if has_length or not (has_start and has_end):
                wanted[length] = size, grown
            for key, (value, moved) in wanted.items():
                if abs(moved) > _STILL:
                    values[key] = _like(keys.get(key, ""), value, whole, digits)
        elif kind == ("row", "column")[axis] and _gives_way(side, index, parent, axis, lead, grown):
            values[length] = millimetres(size, digits)
        else:
            continue
        change[axis] = change[axis + 2] = 0.0
    if any(abs(number) > _STILL for number in change):
        old = element.frame.look.offset or (0.0,) * 4
        new = [millimetres(a + b, digits) for a, b in zip(old, change, strict=True)]
        new = new[:2] if new[2:] == ["0", "0"] else new
        values["offset"] = None if new == ["0", "0"] else " ".join(new)
    document.set(way, values)
    return way


def spacer_of(way: Way) -> str:
    return f"{way[-1]}_space"


def _holds_apart(side: Sequence[Placed], index: int, kind: str) -> bool:
    """Whether it alone keeps the next in its row or column at the far end, where that belongs."""
    around = side[index].path[:-1]
    flow = [n for n, e in enumerate(side) if e.path[:-1] == around and not e.frame.look.floats]
    growing = [n for n in flow if side[n].frame.look.grow > _GROWS]
    return kind in ("row", "column") and growing == [index] and index != flow[-1]


def _change(element: Placed, parent: Placed, drag: Drag) -> list[float]:
    """What it adds to its x, y, width and height in its parent."""
    (x, y), (x0, y0) = parent.local(drag[:2]), parent.local((0, 0))
    wider = max(drag.wider / element.fit.scale, min(0, _SMALLEST - element.own.width))
    taller = max(drag.taller / element.fit.scale, min(0, _SMALLEST - element.own.height))
    return [x - x0 - wider / 2, y - y0 - taller / 2, wider, taller]


def _gives_way(
    side: Sequence[Placed], index: int, parent: Placed, axis: int, lead: float, grown: float
) -> bool:
    """Whether the edge that is dragged is the one that moves when the element's size is changed."""
    look = side[index].frame.look
    if abs(grown) < _STILL or look.floats or look.grow > _GROWS:
        return False
    growing = [
        n
        for n, each in enumerate(side)
        if each.path[:-1] == parent.path
        and each.frame.look.grow > _GROWS
        and not each.frame.look.floats
    ]
    around = parent.frame.look
    is_reversed = not axis and around.style.direction == "rtl"
    share = (around.valign or 0) if axis else ALIGNMENT.get(around.style.align, is_reversed)
    if growing:
        share = sum((n < index) != is_reversed for n in growing) / len(growing)
    return abs(lead + share * grown) < 0.01


def _pinned(
    document: Document, way: Way, element: Placed, card: Placed, drag: Drag, digits: int
) -> Way:
    _, _, wider, taller = _change(element, card, drag)
    width, height = element.own.width + wider, element.own.height + taller
    x, y = element.box.centre
    x, y = card.local((x + drag.across, y + drag.down))
    look, keys = element.frame.look, document.keys(way)
    values: dict[str, str | None] = dict.fromkeys((*EDGES, "offset"))
    values["left"] = millimetres(x - width / 2, digits)
    values["top"] = millimetres(y - height / 2, digits)
    for key, size, slot in (("width", width, element.slot[2]), ("height", height, element.slot[3])):
        stated = getattr(look, key)
        if not stated or stated.share or abs(size - stated.millimetres) > _STILL:
            values[key] = millimetres(size, digits)
        is_stacked = look.floats or kind_of(document.whole.nearest(way[:-2])) == "column"
        is_sized = stated or look.grow > _GROWS or (look.top and look.bottom) or look.min_height
        if key == "height" and is_stacked and not is_sized and abs(size - slot) < _STILL:
            # Another card may need more room, and takes it from the middle of the card.
            del values[key]
            if y > card.own.height / 2:
                bottom = card.own.height - y - height / 2
                values |= {"top": None, "bottom": millimetres(bottom, digits)}
    if abs(turn := angle_of(element) - angle_of(card) - look.rotate) % 360 > 0.01:
        values["rotate"] = f"{(look.rotate + turn) % 360:.4g}"
    if len(way) > 3:
        way = document.move(way, way[:1])
    document.set(way, {key: value for key, value in values.items() if value or key in keys})
    return way


def _edges_met(box: Box, element: Placed) -> set[int]:
    width, height = element.fit.card
    gaps = box.x, box.y, width - box.right, height - box.bottom
    return {n for n, gap in enumerate(gaps) if gap < 0.01}


def _like(written: str, value: float, whole: float, digits: int) -> str:
    """A share of the parent stays one."""
    if written.endswith("%") and whole:
        return f"{round(100 * value / whole, digits) + 0:g}%"
    return millimetres(value, digits)


def millimetres(value: float, digits: int = 2) -> str:
    number = round(value, digits)
    return f"{number:.{digits}f}".rstrip("0").rstrip(".") + "mm" if number else "0"
