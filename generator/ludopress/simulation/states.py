"""Copies a game's state, and keeps what is worked out once for an edition.

A state's lists, dicts, sets and dataclasses are copied, within tuples too. Its frozen dataclasses
and models are shared by every copy, so a board costs nothing to carry, and must never change.
"""

from __future__ import annotations

import copy
from collections import deque
from collections.abc import Callable
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache, wraps
from operator import is_
from typing import Any, TypeVar

from ludopress.generators.edition import Edition
from ludopress.simulation.watchdog import excused
from ludopress.spec.models import Model

T = TypeVar("T")
E = TypeVar("E", bound=Edition[Any, Any])

_SCALARS = frozenset({type(None), bool, int, float, str, bytes})
_FIXED = (*_SCALARS, frozenset, range, Enum, Model)
_EDITIONS_KEPT = 4


def per_edition(function: Callable[[E], T]) -> Callable[[E], T]:
    """Remember a function's result for each edition: a table of moves, a solved game."""
    results: dict[str, T] = {}

    @wraps(function)
    def remembered(edition: E) -> T:
        if edition.hash not in results:
            if len(results) >= _EDITIONS_KEPT:
                del results[next(iter(results))]
            with excused():
                results[edition.hash] = function(edition)
        return results[edition.hash]

    return remembered


def copy_state(state: T) -> T:
    """Raises TypeError if the state is not plain data."""
    copied: T = _copy(state, {})
    return copied


def _copy(value: Any, copies: dict[int, Any]) -> Any:
    kind: type = type(value)
    if kind in _SCALARS or _is_fixed(kind):
        return value
    # Two ways to one object must stay two ways to one object.
    if id(value) in copies:
        return copies[id(value)]
    twin: Any
    if kind is list:
        twin = copies[id(value)] = []
        twin += [item if type(item) in _SCALARS else _copy(item, copies) for item in value]
    elif isinstance(value, tuple):
        items = [item if type(item) in _SCALARS else _copy(item, copies) for item in value]
        twin = value if all(map(is_, items, value)) else tuple.__new__(kind, items)
    elif isinstance(value, dict):
        twin = copies[id(value)] = value.copy()
        for key, item in value.items():
            twin[key] = _copy(item, copies)
    elif isinstance(value, deque):
        twin = copies[id(value)] = deque((_copy(item, copies) for item in value), value.maxlen)
    elif isinstance(value, set | bytearray) or kind.__module__ == "numpy":
        twin = copies[id(value)] = copy.copy(value)
    else:
        names = _field_names(kind)
        twin = copies[id(value)] = object.__new__(kind)
        for name in names:
            setattr(twin, name, _copy(getattr(value, name), copies))
    return twin


@cache
def _is_fixed(kind: Any) -> bool:
    frozen = hasattr(kind, "__dataclass_params__") and kind.__dataclass_params__.frozen
    return frozen or issubclass(kind, _FIXED)


@cache
def _field_names(kind: type) -> tuple[str, ...]:
    if not is_dataclass(kind):
        raise TypeError(f"a state holds plain data, and a {kind.__name__} is not: use a dataclass")
    return tuple(field.name for field in fields(kind))
