"""Takes components; returns pictures of them, and a row of thumbnails for a list of parts."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ludopress.base.problems import printable
from ludopress.printing.components.component import Component
from ludopress.printing.components.names import called
from ludopress.printing.layout.colours import WHITE
from ludopress.printing.layout.flow.columns import Row
from ludopress.printing.layout.flow.prose import Prose
from ludopress.printing.layout.geometry import Box
from ludopress.printing.layout.miniatures import fitted
from ludopress.printing.layout.outlines import rect
from ludopress.printing.layout.scene import Group, Item, Page, Scene, Shape, place
from ludopress.printing.layout.text import Style
from ludopress.printing.layout.text.codes import BOLD_OFF, BOLD_ON
from ludopress.printing.layout.text.markup import marked
from ludopress.spec.measures import format_size

_EDGE = "#777777"
_COVER = "#b4b8c0"
_MOST_SHOWN = 5
_FAN = 8.0
_SMALL = 25.0


class PartSet(NamedTuple):
    """All the parts of one name and kind."""

    name: str
    """As it follows their number: "omen cards"."""
    copies: int
    size: tuple[float, float] | None
    """Where they all have the same."""
    samples: Sequence[Page]
    fanned: bool
    """They are cards, to be shown as a hand."""


def part_sets(components: Iterable[Component]) -> list[PartSet]:
    named: dict[tuple[str, str], list[Component]] = {}
    for part in components:
        if part.count:
            named.setdefault((part.name, part.kind), []).append(part)
    return [_part_set(name, parts) for (name, _), parts in named.items()]


def _part_set(name: str, parts: list[Component]) -> PartSet:
    first, shown = parts[0], min(len(parts), _MOST_SHOWN)
    samples = [picture_of(parts[n * len(parts) // shown]) for n in range(shown)]
    if len(parts) == 1 and first.kind == "die":
        samples = [_cut_out(first, face.scene) for face in first.faces[:3]] or samples
    elif first.kind == "card" and first.back is not None:
        samples[_MOST_SHOWN - 1 :] = [_cut_out(first, first.back)]
    size = first.size if all(part.size == first.size for part in parts) else None
    copies = sum(part.count for part in parts)
    return PartSet(called(name, first.kind, copies), copies, size, samples, first.kind == "card")


def picture_of(part: Component) -> Page:
    """The finished part from the front, with a line round it."""
    front = part.faces[0].scene if part.faces else part.front
    return _cut_out(part, [*front, Shape(part.cover, _COVER)] if part.cover else front)


def _cut_out(part: Component, scene: Scene) -> Page:
    width, height = part.size
    corner = min(width, height) * 0.05 if part.kind in ("card", "die") else 0
    edge = part.outline if part.outline and not part.faces else rect(0, 0, width, height, corner)
    weight = min(max(width, height) / 160, 0.5)
    cut: list[Item] = [Shape(edge, WHITE), Group(scene, clip=edge)]
    cut.append(Shape(edge, stroke=_EDGE, width=weight))
    return Page(width + weight, height + weight, [place(cut, weight / 2, weight / 2)])


def gallery_row(
    sets: Sequence[PartSet], cell: float, tall: float, style: Style, *, sizes: bool = False
) -> Row:
    """The sets side by side, each ``cell`` wide: thumbnails ``tall`` high over a caption."""
    items: list[Item] = []
    tall = min(tall, max(one.samples[0].height * _scale(one.samples, cell - 3) for one in sets))
    height = tall
    style = style.but(align="centre", leading=1.15)
    for number, (name, copies, size, samples, fanned) in enumerate(sets):
        x = number * cell
        items += _spread(samples, Box(x + 1.5, 0, cell - 3, tall), fanned)
        words = marked(printable(name, 48), "none", bool)
        caption = f"{BOLD_ON}{copies:,}{BOLD_OFF}\xa0{words}"
        if sizes and size:
            caption += "\n" + format_size(*size)
        block = Prose(caption, style).fit(cell - 1.5, min_size=7)
        items += block.drawn(x + 0.75, tall + 1.4, cell - 1.5)
        height = max(height, tall + 1.4 + block.height)
    return Row(height, items)


def _scale(samples: Sequence[Page], width: float) -> float:
    """The most that the width allows, with room for the others to show behind the first."""
    share = 1 if len(samples) == 1 else 0.48 if _small(samples[0]) else 0.66
    return min(1, width * share / samples[0].width)


def _small(sample: Page) -> bool:
    """A token or a die's face, which cannot be made out if another hides part of it."""
    return max(sample.width, sample.height) <= _SMALL


def _spread(samples: Sequence[Page], box: Box, fanned: bool) -> list[Item]:
    """As many as there is room for, overlapping, with the first on top. None is enlarged."""
    first = samples[0]
    scale = min(_scale(samples, box.width), box.height / first.height)
    tilt = _FAN if fanned and len(samples) > 1 and first.height >= first.width else 0
    # Tilted, the outer cards reach further, so all are drawn smaller and lifted off the foot.
    width, height = (side * scale * (0.88 if tilt else 1) for side in first[:2])
    reach = box.width - width - (height * 0.16 if tilt else 0)
    count = min(len(samples), 1 + int(reach / (width * (1.02 if _small(first) else 0.36))))
    shown = [*samples[: count - 1], samples[-1]] if count > 1 else [first]
    step = min(width * (0.85 if tilt else 1.06), reach / max(count - 1, 1))
    items: list[Item] = []
    for number, sample in enumerate(shown):
        out = number - (count - 1) / 2
        lean = 2 * out / max(count - 1, 1)
        lift = height * (0.12 - 0.06 * lean**2) if tilt else 0
        picture = fitted(sample, Box(-width / 2, -height / 2, width, height), type_from=math.inf)
        centre = box.centre[0] + out * step, box.bottom - height / 2 - lift
        items.append(place([picture], *centre, angle=tilt * lean))
    return items[::-1]
