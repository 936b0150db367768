"""Spaces, links and pawns. A pawn is the slot of a counter, which holds the number of its space.

The spaces are the first cards, and the links of routes come next.
"""

from ludopress.rules.runtime.codes import MISSING
from ludopress.rules.runtime.generated import FIXED, LANDED, PASSING, SPACES, T
from ludopress.rules.runtime.state import G, count, spent
from ludopress.rules.runtime.texts import enqueue
from ludopress.rules.runtime.values import gain, put


def is_space(card: int) -> bool:
    return card >= 1 and card <= SPACES


def is_link(card: int) -> bool:
    return card > SPACES and card <= FIXED


def distance(one: int, other: int) -> int:
    if not (is_space(one) and is_space(other)):
        return MISSING
    return T.distances[(one - 1) * SPACES + other - 1]


def far_end(link: int, space: int) -> int:
    """0 unless the link ends at that space."""
    if not is_link(link):
        return 0
    one = T.ends[2 * (link - SPACES - 1)]
    other = T.ends[2 * (link - SPACES - 1) + 1]
    return other if space == one else (one if space == other else 0)


def reached_by(card: int, space: int) -> int:
    """For a bot: where a link leads from that space. Any other card stands for itself."""
    return far_end(card, space) if is_link(card) else card


def adjacent(one: int, other: int) -> bool:
    low = min(one, other)
    high = max(one, other)
    if low == 0 or low == high or high > FIXED:
        return False
    if is_space(high):
        return T.linked[(low - 1) * SPACES + high - 1] != 0
    if is_space(low):
        return far_end(high, low) != 0
    first = 2 * (low - SPACES - 1)
    return far_end(high, T.ends[first]) + far_end(high, T.ends[first + 1]) != 0


def ahead(one: int, other: int) -> int:
    """The steps forward round a ring from one space to another: a whole lap, to the same."""
    if not (is_space(one) and is_space(other)):
        return MISSING
    return (other - one - 1 + SPACES) % SPACES + 1


def space_after(space: int, steps: int) -> int:
    return (space - 1 + steps % SPACES + SPACES) % SPACES + 1 if space else 0


def arrive(pawn: int, space: int, arrived: int) -> None:
    """``arrived`` is the slot that has the space act, or 0."""
    put(pawn, space)
    put(arrived, 1)
    count(LANDED + space)


def go_to(pawn: int, space: int, arrived: int) -> None:
    if pawn != 0 and is_space(space) and G.values[pawn] != space:
        arrive(pawn, space, arrived)


def walk(pawn: int, steps: int, direction: int, arrived: int, laps: int, player: int) -> None:
    """Each space that is entered going forward is passed, the last too."""
    if pawn == 0 or steps <= 0:
        return
    space = G.values[pawn]
    for _ in range(steps):
        if spent(0):
            return
        if direction < 0 and space == 1:
            gain(laps, -1)
        space = space_after(space, direction)
        if direction > 0 and space == 1:
            gain(laps, 1)
        if direction > 0 and PASSING >= 0:
            enqueue(PASSING, space, space, player)
    arrive(pawn, space, arrived)


def cross(pawn: int, link: int, arrived: int, player: int) -> None:
    space = far_end(link, G.values[pawn]) if pawn else 0
    if space:
        if PASSING >= 0:
            enqueue(PASSING, link, link, player)
        arrive(pawn, space, arrived)


def swap_places(pawn: int, other: int, arrived: int) -> None:
    if pawn != 0 and other != 0:
        space = G.values[pawn]
        go_to(pawn, G.values[other], arrived)
        go_to(other, space, 0)
