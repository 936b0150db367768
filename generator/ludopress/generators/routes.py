"""Takes places and the ways on from each; returns how many steps away every place lies."""

from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar

P = TypeVar("P", bound=Hashable)


def steps_from(starts: Iterable[P], onward: Callable[[P], Iterable[P]]) -> dict[P, int]:
    """The fewest steps from any start to each place that can be reached, nearest first."""
    steps = dict.fromkeys(starts, 0)
    queue = list(steps)
    for here in queue:
        for there in onward(here):
            if there not in steps:
                steps[there] = steps[here] + 1
                queue.append(there)
    return steps
