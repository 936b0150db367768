"""Takes many pages; has workers paint them a part at a time, and returns the one PDF.

It pays where the scenes are drawn only when they are read, since that work then moves too. Each
part is painted from a fresh copy of its pages, even in this process. So nothing that one part
leaves behind can reach another, and the bytes are the same for any number of workers.
"""

import pickle
from collections.abc import Iterable, Iterator
from concurrent.futures import BrokenExecutor
from contextlib import suppress
from itertools import islice
from operator import length_hint
from typing import Any

from isal import isal_zlib

from ludopress.base.workers import Workers
from ludopress.printing.formats.pdf import Duplex
from ludopress.printing.formats.pdf.parts import Part, Writer, painted
from ludopress.printing.layout.scene import Group, Page, Scene

PAGES_IN_A_PART = 150
"""At most. Each part embeds its own fonts and draws its own shared art, so more parts cost more."""
_PAGES_AHEAD = 16


def spread_pdf(
    pages: Iterable[Page],
    *,
    title: str,
    duplex: Duplex | None,
    workers: Workers,
    notes: dict[Any, Any],
) -> Writer:
    """``notes`` is where the scenes write as they are drawn. It gets what their copies write."""
    from ludopress.printing.formats.pdf.joining import joined

    def parts() -> Iterator[Part]:
        for part, noted in workers.map(_paint, _parcels(iter(pages), notes)):
            notes.update(noted)
            yield part

    return joined(parts(), title=title, duplex=duplex)


def rehearse(scene: Scene, workers: Workers) -> None:
    """Have idle workers paint a sample and drop it, so that they load what its like will need."""
    if workers.executor:
        (parcel,) = _parcels(iter([Page(1, 1, scene)]), {})
        with suppress(BrokenExecutor):  # the real work meets the same fault
            for _ in range(workers.jobs):
                workers.executor.submit(_paint, parcel)


def _parcels(pages: Iterator[Page], notes: dict[Any, Any]) -> Iterator[bytes]:
    length = _part_length(length_hint(pages))
    while some := list(islice(pages, length)):
        yield pickle.dumps((some, notes))


def _part_length(pages: int) -> int:
    """Parts are equal and come in fours, so that two cores or four all finish together."""
    parts = -(-pages // PAGES_IN_A_PART)
    if parts > 2:
        parts += -parts % 4
    return -(-pages // parts) if pages else PAGES_IN_A_PART


def _paint(parcel: bytes) -> tuple[Part, dict[Any, Any]]:
    pages, notes = pickle.loads(parcel)
    # With zlib, compressing would be a tenth of the work, for a file only a little smaller.
    return painted(_drawn_ahead(pages), isal_zlib.compress), dict(notes)


def _drawn_ahead(pages: list[Page]) -> Iterator[Page]:
    """Empties the list. Drawing some pages and then painting them keeps each step's data in the
    processor's cache, where taking turns card by card would not."""
    while some := pages[:_PAGES_AHEAD]:
        del pages[:_PAGES_AHEAD]
        for page in some:
            for item in page.scene:
                if isinstance(item, Group):
                    iter(item.items)  # which draws one that was left until it is read
        yield from some
