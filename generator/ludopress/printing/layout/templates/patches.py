"""The patches of a scene that are to be hidden, for a player to uncover."""

from collections.abc import Iterator
from functools import lru_cache

from ludopress.printing.layout.geometry import IDENTITY, Matrix
from ludopress.printing.layout.outlines import Outline
from ludopress.printing.layout.scene import Group, Scene, Shared

OVERLAP = 2.0
"""How far a cover reaches beyond what it hides, unless it has a padding of its own."""
HEIGHT = 12.0
"""Of a cover that is given none. It never takes its size from what it hides."""


class Patch(Outline):
    """The clip of a group that a cover hides. It goes wherever the group is moved."""

    __slots__ = ()


def patches(scene: Scene, outer: Matrix = IDENTITY) -> Iterator[Outline]:
    """In the scene's own coordinates. One that lies inside another is left out."""
    for item in scene:
        if type(item) is Shared:
            if _has_patches(item):
                yield from patches(item.items, outer)
        elif type(item) is Group:
            matrix = item.transform.then(outer)
            if type(item.clip) is Patch:
                yield item.clip.transformed(matrix)
            else:
                yield from patches(item.items, matrix)


@lru_cache(maxsize=1024)
def _has_patches(shared: Shared) -> bool:
    return any(patches(shared.items))
