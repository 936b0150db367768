"""Players who act at once. Each plays from the same start, and what they did is then put aside in
`Twin` until all have played. So nobody, and no bot, can see what another has chosen."""

from ludopress.rules.runtime.generated import CARDS, COUNTERS, FIRST_MARK, MARKS, PILES, THINKS, T
from ludopress.rules.runtime.knowledge import copy_knowledge
from ludopress.rules.runtime.players import all_seats, in_the_game, seat_bit
from ludopress.rules.runtime.primitives import at, copy, lowest_bit, peek, poke, start, unrolled
from ludopress.rules.runtime.state import G, K, R, S, Twin

APART = start(Twin) - start(G)


def trade(address: int, both_ways: bool) -> None:
    aside = peek(address + APART)
    poke(address + APART, peek(address))
    if both_ways:
        poke(address, aside)


def trade_players(players: int, both_ways: bool) -> None:
    """Their cards, piles and counters change places with the twin's; or are just copied there."""
    for card in range(1, CARDS + 1):
        if players >> T.owner[S.pile[card]] & 1:
            for field in unrolled(0, 7, 1):
                trade(at(S.face[card]) + field * 4 * (CARDS + 1), both_ways)
            for mark in unrolled(FIRST_MARK, FIRST_MARK + MARKS, 1):
                trade(at(G.values[mark + card * MARKS]), both_ways)
    for pile in range(1, PILES + 1):
        if players >> T.owner[pile] & 1:
            trade(at(S.bottom[pile]), both_ways)
            trade(at(S.top[pile]), both_ways)
            trade(at(G.size[pile]), both_ways)
    for player in range(1, S.players + 1):
        for counter in range(COUNTERS * (players >> player & 1)):
            trade(at(G.values[T.counters[counter] + player]), both_ways)
        if players >> player & 1:
            trade(at(S.blind[player]), both_ways)
    S.work += 2 * CARDS


def begin_together() -> None:
    copy(start(Twin), start(G), APART)
    S.waiting = in_the_game()
    S.queue_before = S.queue_length
    if THINKS and R.tracking:
        for player in range(1, S.players + 1):
            copy_knowledge(player + 8, player)


def next_together() -> int:
    """Returns whose part is next. When it is nobody's, all that was put aside has come back."""
    if S.alone:
        trade_players(seat_bit(S.alone), True)
    S.alone = lowest_bit(S.waiting) if S.waiting else 0
    S.waiting &= S.waiting - 1
    S.queue_own = S.queue_length
    if S.alone == 0:
        trade_players(in_the_game(), True)
    if THINKS and R.tracking:
        K.observers = all_seats() << 8 | seat_bit(S.alone) if S.alone else all_seats()
        for player in range(1, (S.players + 1) * (S.alone == 0)):
            copy_knowledge(player, player + 8)
    return S.alone


def go_first() -> None:
    """Imagine that the others have yet to play their parts."""
    S.waiting = in_the_game() & ~seat_bit(S.alone)
    trade_players(all_seats() & ~seat_bit(S.alone), False)
    copy(at(S.face[0]) + APART, at(S.face[0]), 4 * CARDS + 4)
    own = S.queue_length - S.queue_own
    copy(at(S.queue[4 * S.queue_before + 4]), at(S.queue[4 * S.queue_own + 4]), 16 * own)
    S.queue_own = S.queue_before
    S.queue_length = S.queue_before + own
