"""Takes a run's layout and its values; draws a side of a copy."""

from collections.abc import Mapping, Sequence
from copy import copy
from typing import Any, Self

from ludopress.base.blobs import Blob
from ludopress.base.problems import Place, Problems
from ludopress.declarative.decks.suits import icon_name
from ludopress.declarative.parts.model import OwnSpec
from ludopress.printing.components.component import FULL_BLEED
from ludopress.printing.layout.pictures import Art
from ludopress.printing.layout.templates.compiled import CompiledLayout
from ludopress.printing.layout.templates.expressions import Scope
from ludopress.printing.layout.templates.files import Files
from ludopress.printing.layout.templates.frames import NOTHING, Drawing
from ludopress.spec.nodes import Node


class Faces:
    """It lays out once what copies share. Whether that is stored once depends on what it has drawn
    before, so each file starts ``afresh``, and is the same whoever makes it."""

    def __init__(
        self,
        layout: Mapping[str, Any],
        names: Sequence[str],
        size: tuple[float, float],
        spec: OwnSpec,
        kept: Mapping[str, Sequence[Blob]],
        pictures: Mapping[str, Art],
    ) -> None:
        self._node, self._names, self.size = Node.of(layout, Place("the run's layout")), names, size
        faults = Problems()
        self.layout = CompiledLayout(self._node, names, faults)
        faults.stop_if_failed()
        # A picture may be named without its suffix, as an icon is.
        icons: dict[str, tuple[str, str | None]] = {n: (n, None) for n in kept if "." not in n}
        icons |= {icon_name(n): (mark.icon, mark.colour) for n, mark in spec.stated_icons.items()}
        self.files = Files(kept, icons | self.layout.icons, pictures)

    def afresh(self) -> Self:
        faces = copy(self)
        faces.layout = CompiledLayout(self._node, self._names, Problems())
        return faces

    def draw(self, side: str, values: Scope) -> Drawing:
        scope = self.layout.scope(values)
        return self.layout.draw(side, scope, self.files, self.size, FULL_BLEED, "basic") or NOTHING
