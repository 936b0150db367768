"""Arithmetic and comparisons in which a number may be missing, and none may outgrow 32 bits."""

from ludopress.rules.runtime.codes import MISSING, MOST_NUMBERS, OVERFLOW, TOO_MANY
from ludopress.rules.runtime.state import S, fail


def counted(number: int) -> int:
    return 0 if number == MISSING else number


def or_missing(thing: int) -> int:
    return thing if thing else MISSING


def positive(number: int) -> int:
    return max(number, 0)


def least(a: int, b: int) -> int:
    return min(a, b)


def within(number: int, most: int) -> int:
    return min(max(number, 0), most)


def checked(number: int) -> int:
    return number if number > MISSING and number < -MISSING else overflow()


def overflow() -> int:
    fail(OVERFLOW)
    return 0


def plus(a: int, b: int) -> int:
    return MISSING if min(a, b) == MISSING else checked(a + b)


def minus(a: int, b: int) -> int:
    return MISSING if min(a, b) == MISSING else checked(a - b)


def times(a: int, b: int) -> int:
    return MISSING if min(a, b) == MISSING else checked(a * b)


def divided(a: int, b: int) -> int:
    """It rounds down."""
    if min(a, b) == MISSING:
        return MISSING
    if b == 0:
        return 0
    return a // b - (a % b != 0 and (a < 0) != (b < 0))


def equal(a: int, b: int) -> bool:
    return a == b and a != MISSING


def same(a: int, b: int) -> bool:
    """Of players, cards, piles or words."""
    return a == b and a != 0


def at_least(a: int, b: int) -> bool:
    return a >= b and b != MISSING


def at_most(a: int, b: int) -> bool:
    return a <= b and a != MISSING


def more_than(a: int, b: int) -> bool:
    return a > b and b != MISSING


def less_than(a: int, b: int) -> bool:
    return a < b and a != MISSING


def highest(best: int, number: int) -> int:
    return max(best, number)


def lowest(best: int, number: int) -> int:
    return max(best, number) if min(best, number) == MISSING else min(best, number)


def affords(held: int, due: int) -> bool:
    return held != MISSING and positive(held) >= due


def rank_bit(rank: int) -> int:
    return (rank != MISSING) << rank


def longest_bits(bits: int) -> int:
    length = 0
    while bits:
        bits &= bits >> 1
        length += 1
    return length


def numbers_end(low: int, high: int) -> int:
    """Just past the last number of a range."""
    if min(low, high) == MISSING:
        return low
    if high - low >= MOST_NUMBERS:
        fail(TOO_MANY)
        return low
    S.work += positive(high - low)
    return high + 1


def slot_of(first: int, thing: int, step: int) -> int:
    return first + thing * step if thing else 0
