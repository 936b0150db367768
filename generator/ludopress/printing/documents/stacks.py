"""Takes a document's parts; returns its sheets, in a stack for each way that they are printed."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from ludopress.printing.components.component import Component
from ludopress.printing.imposition.sheets import Sheet, impose
from ludopress.spec.printing import Printing

ONE_SIDED = "-one-sided"


class Stack(NamedTuple):
    """The sheets of one file."""

    suffix: str
    """To add to the document's name."""
    sheets: Sequence[Sheet]
    overleaf: Sheet | None = None
    """Its back is that of the first page."""

    @property
    def backed(self) -> bool:
        return any(sheet.has_back for sheet in self.sheets)


def stacks(
    parts: Sequence[Component], printing: Printing, *, apart: bool, overleaf: str
) -> list[Stack]:
    """The keywords are a Document's."""
    if not (apart and printing.backs not in ("fold", "none")):
        return [Stack("", impose(parts, printing))]
    behind = None
    read = [part for part in parts if part.name == overleaf]
    if len(read) == 1 and any(part.count and part.back is not None for part in parts):
        (behind,) = impose([replace(read[0], back=read[0].front, count=1)], printing)
        parts = [part for part in parts if part is not read[0]]
    sheets = impose(parts, printing, by_sides=True)
    backed, bare = ([sheet for sheet in sheets if sheet.has_back == has] for has in (True, False))
    if backed and bare:
        return [Stack("", backed, behind), Stack(ONE_SIDED, bare)]
    return [Stack("", sheets, behind)]
