"""Takes a stream; returns a draft of the web: which spots there are, and which are joined.

The floor is a grid of corners. Two ways leave the pillow: one home to the goal, and one to the
far part of the room where the gateways lie. Loops are then added, each from the web back to it,
wherever they make no short cut.
"""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise, product
from math import dist

from ludopress.games.bad_dreams.data import HEIGHT, WALL, WIDTH, Board, Link
from ludopress.games.bad_dreams.spec import BoardSpec
from ludopress.kit import Point, Stream, between, polar, steps_from

COLUMNS, ROWS = 10, 6
_EDGE = 13.0
_TOP = WALL + 11
_BED_COLUMNS = (2, 3, 6, 7)
"""Clear of the middle, where the two sheets join."""
_BED_ROWS = 3
_DIAGONALS = 0.7
"""The share of the grid's cells that may be crossed from corner to corner."""
_GOAL_RISE = 19.0
_DOOR_REACH, _DOOR_SPREAD = 24.0, 46
"""How far from the goal the three spots that lead to it lie, and how many degrees apart."""
_GATEWAYS_APART = 5
"""In steps."""
_CORNERS_A_GATEWAY = 2.25
_FORKS = 3
"""On the way home, so that the child has more to decide than how far to run."""
_WAY_TRIES, _LOOP_TRIES, _LOOP_CHOICES = 120, 40, 4

Corner = tuple[int, int]
Strands = dict[Corner, list[Corner]]
"""For each corner, those that it is joined to. A strand is two steps long, or three aslant."""


@dataclass(frozen=True)
class _Floor:
    pillow: Corner
    foot: tuple[Corner, Corner]
    """The strand that passes the bed's leg. Each of its three spots has a path to the goal."""
    ways: Strands
    """The strands that could be laid."""


def draft(spec: BoardSpec, stream: Stream) -> Board | None:
    """It may break a rule of a board: the checks decide. None, if the paths found no room."""
    floor = _floor(stream)
    if not (home := _way_home(floor, spec.steps_to_goal - 1, stream)):
        return None
    web = _with({}, home)
    if not (away := _way_off(web, floor, spec.head_start + 2, stream)):
        return None
    web = _with(web, away)
    for _ in range(spec.loops):
        tries = (_with_loop(web, at, floor, spec, stream) for at in _wants(web, floor, home, spec))
        if not (looped := next(filter(None, tries), None)):
            return None
        web = looped
    return _with_gateways(_spots(web, floor), spec)


def _floor(stream: Stream) -> _Floor:
    bed = stream.choice(_BED_COLUMNS)
    under_bed = {(bed, row) for row in range(1, _BED_ROWS)}
    ways: Strands = {c: [] for c in product(range(COLUMNS), range(ROWS)) if c not in under_bed}
    for x, y in list(ways):
        pairs = [((x, y), (x + 1, y)), ((x, y), (x, y + 1))]
        cell = [(x, y), (x + 1, y + 1), (x + 1, y), (x, y + 1)]
        if all(corner in ways for corner in cell) and stream.uniform() < _DIAGONALS:
            pairs.append(stream.choice([(cell[0], cell[1]), (cell[2], cell[3])]))
        for one, other in pairs:
            if one in ways and other in ways:
                _join(ways, one, other)
    return _Floor((bed, 0), ((bed, _BED_ROWS), (bed + stream.choice((-1, 1)), _BED_ROWS)), ways)


def _way_home(floor: _Floor, steps: int, stream: Stream) -> list[Corner]:
    """Just that many steps from the pillow to the foot, and then along it."""
    to_foot = _steps_from(floor.ways, list(floor.foot))

    def fits(trail: list[Corner]) -> bool:
        left = steps - _length(trail)
        if trail[-1] in floor.foot:
            return not left and _has_room({trail[-1]: [trail[-2]]}, trail[-1], past(trail))
        return to_foot[trail[-1]] <= left

    def past(trail: list[Corner]) -> Corner:
        return floor.foot[trail[-1] == floor.foot[0]]

    way = _wander({}, floor, fits, lambda trail: trail[-1] in floor.foot, stream)
    return way and [*way, past(way)]


def _way_off(web: Strands, floor: _Floor, steps: int, stream: Stream) -> list[Corner]:
    """At least that many steps from the pillow, without touching the web."""
    return _wander(web, floor, lambda t: t[-1] not in web, lambda t: _length(t) >= steps, stream)


def _wander(
    web: Strands,
    floor: _Floor,
    fits: Callable[[list[Corner]], bool],
    done: Callable[[list[Corner]], bool],
    stream: Stream,
) -> list[Corner]:
    """A trail from the pillow, found depth first. It is empty if the search gives up."""
    trails = [[floor.pillow]]
    for _ in range(_WAY_TRIES):
        if not trails:
            break
        if done(trail := trails.pop()):
            return trail
        longer = ([*trail, corner] for corner in stream.shuffled(_onward(web, floor, trail)))
        trails += filter(fits, longer)
    return []


def _wants(web: Strands, floor: _Floor, home: list[Corner], spec: BoardSpec) -> list[list[Corner]]:
    """Where the next loop may begin, best first. Dead ends and room for gateways cannot wait."""
    if dead_ends := [corner for corner, others in web.items() if len(others) < 2]:
        return [dead_ends[:1]]
    if 0 < len(sites := _sites(web, floor, spec)) < spec.gateways * _CORNERS_A_GATEWAY:
        return [sites]
    forks = sum(len(web[corner]) > 2 for corner in home[:-2])
    return [home[1:-2], list(web)] if forks < _FORKS else [list(web)]


