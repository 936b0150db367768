"""Takes a front and perhaps a back; returns a square or hexagonal tile."""

from typing import Literal

from ludopress.printing.components.component import Component
from ludopress.printing.components.flats import flat
from ludopress.printing.layout.scene import Scene

_ASSEMBLY = "**Tiles:** cut from the front, exactly on the guides, so that their edges meet."


def tile(
    name: str,
    front: Scene,
    back: Scene | None = None,
    *,
    size: float,
    shape: Literal["square", "hex"] = "square",
    count: int = 1,
    ground: str | None = None,
) -> Component:
    """``size`` is the width. A hex stands on a point, and is 2/√3 times as tall as it is wide."""
    return flat(
        name,
        "tile",
        front,
        back,
        shape=shape,
        size=size,
        count=count,
        ground=ground,
        assembly=_ASSEMBLY,
    )
