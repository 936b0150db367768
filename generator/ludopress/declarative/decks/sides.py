"""Takes a card's values; draws its front or its back, at once or when it is first read."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from ludopress.base.problems import InputError, Place, Problem, Problems
from ludopress.printing.layout.scene import Item, Scene
from ludopress.printing.layout.templates.compiled import CompiledLayout
from ludopress.printing.layout.templates.expressions import Scope
from ludopress.printing.layout.templates.files import Files
from ludopress.printing.layout.templates.frames import NOTHING, Drawing
from ludopress.spec.nodes import Node


class Design(NamedTuple):
    """All that a deck's cards have in common."""

    layout: Mapping[str, Any]
    value_names: Sequence[str]
    files: Files
    size: tuple[float, float]
    bleed: float
    markup: str
    picture_bleed: float | None


class Drawer:
    """Draws one deck. A copy of it starts afresh, with nothing remembered."""

    def __init__(self, design: Design, layout: CompiledLayout | None = None) -> None:
        """``layout`` is the design's, if that has been compiled already."""
        self._design = design
        self._layout = layout or CompiledLayout(
            Node.of(design.layout, Place("the layout")), design.value_names, Problems()
        )
        self._back_inputs = sorted(self._layout.inputs("back"))
        self._backed: dict[Hashable, bool] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        return Drawer, (self._design,)

    def has_back(self, values: Scope) -> bool:
        key = tuple(map(values.__getitem__, self._back_inputs))
        if (backed := self._backed.get(key)) is None:
            layout, design = self._layout, self._design
            try:
                backed = layout.has("back", layout.scope(values), design.files, design.markup)
            except InputError:
                return True  # drawing it meets the same fault
            self._backed[key] = backed
        return backed

    def draw(self, side: str, values: Scope) -> Drawing:
        """A side that is at fault is empty, and its problems hold the errors."""
        _, _, files, size, bleed, markup, held = self._design
        try:
            scope = self._layout.scope(values)
            return self._layout.draw(side, scope, files, size, bleed, markup, held) or NOTHING
        except InputError as error:
            return (), error.problems


class Findings(dict[int, tuple[Problem, ...]]):
    """The problems of each side that has been drawn, by its number. A copy starts empty."""

    def __reduce__(self) -> tuple[Any, ...]:
        return Findings, ()


class LateSide(Sequence[Item]):
    """A scene that is drawn when it is first read, in whichever process that is."""

    __slots__ = ("_items", "drawer", "findings", "number", "side", "values")

    def __init__(
        self, drawer: Drawer, side: str, values: Scope, findings: Findings, number: int
    ) -> None:
        self.drawer, self.side, self.values = drawer, side, values
        self.findings, self.number = findings, number
        self._items: Scene | None = None

    def __reduce__(self) -> tuple[Any, ...]:
        return LateSide, (self.drawer, self.side, self.values, self.findings, self.number)

    def drawn(self) -> Scene:
        if self._items is None:
            self._items, self.findings[self.number] = self.drawer.draw(self.side, self.values)
        return self._items

    def __iter__(self) -> Iterator[Item]:
        return iter(self.drawn())

    def __len__(self) -> int:
        return len(self.drawn())

    def __getitem__(self, index: Any) -> Any:
        return self.drawn()[index]
