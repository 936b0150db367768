"""Puts each back behind its front, or beside it to be folded over."""

from dataclasses import replace

from ludopress.printing.components.component import Component
from ludopress.printing.layout.geometry import Box, Matrix, placement
from ludopress.printing.layout.outlines import line, rect
from ludopress.printing.layout.scene import Group
from ludopress.spec.printing import Printing


def sheet_flip(printing: Printing) -> Matrix:
    """From a point on a sheet's front to the point behind it, on the page of backs."""
    width, height = printing.sheet
    # A sheet fed by hand is turned from side to side; the flip test shows how.
    sideways = printing.backs == "manual" or (printing.backs == "long-edge") == (height > width)
    flip = mirror(width) if sideways else Matrix(1, 0, 0, -1, 0, height)
    return flip.then(placement(*printing.back_offset))


def behind(front: Matrix, width: float, printing: Printing) -> Matrix:
    """Where to draw the back of a part, ``width`` wide, whose front is drawn by ``front``.

    Turning the part over mirrors it, and so does turning the sheet. The two mirrors cancel, and
    what remains is the right place and rotation for every paper and every flip.
    """
    return mirror(width).then(front).then(sheet_flip(printing))


def folded(part: Component, bleed: float) -> Component:
    """The part with its back joined on along a long edge, to fold behind it and glue."""
    if part.back is None:
        return part
    width, height = part.width, part.height
    face = Box(0, 0, width, height).grown(min(bleed, part.bleed))
    if width <= height:
        size, crease = (2 * width, height), line((width, 0), (width, height))
        to_back = placement(width, 0)
        front_clip = face._replace(width=width - face.x)
        back_clip = front_clip._replace(x=0)
    else:
        size, crease = (width, 2 * height), line((0, height), (width, height))
        to_back = placement(width, 2 * height, angle=180)
        front_clip = back_clip = face._replace(height=height - face.y)
    twin = mirror(width).then(to_back)
    return replace(
        part,
        width=size[0],
        height=size[1],
        front=[
            Group(part.front, clip=rect(*front_clip)),
            Group(part.back, to_back, rect(*back_clip)),
        ],
        back=None,
        outline=part.outline and part.outline + part.outline.transformed(twin),
        folds=crease + part.folds if part.folds else crease,
    )


def mirror(width: float) -> Matrix:
    return Matrix(-1, 0, 0, 1, width, 0)
