"""Holds each value on a sheet to the demands of its generator."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any

from ludopress.declarative.copies.referee.rules import (
    Plain,
    Rules,
    demand,
    has_keys,
    is_between,
    is_list,
    squares_of,
)

_Square = tuple[int, int]


class Sheets(Rules):
    promise = "with every value as the spec demands"

    def judge(self, values: Plain) -> None:
        has_keys(values, self.run["values"])
        for name, asked in self.run["values"].items():
            value = values[name]
            if asked["pick"]:
                _pick(name, value, asked["pick"], self.data["lists"][name])
            elif asked["number"]:
                low, high = asked["number"]
                demand(is_between(value, low, high), f"{name} is not from {low} to {high}")
            elif asked["grid"]:
                things = Counter(squares_of(value, *asked["grid"], name))  # type: ignore[call-arg]
                del things[None]
                due = {thing: held["count"] for thing, held in asked["holds"].items()}
                demand(things == due, f"{name} does not hold just what it should")
            elif asked["map"]:
                _map(name, value, asked["map"])
            else:
                _maze(name, value, asked["maze"])

    def plays(self, serial: int, values: Plain) -> list[object]:
        return [
            [
                sorted(sorted(row.items()) for row in values[name])
                if asked["pick"]
                else values[name]
                for name, asked in self.run["values"].items()
            ]
        ]


def _pick(name: str, rows: Any, count: int, source: list[Plain]) -> None:
    demand(is_list(rows, count), f"{name} should have {count} entries")
    for index, row in enumerate(rows):
        demand(row in source, f"an entry of {name} is not on its list")
        demand(row not in rows[:index], f"{name} has an entry twice")


def _map(name: str, grid: Any, asked: Plain) -> None:
    (columns, rows), terrains = asked["grid"], asked["terrain"]
    cells = squares_of(grid, columns, rows, name)
    demand(all(cell in terrains for cell in cells), f"{name} has an unknown terrain")
    shared = len(cells) - sum(kind["count"] or 0 for kind in terrains.values())
    weights = [kind["weight"] for kind in terrains.values() if kind["count"] is None]

    def touching(square: _Square) -> list[_Square]:
        column, row = square
        # Odd rows of hexagons lie half a cell to the right.
        aslant = [column + (1 if row % 2 else -1)] * (asked["shape"] == "hex")
        return _beside(square) + [(c, r) for c in aslant for r in (row - 1, row + 1)]

    for terrain, kind in terrains.items():
        own = {(n % columns, n // columns) for n, cell in enumerate(cells) if cell == terrain}
        if (due := kind["count"]) is None:
            # Each share is rounded, and the rest make up for it.
            due, slack = shared * kind["weight"] / sum(weights), (len(weights) - 1) / 2 + 1e-6
        else:
            slack = 0
        demand(abs(len(own) - due) <= slack, f"{name} has {len(own)} of {terrain}, not {due:.0f}")
        if kind["spread"] == "apart":
            alone = all(own.isdisjoint(touching(square)) for square in own)
            demand(alone, f"in {name}, two of {terrain} touch")
        if kind["spread"] == "joined":
            demand(_is_one_piece(own, touching), f"in {name}, {terrain} is not in one piece")


def _maze(name: str, maze: Any, asked: Plain) -> None:
    columns, rows = asked["grid"]
    squares = {(c, r) for c in range(columns) for r in range(rows)}
    gaps = {frozenset((a, b)) for a in squares for b in _beside(a) if b in squares}
    walls = {frozenset(((a, b), (c, d))) for a, b, c, d in maze["walls"]}
    demand(walls <= gaps, f"a wall of {name} is not between two of its squares")
    gaps -= walls

    def open_from(square: _Square) -> list[_Square]:
        return [other for other in _beside(square) if frozenset((square, other)) in gaps]

    demand(_is_one_piece(squares, open_from), f"a part of {name} is walled off")
    loops = len(gaps) - len(squares) + 1
    demand(loops == asked["loops"], f"{name} should have {asked['loops']} loops, and has {loops}")
    due = Counter(find["name"] for find in asked["finds"] for _ in range(find["count"]))
    found = {(column, row): thing for column, row, thing in maze["finds"]}
    whole = Counter(found.values()) == due and len(found) == len(maze["finds"])
    demand(whole, f"{name} does not hold just its finds, each on a square of its own")
    inner = squares - {min(squares), max(squares)}
    demand(found.keys() <= inner, f"a find of {name} is outside it, or at its way in or out")
    ends = {square for square in inner if len(open_from(square)) == 1}
    demand(found.keys() <= ends or ends <= found.keys(), f"a find of {name} is not in a dead end")


def _beside(square: _Square) -> list[_Square]:
    column, row = square
    return [(column - 1, row), (column + 1, row), (column, row - 1), (column, row + 1)]


def _is_one_piece(squares: set[_Square], around: Callable[[_Square], Iterable[_Square]]) -> bool:
    left = set(squares)
    rim = [left.pop()] if left else []
    while rim:
        reached = left.intersection(around(rim.pop()))
        left -= reached
        rim += reached
    return not left
