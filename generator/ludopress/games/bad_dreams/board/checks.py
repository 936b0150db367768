"""The exact checks of a board. Each takes a board and its spec, and says whether it passes."""

from collections.abc import Callable, Sequence
from itertools import combinations
from math import dist
from typing import NamedTuple

from ludopress.games.bad_dreams.data import HEIGHT, WIDTH, Board, exits_of
from ludopress.games.bad_dreams.play.moves import find_moves
from ludopress.games.bad_dreams.play.solver import rolls_of, solve
from ludopress.games.bad_dreams.spec import BoardSpec
from ludopress.kit import Box, Point, steps_from

LINKED_GAP = 1.0
"""The least space between two spots that a path joins, in millimetres."""
CLEAR_GAP = 4.0
"""Between two that it does not, so that nobody takes them for neighbours."""
PATH_WIDTH = 7.0


class Check(NamedTuple):
    wanted: str
    """What a board must have. It may name fields of the spec."""
    key: str
    """The field of the spec to ease, if there is one."""
    passes: Callable[[Board, BoardSpec], bool]


def first_failure(board: Board, spec: BoardSpec, checks: Sequence[Check]) -> Check | None:
    return next((check for check in checks if not check.passes(board, spec)), None)


def is_connected(board: Board, spec: BoardSpec) -> bool:
    """On foot, and without passing through the goal."""
    exits = board.exits()
    exits[board.goal] = []
    return len(steps_from([board.start], exits.__getitem__)) == len(board.spots)


def has_two_exits(board: Board, spec: BoardSpec) -> bool:
    exits = enumerate(board.exits())
    return all(len({*ways} - {board.goal, spot}) >= 2 for spot, ways in exits if spot != board.goal)


def has_loops(board: Board, spec: BoardSpec) -> bool:
    """By Euler's formula, for a web in one piece, less the goal."""
    return len(board.roads()) - (len(board.spots) - 1) + 1 == spec.loops


def has_gateways(board: Board, spec: BoardSpec) -> bool:
    return len({*board.gateways} - {board.start, board.goal}) == spec.gateways


def gives_head_start(board: Board, spec: BoardSpec) -> bool:
    steps = board.steps_from(board.start)
    return all(steps[gateway] >= spec.head_start for gateway in board.gateways)


def guards_goal(board: Board, spec: BoardSpec) -> bool:
    steps = board.steps_from(board.goal)
    return all(steps[gateway] >= spec.home_run for gateway in board.gateways)


def has_far_goal(board: Board, spec: BoardSpec) -> bool:
    return board.steps_to_goal() == spec.steps_to_goal


def has_wide_loops(board: Board, spec: BoardSpec) -> bool:
    roads = board.roads()
    for one, other in roads:
        exits = exits_of(len(board.spots), roads)
        exits[one].remove(other)
        way_round = steps_from([one], exits.__getitem__).get(other)
        if way_round is not None and way_round + 1 < spec.shortest_loop:
            return False
    return True


def spares_child(board: Board, spec: BoardSpec) -> bool:
    """Solved exactly, for the game as first written: 12 hours, two dice against three."""
    moves = find_moves(board, loose_finish=False)
    chase = solve(moves, board.goal, 12, rolls_of(2, choosing=True), rolls_of(3, choosing=False))
    chance = min(chase.before_child[0, gateway, board.start] for gateway in board.gateways)
    return bool(round(chance, 9) >= spec.first_night)


def lies_on_floor(board: Board, spec: BoardSpec) -> bool:
    """Every spot is wholly on the paper, and none is on the quilt."""
    return all(
        min(x, y, WIDTH - x, HEIGHT - y) >= board.radius(spot)
        and dist((x, y), nearest_in(board.quilt(), (x, y))) >= board.radius(spot) - LINKED_GAP
        for spot, (x, y) in enumerate(board.spots)
    )


def keeps_spots_apart(board: Board, spec: BoardSpec) -> bool:
    exits = board.exits()
    return all(
        dist(board.spots[a], board.spots[b]) - board.radius(a) - board.radius(b)
        >= (LINKED_GAP if b in exits[a] else CLEAR_GAP)
        for a, b in combinations(range(len(board.spots)), 2)
    )


def crosses_only_at_spots(board: Board, spec: BoardSpec) -> bool:
    """No path crosses another, or brushes a spot that it does not lead to."""
    at = board.spots
    crossing = any(
        len({a, b, c, d}) == 4 and _cross(at[a], at[b], at[c], at[d])
        for (a, b), (c, d) in combinations(board.paths, 2)
    )
    return not crossing and all(
        _distance_to_line(point, at[a], at[b]) >= board.radius(spot) + PATH_WIDTH / 2
        for a, b in board.paths
        for spot, point in enumerate(at)
        if spot not in (a, b)
    )


ROOM_FOR_PATHS = Check(
    "room for {loops} loops, {steps_to_goal} steps to the goal and {head_start} to a gateway",
    "loops",
    has_loops,
)
WEB_CHECKS = (
    Check("a way from the start to every spot", "", is_connected),
    Check("two exits from every spot", "", has_two_exits),
    ROOM_FOR_PATHS,
    Check(
        "{gateways} gateways, {head_start} steps from the start and {home_run} from the goal",
        "home_run",
        has_gateways,
    ),
    Check("{head_start} steps to the nearest gateway", "head_start", gives_head_start),
    Check("{home_run} steps from the nearest gateway to the goal", "home_run", guards_goal),
    Check("a shortest way of {steps_to_goal} steps", "steps_to_goal", has_far_goal),
    Check("no loop under {shortest_loop} steps", "shortest_loop", has_wide_loops),
    Check("a chance of {first_night:.0%} or more on night 1", "first_night", spares_child),
)
"""Of which spots are joined. Each may rely on those before it."""
PAPER_CHECKS = (
    Check("every spot on the floor", "", lies_on_floor),
    Check("space between its spots", "", keeps_spots_apart),
    Check("paths that cross only at spots", "", crosses_only_at_spots),
)
"""Of where the spots lie."""


def nearest_in(box: Box, point: Point) -> Point:
    return min(max(point[0], box.x), box.right), min(max(point[1], box.y), box.bottom)


def _cross(a: Point, b: Point, c: Point, d: Point) -> bool:
    return _side(a, b, c) * _side(a, b, d) < 0 and _side(c, d, a) * _side(c, d, b) < 0


def _side(a: Point, b: Point, point: Point) -> float:
    return (b[0] - a[0]) * (point[1] - a[1]) - (b[1] - a[1]) * (point[0] - a[0])


def _distance_to_line(point: Point, a: Point, b: Point) -> float:
    dx, dy = b[0] - a[0], b[1] - a[1]
    along = ((point[0] - a[0]) * dx + (point[1] - a[1]) * dy) / (dx * dx + dy * dy or 1)
    along = min(max(along, 0), 1)
    return dist(point, (a[0] + along * dx, a[1] + along * dy))
