"""Deals bingo cards of 75 balls or of words, and strips of six tickets for 90 balls."""

from math import factorial, perm
from typing import Any

from ludopress.declarative.copies.dealers.dealer import Dealer, Values, in_rows, spelt
from ludopress.declarative.copies.model import Copy, RunData
from ludopress.declarative.copies.spec import RunSpec
from ludopress.generators.streams import Stream

_COLUMNS_OF_90 = [range(1, 10), *(range(n, n + 10) for n in range(10, 80, 10)), range(80, 91)]
_TICKETS, _ROWS, _IN_A_ROW = 6, 3, 5


class Bingo(Dealer):
    """Two cards play alike if they have the same lines, however those are arranged."""

    noun, more = "bingo card", "add words"

    def __init__(self, run: RunSpec, data: RunData) -> None:
        super().__init__(run, data)
        assert run.bingo
        self._bingo, (columns, rows) = run.bingo, run.bingo.grid
        self._squares = columns * rows - run.bingo.has_free
        if run.bingo.balls:
            self.most = perm(15, 5) ** 4 * perm(15, 4) // 2  # upside down, it plays alike
        elif columns == rows:
            # Turning it, and swapping rows and columns in pairs about the middle, keep its lines.
            alike = 4 * 2 ** (rows // 2) * factorial(rows // 2)
            self.most = perm(len(data.words), self._squares) // alike
        else:
            alike = factorial(columns) * factorial(rows)
            self.most = perm(len(data.words), self._squares) // alike

    def draw(self, stream: Stream, serial: int, attempt: int) -> Values:
        own, cells = stream.fork("bingo", serial, attempt), list[Any]()
        if self._bingo.balls:
            columns = [_drawn(own, list(range(low, low + 15)), 5) for low in range(1, 76, 15)]
            cells = [column[row] for row in range(5) for column in columns]
            del cells[12]
        else:
            cells = _drawn(own, list(self.data.words), self._squares)
        if self._bingo.has_free:
            cells.insert(len(cells) // 2, None)
        return {"grid": in_rows(cells, self._bingo.grid[0])}

    def likenesses(self, copy: Copy) -> list[bytes]:
        rows = [[str(cell or "") for cell in row] for row in copy.values["grid"]]
        lines = [*rows, *zip(*rows, strict=True)]
        if len(rows) == len(rows[0]):
            lines += [[row[n] for n, row in enumerate(way)] for way in (rows, rows[::-1])]
        return [spelt(sorted(map(sorted, lines)))]


class Strips(Dealer):
    """Two strips play alike if any of their tickets have the same numbers."""

    noun, more = "bingo strip", "deal another run"
    most = 10**15
    chance_alike = _TICKETS**2 / 4e15
    """Some 6 × 10^15 tickets can differ, and not all are quite as likely."""

    def looks_back(self, serial: int) -> bool:
        return False

    def draw(self, stream: Stream, serial: int, attempt: int) -> Values:
        own = stream.fork("strip", serial, attempt)
        extra = _table(own, [len(c) - _TICKETS for c in _COLUMNS_OF_90], _TICKETS, 6, most=2)
        numbers = [_drawn(own, list(column), len(column)) for column in _COLUMNS_OF_90]
        grid: list[list[int | None]] = []
        for more in extra:
            for_ticket = [
                sorted(numbers[c].pop() for _ in range(n + 1)) for c, n in enumerate(more)
            ]
            filled = _table(own, [n + 1 for n in more], _ROWS, _IN_A_ROW, most=1)
            grid += [[for_ticket[c].pop(0) if n else None for c, n in enumerate(r)] for r in filled]
        return {"grid": grid}

    def likenesses(self, copy: Copy) -> list[bytes]:
        tickets = in_rows(copy.values["grid"], _ROWS)
        return [bytes(sorted(n for row in rows for n in row if n)) for rows in tickets]


def _drawn(stream: Stream, pool: list[Any], count: int) -> list[Any]:
    """As ``Stream.sample``, from one draw."""
    way, drawn = stream.below(perm(len(pool), count)), []
    for _ in range(count):
        way, index = divmod(way, len(pool))
        drawn.append(pool.pop(index))
    return drawn


def _table(
    stream: Stream, totals: list[int], rows: int, each: int, *, most: int
) -> list[list[int]]:
    """Rows that add up to ``each``, in columns that add up to ``totals``, with no cell over
    ``most``. A row takes what it must for the rest to be possible, and then more by chance."""
    left, table = list(totals), []
    for later in reversed(range(rows)):
        row = [max(0, total - most * later) for total in left]
        spare = [c for c, total in enumerate(left) for _ in range(total - row[c])]
        wanted = each - sum(row)
        for column in _drawn(stream, spare, len(spare)) if wanted else ():
            if wanted and row[column] < most:
                row[column] += 1
                wanted -= 1
        left = [total - taken for total, taken in zip(left, row, strict=True)]
        table.append(row)
    return _drawn(stream, table, rows)
