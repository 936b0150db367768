"""Takes a stream and a track's spaces; returns where its jumps and special spaces go.

Each kind ranks every place by its own stream and takes the first that are free, so one kind moves
another only where they want the same space.
"""

from collections.abc import Collection, Sequence
from itertools import combinations

from ludopress.base.problems import InputError, counted
from ludopress.generators.streams import Stream
from ludopress.generators.tracks import Point

Jump = tuple[int, int]
"""Its lower space, then its higher."""


def scattered_spaces(stream: Stream, count: int, spaces: int, taken: Collection[int]) -> list[int]:
    """``count`` free spaces between 0 and ``spaces``, spread along the whole track."""
    free = [space for space in stream.shuffled(range(1, spaces)) if space not in taken]
    if count > len(free):
        message = f"{counted(count, 'space')} are wanted, but only {len(free)} are free"
        raise InputError(message, "ask for fewer, or give the board more spaces")
    chosen: list[int] = []
    for gap in range(max(1, spaces * 2 // (3 * count + 1)), 0, -1):
        for space in free:
            if len(chosen) < count and all(abs(space - other) >= gap for other in chosen):
                chosen.append(space)
    return sorted(chosen)


def scattered_jumps(
    stream: Stream,
    count: int,
    centres: Sequence[Point],
    step: float,
    taken: Collection[int],
    others: Sequence[Jump],
) -> list[Jump]:
    """``count`` short cuts between free spaces. Where there is room, they are short on the board,
    and keep clear of each other and of ``others``."""
    spaces = len(centres) - 1
    pairs = [pair for pair in combinations(range(1, spaces), 2) if pair[1] - pair[0] > 1]
    ranked = stream.shuffled(pairs) if count else []
    chosen: list[Jump] = []
    used = set(taken)
    # The longest on the board and the room around it, in steps; and the fewest spaces it skips.
    for reach, room, skip in ((2.7, 1.6, 5), (3.6, 0.9, 4), (4.5, 0.5, 3), (1e6, 0, 2)):
        for low, high in ranked:
            if len(chosen) == count:
                return sorted(chosen)
            if low in used or high in used:
                continue
            ends = centres[low], centres[high]
            length = _square(*ends) / (step * step)
            fits = 1.6 <= length <= reach * reach and skip <= high - low <= max(8, spaces * 0.4)
            if not room or (
                fits
                and all(
                    _clear(ends, (centres[a], centres[b]), room * step)
                    for a, b in (*others, *chosen)
                )
            ):
                chosen.append((low, high))
                used |= {low, high}
    if len(chosen) < count:
        message = f"{count} are wanted, but the free spaces have room for only {len(chosen)}"
        raise InputError(message, "ask for fewer, or give the board more spaces")
    return sorted(chosen)


def _clear(one: tuple[Point, Point], other: tuple[Point, Point], room: float) -> bool:
    return all(_square(a, b) >= room * room for a in _along(*one) for b in _along(*other))


def _along(a: Point, b: Point) -> list[Point]:
    return [(a[0] + (b[0] - a[0]) * n / 6, a[1] + (b[1] - a[1]) * n / 6) for n in range(7)]


def _square(a: Point, b: Point) -> float:
    return (a[0] - b[0]) * (a[0] - b[0]) + (a[1] - b[1]) * (a[1] - b[1])
