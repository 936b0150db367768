"""Breadth-first searches, given the ways on from each place. Ties keep the order of those ways."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import TypeVar

P = TypeVar("P", bound=Hashable)


def steps_from(
    starts: Iterable[P],
    onward: Callable[[P], Iterable[P]],
    *,
    length: Callable[[P, P], int] | None = None,
) -> dict[P, int]:
    """The fewest steps from any start to each place that can be reached, in the order found.

    A way is one step long, which puts the nearest first, unless ``length(here, there)`` says more.
    """
    steps = dict.fromkeys(starts, 0)
    queue = list(steps)
    for here in queue:
        for there in onward(here):
            further = steps[here] + (length(here, there) if length else 1)
            if there not in steps or further < steps[there]:
                steps[there] = further
                queue.append(there)
    return steps


def routes_from(start: P, onward: Callable[[P], Iterable[P]]) -> Iterator[tuple[P, ...]]:
    """A shortest route to each place, with both its ends, nearest first. It searches only as far
    as it is read."""
    routes: list[tuple[P, ...]] = [(start,)]
    seen = {start}
    yield routes[0]
    for route in routes:
        for there in onward(route[-1]):
            if there not in seen:
                seen.add(there)
                routes.append((*route, there))
                yield routes[-1]


def neighbours(count: int, links: Iterable[tuple[int, int]]) -> list[list[int]]:
    """The ways on from each of so many places, where every link leads both ways."""
    ways: list[list[int]] = [[] for _ in range(count)]
    for one, other in links:
        ways[one].append(other)
        ways[other].append(one)
    return ways
