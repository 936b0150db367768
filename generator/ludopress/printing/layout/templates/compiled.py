"""A whole layout, ready to draw any number of cards."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import cached_property, lru_cache
from graphlib import CycleError, TopologicalSorter
from typing import Any

from ludopress.base.problems import InputError, Place, Problems, quoted
from ludopress.printing.layout.scene import place
from ludopress.printing.layout.templates.boxes import Placed, placed
from ludopress.printing.layout.templates.expressions import Scope, Value
from ludopress.printing.layout.templates.files import Files
from ludopress.printing.layout.templates.frames import NO_BLEED, Drawing, Fit, Frame, around_corners
from ludopress.printing.layout.templates.keys import SIDES
from ludopress.printing.layout.templates.look import Heritage
from ludopress.printing.layout.templates.template import Template, checked_value
from ludopress.printing.layout.text import Style
from ludopress.spec.measures import CARD_SIZES, parse_colour, parse_length, parse_size
from ludopress.spec.nodes import Node

_DEFAULT_SIZE, _DEFAULT_MIN_SIZE, _PARAGRAPH_GAP = 9.0, 6.0, 0.25


class CompiledLayout:
    def __init__(self, node: Node, known: Collection[str], problems: Problems) -> None:
        """``known`` names the values that each card will bring. Faults go to ``problems``."""
        settings = {key: item.plain() for key, item in node.fields().items() if key not in SIDES}
        self.size = parse_size(settings["size"]) if "size" in settings else CARD_SIZES["poker"]
        self._scales = str(settings.get("scales")).lower() in ("true", "yes", "on", "1")

        self.icons: dict[str, tuple[str, str | None]] = {}
        for name, item in node.fields("icons").items():
            with problems.catching(item.place):
                given = item.plain()
                colour = given.get("colour") and parse_colour(given["colour"])
                self.icons[name] = given["icon"], colour

        names = dict.fromkeys([*known, *node.fields("let")])
        lets: dict[str, Value] = {}
        for name, item in node.fields("let").items():
            lets[name] = Value("")
            with problems.catching(item.place):
                lets[name] = checked_value(item.plain() or "", names)
        self._lets = _in_order_of_need(lets, node, known, problems)

        self._sides = {
            side: Template(side, item, names, problems)
            for side, item in node.fields().items()
            if side in SIDES and item.value is not None
        }
        self._corner = _corner(node)
        if "front" not in self._sides:
            hint = "give it a `front`, or start from a theme with `extends: classic`"
            problems.error("the layout has no front", hint, place=node.place)

    def scope(self, values: Scope) -> Scope:
        """A card's values with the layout's own."""
        scope = dict(values)
        for name, value in self._lets.items():
            scope[name] = value.value(scope)
        return scope

    @cached_property
    def file_inputs(self) -> set[str]:
        """The values of a card that can change which files the layout names."""
        return self.behind(set().union(*(side.file_names for side in self._sides.values())))

    @property
    def placing_inputs(self) -> set[str]:
        """The values of a card that can move an element by its edges."""
        return self.behind(set().union(*(side.placing() for side in self._sides.values())))

    def inputs(self, side: str) -> set[str]:
        """The values of a card that can change this side of it."""
        return self.behind(self._sides[side].names) if side in self._sides else set()

    def shown(self, side: str) -> set[str]:
        """Those of them that are seen as words, pictures or shapes, and not only as a look."""
        return self.behind(self._sides[side].shown) if side in self._sides else set()

    def exposed(self) -> set[str]:
        """The values of a card that can change what is seen with its covers on."""
        return self.behind(set().union(*(side.exposed for side in self._sides.values())))

    def has_covers(self, side: str = "front") -> bool:
        return side in self._sides and self._sides[side].has_covers

    def lets_read(self) -> set[str]:
        """The names under ``let`` that can change a side."""
        names = set().union(*(side.names for side in self._sides.values()))
        for name, value in reversed(self._lets.items()):
            names.update(value.names if name in names else ())
        return names & self._lets.keys()

    def behind(self, names: set[str]) -> set[str]:
        """The values of a card that these come from."""
        for name, value in reversed(self._lets.items()):
            if name in names:
                names = names - {name} | set(value.names)
        return names

    def files(self, values: Scope) -> Iterator[tuple[str, str, Place | None]]:
        """Each picture, icon or font that the layout names for a card: its kind, its name, and
        the layout's line if the name does not come from the card."""
        scope = self.scope(values)
        for template in self._sides.values():
            yield from template.files(scope)

    def draw(
        self,
        side: str,
        scope: Scope,
        files: Files,
        size: tuple[float, float],
        bleed: float,
        markup: str,
        picture_bleed: float | None = None,
    ) -> Drawing | None:
        """One side of a card; or None, if the card has no such side."""
        if not (frames := self._bound(side, scope, files, markup)):
            return None
        scale = self.scale(size)
        edges = (bleed / scale,) * 4 if bleed else NO_BLEED
        fit = Fit(scale, size, picture_bleed, back=side == "back")
        items, warnings = frames[0].draw(size[0] / scale, size[1] / scale, fit, edges)
        if bleed and frames[0].look.radius:
            items = [
                *around_corners(frames[0].look, size[0] / scale, size[1] / scale, edges),
                *items,
            ]
        return items if scale == 1 else [place(items, scale=scale)], warnings

    def boxes(
        self, side: str, scope: Scope, files: Files, size: tuple[float, float], markup: str
    ) -> list[Placed]:
        """Where ``draw`` puts each element of that side."""
        frames = self._bound(side, scope, files, markup)
        fit = Fit(self.scale(size), size, None, back=side == "back")
        return placed(frames[0], fit) if frames else []

    def scale(self, size: tuple[float, float]) -> float:
        """From its lengths to those on a card of that size."""
        if self._scales and sorted(size) != sorted(self.size):
            return float((size[0] * size[1] / self.size[0] / self.size[1]) ** 0.5)
        return 1.0

    def corner(self, size: tuple[float, float]) -> float:
        """The radius of the cards' own corners, on paper."""
        return self._corner * self.scale(size)

    def has(self, side: str, scope: Scope, files: Files, markup: str) -> bool:
        return bool(self._bound(side, scope, files, markup))

    def _bound(self, side: str, scope: Scope, files: Files, markup: str) -> tuple[Frame, ...]:
        template = self._sides.get(side)
        usual = _defaults(files, markup, scope.get("card.low_ink", False))
        return template.bind(scope, usual, files) if template else ()


