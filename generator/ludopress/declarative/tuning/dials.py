"""Takes what `--tune` names; returns the numbers of the spec and the cards that may change."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from ludopress.base.problems import InputError, Key, did_you_mean, printable, quoted
from ludopress.declarative.model import played_lists
from ludopress.declarative.race.moves import head_starts
from ludopress.declarative.tuning.numbers import NUMBER, CardNumbers, Ranges
from ludopress.game.spec import Spec
from ludopress.generators.edition import Edition
from ludopress.rules.reading.sheets import key_of
from ludopress.simulation.balance import Change
from ludopress.spec.nodes import Node

MOST_DIALS = 24
_RANGE = re.compile(r" *(-?[0-9]{1,6}) *(?:\.\.|to|-|–) *(-?[0-9]{1,6}) *")
_HEAD_START = ("rules", "head_start")
_FIXED = ("aims", "format", "seed", "title", "description", "decks", "players", "practice", "teams")


@dataclass(frozen=True)
class Dial:
    key: Key
    """In the spec. It is empty for a column, to all of whose numbers the value is added."""
    place: int | str
    """Which number of that key's text, from 0; or the column."""
    value: int
    low: int
    high: int


@dataclass
class Dials:
    spec: Spec[Any, Any]
    edition: Edition[Any, Any]
    players: int
    every: list[Dial] = field(default_factory=list)
    ranges: Ranges = field(default_factory=dict)
    """Of the columns."""

    def add(self, name: str, span: str) -> None:
        flag = f"--tune {printable(name, 100)}"
        if not (found := _RANGE.fullmatch(span)) or int(found[1]) > int(found[2]):
            hint = f"give the lowest and the highest whole number, like {flag}=1..9"
            raise InputError(f"{flag}: {quoted(span)} is not a range", hint)
        low, high = int(found[1]), int(found[2])
        if (column := key_of(name)) in CardNumbers(self.spec, self.edition).columns:
            self.ranges[column] = low, high
            self.every.append(Dial((), column, 0, low - high, high - low))
        elif dials := list(self._in_spec(self._key(name, flag), low, high)):
            known = {(dial.key, dial.place) for dial in self.every}
            self.every += (dial for dial in dials if (dial.key, dial.place) not in known)
        else:
            raise InputError(f"{flag} holds no whole number", "name a key that does")
        if len(self.every) > MOST_DIALS:
            hint = "name single steps, counting from 0, like turn.2=1..5"
            raise InputError(f"--tune names over {MOST_DIALS} numbers of the spec", hint)

    def _key(self, name: str, flag: str) -> Key:
        node = self.spec.node
        for within in ("rules.counters.", "rules.", ""):
            key = node.key_of(within + name)
            if key == _HEAD_START and not self.edition.data.race:
                hint = "give the later seats something in `setup`, and tune that: setup=0..5"
                raise InputError(f"{flag} is for races", hint)
            if key == _HEAD_START or (_at(node, key) and set(key[:2]).isdisjoint(_FIXED)):
                return key
        rules, used = node.nearest(("rules",)), CardNumbers(self.spec, self.edition).columns
        columns = [column for deck in played_lists(self.edition) for column in deck.columns]
        names = [c for c in columns if key_of(c) in used] + [*rules.fields("counters")]
        names += (key for key in rules.fields() if key not in _FIXED)
        if key_of(name) in map(key_of, columns):
            hint = "name a column whose numbers the rules use"
            raise InputError(f"{flag}: the rules use no number of that column", hint)
        raise InputError(
            f"{flag}: no column, counter or rule is called that", did_you_mean(name, names)
        )

    def _in_spec(self, key: Key, low: int, high: int) -> Iterator[Dial]:
        if key == _HEAD_START:
            yield from (Dial(key, n, start, low, high) for n, start in enumerate(self._starts()))
            return
        value = node.value if (node := _at(self.spec.node, key)) else None
        if isinstance(value, str):
            numbers = enumerate(NUMBER.finditer(value))
            yield from (Dial(key, place, int(found[0]), low, high) for place, found in numbers)
        elif value:
            for step in value if isinstance(value, dict) else range(len(value)):
                if not (key == ("rules",) and step in _FIXED):
                    yield from self._in_spec((*key, step), low, high)

    def _starts(self) -> list[int]:
        given = self.edition.spec.rules.head_start
        return head_starts(given, max(self.players, len(given)))

    def settings(self, turned: Mapping[Dial, int]) -> dict[Key, tuple[Any, Any]]:
        """For each key of the spec that changes: its old value, and its new one."""
        found: dict[Key, tuple[Any, Any]] = {}
        for key in dict.fromkeys(dial.key for dial in turned if dial.key):
            values = {dial.place: value for dial, value in turned.items() if dial.key == key}
            if key == _HEAD_START:
                found[key] = self._starts(), [values.get(*old) for old in enumerate(self._starts())]
            elif node := _at(self.spec.node, key):
                found[key] = node.value, _with_numbers(str(node.value), values)
        return found

    def cells(self, turned: Mapping[Dial, int], mends: Sequence[Change]) -> list[Change]:
        """The mended cells, and those of any column that is raised or lowered as a whole."""
        mended = {(change.deck, change.row, change.column): change.new for change in mends}
        shifts = {dial.place: value for dial, value in turned.items() if not dial.key}
        found = []
        for deck in played_lists(self.edition):
            for number, row in enumerate(deck.written.rows if deck.written else ()):
                for column, old in row.cells.items():
                    new = mended.get((deck.name, number, column), old)
                    if key_of(column) in shifts and row.copies and new.isdecimal():
                        low, high = self.ranges[key_of(column)]
                        new = str(min(max(int(new) + shifts[key_of(column)], low), high))
                    if new != old:
                        found.append(Change(deck.name, number, column, old, new))
        return found


def _with_numbers(text: str, values: Mapping[Any, int]) -> str:
    places = count()
    return NUMBER.sub(lambda found: str(values.get(next(places), found[0])), text)


def _at(node: Node, key: Key) -> Node | None:
    for step in key:
        in_list = isinstance(node.value, list) and str(step).isdecimal()
        if not (inner := node.get(int(step) if in_list else step)):
            return None
        node = inner
    return node
