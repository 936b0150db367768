"""Takes the art of a board, a mat or a pad's sheet; returns it. Imposition tiles a large one."""

from dataclasses import replace

from ludopress.printing.components.component import FULL_BLEED, Component
from ludopress.printing.layout.outlines import Outline
from ludopress.printing.layout.scene import Scene

_ASSEMBLY = "**Boards:** cut round the edge. Glued to stiff card, a board lies flat and lasts."
_MATS = "**Mats:** cut round the edge. They last longer on card."
_PADS = "**Score sheets:** cut them apart, and keep a pencil with them."


def board(
    name: str,
    front: Scene,
    back: Scene | None = None,
    *,
    size: tuple[float, float],
    count: int = 1,
    outline: Outline | None = None,
    folds: Outline | None = None,
) -> Component:
    """``outline`` is the line to cut, where the board is not the whole rectangle."""
    return Component(
        name=name,
        kind="board",
        width=size[0],
        height=size[1],
        front=front,
        back=back,
        count=count,
        bleed=FULL_BLEED,
        outline=outline,
        folds=folds,
        assembly=_ASSEMBLY,
    )


def mat(name: str, front: Scene, back: Scene | None, *, size: tuple[float, float]) -> Component:
    return replace(board(name, front, back, size=size), kind="mat", assembly=_MATS)


def pad(name: str, front: Scene, back: Scene | None, *, size: tuple[float, float]) -> Component:
    return replace(board(name, front, back, size=size), kind="pad", assembly=_PADS)
