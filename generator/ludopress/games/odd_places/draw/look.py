"""The palette, the type, and the small marks that every part shares."""

import re
from dataclasses import dataclass
from functools import cache

from ludopress.kit import (
    FULL_BLEED,
    Box,
    Gradient,
    Item,
    Outline,
    Point,
    Shape,
    Shared,
    Stop,
    Stream,
    Style,
    bled,
    circle,
    icon,
    joined,
    line,
    mix,
    path,
    place,
    polar,
    polygon,
    rect,
    smooth,
    text,
)

BLACK, WHITE = "#000000", "#ffffff"
NIGHT, INK = "#0d1416", "#1d1b18"
TORCH, PHOSPHOR, RED, YELLOW = "#ffe2a0", "#b6f2b0", "#c62f25", "#f4c430"
MANILA, PAPER, TAPE = "#dcc28c", "#f7f1e1", "#e9dcb4"
CLASS_COLOURS = {
    "Human": "#e8a04c",
    "Cryptid": "#8fd67a",
    "Spectral": "#8fd0ea",
    "Demonic": "#f0644c",
}
CLASS_ICONS = {
    "Human": "finger-print",
    "Cryptid": "flat-paw-print",
    "Spectral": "wraith",
    "Demonic": "pentacle",
}
_BORROWED = {"footage": "vhs", "prey": "crosshair"}
_LIDS = "M.04 .5Q.5 .02 .96 .5Q.5 .98 .04 .5Z"
_PUPIL = "M.35 .5a.15 .15 0 0 0 .3 0a.15 .15 0 0 0-.3 0Z"
# Each sign's strokes and its fill. The bundled icons clog at the size of a letter.
_SIGNS = {
    "fate": (
        "M.5 .5a.06 .06 0 0 1 .12 0a.14 .14 0 0 1-.28 0a.22 .22 0 0 1 .44 0a.3 .3 0 0 1-.6 0"
        "a.38 .38 0 0 1 .64-.28",
        "",
    ),
    "hide": (f"{_LIDS}M.18 .86L.82 .14", _PUPIL),
    "sight": (_LIDS, _PUPIL),
    "sound": (
        "M.64 .32Q.76 .5 .64 .68M.78 .16Q1.02 .5 .78 .84",
        "M.04 .36H.22L.48 .12V.88L.22 .64H.04Z",
    ),
    "heat": ("M.24 .9q-.16-.2 0-.4t0-.4M.5 .9q-.16-.2 0-.4t0-.4M.76 .9q-.16-.2 0-.4t0-.4", ""),
    "field": ("", "M.66 0L.14 .58H.44L.32 1L.86 .38H.55Z"),
    "wraith": (
        "M.5 .05C.26 .05 .2 .24 .2 .44Q.2 .72 .12 .93L.3 .83L.4 .94L.5 .83L.6 .94L.7 .83L.88 .93"
        "Q.8 .72 .8 .44C.8 .24 .74 .05 .5 .05Z",
        "M.32 .36a.065 .09 0 1 0 .13 0a.065 .09 0 1 0-.13 0ZM.55 .36a.065 .09 0 1 0 .13 0"
        "a.065 .09 0 1 0-.13 0ZM.44 .61a.06 .1 0 1 0 .12 0a.06 .1 0 1 0-.12 0Z",
    ),
}


@cache
def symbol(name: str, colour: str) -> Item | None:
    """The game's own signs, on the unit square."""
    if name in _BORROWED:
        return Shared([icon(_BORROWED[name], 0.5, 0.5, 1, colour)])
    if name not in _SIGNS:
        return None
    strokes, fill = _SIGNS[name]
    drawn = Shape(path(strokes), stroke=colour, width=0.085), Shape(path(fill), colour)
    return Shared(shape for shape in drawn if shape.outline.verbs)


def sign(name: str, x: float, y: float, size: float, colour: str) -> Item:
    """One of the game's signs, or else a bundled icon, with its centre at x, y."""
    art = symbol(name, colour)
    if art is None:
        return icon(name, x, y, size, colour)
    return place([art], x - size / 2, y - size / 2, scale=size)


BODY = Style(size=8.5, colour=INK, leading=1.13, markup="basic", icons=symbol, paragraph_gap=0.2)
STORY = Style(size=7.5, colour="#4d463a", italic=True, leading=1.1)
HEADING = Style(font="Oswald", weight=600, size=12, colour=INK, tracking=0.03, leading=1.1)
TYPED = Style(font="Space Mono", weight=700, size=7, colour=INK, leading=1.1)
HAND = Style(font="Caveat", weight=700, size=17, colour="#1c2540", align="centre", leading=0.95)


@dataclass(frozen=True)
class Ink:
    """How much of it may be used."""

    low: bool

    def ground(self, colour: str) -> str:
        """For a large area."""
        return WHITE if self.low else colour

    def on_dark(self, colour: str) -> str:
        """For marks on a dark ground, which is white when ink is low."""
        return mix(colour, INK, 0.8) if self.low else colour

    def rich(self, *items: Item) -> list[Item]:
        """Atmosphere that can be left out."""
        return [] if self.low else list(items)


