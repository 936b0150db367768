"""Takes a figure's front and back; returns a strip that folds into a tent with a floor."""

from ludopress.base.problems import InputError, quoted
from ludopress.printing.components.component import Component
from ludopress.printing.components.nets import face, flap, net, wall
from ludopress.printing.layout.geometry import Box
from ludopress.printing.layout.scene import Scene

_ASSEMBLY = (
    "**Standees:** cut out each strip and fold it back on all three dashed lines. Glue the tab "
    "inside the base, to make a tent. A small coin inside keeps it steady."
)


def standee(
    name: str,
    front: Scene,
    back: Scene | None = None,
    *,
    size: tuple[float, float] = (22.0, 34.0),
    base: float | None = None,
    count: int = 1,
    ground: str | None = None,
) -> Component:
    """Draw both sides upright. Its floor is ``base`` deep: 0.45 of its height, if unsaid."""
    width, height = size
    depth = 0.45 * height if base is None else base
    if not height / 5 <= depth <= height:
        raise InputError(
            f"standee {quoted(name)} would not stand on a base {depth:g} mm deep",
            f"give it a base between {height / 5:g} and {height:g} mm",
        )
    back = front if back is None else back
    behind = wall(Box(0, -height, width, height), back, angle=180)
    panels = [
        behind,
        wall(Box(0, 0, width, height), front),
        wall(Box(0, height, width, depth)),
        flap(behind.edge(0), min(depth * 0.6, 10), 2),
    ]
    faces = [face(side, width, height, ground) for side in (front, back)]
    return net(name, "standee", panels, faces=faces, ground=ground, count=count, assembly=_ASSEMBLY)
