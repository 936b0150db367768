"""How a kind of run judges one card: a second opinion, which shares no code with the dealer."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from ludopress.base.problems import InputError, Place
from ludopress.runs.records import lines_of


class Verdict(NamedTuple):
    serial: int | None
    where: str
    """As the referee was told it."""
    fault: str = ""
    """The end of a sentence that begins with the serial."""
    plays: int = 0
    """A hash that is equal for cards that play alike."""
    face: int = 0
    """A hash of what both its record and its print show."""
    marks: int = 0
    """A hash of what only some covers print, or 0 if there is none to see."""
    code: str | None = None
    """The one that it bears, if that was read."""
    parts: tuple[int, ...] = ()
    """Hashes like ``plays``, if parts of the card play on their own."""
    counted: tuple[str, ...] = ()
    """What it adds to the run's totals."""
    piece: int = 0
    """Of a card that is printed in several."""


@dataclass(frozen=True, kw_only=True)
class Referee:
    record: Callable[[str, str], Verdict]
    """Takes a line of JSON, and where it is."""
    pages: Callable[[Iterator[tuple[Any, str]]], Iterable[Verdict]]
    """Takes pages of pypdfium2's, each with where it is. Gives a verdict on each card on them."""
    promise: str
    """What holds of every valid card."""
    other_face: str = "its print differs from its record"
    other_marks: str = "its printed marks differ from its record"
    totals: Callable[[Counter[str], range | None, int], tuple[list[str], str, bool]] | None = None
    """Takes what was counted in the records, a run's serials, and the number of records. Gives
    the faults of the whole, a note, and whether all was checked."""
    pieces: int = 1
    caveat: str = ""
    """What is not checked of printed cards."""

    def on_records(self, path: Path) -> Iterator[Verdict]:
        for lines in lines_of(path):
            yield from (self.record(line, f"{path.name}:{n}") for n, line in lines.numbered())

    def on_pages(self, path: Path, numbers: Iterable[int]) -> list[Verdict]:
        def pages() -> Iterator[tuple[Any, str]]:
            for number in numbers:
                with closing(document[number]) as page:
                    yield page, f"{path.name}, page {number + 1}"

        with opened(path) as document:
            return list(self.pages(pages()))


@contextmanager
def opened(path: Path) -> Iterator[Any]:
    import pypdfium2

    try:
        with pypdfium2.PdfDocument(path) as document:
            yield document
    except (pypdfium2.PdfiumError, OSError):
        hint = "it may be cut short, damaged or locked; restore it from a copy"
        raise InputError("this PDF cannot be read", hint, place=Place(str(path))) from None
