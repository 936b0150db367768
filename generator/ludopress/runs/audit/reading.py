"""Takes records; returns their cards as arrays, a batch at a time."""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from ludopress.base.problems import InputError, Place
from ludopress.runs.audit.traits import Traits
from ludopress.runs.codes import CHARACTERS, CODE_LENGTH
from ludopress.runs.records import Lines, lines_of

NO_CODE = 255
_CODE = re.compile(f"([{CHARACTERS}]{{4}})-([{CHARACTERS}]{{4}})")
_VALUES = bytes.maketrans(CHARACTERS.encode(), bytes(range(len(CHARACTERS))))
_DAMAGE = ValueError, LookupError, TypeError, AttributeError, RecursionError


class Board(Hashable, Protocol):
    """All that the cards of a board share. ``values`` has a row for each card."""

    @property
    def number(self) -> int | None:
        """None if the kind knows nothing of boards."""

    @property
    def groups(self) -> Mapping[str, list[str]]:
        """The words for each hidden trait, in named groups."""

    def hidden(self, values: NDArray[np.uint8]) -> Traits:
        """Those traits, in that order."""

    def counted(self, values: NDArray[np.uint8]) -> Traits:
        """Those whose totals the kind's own checks need."""

    def prints(self, values: NDArray[np.uint8]) -> bytes:
        """Eight for each card, equal for cards that play alike."""


class Cards(NamedTuple):
    """Of one board. Each array has a row for each card."""

    serials: NDArray[np.int64]
    codes: NDArray[np.uint8]
    values: NDArray[np.uint8]
    prints: NDArray[np.uint64]

    def where(self, chosen: NDArray[np.bool_]) -> "Cards":
        return Cards._make(column[chosen] for column in self)


Batch = dict[Board, Cards]


def read(parse: Callable[[str], tuple[Board, Any, bytes]], task: Path | Lines) -> Batch:
    if isinstance(task, Path):
        return joined(read(parse, lines) for lines in lines_of(task))
    rows: dict[int, list[tuple[int, bytes, bytes]]] = defaultdict(list)
    boards: dict[int, Board] = {}  # by identity, as one takes long to hash
    for number, line in task.numbered():
        try:
            board, record, values = parse(line)
            rows[id(board)].append((*_serial_and_code(record), values))
        except _DAMAGE:
            cause, hint = "this is not a card's record", "`ludopress verify` says what is wrong"
            raise InputError(cause, hint, place=Place(str(task.path), number)) from None
        boards[id(board)] = board
    return joined({board: _arrays(board, rows[key])} for key, board in boards.items())


def joined(batches: Iterable[Batch]) -> Batch:
    pieces = defaultdict(list)
    for batch in batches:
        for board, cards in batch.items():
            pieces[board].append(cards)
    return {
        board: Cards._make(map(np.concatenate, zip(*cards, strict=True)))
        for board, cards in pieces.items()
    }


def _serial_and_code(record: Any) -> tuple[int, bytes]:
    serial = record["serial"]
    if not (record["format"] == 1 and type(serial) is int and 0 <= serial < 1 << 62):
        raise ValueError
    if "code" not in record:
        return serial, bytes([NO_CODE] * CODE_LENGTH)
    if not (code := _CODE.fullmatch(record["code"])):
        raise ValueError
    return serial, (code[1] + code[2]).encode().translate(_VALUES)


def _arrays(board: Board, rows: list[tuple[int, bytes, bytes]]) -> Cards:
    serials, *columns = zip(*rows, strict=True)
    codes, values = (np.frombuffer(b"".join(c), np.uint8).reshape(len(rows), -1) for c in columns)
    prints = np.frombuffer(board.prints(values), "<u8")
    return Cards(np.array(serials, np.int64), codes, values, prints)
