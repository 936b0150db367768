"""Reads a file of JSON lines, gzipped or not and however it was saved, a stretch at a time."""

import gzip
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ludopress.base.problems import InputError, Place

_AT_ONCE = 1 << 21
_LONGEST_LINE = 1 << 18


class Lines(NamedTuple):
    path: Path
    first: int
    text: str

    def numbered(self) -> Iterator[tuple[int, str]]:
        """But for those that are blank."""
        return (pair for pair in enumerate(self.text.split("\n"), self.first) if pair[1].strip())


def lines_of(path: Path) -> Iterator[Lines]:
    first, place = 1, Place(str(path))
    try:
        with path.open("rb") as raw:
            head = raw.read(2)
        encoding = "utf-16" if head in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig"
        opener = gzip.open if head == b"\x1f\x8b" else open
        with opener(path, "rt", encoding=encoding, errors="replace") as file:
            while text := file.read(_AT_ONCE):
                if len(rest := file.readline(_LONGEST_LINE)) == _LONGEST_LINE:
                    hint = "name a run's cards.jsonl"
                    raise InputError("a line is too long to be a card", hint, place=place)
                yield Lines(path, first, text := text + rest)
                first += text.count("\n")
    except (OSError, EOFError, zlib.error) as error:
        hint = "it may be cut short or damaged; restore it from a copy"
        raise InputError(f"the file cannot be read: {error}", hint, place=place) from None
