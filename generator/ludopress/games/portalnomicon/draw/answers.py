"""Takes cards; draws each one's answer: a map with its best route, and the tablet as spent."""

from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import zip_longest

from ludopress.games.portalnomicon.data import Board, Card, Move, Temple
from ludopress.games.portalnomicon.draw import palette as c
from ludopress.games.portalnomicon.draw.front import serial_text
from ludopress.games.portalnomicon.draw.measures import MAZE, centre
from ludopress.kit import (
    Item,
    Outline,
    Point,
    Shape,
    Shared,
    circle,
    joined,
    line,
    place,
    rect,
    text,
)

SIZE = (63.0, 82.0)
_SCALE = 0.5
_ROUTE = "#9fd3c4"
_LEFT = c.PLAIN.but(align="left")


def _at(board: Board, space: int) -> Point:
    x, y = centre(board.spaces[space].cell)
    return 15 + (x - MAZE.x) * _SCALE, 12 + (y - MAZE.y) * _SCALE


def _through(board: Board, spaces: Sequence[int]) -> Outline:
    return line(*(_at(board, space) for space in spaces))


@cache
def _digit(value: int, x: float, y: float, spent: bool = True) -> Item:
    style = c.PLAIN.but(size=7, weight=700) if spent else c.PLAIN.but(weight=400, colour="#8a8a8a")
    return text(str(value), x, y, style, middle=True).items[0]


@cache
def _spending(spent: tuple[int, ...], unspent: tuple[int, ...]) -> Shared:
    numbers = enumerate(spent + unspent)
    return Shared(_digit(number, 1.9 * n, 0, n < len(spent)) for n, number in numbers)


class Answers:
    def __init__(self, edition: Temple) -> None:
        self._boards, self._blocks = edition.data.boards, edition.spec.tablet.blocks
        self._pitch = min(4.0, 64 / self._blocks)
        self._medallions = [set(board.ids("medallion")) for board in self._boards]
        self._steps = cache(self._spaces_crossed)
        self._map = lru_cache(256)(self._drawn_map)
        self._row = cache(self._placed_row)
        self._stop = cache(self._drawn_stop)
        self._score = cache(self._drawn_score)

    def answer(self, card: Card) -> list[Item]:
        route, stops, score = [0], [], 0
        for turn, moves in enumerate(card.solution, 1):
            for move in moves:
                route += self._steps(card.board, route[-1], move)
                stops.append(self._stop(card.board, move.to, turn))
                score += move.to in self._medallions[card.board]
        serial = enumerate(serial_text(card.serial))
        items = [self._map(card.board, tuple(route)), *stops, self._score(score)]
        items += [_digit(int(digit), 7.6 + 1.4 * n, 4.4) for n, digit in serial]
        for turn, (block, moves) in enumerate(zip_longest(card.tablet, card.solution)):
            items.append(self._row(turn, block, tuple([move.number for move in moves or ()])))
        return items

    def _placed_row(self, turn: int, block: tuple[int, ...], spent: tuple[int, ...]) -> Item:
        unspent = tuple(sorted((Counter(block) - Counter(spent)).elements()))
        return place([_spending(spent, unspent)], 7.2, 11 + turn * self._pitch)

    def _spaces_crossed(self, index: int, space: int, move: Move) -> list[int]:
        board, crossed = self._boards[index], []
        for left in reversed(range(move.number)):
            ways = [way for way in board.spaces[space].next if move.to in board.stops(way, left)]
            if ways:
                crossed.append(space := ways[0])
        return crossed

    def _drawn_map(self, index: int, route: tuple[int, ...]) -> Shared:
        """There are few ways through a board, so the map is stored once for each."""
        board = self._boards[index]
        links = joined(
            _through(board, (here, ahead))
            for here, space in enumerate(board.spaces)
            for ahead in space.next
        )

        def marks(spaces: Sequence[int], side: float, radius: float) -> Outline:
            spots = (_at(board, space) for space in spaces)
            return joined(rect(x - side / 2, y - side / 2, side, side, radius) for x, y in spots)

        rows = range(self._blocks)
        turn = c.PLAIN.but(colour=c.DARK_JADE, align="right")
        legend = "Stops show their turn. Spend bold numbers from left to right."
        return Shared(
            [
                text("No.", 2.6, 4.4, _LEFT, middle=True),
                Shape(line((2.6, 6.8), (60.4, 6.8)), stroke=c.DARK_GOLD),
                Shape(links, stroke="#e2e2e2", width=1.4),
                Shape(_through(board, route), stroke=_ROUTE, width=2.6),
                Shape(marks(range(len(board.spaces)), 0.7, 0.35), "#8a8a8a"),
                Shape(marks(board.ids("medallion"), 3.6, 1.8), c.GOLD, c.DARK_GOLD, 0.15),
                Shape(marks(board.ids("trap"), 3.3, 0), "#f2b3b0", c.BLOOD, 0.3),
                Shape(marks([board.portal], 3.6, 1), c.AETHER, c.VIOLET, 0.3),
                text("S", *_at(board, 0), c.PLAIN.but(size=8, weight=700), middle=True),
                *(text(f"{n + 1}:", 5.6, 11 + n * self._pitch, turn, middle=True) for n in rows),
                text(legend, SIZE[0] / 2, 79, c.PLAIN.but(weight=400)),
            ]
        )

    def _drawn_stop(self, index: int, space: int, turn: int) -> Item:
        board = self._boards[index]
        plain = board.spaces[space].kind in ("empty", "arrow")
        return place([_badge(turn, plain)], *_at(board, space))

    def _drawn_score(self, score: int) -> Item:
        style = c.PLAIN.but(size=7, align="right")
        return Shared([text(f"medallions: {score}", 60.4, 4.4, style, middle=True)])


@cache
def _badge(turn: int, plain: bool) -> Shared:
    disc = [Shape(circle(0, 0, 1.6), c.WHITE, c.DARK_JADE, 0.2)] * plain
    return Shared([*disc, text(str(turn), 0, 0, c.PLAIN.but(weight=700), middle=True)])
