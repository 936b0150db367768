"""Values that are text to an expression, and something more to an element."""

from __future__ import annotations

from collections.abc import Mapping


class Verbatim(str):
    """It is printed as it was typed, with no markup."""

    __slots__ = ()


class Entry(str):
    """A row of a table, known by its name. Inside a ``repeat``, its cells are ``item.…``."""

    __slots__ = ("cells",)
    cells: tuple[tuple[str, str], ...]

    def __new__(cls, name: str, cells: Mapping[str, str]) -> Entry:
        entry = super().__new__(cls, name)
        entry.cells = tuple((f"item.{column}", cell) for column, cell in cells.items())
        return entry

    __hash__ = str.__hash__

    def __eq__(self, other: object) -> bool:
        alike = not isinstance(other, Entry) or self.cells == other.cells
        return alike and str.__eq__(self, other) is True

    def __ne__(self, other: object) -> bool:
        return not self == other
