"""The exact checks of a board. Each takes the board and its spec, and yields what is wrong."""

from collections.abc import Iterator, Sequence
from itertools import combinations, groupby, pairwise

from ludopress.games.tomorrowz_end.data import (
    LAND,
    SIDES,
    SQUARES,
    START,
    TOWER,
    Board,
    Square,
    next_square,
    trickster_squares,
)
from ludopress.games.tomorrowz_end.spec import HEROES, BoardSpec
from ludopress.kit import Box, Point

LEAST_GAP = 27.0
"""Between the centres of two squares, so that a tile on each does not touch."""

Offer = tuple[float, float]
"""The rooms that a path offers with the fewest players, and with the most."""


def numbering(board: Board, spec: BoardSpec) -> Iterator[str]:
    if [square.number for square in board.squares] != list(range(1, SQUARES + 1)):
        yield f"the squares must be numbered 1 to {SQUARES}, once each"
    for side in SIDES:
        if any(a.number > b.number for a, b in pairwise(board.path(side))):
            yield f"the numbers must rise along the {side} path"
    if (board.left[-1].number, board.right[-1].number) != (SQUARES - 1, SQUARES):
        yield f"the paths must end on {SQUARES - 1} and {SQUARES}"


def source_facts(board: Board, spec: BoardSpec) -> Iterator[str]:
    """The squares that the source's examples name."""
    if [next_square(board.path(side), START, black=False) for side in SIDES] != [1, 2]:
        yield "the first white squares must be 1 on the left and 2 on the right"
    if {next_square(board.path(side), START, black=True) for side in SIDES} != {4, 6}:
        yield "the first black squares must be 4 and 6"
    if trickster_squares(board.right)[2:3] != (9,):
        yield "the second black square of the right path must be 9"
    if not any(square.jester and square.black for square in board.squares):
        yield "some Jester square must be black"


def jesters(board: Board, spec: BoardSpec) -> Iterator[str]:
    for side in SIDES:
        path = board.path(side)
        if sum(square.jester for square in path) != spec.jesters:
            yield f"the {side} path must have {spec.jesters} Jester squares"
        # A room on the first move would be worth so much that nobody took the other path.
        bare = {next_square(path, START, black=black) for black in (False, True)}
        if path[-1].jester or any(square.jester and square.number in bare for square in path):
            yield "neither a first move nor a path's end may be a Jester square"
        if any(square.jester and square.number == trickster_squares(path)[-1] for square in path):
            yield "no Jester square may lie where the trickster stops, as he would always cancel it"
        if any(a.jester and b.jester for a, b in pairwise(path)):
            yield "Jester squares must not be neighbours"


def runs(board: Board, spec: BoardSpec) -> Iterator[str]:
    for side in SIDES:
        colours = groupby(square.black for square in board.path(side))
        if max(len(list(run)) for _, run in colours) > spec.longest_run:
            yield f"at most {spec.longest_run} squares in a row may have one colour"


def balance(board: Board, spec: BoardSpec) -> Iterator[str]:
    """Armour decides the game and comes from rooms, so each path must offer as many."""
    if not level(offer(board.left), offer(board.right), spec):
        yield unbalanced(spec)


def unbalanced(spec: BoardSpec) -> str:
    return f"the paths must offer the same number of rooms, to within {spec.balance:g}"


def offer(path: Sequence[Square]) -> Offer:
    return expected_rooms(path, 2), expected_rooms(path, len(HEROES))


def level(left: Offer, right: Offer, spec: BoardSpec) -> bool:
    return max(abs(left[0] - right[0]), abs(left[1] - right[1])) <= spec.balance


def expected_rooms(path: Sequence[Square], players: int) -> float:
    """Jester squares landed on in one walk by the King's dial, while each player draws one Death
    card a round from a full deck."""
    spared = 1.0
    for _ in range(players):
        spared *= 1 - 1 / SQUARES
    leaving = {START: 1.0}
    landing = dict.fromkeys((square.number for square in path), 0.0)
    for number in (START, *list(landing)[:-1]):
        if number != START:
            leaving[number] = landing[number] * spared
        for black in (False, True):
            landing[next_square(path, number, black=black)] += leaving[number] / 2
    return sum(landing[square.number] for square in path if square.jester)


def placing(board: Board, spec: BoardSpec) -> Iterator[str]:
    for square in board.squares:
        if not all(within(LAND, point) and not within(TOWER, point) for point in square.outline):
            yield f"square {square.number} must lie on open land"
    for a, b in combinations(board.squares, 2):
        if not apart(a.centre, b.centre, LEAST_GAP):
            yield f"squares {a.number} and {b.number} must not overlap"


def within(box: Box, point: Point) -> bool:
    return box.x <= point[0] <= box.right and box.y <= point[1] <= box.bottom


def apart(a: Point, b: Point, gap: float) -> bool:
    across, down = a[0] - b[0], a[1] - b[1]
    return across * across + down * down >= gap * gap


PLAY_CHECKS = (numbering, source_facts, jesters, runs, balance)
"""Those that need no positions."""


def faults(board: Board, spec: BoardSpec) -> Iterator[str]:
    for check in (*PLAY_CHECKS, placing):
        yield from check(board, spec)
