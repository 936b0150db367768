"""Takes lines in named layers; returns an SVG or a DXF for a cutting machine, in millimetres."""

from collections.abc import Sequence
from typing import NamedTuple

from ludopress.printing.formats.dxf import Drawing
from ludopress.printing.layout.geometry import Point

Polyline = Sequence[Point]
"""It is closed if it ends where it starts."""

# A laser's driver cuts only a hairline, and engraves a thicker stroke. So a guide is thicker.
_WIDTHS = {False: 0.0254, True: 0.1}
_WEIGHTS = {False: 5, True: 13}
"""The nearest that DXF has, in hundredths of a millimetre."""


class Layer(NamedTuple):
    name: str
    colour: str
    colour_number: int
    """The same colour in AutoCAD's index."""
    lines: Sequence[Polyline]
    is_guide: bool = False
    """It is there to be seen, and is not to be cut."""


def layers_svg(size: tuple[float, float], layers: Sequence[Layer]) -> bytes:
    width, height = size
    lines = [
        '<?xml version="1.0" encoding="utf-8"?>',
        '<svg xmlns="http://www.w3.org/2000/svg" '
        'xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape" '
        f'width="{width:g}mm" height="{height:g}mm" viewBox="0 0 {width:g} {height:g}">',
    ]
    for name, colour, _, polylines, is_guide in layers:
        lines.append(
            f'<g id="{name}" inkscape:groupmode="layer" inkscape:label="{name}" '
            f'fill="none" stroke="{colour}" stroke-width="{_WIDTHS[is_guide]}">'
        )
        for points, closed in map(_opened, polylines):
            data = " L".join(f"{x:.3f} {y:.3f}" for x, y in points)
            lines.append(f'<path d="M{data}{" Z" * closed}"/>')
        lines.append("</g>")
    return "\n".join([*lines, "</svg>", ""]).encode()


def layers_dxf(size: tuple[float, float], layers: Sequence[Layer]) -> bytes:
    """Release 2000, the first that has units and line weights. Its origin is at the bottom left."""
    drawing = Drawing(size)
    for layer in layers:
        name = layer.name.upper()
        drawing.layer(name, layer.colour_number, _WEIGHTS[layer.is_guide])
        for points, closed in map(_opened, layer.lines):
            drawing.polyline(name, [(x, size[1] - y) for x, y in points], closed=closed)
    return drawing.written()


def _opened(points: Polyline) -> tuple[Polyline, bool]:
    closed = len(points) > 3 and points[0] == points[-1]
    return points[:-1] if closed else points, closed