def unbroken(words: str) -> str:
    """No line ends between a number and what it counts."""
    return re.sub(r"(\d) (?=[A-Za-z])", "\\1\u00a0", words)


def vignette(box: Box, strength: float, margin: float = 0) -> Shape:
    stops = Stop(0.4, BLACK, 0), Stop(1, BLACK, strength)
    radius = (box.width**2 + box.height**2) ** 0.5 / 2
    return Shape(rect(*box.grown(margin)), Gradient(box.centre, box.centre, stops, radius))


def beam(source: Point, angle: float, length: float, strength: float = 0.5) -> list[Item]:
    """A torch's cone, with a brighter core."""
    stops = Stop(0, TORCH, strength), Stop(1, TORCH, 0)
    fade = Gradient(source, source, stops, length)
    return [
        Shape(polygon(source, *(polar(*source, length * 1.2, angle + s) for s in (-by, by))), fade)
        for by in (19, 11)
    ]


def blob(
    x: float, y: float, radius: float, stream: Stream, rough: float = 0.25, n: int = 9
) -> Outline:
    reaches = (radius * stream.uniform(1 - rough, 1 + rough / 2) for _ in range(n))
    return smooth([polar(x, y, r, 360 * k / n) for k, r in enumerate(reaches)], closed=True)


def brackets(box: Box, arm: float, colour: str, width: float = 0.4) -> Shape:
    """The corners of a viewfinder."""
    corners = (
        line((x + arm * across, y), (x, y), (x, y + arm * down))
        for x, across in ((box.x, 1), (box.right, -1))
        for y, down in ((box.y, 1), (box.bottom, -1))
    )
    return Shape(joined(corners), stroke=colour, width=width, cap="square", join="miter")


def scan_lines(box: Box, pitch: float = 0.8) -> Shape:
    rows = (box.y + pitch * n for n in range(int(box.height / pitch) + 1))
    lines = joined(line((box.x, y), (box.right, y)) for y in rows)
    return Shape(lines, stroke=BLACK, width=pitch / 4, opacity=0.22, cap="butt")


def viewfinder(box: Box, colour: str, clock: str = "") -> list[Item]:
    """A camcorder's overlay: corners, REC, a battery that is nearly flat, and the time."""
    style = TYPED.but(colour=colour, size=6.5)
    x, y = box.right - 7.6, box.y + 1.9
    return [
        brackets(box, 4, colour),
        Shape(circle(box.x + 3, box.y + 3.1, 1.1), "#f03a2e"),
        text("REC", box.x + 4.9, box.y + 3.1, style, middle=True),
        Shape(rect(x, y, 5, 2.4), stroke=colour, width=0.3),
        Shape(rect(x + 0.5, y + 0.5, 1.2, 1.4) + rect(x + 5, y + 0.7, 0.6, 1), colour),
        text(clock, box.x + 2, box.bottom - 1.8, style),
    ]


def timecode(stream: Stream) -> str:
    return f"0{stream.below(4)}:{stream.below(60):02}:{stream.below(60):02}"


def tape(
    x: float, y: float, width: float, height: float, angle: float = 0, opacity: float = 0.85
) -> Item:
    """A torn strip of masking tape, about its centre."""
    teeth = [(width / 2 - 0.5 * (n % 2), height * (n / 6 - 0.5)) for n in range(7)]
    strip = polygon(*teeth, *((-across, -down) for across, down in teeth))
    return place([Shape(strip, TAPE, "#a8986c", 0.12, opacity=opacity)], x, y, angle=angle)


def stamp(words: str, x: float, y: float, width: float, size: float, angle: float = -5) -> Item:
    height = size * 0.56
    style = HEADING.but(size=size, colour=RED, align="centre", tracking=0.08)
    frame = Shape(rect(-width / 2, -height / 2, width, height, 1), stroke=RED, width=size / 26)
    return place([frame, text(words, 0, 0, style, middle=True)], x, y, angle=angle)


def aged_paper(width: float, height: float, colour: str, ink: Ink, stream: Stream) -> list[Item]:
    """A ground with foxing and fibres."""

    def anywhere() -> Point:
        return stream.uniform(0, width), stream.uniform(0, height)

    marks = int(width * height / 130)
    spots = joined(circle(*anywhere(), stream.uniform(0.08, 0.35)) for _ in range(marks))
    starts = (anywhere() for _ in range(marks))
    fibres = joined(line(at, polar(*at, 1.6, stream.uniform(0, 180))) for at in starts)
    return ink.rich(
        Shape(bled(width, height), colour),
        Shape(spots, "#6b4a1e", opacity=0.16),
        Shape(fibres, stroke="#6b4a1e", width=0.08, opacity=0.25),
        vignette(Box(0, 0, width, height), 0.16, FULL_BLEED),
    )
