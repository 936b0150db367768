"""Takes a file of JSON lines, gzipped or not; returns a verdict on each card in it."""

import gzip
import json
import re
import zlib
from collections.abc import Hashable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from itertools import chain
from operator import itemgetter
from pathlib import Path
from typing import IO, Any, TypeVar

from ludopress.games.portalnomicon.run.referee.judging import Fault, Shown, Spaces, Verdict, judge
from ludopress.kit import InputError, Place

T = TypeVar("T")
_Board = tuple[Spaces, dict[Hashable, bool]]
"""The spaces, and whether each trap has spikes."""

_LONGEST_LINE = 1 << 18
RULEBOOK = {"goal": 12, "talismans": 3, "highest": 4, "copies": 12, "block": 3}
"""For a record that does not state its rules."""
SPIKES = re.compile(r'"spikes":(true|false)')
_MOVE = itemgetter("number", "to")


def judge_records(path: Path) -> Iterator[Verdict]:
    for number, line in enumerate(_lines(path), 1):
        if line.strip():
            yield _judged(line, f"{path.name}:{number}")


@contextmanager
def opened(path: Path) -> Iterator[IO[str]]:
    """As text, however it was saved."""
    try:
        with path.open("rb") as raw:
            head = raw.read(2)
        encoding = "utf-16" if head in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig"
        opener = gzip.open if head == b"\x1f\x8b" else open
        with opener(path, "rt", encoding=encoding, errors="replace") as file:
            yield file
    except (OSError, EOFError, zlib.error) as error:
        cause = f"the file cannot be read: {error}"
        hint = "it may be cut short or damaged; restore it from a copy"
        raise InputError(cause, hint, place=Place(str(path))) from None


def next_line(file: IO[str], path: Path) -> str:
    if len(line := file.readline(_LONGEST_LINE)) == _LONGEST_LINE:
        hint = "name a cards.jsonl that scratch wrote"
        raise InputError("a line is too long to be a card", hint, place=Place(str(path)))
    return line


def _lines(path: Path) -> Iterator[str]:
    with opened(path) as file:
        while line := next_line(file, path):
            yield line


def _judged(line: str, where: str) -> Verdict:
    record = serial = board = None
    with suppress(ValueError, RecursionError):
        record, board = _parsed_in_pieces(line) or (json.loads(line), None)
    try:
        serial = _typed(record["serial"] if record else None, int)
        if record and record["format"] != 1:
            hint = "upgrade ludopress"
            raise InputError("the record's format is not 1", hint, place=Place(where))
        code = _typed(record["code"], str) if record and "code" in record else None
        return judge(_shown(record, board), serial, where, code)
    except Fault as fault:
        return Verdict(serial, where, str(fault))
    except KeyError as error:
        return Verdict(serial, where, f"its record has no {error}")
    except TypeError:
        return Verdict(serial, where, "its record is damaged, or holds a value of the wrong kind")


def _parsed_in_pieces(line: str) -> tuple[Any, _Board] | None:
    """Most of a line is its spaces, which but for their spikes are the same on many cards. So
    they are parsed once. None for a line that is not laid out as `scratch` does it."""
    head, _, rest = line.partition(',"spaces":')
    spaces, _, tail = rest.partition(',"tablet":')
    pieces = SPIKES.split(spaces)
    with suppress(ValueError, KeyError, TypeError):
        before, after = json.loads(head + "}"), json.loads('{"tablet":' + tail)
        if before and "spaces" not in after and (known := _between_spikes(tuple(pieces[::2]))):
            spikes = map("true".__eq__, pieces[1::2])
            return before | after, (known[0], dict(zip(known[1], spikes, strict=True)))
    return None


@lru_cache(128)
def _between_spikes(pieces: tuple[str, ...]) -> _Board | None:
    """None unless the gaps between the pieces are the traps' spikes, each in its turn."""
    if any("spikes" in piece or "\\" in piece for piece in pieces):
        return None
    numbered = "".join(f'"spikes":{n}' * bool(n) + piece for n, piece in enumerate(pieces))
    spaces = json.loads(numbered)
    gaps = [space["spikes"] for space in spaces if space["kind"] == "trap"]
    in_turn = gaps == list(range(1, len(pieces)))
    return _board(json.loads('"spikes":true'.join(pieces))) if in_turn else None


def _board(spaces: Any) -> _Board:
    return (
        tuple([(_typed(s["id"], int), s["kind"], tuple(s["next"])) for s in spaces]),
        {s["id"]: _typed(s["spikes"], bool) for s in spaces if s["kind"] == "trap"},
    )


def _shown(record: Any, board: _Board | None) -> Shown:
    stated = RULEBOOK | record.get("rules", {})
    rules = {name: _typed(stated[name], int) for name in RULEBOOK}
    if not all(1 <= value <= 100 for value in rules.values()):
        raise Fault("its rules are out of range")
    tablet = record["tablet"]
    _whole_numbers(chain(*tablet))
    size, total = rules["block"], rules["highest"] * rules["copies"]
    if len(tablet) * size != total or set(map(len, tablet)) != {size}:
        raise Fault(f"the tablet is not {total // size} blocks of {size} numbers")
    spaces, spikes = board or _board(record["spaces"])
    solution = [list(map(_MOVE, turn)) for turn in record["solution"]]
    _whole_numbers(chain(*chain(*solution)))
    return Shown(
        spaces=spaces,
        spikes=spikes,
        tablet=tablet,
        highest=rules["highest"],
        talismans=rules["talismans"],
        goal=rules["goal"],
        solution=solution,
    )


def _whole_numbers(values: Iterable[object]) -> None:
    if not {int}.issuperset(map(type, values)):
        raise TypeError


def _typed(value: object, kind: type[T]) -> T:
    if type(value) is not kind:
        raise TypeError
    return value
