"""Holds a bingo card, or a strip of six tickets, to the form of its game."""

from ludopress.declarative.copies.referee.rules import (
    Plain,
    Rules,
    demand,
    has_keys,
    is_between,
    no_repeats,
    squares_of,
)


class Cards(Rules):
    promise = "in the game's own form"

    def __init__(self, run: Plain, data: Plain) -> None:
        super().__init__(run, data)
        bingo = run["bingo"]
        self.columns, self.rows = bingo["grid"]
        usual = self.columns == self.rows and self.rows in (5, 7)
        self.free = usual if bingo["free"] is None else bingo["free"]
        self._called = set(self.data["words"])

    def judge(self, values: Plain) -> None:
        has_keys(values, ["grid"])
        squares = squares_of(values["grid"], self.columns, self.rows)
        for index, square in enumerate(squares):
            if self.free and 2 * index + 1 == len(squares):
                demand(square is None, "its centre is not free")
            elif self.run["bingo"]["balls"]:
                letter, before = "BINGO"[index % 5], 15 * (index % 5)
                sound = is_between(square, before + 1, before + 15)
                demand(sound, f"{square} does not belong under {letter}")
            else:
                demand(square in self._called, f"{square} is not on the caller's list")
        no_repeats(squares)

    def plays(self, serial: int, values: Plain) -> list[object]:
        grid, across, down = values["grid"], range(self.columns), range(self.rows)
        lines = [[(r, c) for c in across] for r in down] + [[(r, c) for r in down] for c in across]
        if self.columns == self.rows:
            lines += [[(n, n) for n in down], [(n, -1 - n) for n in down]]
        return [sorted(sorted(str(grid[r][c]) for r, c in line if grid[r][c]) for line in lines)]

    def words(self, values: Plain) -> list[list[str]]:
        return [[str(square) for row in values["grid"] for square in row if square]]


class Strips(Cards):
    def judge(self, values: Plain) -> None:
        has_keys(values, ["grid"])
        grid = values["grid"]
        numbers = [square for square in squares_of(grid, 9, 18) if square is not None]
        demand(all(is_between(n, 1, 90) for n in numbers), "a number is not from 1 to 90")
        no_repeats(numbers)
        for number, row in enumerate(grid, 1):
            demand(row.count(None) == 4, f"row {number} does not have five numbers")
        for ticket in range(6):
            for index, squares in enumerate(zip(*grid[3 * ticket :][:3], strict=True)):
                column, name = list(filter(None, squares)), f"column {index + 1}"
                name += f" of ticket {ticket + 1}"
                demand(column, f"{name} is empty")
                demand(all(min(n // 10, 8) == index for n in column), f"{name} has a stray number")
                demand(column == sorted(column), f"{name} is out of order")

    def plays(self, serial: int, values: Plain) -> list[object]:
        tickets = (values["grid"][top : top + 3] for top in range(0, 18, 3))
        return [sorted(n for row in rows for n in row if n) for rows in tickets]
