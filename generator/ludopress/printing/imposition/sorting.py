"""Says which parts may share a sheet: the ways to sort them, from the easiest to print and cut."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ludopress.printing.components.component import Component

_LOOSE = ("token", "die", "spinner", "standee", "box")
_SMALL = 50.0


class Batch(NamedTuple):
    """Parts that are packed together, by their indexes."""

    fixed: tuple[int, ...]
    loose: tuple[int, ...] = ()
    """They fill the room that the fixed ones leave."""
    guarded: tuple[int, ...] = ()
    """Those of the fixed whose cuts, carried right across the sheet, must miss the loose."""


def is_loose(part: Component) -> bool:
    """It is cut out by itself, and not with long strokes as cards and boards are."""
    if part.kind in ("board", *_LOOSE):
        return part.kind != "board"
    return bool(part.outline) or (part.kind != "card" and max(part.width, part.height) < _SMALL)


def sortings(parts: Sequence[Component], *, by_sides: bool) -> Iterator[list[Batch]]:
    """Loose parts have sheets of their own; or else keep clear of all cuts; or of boards' cuts.

    ``by_sides`` would also keep the parts that have backs from those that have none.
    """
    loose = [is_loose(part) for part in parts]

    def split(items: tuple[int, ...], wanted: bool) -> list[tuple[int, ...]]:
        if not (wanted and by_sides):
            return [items]
        return [tuple(n for n in items if (parts[n].back is None) == bare) for bare in (0, 1)]

    fixed, small = (tuple(n for n, own in enumerate(loose) if own == kind) for kind in (0, 1))
    for sort_fixed, sort_small in ((True, True), (True, False), (False, True), (False, False)):
        yield [Batch(some) for some in (*split(fixed, sort_fixed), *split(small, sort_small))]
    for boards_only in (False, True) if fixed and small else ():
        for sort in (True, False):
            yield [
                Batch(
                    some,
                    rest,
                    tuple(n for n in some if parts[n].kind == "board" or not boards_only),
                )
                for some, rest in zip(split(fixed, sort), split(small, sort), strict=True)
            ]
