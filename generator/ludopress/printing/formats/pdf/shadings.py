"""Describes a gradient as a PDF shading."""

from itertools import pairwise

from ludopress.printing.formats.numbers import filled
from ludopress.printing.formats.pdf.inks import Inks
from ludopress.printing.layout.scene import Gradient, Stop


def shading(gradient: Gradient, inks: Inks | None) -> dict[str, str]:
    """The shading's dictionary: of the colours; or, with no inks, of the opacities as greys."""

    def value(stop: Stop) -> str:
        return _array(inks.amounts(stop.colour) if inks else (stop.opacity,))

    first, last = gradient.stops[0], gradient.stops[-1]
    stops = [first._replace(offset=0.0), *gradient.stops, last._replace(offset=1.0)]
    spans = [(a, b) for a, b in pairwise(stops) if b.offset > a.offset]
    blends = "".join(
        f"<</FunctionType 2/Domain[0 1]/N 1/C0{value(a)}/C1{value(b)}>>" for a, b in spans
    )
    bounds = _array(tuple(a.offset for a, _ in spans[1:]))
    start, end, radius = gradient.start, gradient.end, gradient.radius
    return {
        "ShadingType": "2" if radius is None else "3",
        "Coords": _array((*start, *end) if radius is None else (*start, 0, *end, radius)),
        "ColorSpace": inks.space if inks else "/DeviceGray",
        "Extend": "[true true]",
        "Function": f"<</FunctionType 3/Domain[0 1]/Functions[{blends}]/Bounds{bounds}"
        f"/Encode[{'0 1 ' * len(spans)}]>>",
    }


def _array(numbers: tuple[float, ...]) -> str:
    return f"[{filled('%g ' * len(numbers), numbers)}]"
