"""Takes a file of JSON lines, gzipped or not; returns a verdict on each card in it."""

import gzip
import json
import zlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from ludopress.games.portalnomicon.referee.judging import Fault, Shown, Verdict, judge
from ludopress.kit import InputError, Place

T = TypeVar("T")

_LONGEST_LINE = 1 << 18
_RULEBOOK = {"goal": 12, "talismans": 3, "highest": 4, "copies": 12, "block": 3}
"""For a record that does not state its rules."""


def judge_records(path: Path) -> Iterator[Verdict]:
    for number, line in enumerate(_lines(path), 1):
        if line.strip():
            yield _judged(line, f"{path.name}:{number}")


def _lines(path: Path) -> Iterator[str]:
    place = Place(str(path))
    try:
        with path.open("rb") as raw:
            head = raw.read(2)
        encoding = "utf-16" if head in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig"
        opener = gzip.open if head == b"\x1f\x8b" else open
        with opener(path, "rt", encoding=encoding, errors="replace") as file:
            while line := file.readline(_LONGEST_LINE):
                if len(line) == _LONGEST_LINE:
                    hint = "name a cards.jsonl that scratch wrote"
                    raise InputError("a line is too long to be a card", hint, place=place)
                yield line
    except (OSError, EOFError, zlib.error) as error:
        hint = "it may be cut short or damaged; restore it from a copy"
        raise InputError(f"the file cannot be read: {error}", hint, place=place) from None


def _judged(line: str, where: str) -> Verdict:
    record = serial = None
    with suppress(ValueError, RecursionError):
        record = json.loads(line)
    try:
        serial = _typed(record["serial"] if record else None, int)
        if record and record["format"] != 1:
            hint = "upgrade ludopress"
            raise InputError("the record's format is not 1", hint, place=Place(where))
        return judge(_shown(record), serial, where)
    except Fault as fault:
        return Verdict(serial, where, str(fault))
    except KeyError as error:
        return Verdict(serial, where, f"its record has no {error}")
    except TypeError:
        return Verdict(serial, where, "its record is damaged, or holds a value of the wrong kind")


def _shown(record: Any) -> Shown:
    stated = _RULEBOOK | record.get("rules", {})
    rules = {name: _typed(stated[name], int) for name in _RULEBOOK}
    if not all(1 <= value <= 100 for value in rules.values()):
        raise Fault("its rules are out of range")
    tablet = [[_typed(number, int) for number in block] for block in record["tablet"]]
    size, total = rules["block"], rules["highest"] * rules["copies"]
    if len(tablet) * size != total or any(len(block) != size for block in tablet):
        raise Fault(f"the tablet is not {total // size} blocks of {size} numbers")
    spaces = record["spaces"]
    return Shown(
        spaces=tuple([(_typed(s["id"], int), s["kind"], tuple(s["next"])) for s in spaces]),
        spikes={s["id"]: _typed(s["spikes"], bool) for s in spaces if s["kind"] == "trap"},
        tablet=tablet,
        highest=rules["highest"],
        talismans=rules["talismans"],
        goal=rules["goal"],
        solution=[
            [(_typed(move["number"], int), _typed(move["to"], int)) for move in turn]
            for turn in record["solution"]
        ],
    )


def _typed(value: object, kind: type[T]) -> T:
    if type(value) is not kind:
        raise TypeError
    return value
