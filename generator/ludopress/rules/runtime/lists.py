"""Lists of cards, players or numbers, on a stack in the block. A list is known by its first place.

Before that stand its end, the next item to take, and the count of moves when its loop began.
"""

from ludopress.rules.runtime.codes import GROUP_TOO_LARGE, MISSING, TOO_MANY
from ludopress.rules.runtime.generated import GROUP, LIST
from ludopress.rules.runtime.luck import below
from ludopress.rules.runtime.numbers import positive
from ludopress.rules.runtime.primitives import at, copy, lowest_bit
from ludopress.rules.runtime.state import S, fail, has_failed

HEADER = 3


def list_height() -> int:
    return S.height


def cut_lists(height: int) -> None:
    S.height = height


def open_list() -> int:
    if S.height + HEADER >= LIST:
        fail(TOO_MANY)
        S.height = 0
    S.height += HEADER
    S.listed[S.height - 2] = S.height
    return S.height


def push(item: int) -> None:
    if S.height >= LIST:
        fail(TOO_MANY)
        return
    S.listed[S.height] = item
    S.height += 1


def close_list(first: int) -> bool:
    """Returns whether it held anything."""
    held = S.height > first
    S.height = first - HEADER
    return held


def only_item(first: int, missing: int) -> int:
    return S.listed[first] if S.height > first else missing


def start_list(first: int) -> None:
    S.listed[first - 3] = S.height
    S.listed[first - 2] = first
    S.listed[first - 1] = S.moves


def has_next(first: int) -> bool:
    return S.listed[first - 2] < S.listed[first - 3]


def next_item(first: int) -> int:
    S.listed[first - 2] += 1
    return S.listed[S.listed[first - 2] - 1]


def unmoved(first: int, card: int) -> bool:
    return S.moved_at[card] <= S.listed[first - 1]


def bring_forward(place: int, to: int) -> None:
    """The items between keep their order."""
    item = S.listed[place]
    copy(at(S.listed[to + 1]), at(S.listed[to]), 4 * (place - to))
    S.listed[to] = item


def keep_bottom(first: int, amount: int) -> None:
    S.height = min(S.height, first + positive(amount))


def keep_top(first: int, amount: int) -> None:
    """The topmost comes first."""
    for step in range(positive(S.height - first) // 2):
        item = S.listed[first + step]
        S.listed[first + step] = S.listed[S.height - 1 - step]
        S.listed[S.height - 1 - step] = item
    keep_bottom(first, amount)


def keep_random(first: int, amount: int) -> None:
    for place in range(first, min(S.height, first + positive(amount))):
        bring_forward(place + below(S.height - place), place)
    keep_bottom(first, amount)


def keep_taken(first: int) -> None:
    S.height = S.listed[first - 2]


def shuffle_list(first: int) -> None:
    """Fisher and Yates, from the first place up."""
    for place in range(first, S.height - 1):
        other = place + below(S.height - place)
        item = S.listed[place]
        S.listed[place] = S.listed[other]
        S.listed[other] = item


def push_new(first: int, number: int) -> None:
    """The list is kept in order, with no number twice."""
    place = first
    while place < S.height and S.listed[place] < number:
        place += 1
    S.work += place - first
    if number != MISSING and (place >= S.height or S.listed[place] != number):
        push(number)
        bring_forward(S.height - 1, min(place, S.height - 1))


def close_different(first: int) -> int:
    different = positive(S.height - first)
    close_list(first)
    return different


def close_run(first: int) -> int:
    longest = 0
    length = 0
    for place in range(first, S.height):
        length = length + 1 if place > first and S.listed[place] == S.listed[place - 1] + 1 else 1
        longest = max(longest, length)
    close_list(first)
    return longest


def group_count(first: int) -> int:
    """How many subsets the list has. A group is its list's first place, and a bit for each card."""
    if S.height - first > GROUP:
        fail(GROUP_TOO_LARGE)
    if has_failed():
        return 0
    S.work += 4 << (S.height - first)
    return 1 << (S.height - first)


def group_of(first: int, bits: int) -> int:
    return first << GROUP | bits


def members(group: int) -> int:
    return group & ((1 << GROUP) - 1)


def member(group: int, bits: int) -> int:
    return S.listed[(group >> GROUP) + lowest_bit(bits)]


def keep_group(first: int, group: int) -> None:
    bits = members(group)
    S.height = first
    while bits:
        push(S.listed[first + lowest_bit(bits)])
        bits &= bits - 1