def _with_loop(
    web: Strands, starts: list[Corner], floor: _Floor, spec: BoardSpec, stream: Stream
) -> Strands | None:
    """The longest of a few loops that leave the goal, and the gateways' sites, as far away."""
    sites = min(len(_sites(web, floor, spec)), spec.gateways * _CORNERS_A_GATEWAY)
    found: list[Strands] = []
    for _ in range(_LOOP_TRIES):
        if len(found) == _LOOP_CHOICES:
            break
        trail = [stream.choice(starts)]
        while onward := _onward(web, floor, trail):
            trail.append(stream.choice(onward))
            if trail[-1] in web:
                break
        if len(trail) < 2 or trail[-1] not in web:
            continue
        looped = _with(web, trail)
        if (
            _steps_from(web, trail[:1])[trail[-1]] + _length(trail) >= spec.shortest_loop
            and _steps_from(looped, list(floor.foot))[floor.pillow] + 1 == spec.steps_to_goal
            and len(_sites(looped, floor, spec)) >= sites
        ):
            found.append(looped)
    return max(found, key=len, default=None)


def _sites(web: Strands, floor: _Floor, spec: BoardSpec) -> list[Corner]:
    """The corners where a gateway may go."""
    to_start, to_foot = _steps_from(web, [floor.pillow]), _steps_from(web, list(floor.foot))
    return [c for c in web if to_start[c] >= spec.head_start and to_foot[c] + 1 >= spec.home_run]


def _onward(web: Strands, floor: _Floor, trail: list[Corner]) -> list[Corner]:
    """Where a trail may go next."""
    here = trail[-1]
    laid = web | {here: [*web.get(here, ()), *trail[-2:-1]]}
    return [c for c in floor.ways[here] if c not in trail and _has_room(laid, here, c)]


def _with(web: Strands, trail: list[Corner]) -> Strands:
    grown = {corner: list(others) for corner, others in web.items()}
    for one, other in pairwise(trail):
        _join(grown, one, other)
    return grown


def _length(trail: list[Corner]) -> int:
    return sum(_steps(one, other) for one, other in pairwise(trail))


def _spots(web: Strands, floor: _Floor) -> Board:
    corners = [floor.pillow, *sorted(web.keys() - {floor.pillow})]
    x, y = _point(between(*floor.foot, 0.5))
    spots = [*map(_point, corners), (x, y - _GOAL_RISE)]
    goal = len(corners)
    paths: list[Link] = []
    for a, b in sorted((one, other) for one in web for other in web[one] if one < other):
        count, first = _steps(a, b), len(spots)
        spots += [_point(between(a, b, step / count)) for step in range(1, count)]
        paths += pairwise([corners.index(a), *range(first, len(spots)), corners.index(b)])
        if {a, b} == set(floor.foot):
            for turn, door in enumerate((corners.index(b), first, corners.index(a)), -1):
                spots[door] = polar(*spots[goal], _DOOR_REACH, 90 + turn * _DOOR_SPREAD)
                paths.append((door, goal))
    return Board(spots=tuple(spots), paths=tuple(paths), start=0, goal=goal, gateways=())


def _with_gateways(board: Board, spec: BoardSpec) -> Board:
    """Each goes as far as it can from the others."""
    from_start, from_goal = board.steps_from(board.start), board.steps_from(board.goal)
    sites = [
        spot
        for spot, steps in from_start.items()
        if steps >= spec.head_start and from_goal.get(spot, 0) >= spec.home_run
    ]
    chosen: list[int] = []
    while sites and len(chosen) < spec.gateways:
        # The first is as near as it may be, so that the spec's distances set the difficulty.
        chosen.append(_loneliest(board, sites, chosen) if chosen else sites[0])
        near = board.steps_from(*chosen)
        sites = [spot for spot in sites if near[spot] >= _GATEWAYS_APART]
    return board.model_copy(update={"gateways": tuple(sorted(chosen))})


def _loneliest(board: Board, sites: list[int], chosen: list[int]) -> int:
    at = board.spots
    # Rounded, so that ties on the grid fall alike on every platform.
    return max(sites, key=lambda spot: round(min(dist(at[spot], at[c]) for c in chosen), 3))


def _join(web: Strands, one: Corner, other: Corner) -> None:
    web.setdefault(one, []).append(other)
    web.setdefault(other, []).append(one)


def _has_room(web: Strands, one: Corner, other: Corner) -> bool:
    """A strand needs a right angle or more to its neighbours, or their spots would touch."""
    return all(
        (bx - ax) * (cx - ax) + (by - ay) * (cy - ay) <= 0
        for (ax, ay), (bx, by) in ((one, other), (other, one))
        for cx, cy in web.get((ax, ay), ())
    )


def _steps_from(web: Strands, sources: list[Corner]) -> dict[Corner, int]:
    return steps_from(sources, web.__getitem__, length=_steps)


def _steps(one: Corner, other: Corner) -> int:
    return 2 if one[0] == other[0] or one[1] == other[1] else 3


def _point(corner: tuple[float, float]) -> Point:
    across, down = (WIDTH - 2 * _EDGE) / (COLUMNS - 1), (HEIGHT - _EDGE - _TOP) / (ROWS - 1)
    return _EDGE + corner[0] * across, _TOP + corner[1] * down
