"""Takes a number of spaces and a rectangle; returns a box for each, clockwise round its edge."""

from collections.abc import Sequence

from ludopress.base.problems import InputError

Rectangle = tuple[float, float, float, float]
"""Left, top, width and height."""

FEWEST, NARROWEST = 8, 18.0
_DEEPEST, _MOST_DEPTH, _SHAPE = 70.0, 0.28, 1.3
"""A space is no deeper than this, this share of the board, or this many times its width."""


def ring_of(count: int, field: Rectangle, corners: Sequence[int] = ()) -> list[Rectangle]:
    """``corners`` are four spaces, from 0 and in order. The first lies at the bottom left."""
    left, top, width, height = field
    if corners:
        following = (*corners[1:], corners[0] + count)
        sides = [after - corner - 1 for corner, after in zip(corners, following, strict=True)]
    else:
        sides = max(_splits(count), key=lambda sides: _worth(sides, width, height))
    depth = _depth(sides, width, height)
    across, down = width - 2 * depth, height - 2 * depth
    up, over, fall, back = (n / k for n, k in zip((down, across) * 2, sides, strict=True))
    if min(depth, up, over, fall, back) < NARROWEST:
        message = f"{count} spaces of at least {NARROWEST:g}mm do not fit round the board"
        raise InputError(message, "use fewer, or a larger size")
    right, bottom, x, y = left + width - depth, top + height - depth, left + depth, top + depth
    boxes = [
        (left, bottom, depth, depth),
        *((left, bottom - up * (n + 1), depth, up) for n in range(sides[0])),
        (left, top, depth, depth),
        *((x + over * n, top, over, depth) for n in range(sides[1])),
        (right, top, depth, depth),
        *((right, y + fall * n, depth, fall) for n in range(sides[2])),
        (right, bottom, depth, depth),
        *((right - back * (n + 1), bottom, back, depth) for n in range(sides[3])),
    ]
    first = corners[0] if corners else 0
    return boxes[count - first :] + boxes[: count - first]


def _splits(count: int) -> list[list[int]]:
    """The spaces between the corners: left, top, right and bottom."""
    half, odd = divmod(count - 4, 2)
    return [[down, half - down, down, half - down + odd] for down in range(1, half)]


def _depth(sides: Sequence[int], width: float, height: float) -> float:
    lengths = zip((height, width) * 2, sides, strict=True)
    shapely = (_SHAPE * length / (spaces + 2 * _SHAPE) for length, spaces in lengths)
    return min(_DEEPEST, _MOST_DEPTH * min(width, height), *shapely)


def _worth(sides: Sequence[int], width: float, height: float) -> float:
    """Best where all the spaces are about as long."""
    depth = _depth(sides, width, height)
    lengths = [(n - 2 * depth) / k for n, k in zip((height, width) * 2, sides, strict=True)]
    return min(lengths) / max(lengths)