def _corner(node: Node) -> float:
    """A cutter takes one radius for a deck, so only one that is stated outright counts."""
    front = {key: str(item.value) for key, item in node.fields("front").items()}
    with suppress(InputError):
        if front.get("shape", "rect") == "rect":
            return max(0.0, parse_length(front.get("radius", 0)))
    return 0.0


@lru_cache(maxsize=16)
def _defaults(files: Files, markup: Any, low_ink: bool) -> Heritage:
    style = Style(size=_DEFAULT_SIZE, paragraph_gap=_PARAGRAPH_GAP, markup=markup, icons=files.icon)
    return Heritage(style.but(low_ink=low_ink), _DEFAULT_MIN_SIZE)


def _in_order_of_need(
    lets: dict[str, Value], node: Node, known: Collection[str], problems: Problems
) -> dict[str, Value]:
    """Each value after those that it reads. One that reads its own name reads the card's."""
    needs = {
        name: [n for n in value.names if n in lets and not (n == name and n in known)]
        for name, value in lets.items()
    }
    try:
        return {name: lets[name] for name in TopologicalSorter(needs).static_order()}
    except CycleError as error:
        name = error.args[1][0]
        cause = f"{quoted(name)} is defined in terms of itself"
        place = node.nearest(("let", name)).place
        problems.error(cause, "give one of the names a plain value", place=place)
        return dict.fromkeys(lets, Value(""))
