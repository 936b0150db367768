"""Takes JSON lines, gzipped or not; returns their cards as arrays, a batch at a time."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from hashlib import blake2b
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ludopress.games.portalnomicon.data import Board, Space
from ludopress.games.portalnomicon.run.codes import CHARACTERS, CODE_LENGTH
from ludopress.games.portalnomicon.run.referee.records import RULEBOOK, SPIKES, next_line, opened
from ludopress.games.portalnomicon.spec import MAX_TALISMANS, Tablet
from ludopress.kit import InputError, Place

NO_CODE = 255
_AT_ONCE = 1 << 21
_MOST_SPACES = 300
_CODE = re.compile(f"([{CHARACTERS}]{{4}})-([{CHARACTERS}]{{4}})")
_VALUES = bytes.maketrans(CHARACTERS.encode(), bytes(range(len(CHARACTERS))))
_DAMAGE = ValueError, LookupError, TypeError, AttributeError, RecursionError


class Setup(NamedTuple):
    """All that the cards of a board share."""

    number: int
    spaces: tuple[tuple[Any, tuple[int, ...]], ...]
    """Each one's kind and links."""
    goal: int
    talismans: int
    highest: int
    copies: int
    block: int

    @property
    def board(self) -> Board:
        return Board(spaces=tuple(Space(kind=k, cell=(0, 0), next=to) for k, to in self.spaces))

    @property
    def tablet(self) -> Tablet:
        return Tablet(highest=self.highest, copies=self.copies, block=self.block)

    @property
    def traps(self) -> list[int]:
        return [index for index, (kind, _) in enumerate(self.spaces) if kind == "trap"]


class Cards(NamedTuple):
    """Of one board. Each array has a row for each card."""

    serials: NDArray[np.int64]
    codes: NDArray[np.uint8]
    numbers: NDArray[np.uint8]
    spikes: NDArray[np.uint8]
    prints: NDArray[np.uint64]
    """Equal for cards that play alike."""

    def where(self, chosen: NDArray[np.bool_]) -> "Cards":
        return Cards._make(column[chosen] for column in self)


Batch = dict[Setup, Cards]


class Lines(NamedTuple):
    path: Path
    first: int
    text: str


def lines_of(path: Path) -> Iterator[Lines]:
    first = 1
    with opened(path) as file:
        while text := file.read(_AT_ONCE):
            yield Lines(path, first, text := text + next_line(file, path))
            first += text.count("\n")


def read(task: Path | Lines) -> Batch:
    if isinstance(task, Path):
        return joined(map(read, lines_of(task)))
    rows: dict[int, list[tuple[int, bytes, bytes, bytes]]] = defaultdict(list)
    setups: dict[int, Setup] = {}  # by identity, as one takes long to hash
    for number, line in enumerate(task.text.split("\n"), task.first):
        if line.strip():
            try:
                setup, row = _card(line)
            except _DAMAGE:
                cause, hint = "this is not a card's record", "`ludopress verify` says what is wrong"
                raise InputError(cause, hint, place=Place(str(task.path), number)) from None
            setups[id(setup)] = setup
            rows[id(setup)].append(row)
    return joined({setup: _arrays(setup, rows[key])} for key, setup in setups.items())


def joined(batches: Iterable[Batch]) -> Batch:
    pieces = defaultdict(list)
    for batch in batches:
        for setup, cards in batch.items():
            pieces[setup].append(cards)
    return {
        setup: Cards._make(map(np.concatenate, zip(*cards, strict=True)))
        for setup, cards in pieces.items()
    }


def _card(line: str) -> tuple[Setup, tuple[int, bytes, bytes, bytes]]:
    record, spaces = _split(line)
    pieces = SPIKES.split(spaces)
    rules = RULEBOOK | record.get("rules", {})
    setup, traps = _setup(
        '"spikes":0'.join(pieces[::2]), record.get("board", 1), *[rules[key] for key in RULEBOOK]
    )
    serial, spikes = record["serial"], bytes([word == "true" for word in pieces[1::2]])
    numbers = bytes([number for block in record["tablet"] for number in block])
    if not (
        record["format"] == 1
        and type(serial) is int
        and 0 <= serial < 1 << 62
        and len(spikes) == traps
        and len(numbers) == setup.highest * setup.copies
        and 1 <= min(numbers) <= max(numbers) <= setup.highest
    ):
        raise ValueError
    if "code" not in record:
        return setup, (serial, bytes([NO_CODE] * CODE_LENGTH), numbers, spikes)
    if not (code := _CODE.fullmatch(record["code"])):
        raise ValueError
    return setup, (serial, (code[1] + code[2]).encode().translate(_VALUES), numbers, spikes)


def _split(line: str) -> tuple[Any, str]:
    """The record, and its spaces as compact JSON. A line that is laid out as `scratch` writes it
    is cut up first, as nearly all of it is a board that is known and a route that is not needed."""
    head, _, rest = line.partition(',"spaces":')
    spaces, _, rest = rest.partition(',"tablet":')
    tablet, _, route = rest.partition(',"solution":')
    if route.endswith("]]}") and spaces.endswith("]}]") and '"rules"' in head and '"code"' in head:
        with suppress(ValueError):
            return json.loads(f'{head},"tablet":{tablet}}}'), spaces
    record = json.loads(line)
    return record, json.dumps(record["spaces"], separators=(",", ":"))


@lru_cache(maxsize=128)
def _setup(text: str, number: int, *rules: int) -> tuple[Setup, int]:
    """With its count of traps. The solvers are given only a board that they can finish with."""
    spaces = json.loads(text)
    setup = Setup(number, tuple((space["kind"], tuple(space["next"])) for space in spaces), *rules)
    board, _ = setup.board, setup.tablet
    links = [(index, to) for index, (_, ends) in enumerate(setup.spaces) for to in ends]
    if not (
        all(type(value) is int and 0 <= value <= 100 for value in (number, *rules))
        and 1 <= setup.talismans <= MAX_TALISMANS
        and [space["id"] for space in spaces] == list(range(min(len(spaces), _MOST_SPACES)))
        and [index for index, space in enumerate(spaces) if "spikes" in space] == setup.traps
        and (board.ids("start"), board.ids("portal")) == ([0], [board.portal])
        and all(type(to) is int and index < to <= board.portal for index, to in links)
        and len(links) < len(spaces) + 10
    ):
        raise ValueError
    return setup, len(setup.traps)


def _arrays(setup: Setup, rows: list[tuple[int, bytes, bytes, bytes]]) -> Cards:
    serials, *columns = zip(*rows, strict=True)
    codes, numbers, spikes = (
        np.frombuffer(b"".join(column), np.uint8).reshape(len(rows), len(column[0]))
        for column in columns
    )
    key = blake2b(repr(setup.spaces).encode(), digest_size=16).digest()
    hands = np.sort(numbers.reshape(len(rows), -1, setup.block), axis=2)
    prints = b"".join([blake2b(key + hand.tobytes(), digest_size=8).digest() for hand in hands])
    return Cards(np.array(serials, np.int64), codes, numbers, spikes, np.frombuffer(prints, "<u8"))
