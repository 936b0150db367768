"""Takes a number of symbols a card; returns a deck in which any two cards share exactly one.

The cards are the lines of a finite projective plane, and the symbols are its points.
"""

from itertools import product

PER_CARD = (3, 4, 5, 6, 8, 9, 10, 12)
"""One more than a prime power. There is no such plane for 7 or for 11."""

_POWERS = {4: (2, (1, 1)), 8: (2, (1, 1, 0)), 9: (3, (2, 0))}
"""For a field whose size is no prime: the prime, and the digits of x to the power of the degree."""


def symbols_needed(per_card: int) -> int:
    """It is also the number of cards."""
    return per_card * (per_card - 1) + 1


def one_in_common(per_card: int) -> list[tuple[int, ...]]:
    """Each card as its symbols' numbers, from 0."""
    order = per_card - 1
    line, numbers = _lines(order), range(order)
    far = order * order  # the points at which parallel lines meet
    sloped = [
        (*(x * order + line[slope, x, start] for x in numbers), far + slope)
        for slope, start in product(numbers, repeat=2)
    ]
    upright = [(*(x * order + y for y in numbers), far + order) for x in numbers]
    return [*sloped, *upright, tuple(range(far, far + per_card))]


def _lines(order: int) -> dict[tuple[int, ...], int]:
    """a × b + c for every a, b and c of the field with ``order`` elements."""
    prime, carry = _POWERS.get(order, (order, (0,)))
    elements = list(product(range(prime), repeat=len(carry)))

    def value(a: int, b: int, c: int) -> int:
        total, term = elements[c], elements[a]
        for digit in elements[b]:
            total = tuple((t + digit * u) % prime for t, u in zip(total, term, strict=True))
            shifted = zip((0, *term[:-1]), carry, strict=True)
            term = tuple((u + term[-1] * over) % prime for u, over in shifted)
        return elements.index(total)

    return {numbers: value(*numbers) for numbers in product(range(order), repeat=3)}
