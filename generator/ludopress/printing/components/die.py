"""Takes a die's six faces; returns a net to fold into a cube, or stickers for a blank die."""

from collections.abc import Sequence

from ludopress.base.problems import InputError, quoted
from ludopress.printing.components.component import RIM, Component
from ludopress.printing.components.nets import face, flap, net, wall
from ludopress.printing.layout.geometry import Box
from ludopress.printing.layout.outlines import joined, rect
from ludopress.printing.layout.scene import Group, Item, Scene, Shape, place

_FOLDING = (
    "**Paper dice:** cut out the cross, score the dashed lines and fold them back. Glue the tabs "
    "inside, and close the face at the foot of the cross last."
)
_STICKING = "**Dice stickers:** for dice that roll better, stick each set of six on a spare die."
# Each face's column and row in the cross. As on any die, opposite faces' numbers add up to seven.
_CROSS = ((1, 1), (1, 0), (0, 1), (2, 1), (1, 2), (1, 3))


def die_net(
    name: str,
    faces: Sequence[Scene],
    *,
    size: float = 20.0,
    count: int = 1,
    ground: str | None = None,
) -> Component:
    """Each face is drawn on a square of ``size``, which is the cube's edge."""
    _need_six(name, faces)
    walls = [
        wall(Box(column * size, row * size, size, size), scene)
        for (column, row), scene in zip(_CROSS, faces, strict=True)
    ]
    # Seven seams, a tab each. The last face has none, so that it can be pressed shut on its three.
    _, top, left, right, _, _ = walls
    seams = [top.edge(0), *map(left.edge, (0, 2, 3)), *map(right.edge, (0, 1, 2))]
    depth = min(size * 0.3, 9)
    panels = [*walls, *(flap(edge, depth, depth) for edge in seams)]
    pages = [face(scene, size, size, ground) for scene in faces]
    return net(name, "die", panels, faces=pages, ground=ground, count=count, assembly=_FOLDING)


def die_stickers(
    name: str,
    faces: Sequence[Scene],
    *,
    size: float = 20.0,
    sticker: float = 13.0,
    count: int = 1,
    ground: str | None = None,
) -> Component:
    """One die's set. Faces are drawn on ``size`` and scaled to ``sticker``."""
    _need_six(name, faces)
    pitch = sticker + 2 * RIM
    boxes = [Box(n % 3 * pitch, n // 3 * pitch, sticker, sticker) for n in range(6)]
    scene: list[Item] = []
    for box, art in zip(boxes, faces, strict=True):
        painted = rect(*box.grown(RIM * 0.6), sticker / 8 + RIM * 0.6)
        scene += [Shape(painted, ground)] if ground else []
        scene.append(Group([place(art, box.x, box.y, scale=sticker / size)], clip=painted))
    return Component(
        name=name,
        kind="sheet",
        width=boxes[-1].right,
        height=boxes[-1].bottom,
        front=scene,
        count=count,
        bleed=RIM,
        outline=joined(rect(*box, sticker / 8) for box in boxes),
        assembly=_STICKING,
    )


def _need_six(name: str, faces: Sequence[Scene]) -> None:
    if len(faces) != 6:
        hint = "give six, repeating any that come up more often"
        raise InputError(f"die {quoted(name)} has {len(faces)} faces", hint)
