"""The two kinds of duel: with cards against a Harbinger, and with dice against a Soul Ranger."""

from ludopress.games.atmosfear.play.pieces import roll_off, take_unseen
from ludopress.games.atmosfear.play.state import State
from ludopress.games.atmosfear.spec import ACE, HIGHEST
from ludopress.kit import Table


def beats(card: int, other: int) -> bool:
    return card == ACE if abs(card - other) == HIGHEST - ACE else card > other


def card_duel(state: State, table: Table, seat: int) -> None:
    attacker = state.world.players[seat]
    if not (attacker.cards_in_hand and attacker.cards):
        return
    if (rival := _challenged(state, table, seat, "harbinger")) is None:
        return
    defender = state.world.players[rival]
    state.laid = seat, table.choose(seat, "duel card", tuple(attacker.cards), against=rival)
    if not defender.cards:
        answer = None
    elif defender.cards_in_hand:
        answer = table.choose(rival, "duel card", tuple(defender.cards), against=seat)
        defender.cards.remove(answer)
    else:
        answer = table.draw("headstone pile", defender.cards)

    card, state.laid = state.laid[1], None
    attacker.cards.remove(card)
    table.note("duel", "cards", player=seat, card=card, answer=answer)
    if answer is None or beats(card, answer):
        take_unseen(state, table, rival, seat)
    elif card != answer:
        take_unseen(state, table, seat, rival)


def dice_duel(state: State, table: Table, seat: int) -> None:
    if (rival := _challenged(state, table, seat, "ranger")) is not None:
        table.note("duel", "dice", player=seat)
        winner = roll_off(table, (seat, rival), dice=1)
        take_unseen(state, table, rival if winner == seat else seat, winner)


def _challenged(state: State, table: Table, seat: int, role: str) -> int | None:
    rivals = [n for n in state.world.rivals(seat) if state.world.players[n].role == role]
    return table.choose(seat, "challenge", [None, *rivals])
