"""Takes a layout as it is being edited; draws single cards of it, and says what lies where."""

import hashlib
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Any

from ludopress.base.problems import InputError, Problem, Problems, quoted
from ludopress.declarative.look.styling import Styling
from ludopress.printing.components.component import Component
from ludopress.printing.components.flats import shaped
from ludopress.printing.layout.geometry import Box
from ludopress.printing.layout.scene import Group, Page, Scene, place
from ludopress.printing.layout.templates.boxes import Placed
from ludopress.printing.layout.templates.compiled import CompiledLayout
from ludopress.printing.layout.templates.containers import Layers
from ludopress.printing.layout.templates.expressions import Scope, Value, as_text
from ludopress.printing.layout.templates.files import Files
from ludopress.printing.layout.templates.frames import NO_BLEED, NOTHING, Drawing, turning
from ludopress.printing.layout.templates.look import PARSERS, STYLE_PARSERS
from ludopress.printing.layout.templates.tree import Way, given, kind_of
from ludopress.printing.layout.templates.visibility import is_decoration, sightings
from ludopress.spec.nodes import Node
from ludopress.studio.layouts.cards import Cards
from ludopress.studio.layouts.document import Document
from ludopress.studio.layouts.placing import angle_of, can_leave
from ludopress.studio.preview import Json

BLEED = 3.0

_USUAL = {"size": "9", "min_size": "6", "colour": "#000000"}
_COLOURS = ("fill", "stroke", "colour", "halo", "pattern_colour")
_compiled = lru_cache(maxsize=1024)(Value)


