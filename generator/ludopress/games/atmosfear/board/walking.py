"""Takes squares' neighbours; returns the ways that a roll can go, and distances."""

from collections.abc import Iterable, Sequence

Way = tuple[int, ...]
"""The squares of a move, from where it starts to where it ends."""
Neighbours = Sequence[Sequence[int]]
FAR = 999


def one_step_on(ways: list[Way], neighbours: Neighbours) -> list[Way]:
    """No move enters a square twice."""
    return [way + (n,) for way in ways for n in neighbours[way[-1]] if n not in way]  # noqa: RUF005


def ends_by_roll(start: int, neighbours: Neighbours) -> list[set[int]]:
    """Where each face of one die can take a piece."""
    ways: list[Way] = [(start,)]
    ends = []
    for _ in range(6):
        ways = one_step_on(ways, neighbours)
        ends.append({way[-1] for way in ways})
    return ends


def distances(starts: Iterable[int], neighbours: Neighbours) -> list[int]:
    """Steps from the nearest start to every square, or ``FAR``.

    On lists, as the planner is a quarter slower with the dicts of the kit's ``steps_from``.
    """
    steps = [FAR] * len(neighbours)
    queue = list(starts)
    for start in queue:
        steps[start] = 0
    spread(queue, steps, neighbours)
    return steps


def spread(queue: list[int], steps: list[int], neighbours: Neighbours) -> None:
    """Lower ``steps`` wherever the squares in the queue offer a shorter way."""
    for square in queue:
        further = steps[square] + 1
        for n in neighbours[square]:
            if further < steps[n]:
                steps[n] = further
                queue.append(n)
