"""Takes lines in named layers; returns an SVG or a DXF for a cutting machine, in millimetres."""

from collections.abc import Sequence
from typing import NamedTuple

from ludopress.layout.geometry import Point

Polyline = Sequence[Point]
"""It is closed if it ends where it starts."""


class Layer(NamedTuple):
    name: str
    colour: str
    colour_number: int
    """The same colour in AutoCAD's index, which is all that DXF R12 has."""
    lines: Sequence[Polyline]


def layers_svg(size: tuple[float, float], layers: Sequence[Layer]) -> bytes:
    width, height = size
    lines = [
        '<?xml version="1.0" encoding="utf-8"?>',
        '<svg xmlns="http://www.w3.org/2000/svg" '
        'xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape" '
        f'width="{width:g}mm" height="{height:g}mm" viewBox="0 0 {width:g} {height:g}">',
    ]
    for name, colour, _, polylines in layers:
        lines.append(
            f'<g id="{name}" inkscape:groupmode="layer" inkscape:label="{name}" '
            f'fill="none" stroke="{colour}" stroke-width="0.1">'
        )
        for points, closed in map(_opened, polylines):
            data = " L".join(f"{x:.3f} {y:.3f}" for x, y in points)
            lines.append(f'<path d="M{data}{" Z" * closed}"/>')
        lines.append("</g>")
    return "\n".join([*lines, "</svg>", ""]).encode()


def layers_dxf(size: tuple[float, float], layers: Sequence[Layer]) -> bytes:
    """Release 12, which cutters' programs read most widely. Its origin is at the bottom left."""
    width, height = size
    tags: list[tuple[int, object]] = [
        *((0, "SECTION"), (2, "HEADER"), (9, "$ACADVER"), (1, "AC1009")),
        *((9, "$INSUNITS"), (70, 4), (9, "$MEASUREMENT"), (70, 1)),
        *((9, "$EXTMIN"), *_point(0, 0), (9, "$EXTMAX"), *_point(width, height), (0, "ENDSEC")),
        *((0, "SECTION"), (2, "TABLES"), (0, "TABLE"), (2, "LTYPE"), (70, 1)),
        *((0, "LTYPE"), (2, "CONTINUOUS"), (70, 0), (3, "Solid"), (72, 65), (73, 0), (40, 0.0)),
        *((0, "ENDTAB"), (0, "TABLE"), (2, "LAYER"), (70, len(layers))),
    ]
    for name, _, number, _ in layers:
        tags += [(0, "LAYER"), (2, name.upper()), (70, 0), (62, number), (6, "CONTINUOUS")]
    tags += [(0, "ENDTAB"), (0, "ENDSEC"), (0, "SECTION"), (2, "ENTITIES")]
    for name, _, number, polylines in layers:
        layer = (8, name.upper())
        for points, closed in map(_opened, polylines):
            tags += [(0, "POLYLINE"), layer, (62, number), (66, 1), *_point(0, 0), (70, +closed)]
            for x, y in points:
                tags += [(0, "VERTEX"), layer, *_point(x, height - y)]
            tags += [(0, "SEQEND"), layer]
    tags += [(0, "ENDSEC"), (0, "EOF")]
    return "".join(f"{code:3}\r\n{value}\r\n" for code, value in tags).encode("ascii")


def _opened(points: Polyline) -> tuple[Polyline, bool]:
    closed = len(points) > 3 and points[0] == points[-1]
    return points[:-1] if closed else points, closed


def _point(x: float, y: float) -> list[tuple[int, object]]:
    return [(10, f"{x:.3f}"), (20, f"{y:.3f}"), (30, "0.0")]
