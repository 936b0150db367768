"""Takes a board whose roads are laid; returns it with hills, and props that keep off the roads."""

from ludopress.games.tomorrowz_end.board.checks import apart, within
from ludopress.games.tomorrowz_end.data import COURT, LAND, TOWER, WIDTH, Board, Prop, PropKind
from ludopress.kit import Point, Stream

RIDGES = 8
_DARTS = 260
_HORIZON = LAND.y + 14
_TOWER_AND_ROOF = TOWER._replace(y=0, height=TOWER.bottom)

# Each kind's radius, and how many the board may have. The large ones are placed first.
_KINDS: tuple[tuple[PropKind, float, int], ...] = (
    ("chapel", 13, 4),
    ("pond", 12, 3),
    ("dead-tree", 10, 4),
    ("tree", 9.5, 26),
    ("cypress", 7, 22),
    ("rocks", 5.5, 10),
    ("flowers", 3.5, 60),
)


def with_scenery(board: Board, stream: Stream) -> Board:
    hills = tuple(_ridge(number, stream.fork("ridge", number)) for number in range(RIDGES))
    return board.model_copy(update={"hills": hills, "props": _props(board, stream.fork("props"))})


def _ridge(number: int, stream: Stream) -> tuple[Point, ...]:
    level = LAND.y + 2 + (LAND.height - 10) * number / RIDGES
    count = stream.between(6, 8)
    rises = [(step + number) % 2 * -stream.uniform(8, 20) for step in range(count + 1)]
    return tuple(
        (round(WIDTH * step / count, 1), round(level + 8 + rise, 1))
        for step, rise in enumerate(rises)
    )


def _props(board: Board, stream: Stream) -> tuple[Prop, ...]:
    taken: list[tuple[Point, float]] = [(square.centre, 15.0) for square in board.squares]
    taken += [(point, 1.0) for square in board.squares for point in square.outline[::2]]
    props: list[Prop] = []
    for kind, size, most in _KINDS:
        darts, placed = stream.fork(kind), 0
        for _ in range(_DARTS):
            scale = round(darts.uniform(0.85, 1.15), 2)
            x, y = darts.uniform(LAND.x, LAND.right), darts.uniform(LAND.y, LAND.bottom)
            if placed < most and _is_free((x, y), size * scale, taken):
                taken.append(((x, y), size * scale * 0.85))
                foot = round(x, 1), round(y + size * scale * 0.85, 1)
                props.append(Prop(kind=kind, at=foot, scale=scale))
                placed += 1
    return tuple(sorted(props, key=lambda prop: prop.at[1]))


def _is_free(point: Point, radius: float, taken: list[tuple[Point, float]]) -> bool:
    built_on = any(within(box.grown(radius + 2), point) for box in (_TOWER_AND_ROOF, COURT))
    return (
        within(LAND.grown(-radius), point)
        and point[1] + radius * 0.8 > _HORIZON
        and not built_on
        and all(apart(point, other, radius + reach) for other, reach in taken)
    )
