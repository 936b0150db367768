"""Takes a front and perhaps a back; returns a round, square or hexagonal token."""

from ludopress.printing.components.component import Component
from ludopress.printing.components.flats import Form, flat
from ludopress.printing.layout.scene import Scene

_ASSEMBLY = "**Tokens:** cut from the front. They are easier to pick up from thick card."


def token(
    name: str,
    front: Scene,
    back: Scene | None = None,
    *,
    size: float = 20.0,
    shape: Form = "round",
    count: int = 1,
    ground: str | None = None,
) -> Component:
    """``size`` is the width. A hex stands on a point, and is 2/√3 times as tall as it is wide."""
    return flat(
        name,
        "token",
        front,
        back,
        shape=shape,
        size=size,
        count=count,
        ground=ground,
        assembly=_ASSEMBLY,
    )
