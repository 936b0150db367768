"""Takes the art of a board; returns the board. Imposition tiles one that the paper cannot hold."""

from ludopress.printing.components.component import FULL_BLEED, Component
from ludopress.printing.layout.outlines import Outline
from ludopress.printing.layout.scene import Scene

_ASSEMBLY = "**Boards:** cut round the edge. Glued to stiff card, a board lies flat and lasts."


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
