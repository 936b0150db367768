"""Takes sectors; returns a dial on which a paper clip spins round the point of a pencil."""

import math
from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from itertools import accumulate, pairwise

from ludopress.base.problems import InputError, quoted
from ludopress.printing.components.component import RIM, Component
from ludopress.printing.layout.colours import WHITE, mix, readable_on
from ludopress.printing.layout.geometry import Point, polar
from ludopress.printing.layout.outlines import circle, joined, line, wedge
from ludopress.printing.layout.scene import Item, Scene, Shape, place
from ludopress.printing.layout.text import Paragraphs, Style

_ASSEMBLY = (
    "**Spinners:** cut out the dial. To spin, lay a paper clip on it, hold a pencil's point on the "
    "centre through one end of the clip, and flick the other. On a line, spin again."
)
_SMALLEST = 40.0
_LABEL = Style(size=20, weight=700, markup="basic")


@dataclass(frozen=True)
class Sector:
    """One result. Its chance is its share of all the weights."""

    label: str = ""
    _: KW_ONLY
    weight: float = 1.0
    colour: str | None = None
    art: Scene = ()
    """Drawn about (0, 0), which lands in the sector's middle with its top towards the rim."""


def spinner(
    name: str,
    sectors: Sequence[Sector],
    *,
    size: float = 80.0,
    style: Style = _LABEL,
    rim: str = "#33475b",
    over: Scene = (),
    count: int = 1,
) -> Component:
    """Sectors run clockwise from the top. ``size`` is the diameter; ``over`` lies on top."""
    _check(name, sectors, size)
    half = size / 2
    centre, radius = (half, half), half * 0.92
    total = sum(sector.weight for sector in sectors)
    bounds = [360 * n / total - 90 for n in accumulate((s.weight for s in sectors), initial=0.0)]
    scene: list[Item] = [Shape(circle(*centre, half + RIM), rim)]
    lettering: list[Item] = []
    for n, (sector, (start, end)) in enumerate(zip(sectors, pairwise(bounds), strict=True)):
        colour = sector.colour or mix(WHITE, rim, 0.2 * (n % 2))
        scene.append(Shape(wedge(*centre, radius, start, end), colour))
        ink = style.but(colour=readable_on(colour), align="centre")
        lettering += _contents(name, sector, centre, radius, (start, end), ink)
    spokes = joined(line(centre, polar(*centre, radius, angle)) for angle in bounds[:-1])
    studs = joined(circle(*polar(*centre, half * 0.96, a), half * 0.017) for a in bounds[:-1])
    line_ink = rim if readable_on(rim) == WHITE else mix(rim, "#000000", 0.6)
    scene += [
        Shape(spokes + circle(*centre, radius), stroke=line_ink, width=0.5),
        Shape(studs, readable_on(rim)),
        *lettering,
        *over,
        Shape(circle(*centre, 2.6), WHITE, line_ink, 0.6),
        Shape(circle(*centre, 0.6), line_ink),
    ]
    return Component(
        name=name,
        kind="spinner",
        width=size,
        height=size,
        front=scene,
        count=count,
        bleed=RIM,
        outline=circle(*centre, half),
        assembly=_ASSEMBLY,
    )


def _check(name: str, sectors: Sequence[Sector], size: float) -> None:
    if len(sectors) < 2 or not all(0 < sector.weight < math.inf for sector in sectors):
        hint = "give it two or more, each with a weight above 0"
        raise InputError(f"spinner {quoted(name)} lacks sectors that can come up", hint)
    if size < _SMALLEST:
        hint = f"make it at least {_SMALLEST:g} mm across"
        raise InputError(f"spinner {quoted(name)} is too small for a paper clip", hint)


def _contents(
    name: str, sector: Sector, centre: Point, radius: float, span: Point, style: Style
) -> list[Item]:
    """The sector's art, and its label: across it or along it, whichever lets it be larger."""
    middle, half_angle = sum(span) / 2, math.radians(min(span[1] - span[0], 100) / 2)
    spread = 2 * math.tan(half_angle) * radius * 0.9
    # Each way to lie: how far out, the width and height to fill, and the turn.
    if sector.art:
        ways = [(0.81, min(spread * 0.72, radius * 0.75), radius * 0.19, 90)]
    else:
        ways = [
            (0.68, min(spread * 0.53, radius), radius * 0.3, 90),
            (0.65, radius * 0.58, min(spread * 0.38, radius * 0.3), 0),
        ]
    words = Paragraphs(sector.label, style)
    fitted = [
        (block, out, turn)
        for out, width, height, turn in ways
        if not (block := words.fit(width, height, min_size=6, max_lines=1)).overflows
    ]
    if not fitted:
        cause = f"{quoted(sector.label)} does not fit its sector of spinner {quoted(name)}"
        raise InputError(cause, "shorten it, or make the spinner larger")
    block, out, turn = max(fitted, key=lambda way: way[0].size)
    label = block.drawn(0, -block.height / 2, 0)
    art_out = 0.52 if sector.label else 0.62
    return [
        place(sector.art, *polar(*centre, radius * art_out, middle), angle=middle + 90),
        place(label, *polar(*centre, radius * out, middle), angle=middle + turn),
    ]
