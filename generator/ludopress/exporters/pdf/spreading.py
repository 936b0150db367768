"""Takes many pages; has workers paint them a part at a time, and returns the one PDF.

It pays where the scenes are drawn only when they are read, since that work then moves too. Each
part is painted from a fresh copy of its pages, even in this process. So nothing that one part
leaves behind can reach another, and the bytes are the same for any number of workers.
"""

import io
import pickle
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice
from typing import Any

from ludopress.exporters.pdf import Duplex
from ludopress.exporters.pdf.parts import Part, painted
from ludopress.generators.workers import Workers
from ludopress.layout.scene import Page, Raster

PAGES_IN_A_PART = 100
"""Each part embeds its own fonts. Fewer pages would share the work more evenly, but add to it."""


def spread_pdf(
    pages: Iterable[Page],
    *,
    title: str,
    duplex: Duplex | None,
    workers: Workers,
    notes: dict[Any, Any],
) -> bytes:
    """``notes`` is where the scenes write as they are drawn. It gets what their copies write."""
    from ludopress.exporters.pdf.joining import joined

    stand_ins = _StandIns()

    def parts() -> Iterator[Part]:
        for part, noted in workers.map(_paint, _parcels(iter(pages), notes, stand_ins)):
            notes.update(noted)
            yield part._replace(objects=[stand_ins.original(item) for item in part.objects])

    return joined(parts(), title=title, duplex=duplex)


class _StandIns:
    """Painting needs only a picture's size, so its pixels stay in this process."""

    def __init__(self) -> None:
        self._of: dict[Raster, Raster] = {}
        self._originals: dict[Raster, Raster] = {}

    def reduce(self, raster: Raster) -> tuple[Any, ...]:
        if (light := self._of.get(raster)) is None:
            light = self._of[raster] = replace(raster, data=b"%d" % len(self._of))
            self._originals[light] = raster
        return Raster, (light.data, light.format, light.mode, light.width, light.height)

    def original(self, item: Any) -> Any:
        return self._originals.get(item, item) if isinstance(item, Raster) else item


def _parcels(pages: Iterator[Page], notes: dict[Any, Any], stand_ins: _StandIns) -> Iterator[bytes]:
    while some := list(islice(pages, PAGES_IN_A_PART)):
        pickler = pickle.Pickler(parcel := io.BytesIO())
        pickler.dispatch_table = {Raster: stand_ins.reduce}
        pickler.dump((some, notes))
        yield parcel.getvalue()


def _paint(parcel: bytes) -> tuple[Part, dict[Any, Any]]:
    pages, notes = pickle.loads(parcel)
    pages.reverse()
    return painted(pages.pop() for _ in range(len(pages))), dict(notes)
