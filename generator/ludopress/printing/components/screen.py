"""Takes the two sides of a player's screen; returns a slab with two wings to stand on."""

from ludopress.base.problems import InputError, quoted
from ludopress.printing.components.component import FULL_BLEED, Component
from ludopress.printing.layout.outlines import joined, line
from ludopress.printing.layout.scene import Scene

_ASSEMBLY = "**Screens:** cut out, score the two dashed lines, and fold the wings back to stand."


def screen(
    name: str,
    outside: Scene,
    inside: Scene | None = None,
    *,
    size: tuple[float, float],
    wing: float | None = None,
    count: int = 1,
) -> Component:
    """``size`` is of the slab laid flat. Each wing is ``wing`` wide: a quarter of it, if unsaid."""
    width, height = size
    wing = width / 4 if wing is None else wing
    if not 0 < wing < width / 2:
        hint = f"make each wing narrower than {width / 2:g} mm"
        raise InputError(f"screen {quoted(name)} cannot have wings of {wing:g} mm", hint)
    return Component(
        name=name,
        kind="sheet",
        width=width,
        height=height,
        front=outside,
        back=inside,
        count=count,
        bleed=FULL_BLEED,
        folds=joined(line((x, 0), (x, height)) for x in (wing, width - wing)),
        assembly=_ASSEMBLY,
    )
