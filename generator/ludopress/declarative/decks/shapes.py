"""Round and hexagonal cards: their size, and what their shape changes in a theme."""

from collections.abc import Callable

from ludopress.base.problems import Problems
from ludopress.base.resources import TEMPLATES
from ludopress.printing.components.flats import HEX_HEIGHT
from ludopress.printing.layout.templates.reading import overlaid
from ludopress.spec.measures import parse_size
from ludopress.spec.nodes import Node

_SHAPES = TEMPLATES / "shapes"
_SIZE = "80x80mm"
"""That for which the lengths in those files are written."""

OnTheme = Callable[[str, Node], Node]


def reshaping(first: OnTheme | None, problems: Problems) -> OnTheme:
    """Changes a theme, given its name, after ``first`` has."""

    def reshaped(name: str, layout: Node) -> Node:
        layout = overlaid(first(name, layout) if first else layout, name, _SHAPES, problems)
        return layout.with_value(("size",), Node(_SIZE, layout.place))

    return reshaped


def size_of(
    shape: str, given: tuple[float, float] | None, layouts: tuple[float, float]
) -> tuple[float, float]:
    """As wide as the shorter side that is ``given``; or else the largest that the layout holds."""
    tall = HEX_HEIGHT if shape == "hex" else 1
    width = min(given) if given else min(layouts[0], layouts[1] / tall)
    return parse_size((width, width * tall))  # rounded, as it will be read from the edition
