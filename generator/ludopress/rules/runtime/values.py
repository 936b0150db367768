"""Changing counters, shared values and marks. Slot 0 is that of a missing player or card."""

from ludopress.rules.runtime.codes import CHANGED, MISSED
from ludopress.rules.runtime.generated import FIRST_MARK, MARKS
from ludopress.rules.runtime.numbers import checked, counted, positive
from ludopress.rules.runtime.state import G, R, S, log


def put(slot: int, value: int) -> None:
    if slot != 0 and G.values[slot] != value:
        if R.logging:
            card = (slot - FIRST_MARK) // max(MARKS, 1) if slot >= FIRST_MARK else 0
            log(CHANGED, slot, G.values[slot], value, S.face[card])
        G.values[slot] = checked(value)
        S.dirty = 1


def gain(slot: int, amount: int) -> None:
    put(slot, G.values[slot] + counted(amount))


def subtract(slot: int, amount: int) -> None:
    put(slot, G.values[slot] - counted(amount))


def can_lose(slot: int, amount: int) -> int:
    return min(positive(amount), positive(G.values[slot]))


def lose(slot: int, amount: int) -> None:
    put(slot, G.values[slot] - can_lose(slot, amount))


def steal(slot: int, victims: int, amount: int) -> None:
    if slot:
        taken = can_lose(victims, amount)
        lose(victims, taken)
        gain(slot, taken)


def miss_turn(slot: int, player: int) -> None:
    G.values[slot] -= 1
    if R.logging:
        log(MISSED, player, 0, 0, 0)
