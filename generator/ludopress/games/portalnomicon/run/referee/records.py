"""Reads a card's record, for the referee and the audit; and gives the referee's verdict on it."""

import json
import re
from collections.abc import Hashable, Iterable
from contextlib import suppress
from functools import lru_cache
from itertools import chain
from operator import itemgetter
from typing import Any, TypeVar

from ludopress.games.portalnomicon.run.referee.judging import Fault, Shown, Spaces, judge
from ludopress.kit import InputError, Place, Verdict

T = TypeVar("T")
_Board = tuple[Spaces, dict[Hashable, bool]]
"""The spaces, and whether each trap has spikes."""

_RULEBOOK = {"goal": 12, "talismans": 3, "highest": 4, "copies": 12, "block": 3}
"""For a record that does not state its rules."""
_SPIKES = re.compile(r'"spikes":(true|false)')
_MOVE = itemgetter("number", "to")


def parsed(line: str, *, solution: bool = True) -> tuple[Any, _Board | None]:
    """The record; and its board, if that was read on the way. It is quicker with no solution."""
    if not solution:
        head, _, route = line.partition(',"solution":')
        line = head + "}" if route.endswith("]]}") and '],"' not in route else line
    return _parsed_in_pieces(line) or (json.loads(line), None)


def rules_of(record: Any) -> dict[str, int]:
    stated = _RULEBOOK | record.get("rules", {})
    return {name: _typed(stated[name], int) for name in _RULEBOOK}


def judge_record(line: str, where: str) -> Verdict:
    record = serial = board = None
    with suppress(ValueError, RecursionError):
        record, board = parsed(line)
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
    pieces = _SPIKES.split(spaces)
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
    return board_of(json.loads('"spikes":true'.join(pieces))) if in_turn else None


def board_of(spaces: Any) -> _Board:
    return (
        tuple([(_typed(s["id"], int), s["kind"], tuple(s["next"])) for s in spaces]),
        {s["id"]: _typed(s["spikes"], bool) for s in spaces if s["kind"] == "trap"},
    )


def _shown(record: Any, board: _Board | None) -> Shown:
    rules = rules_of(record)
    if not all(1 <= value <= 100 for value in rules.values()):
        raise Fault("its rules are out of range")
    tablet = record["tablet"]
    _whole_numbers(chain(*tablet))
    size, total = rules["block"], rules["highest"] * rules["copies"]
    if len(tablet) * size != total or set(map(len, tablet)) != {size}:
        raise Fault(f"the tablet is not {total // size} blocks of {size} numbers")
    spaces, spikes = board or board_of(record["spaces"])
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
