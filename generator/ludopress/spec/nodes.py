"""A tree of values that remember their file and line. Every scalar is text until validated."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from ludopress.base.problems import Key, Place, Problem


@dataclass(slots=True)
class Node:
    value: str | list[Node] | dict[str, Node] | None
    """None where nothing, or a bare ``null``, was written after a key."""
    place: Place
    pruned: bool = False
    """Whether a value below was left out, for being at fault."""

    @classmethod
    def of(cls, data: object, place: Place) -> Node:
        """Plain data that came from elsewhere than a file, such as a flag."""
        if isinstance(data, Mapping):
            return cls({str(key): cls.of(item, place) for key, item in data.items()}, place)
        if isinstance(data, list | tuple):
            return cls([cls.of(item, place) for item in data], place)
        return cls(None if data is None else str(data), place)

    def plain(self) -> Any:
        if isinstance(self.value, dict):
            return {key: item.plain() for key, item in self.value.items()}
        if isinstance(self.value, list):
            return [item.plain() for item in self.value]
        return self.value

    def get(self, step: str | int) -> Node | None:
        if isinstance(self.value, dict):
            return self.value.get(str(step))
        if isinstance(self.value, list) and isinstance(step, int) and step < len(self.value):
            return self.value[step]
        return None

    def fields(self, key: str | None = None) -> dict[str, Node]:
        """The entries of this mapping, or of the one at ``key``. None, if that is no mapping."""
        node = self if key is None else self.get(key)
        return node.value if node and isinstance(node.value, dict) else {}

    def nearest(self, key: Key) -> Node:
        """The value at ``key``, or the closest one above it. Steps that name no value are passed
        over, since pydantic puts the names of a union's members among them."""
        node = self
        for step in key:
            node = node.get(step) or node
        return node

    def key_of(self, dotted: str) -> Key:
        """``a.b.c`` as steps. A name that is already there may itself hold a dot."""
        known = [name for name in self.fields() if f"{dotted}.".startswith(f"{name}.")]
        step = max(known, key=len, default=dotted.partition(".")[0])
        rest = dotted[len(step) + 1 :]
        inner = self.get(step) or Node(None, self.place)
        return (step, *inner.key_of(rest)) if rest else (step,)

    def locate(self, problem: Problem) -> Problem:
        return problem.at(self.nearest(problem.key).place)

    def without(self, key: Key) -> Node:
        """A copy that lacks the value that ``nearest`` finds, or the list that holds it."""
        steps = [step for step in key if self.get(step)]
        if not steps or not isinstance(self.value, dict):
            return self
        name = str(steps[0])
        inner = self.value[name].without(key[key.index(steps[0]) + 1 :])
        if inner is not self.value[name]:
            return Node(self.value | {name: inner}, self.place, pruned=True)
        rest = {other: item for other, item in self.value.items() if other != name}
        return Node(rest, self.place, pruned=True)

    def merged(self, over: Node) -> Node:
        """This tree with ``over`` laid on it: mappings merge key by key, all else is replaced."""
        if not (isinstance(self.value, dict) and isinstance(over.value, dict)):
            return over
        items = dict(self.value)
        for key, item in over.value.items():
            items[key] = items[key].merged(item) if key in items else item
        return Node(items, over.place)

    def with_value(self, key: Key, value: Node) -> Node:
        """A copy that holds ``value`` at ``key``. A number in the key picks an item of a list."""
        if not key:
            return self.merged(value)
        step, rest = str(key[0]), key[1:]
        if isinstance(self.value, list) and step.isdecimal() and int(step) < len(self.value):
            items = list(self.value)
            items[int(step)] = items[int(step)].with_value(rest, value)
            return Node(items, self.place)
        fields = dict(self.value) if isinstance(self.value, dict) else {}
        fields[step] = fields.get(step, Node(None, value.place)).with_value(rest, value)
        return Node(fields, self.place)