class Proof:
    """Making one raises InputError if the layout is at fault."""

    def __init__(self, document: Document, cards: Cards, styling: Styling) -> None:
        self.document, self.cards, self.deck = document, cards, cards.deck
        # The game adds these to the layout's own.
        lets = (self.deck.layout.get("let") or {}).items()
        added = {"let": {name: value for name, value in lets if name.startswith("card.")}}
        added["icons"] = self.deck.layout.get("icons") or {}
        extended = str(document.own.get("extends")).lower(), *self.deck.own_layout
        whole, _ = styling.with_values(document.whole, extended)
        self.node = whole.merged(Node.of(added, whole.place))
        problems = Problems()
        problems.add(document.problems)
        self.layout = CompiledLayout(self.node, cards.names, problems)
        if problems.failed:
            raise InputError.of(problem for problem in problems if problem.level == "error")
        self.files = Files({}, {})
        self.files_key = ""
        """The editor, which keeps the pictures from one edit to the next, sets both."""

    def name(self, card: int, side: str) -> str:
        """That of its picture, which differs whenever the picture may."""
        deck = self.deck
        given = self.node.plain(), self.files_key, self.cards.values[card], side
        given_too = self.cards.emphasis, deck.shape, deck.size, deck.markup, deck.picture_bleed
        return hashlib.blake2b(repr((given, given_too)).encode(), digest_size=10).hexdigest()

    def placed(self, card: int, side: str) -> list[Placed]:
        scope = self.layout.scope(self.cards.values[card])
        return self.layout.boxes(side, scope, self.files, self.deck.size, self.deck.markup)

    def has(self, card: int, side: str, name: str) -> bool:
        with suppress(InputError):
            return any(each.name == name for each in self.placed(card, side))
        return False

    def page(self, card: int, side: str, without: int | None, only: int | None) -> Page:
        """With one element left out, or that alone, the page can move it over the rest."""
        scene: Scene
        if only is not None:
            scene = list(map(_alone, self._appearances(card, side, only)))
        elif without is not None:
            way = self.document.way_to(self._appearances(card, side, without)[0].path)
            node = self.node.with_value((*way, "opacity"), Node("0", self.node.place))
            scene = self._drawn(CompiledLayout(node, self.cards.names, Problems()), card, side)[0]
        else:
            scene = self._drawn(self.layout, card, side)[0]
        if only is None and self.deck.shape != "rectangle":
            scene = self.cut(scene).front
        width, height = self.deck.size
        return Page(width + 2 * BLEED, height + 2 * BLEED, [place(scene, BLEED, BLEED)])

    def cut(self, scene: Scene = ()) -> Component:
        """As a card of the deck's shape."""
        (width, height), shape = self.deck.size, self.deck.shape
        card = Component(name="", kind="card", width=width, height=height, front=scene)
        return card if shape == "rectangle" else shaped(card, shape)

    def _appearances(self, card: int, side: str, index: int) -> list[Placed]:
        if not 0 <= index < len(placed := self.placed(card, side)):
            raise InputError("the card has no such element")
        return [each for each in placed if each.path == placed[index].path]

    def _drawn(self, layout: CompiledLayout, card: int, side: str) -> Drawing:
        deck, scope = self.deck, layout.scope(self.cards.values[card])
        drawing = layout.draw(
            side, scope, self.files, deck.size, BLEED, deck.markup, deck.picture_bleed
        )
        return drawing or NOTHING

    def problems(self, card: int, side: str) -> list[Problem]:
        try:
            found, placed = list(self._drawn(self.layout, card, side)[1]), self.placed(card, side)
        except InputError as error:
            return list(error.problems)
        for element, fault in sightings(placed) if placed else ():
            way = fault and self.document.way_to(element.path)
            if way and (not is_decoration(element) or self.document.stated(way)):
                found.append(Problem(f"{quoted(element.name)} {fault}", level="warning"))
        return list(dict.fromkeys(found))

    def boxes(self, card: int, side: str) -> list[Json]:
        """Each is upright, and is to be turned about its centre."""
        placed, boxes, around = self.placed(card, side), list[Json](), dict[Way, Placed]()
        for each in placed:
            around[each.path], look, scale = each, each.frame.look, each.fit.scale
            parent = around.get(each.path[:-1])
            slot = parent.matrix.apply(*each.slot.centre) if parent else each.box.centre
            is_solid = look.fill or look.pattern or not isinstance(each.frame, Layers)
            boxes.append(
                {
                    "path": each.path,
                    **_rectangle(each.box.centre, each.own, scale),
                    "angle": round(angle_of(each), 4),
                    "slot": _rectangle(slot, each.slot, scale),
                    "floats": look.floats,
                    "paints": "all" if is_solid else "edge" if look.stroke else "",
                }
            )
        return boxes

    def elements(self, card: int, side: str) -> list[Json]:
        """All of that side's, in the order of the tree, whether this card has them or not."""
        if side not in given(self.document.whole):
            return []
        return list(self._elements((side,), self.layout.scope(self.cards.values[card]), _USUAL))

    def _elements(self, way: Way, scope: Scope, handed_down: dict[str, str]) -> Iterator[Json]:
        document, kind = self.document, kind_of(self.document.whole.nearest(way))
        sources, origin = document.keys(way), document.origin(way)
        values = {key: evaluated(source, scope) for key, source in sources.items()}
        now = handed_down | {key: value for key, value in values.items() if value}
        yield {
            "path": way[::2],
            "kind": kind,
            "sources": sources,
            "values": now,
            "colours": {key: colour(key, now[key]) for key in _COLOURS if key in now},
            "changed": sorted(document.stated(way)) if origin else [],
            "inherited": bool(origin),
            "can_leave": can_leave(document, way),
        }
        style = {key: now[key] for key in (*STYLE_PARSERS, "min_size") if key in now}
        for name in document.children(way):
            inner = (*way, "each" if kind == "grid" else kind, name)
            yield from self._elements(inner, scope, style)


def evaluated(source: str, scope: Scope) -> str:
    """Empty if it differs within the card, as in a `repeat`."""
    with suppress(InputError, KeyError):
        return as_text(_compiled(source).value(scope)).strip()[:200]
    return ""


def colour(key: str, text: str) -> list[str]:
    with suppress(InputError):
        found: Any = PARSERS[key](text)
        return list(found) if isinstance(found, tuple) else [found] * bool(found)
    return []


def _alone(element: Placed) -> Group:
    items, _ = element.frame.draw(*element.own[2:], element.fit, NO_BLEED)
    unturned = turning(element.frame.look, *element.own[2:], backwards=True)
    return Group(items, unturned.then(element.matrix))


def _rectangle(centre: tuple[float, float], box: Box, scale: float) -> Json:
    width, height = box.width * scale, box.height * scale
    x, y = centre[0] - width / 2, centre[1] - height / 2
    return {"x": round(x, 5), "y": round(y, 5), "w": round(width, 5), "h": round(height, 5)}
