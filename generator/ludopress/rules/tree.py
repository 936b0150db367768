"""What every node of the typed tree shares, and the two ways of going over one."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, fields, replace
from functools import cache
from typing import Any, TypeVar, dataclass_transform

from ludopress.base.problems import Place, quoted

T = TypeVar("T")


@dataclass(frozen=True)
class Origin:
    """Where a designer wrote something."""

    words: str
    within: str
    """Such as ``rules.turn``, or a card's name and column."""
    place: Place | None = None
    """A saved edition has none."""
    serial: int = 0
    """Tells apart two steps that have the same words and place."""

    def __str__(self) -> str:
        return f"{quoted(self.words, 80)} ({self.place or self.within})"


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Node:
    """Nodes are equal if they mean the same, whatever words were used."""

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True, repr=False)(cls)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(repr(getattr(self, n)) for n in _names(self))})"


def _names(node: Any) -> tuple[str, ...]:
    return _fields(node.__class__)


@cache
def _fields(kind: Any) -> tuple[str, ...]:
    return tuple(f.name for f in fields(kind) if f.compare)


def children(node: object) -> Iterator[Node]:
    """Of a node or a tuple, in the order in which they are written."""
    parts = [getattr(node, name) for name in _names(node)] if isinstance(node, Node) else node
    for part in parts if isinstance(parts, list | tuple) else ():
        if isinstance(part, Node):
            yield part
        elif isinstance(part, tuple):
            yield from children(part)


def walk(node: object) -> Iterator[Node]:
    """The node and all below it, each before its children."""
    waiting = [node] if isinstance(node, Node) else [*children(node)][::-1]
    while waiting:
        yield (found := waiting.pop())
        waiting += [*children(found)][::-1]


def found_in(node: object, kind: type[T]) -> list[T]:
    return [part for part in walk(node) if isinstance(part, kind)]


def with_children(node: T, change: Callable[[Any], Any]) -> T:
    """A copy of a node or a tuple, with ``change`` applied to each of its children."""

    def changed(part: Any) -> Any:
        return change(part) if isinstance(part, Node) else with_children(part, change)

    made: Any = node
    if isinstance(node, Node):
        made = replace(made, **{name: changed(getattr(node, name)) for name in _names(node)})
    elif isinstance(node, tuple):
        made = tuple(map(changed, node))
    return made  # type: ignore[no-any-return]


def swapped(node: Any, old: Node, new: Node) -> Any:
    return new if node == old else with_children(node, lambda part: swapped(part, old, new))
