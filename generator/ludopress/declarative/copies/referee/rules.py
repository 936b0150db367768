"""What the rules of every kind of copy have in common."""

from collections import Counter
from collections.abc import Iterable
from typing import Any, NamedTuple

Plain = dict[str, Any]


class FoulError(Exception):
    """Its words end a sentence that begins with the copy's serial."""


class Totals(NamedTuple):
    faults: list[str]
    note: str = ""
    """What was found to hold, or could not be checked."""
    checked: bool = True


class Rules:
    """All but ``judge`` take values that it has passed."""

    promise: str

    def __init__(self, run: Plain, data: Plain) -> None:
        self.run, self.data = run, data["run"]

    def judge(self, values: Plain) -> None:
        raise NotImplementedError

    def plays(self, serial: int, values: Plain) -> list[object]:
        """One for each part of the copy that plays on its own. No two in a run may read alike."""
        raise NotImplementedError

    def words(self, values: Plain) -> list[list[str]]:
        """What a built-in layout prints of it. Each list is in order."""
        return []

    def counted(self, values: Plain) -> Iterable[str]:
        return ()

    def totals(self, counts: Counter[str], serials: range | None, copies: int) -> Totals:
        """From what was ``counted`` on so many copies, with their serials if they are a run's."""
        return Totals([])


def demand(kept: object, foul: str) -> None:
    if not kept:
        raise FoulError(foul)


def has_keys(values: Plain, keys: Iterable[str]) -> None:
    names = list(keys)
    demand(sorted(values) == sorted(names), f"its values should be just {', '.join(names)}")


def is_list(value: object, length: int) -> bool:
    return isinstance(value, list) and len(value) == length


def is_between(value: object, low: int, high: int) -> bool:
    return type(value) is int and low <= value <= high


def squares_of(grid: Any, columns: int, rows: int, name: str = "its grid") -> list[Any]:
    shaped = is_list(grid, rows) and all(is_list(row, columns) for row in grid)
    demand(shaped, f"{name} is not {columns} by {rows}")
    return [square for row in grid for square in row]


def no_repeats(things: list[Any]) -> None:
    if len(set(things)) < len(things):
        raise FoulError(f"it has {Counter(things).most_common(1)[0][0]} twice")
