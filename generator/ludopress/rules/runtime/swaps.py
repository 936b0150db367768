"""An experiment: now and then, a card that comes to a player turns into another, drawn by lot."""

from ludopress.rules.runtime.codes import MOST_LOTS, MOST_SWAPS
from ludopress.rules.runtime.generated import FACES, PILE_KINDS, ROWS, THINKS, T
from ludopress.rules.runtime.luck import GOLDEN, mixed, scaled
from ludopress.rules.runtime.primitives import Wide, array, at, fill
from ludopress.rules.runtime.state import G, S


class Swaps:
    """Python sets all but the luck and what was done."""

    luck: Wide
    chance: int
    """In 65,536."""
    last_turn: int
    lot_count: int
    lots: list[int] = array(MOST_LOTS)
    """Faces. Face 0 is no card at all."""
    member: list[int] = array(FACES)
    route: list[int] = array(PILE_KINDS * PILE_KINDS + 1)
    """From one kind of pile to another."""
    site: list[int] = array(ROWS)
    """At which the cards are picked."""
    settled: int
    made: list[int] = array(9)
    drawn: list[int] = array(9 * MOST_SWAPS)
    """Each player's lots, from 1."""


def begin_swaps() -> None:
    Swaps.luck = mixed(S.luck + 1)
    Swaps.settled = 0
    fill(at(Swaps.made[0]), 0, 4 * 9 * (1 + MOST_SWAPS))


def may_swap(card: int, to: int) -> None:
    route = T.pile_kind[S.pile[card]] * PILE_KINDS + T.pile_kind[to]
    if card == Swaps.settled:
        Swaps.settled = 0
    elif Swaps.route[route] != 0:
        draw_lot(card, T.owner[to] if T.owner[to] else S.current)


def paid_for(card: int) -> None:
    """A card that is picked may do its work before it moves, so it is swapped at once."""
    if THINKS and Swaps.chance != 0 and Swaps.site[S.site % ROWS] != 0:
        Swaps.settled = card
        draw_lot(card, S.asker)


def draw_lot(card: int, player: int) -> None:
    due = G.turns <= Swaps.last_turn and player != 0 and Swaps.made[player] < MOST_SWAPS
    if due and Swaps.member[S.face[card]] != 0:
        Swaps.luck += GOLDEN
        luck = mixed(Swaps.luck)
        if luck & 0xFFFF < Swaps.chance:
            lot = scaled(luck, Swaps.lot_count)
            S.face[card] = Swaps.lots[lot]
            Swaps.drawn[player * MOST_SWAPS + Swaps.made[player]] = lot + 1
            Swaps.made[player] += 1
