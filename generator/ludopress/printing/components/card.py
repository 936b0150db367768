"""Takes a front and a back; returns a card."""

from collections.abc import Mapping

from ludopress.printing.components.component import FULL_BLEED, Component
from ludopress.printing.layout.scene import Scene

POKER = (63.0, 88.0)
_ASSEMBLY = "**Cards:** cut from the front, along the guides, with a knife and a ruler."


def card(
    name: str,
    front: Scene,
    back: Scene | None = None,
    *,
    size: tuple[float, float] = POKER,
    count: int = 1,
    fields: Mapping[str, str] | None = None,
) -> Component:
    """``name`` is the deck's. Paint both sides ``FULL_BLEED`` beyond the trim."""
    return Component(
        name=name,
        kind="card",
        width=size[0],
        height=size[1],
        front=front,
        back=back,
        count=count,
        bleed=FULL_BLEED,
        assembly=_ASSEMBLY,
        fields=fields or {},
    )
