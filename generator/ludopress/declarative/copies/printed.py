"""Takes a run's printed pages; holds each copy on them to its record.

Its picture must be that of the record drawn again, which holds for any layout. A built-in layout's
words are read as well, with no help from the code that drew them.
"""

import json
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ludopress.base.problems import InputError, quoted
from ludopress.declarative.copies.judging import Judge
from ludopress.declarative.copies.kind import OwnRun, drawing_key, kind_of
from ludopress.declarative.copies.model import Copy
from ludopress.runs.dealing.parts import Part
from ludopress.runs.dealing.settings import settings_of
from ludopress.runs.manifest import Source
from ludopress.runs.records import lines_of
from ludopress.runs.verify.printouts import SCALE, Picture, Printout, differences, printouts
from ludopress.runs.verify.referee import Verdict

_HELD = 30_000_000
"""Bytes of pictures that wait to be compared."""
_LAST_SIMPLE_LETTER = "\u052f"
"""Beyond Cyrillic, letters may join or change places, and only the picture is compared."""
_ALWAYS_WHOLE = 12
"""A name of more characters may be cut short, or left to its icon."""


class Seen(NamedTuple):
    """A printed piece, and the copy that it should be a piece of."""

    copy: Copy
    piece: int
    picture: Picture


@dataclass(frozen=True)
class Prints:
    run: OwnRun
    source: Source
    """The run's folder. It may have no files."""

    @cached_property
    def whole(self) -> Part:
        run = self.run
        return Part(kind_of(run.edition), run, settings_of(run), run.serials, None)

    def _only(self, serial: int) -> Part:
        return replace(self.whole, serials=range(serial, serial + 1))

    @cached_property
    def drawn_alike(self) -> bool:
        """Whether this release draws the copies as did the one that printed them."""
        key = drawing_key(self.run)
        return bool(self.source.manifest.get("drawing", key) == key)

    def copy(self, serial: int) -> Copy:
        """From the records, or from the seed where they have none."""
        for file in self.source.files:
            if file.holds == "records" and serial in file.serials:
                stamp = file.path.stat().st_mtime_ns
                if values := _recorded(file.path, stamp).get(serial):
                    return Copy(serial, values)
        return Copy(*self._only(serial).cards()[0])

    def code(self, serial: int) -> str:
        return self._only(serial).codes[0]

    def compared(self, seen: Sequence[Seen]) -> Iterator[NDArray[np.bool_]]:
        """For each, the pixels in which it differs from its copy."""
        import pypdfium2

        part, copies = self.whole, {one.copy.serial: one.copy for one in seen}
        drawn = part.printer.cards(copies.values(), list(map(self.code, copies)))
        firsts = {serial: number * part.kind.pieces for number, serial in enumerate(copies)}
        pieces = [drawn[firsts[copy.serial] + piece] for copy, piece, _ in seen]
        found = {}
        with pypdfium2.PdfDocument(part.fronts_alone(pieces)) as document:
            for page in document:
                with closing(page):
                    for ideal in printouts(page):
                        found[ideal.serial] = differences(seen[ideal.serial].picture, ideal)
        return (found[number] for number in range(len(seen)))

    def verdicts(self, judge: Judge, pages: Iterator[tuple[Any, str]]) -> Iterator[Verdict]:
        waiting: list[tuple[Verdict, Seen]] = []
        pictured, pieces = self.drawn_alike, self.whole.kind.pieces
        for page, where in pages:
            with closing(page.get_textpage()) as text:
                for found in printouts(page):
                    if found.serial not in self.run.serials or not 0 <= found.piece < pieces:
                        yield Verdict(found.serial, where, "it is no part of this run")
                        continue
                    copy = self.copy(found.serial)
                    verdict = judge.values(*copy, where)._replace(piece=found.piece)
                    fault = verdict.fault or self._misread(found, text, copy, judge)
                    if fault or not pictured:
                        yield verdict._replace(fault=fault)
                    else:
                        waiting.append((verdict, Seen(copy, found.piece, found.picture())))
            if sum(seen.picture.nbytes for _, seen in waiting) > _HELD:
                yield from self._settled(waiting)
                waiting = []
        yield from self._settled(waiting) if waiting else ()

    def _settled(self, waiting: list[tuple[Verdict, Seen]]) -> Iterator[Verdict]:
        compared = self.compared([seen for _, seen in waiting])
        for (verdict, _), pixels in zip(waiting, compared, strict=True):
            fault = f"its print differs from its record {whereabouts(pixels)}" * int(pixels.any())
            yield verdict._replace(fault=fault)

    @property
    def worded(self) -> bool:
        """A press has its type as outlines, and a designer's layout prints what it likes."""
        assert self.run.edition.spec.run
        return not self.run.edition.spec.run.layout and self.run.settings["cover"] != "press"

    def _misread(self, found: Printout, text: Any, copy: Copy, judge: Judge) -> str:
        if found.piece or not self.worded:
            return ""
        printed = list(filter(None, map(_letters, " ".join(found.words(text)).split())))
        for name, word in ("serial", f"{copy.serial:06}"), ("code", self.code(copy.serial)):
            if _letters(word) not in "".join(printed):
                return f"its print does not bear its {name}"
        for words in judge.rules.words(copy.values):
            if lacking := _first_lacking(words, printed):
                return f"its print differs from its record, which has {quoted(lacking)}"
        return ""


def whereabouts(pixels: NDArray[np.bool_]) -> str:
    down, across = (index / SCALE for index in divmod(int(pixels.argmax()), pixels.shape[1]))
    return f"at {across:.0f} mm across and {down:.0f} down"


@lru_cache(maxsize=2)
def _recorded(path: Path, stamp: int) -> dict[int, Any]:
    """What cannot be read is for the check of the records to report."""
    found = {}
    with suppress(InputError):
        for lines in lines_of(path):
            for _, line in lines.numbered():
                with suppress(ValueError, LookupError, TypeError, RecursionError):
                    record = json.loads(line)
                    found[record["serial"]] = record["values"]
    return found


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text.upper()).casefold()))


def _first_lacking(words: Iterable[str], printed: list[str]) -> str:
    """Each must come after the last, as one or more whole words."""
    start = 0
    for word in words:
        wanted = _letters(word)
        if not wanted or max(wanted) > _LAST_SIMPLE_LETTER or len(word) > _ALWAYS_WHOLE:
            continue
        read, end = "", start
        while read != wanted:
            if end == len(printed):
                return word
            read, end = read + printed[end], end + 1
            if not wanted.startswith(read):
                read, start, end = "", start + 1, start + 1
        start = end
    return ""
