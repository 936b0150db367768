"""Takes a font and some of its glyphs; returns a small TrueType font that holds only those.

Copying outlines treats every source alike: TrueType, CFF, variable, or slanted by HarfBuzz. The
eight tables that a PDF needs are packed here, as loading fontTools' would be a tenth of a build.
"""

import math
from collections.abc import Iterable
from functools import lru_cache
from itertools import accumulate
from operator import sub
from struct import pack, unpack
from typing import NamedTuple

from ludopress.printing.layout.geometry import Point
from ludopress.printing.layout.text.fonts import Font

_EPOCH = 3029529600
"""A fixed date for the font's header (1 January 2000), so that equal input gives equal bytes."""
_VERSION, _MAGIC, _WHOLE_SUM = 0x10000, 0x5F0F3CF5, 0xB1B0AFBA


class _Compiled(NamedTuple):
    data: bytes = b""
    advance: int = 0
    left: int = 0
    bottom: int = 0
    right: int = 0
    top: int = 0
    points: int = 0
    contours: int = 0


def font_program(font: Font, glyphs: Iterable[int]) -> bytes:
    """The glyphs are numbered from 1, in the order given."""
    copies = [_Compiled(), *(_compiled(font, glyph) for glyph in glyphs)]
    data, advances, lefts, bottoms, rights, tops, points, contours = zip(*copies, strict=True)
    count, units = len(copies), font.units
    box = min(lefts), min(bottoms), max(rights), max(tops)
    extremes = max(advances), min(lefts), min(map(sub, advances, rights)), max(rights)
    head = _VERSION, _VERSION, 0, _MAGIC, 3, units, _EPOCH, _EPOCH, *box, 0, 3, 2, 1, 0
    return _file(
        cmap=pack(">4HI12H", 0, 1, 3, 1, 12, 4, 24, 0, 2, 2, 0, 0, 0xFFFF, 0, 0xFFFF, 1, 0),
        glyf=b"".join(data) or b"\0",
        head=pack(">4I2H2q4h5H", *head),
        hhea=pack(">I3hH4h14xH", _VERSION, units * 4 // 5, -units // 5, 0, *extremes, 1, count),
        hmtx=b"".join(pack(">Hh", copy.advance, copy.left) for copy in copies),
        loca=pack(f">{count + 1}I", 0, *accumulate(map(len, data))),
        maxp=pack(">I6H16x", _VERSION, count, max(points), max(contours), 0, 0, 2),
        post=pack(">I28x", 3 * _VERSION),
    )


def _file(**tables: bytes) -> bytes:
    """Of eight tables, in the order of their names."""
    listing, body = [pack(">I4H", _VERSION, 8, 128, 3, 0)], bytearray()
    start = 12 + 16 * len(tables)
    offsets = {}
    for name, table in tables.items():
        offsets[name], padded = start + len(body), table + bytes(-len(table) % 4)
        listing.append(pack(">4s3I", name.encode(), _sum(padded), offsets[name], len(table)))
        body += padded
    file = bytearray(b"".join(listing) + body)
    at = offsets["head"] + 8
    file[at : at + 4] = ((_WHOLE_SUM - _sum(file)) % 2**32).to_bytes(4)
    return bytes(file)


def _sum(data: bytes | bytearray) -> int:
    return int(sum(unpack(f">{len(data) // 4}I", data)) % 2**32)


@lru_cache(maxsize=8192)
def _compiled(font: Font, number: int) -> _Compiled:
    """Remembered, as each part of a long file embeds much the same glyphs."""
    pen = _Pen(font.units / 2000)
    font.shaper.draw_glyph_with_pen(number, pen)
    advance = max(0, font.shaper.get_glyph_h_advance(number))
    if not pen.ends:
        return _Compiled(advance=advance)
    xs, ys = ([math.floor(n + 0.5) for n in axis] for axis in zip(*pen.points, strict=True))
    box, count = (min(xs), min(ys), max(xs), max(ys)), len(xs)
    # Not made as small as it could be, since the stream is compressed anyway.
    data = pack(
        f">5h{len(pen.ends)}H2x{count}s{2 * count}h{count % 2}x",
        *(len(pen.ends), *box, *pen.ends, pen.on_curve),
        *(*map(sub, xs, [0, *xs]), *map(sub, ys, [0, *ys])),
    )
    return _Compiled(data, advance, *box, count, len(pen.ends))


class _Pen:
    """Collects a glyph's points, with its cubic curves made quadratic."""

    def __init__(self, tolerance: float) -> None:
        self._tolerance = tolerance
        self.points: list[Point] = []
        self.on_curve = bytearray()
        self.ends: list[int] = []

    def lineTo(self, point: Point) -> None:
        self.points.append(point)
        self.on_curve.append(1)

    moveTo = lineTo

    def qCurveTo(self, *points: Point) -> None:
        self.points += points
        self.on_curve += bytes(len(points) - 1) + b"\1"

    def curveTo(self, *points: Point) -> None:
        from fontTools.cu2qu import curve_to_quadratic

        self.qCurveTo(*curve_to_quadratic((self.points[-1], *points), self._tolerance)[1:])

    def closePath(self) -> None:
        first = self.ends[-1] + 1 if self.ends else 0
        if len(self.points) > first + 1 and self.points[-1] == self.points[first]:
            del self.points[-1], self.on_curve[-1]
        self.ends.append(len(self.points) - 1)
