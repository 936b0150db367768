"""Starting a game, and playing on from a question."""

from ludopress.rules.runtime.codes import ASKING, PAUSED, RUNNING
from ludopress.rules.runtime.generated import CARDS, FIXED_PILES, PILES, THINKS, VALUES, T, advance
from ludopress.rules.runtime.luck import mixed
from ludopress.rules.runtime.numbers import within
from ludopress.rules.runtime.piles import place, shuffle
from ludopress.rules.runtime.players import all_seats
from ludopress.rules.runtime.primitives import at, copy, end, fill, start
from ludopress.rules.runtime.questions import take
from ludopress.rules.runtime.state import G, K, Q, R, S, count
from ludopress.rules.runtime.swaps import Swaps, begin_swaps


def begin(players: int, seed: int) -> None:
    """Sets the table, and plays up to the first halt."""
    fill(start(G), 0, end(S) - start(G))
    Q.count = 0
    R.game += 1
    R.events = 0
    S.players = players
    S.direction = 1
    S.dirty = 1
    S.survivors = all_seats()
    S.luck = mixed(seed)
    S.bots_key = mixed(~S.luck)
    if THINKS and Swaps.chance != 0:
        begin_swaps()
    copy(at(G.values[0]), at(T.values[0]), 4 * VALUES)
    if THINKS and R.tracking:
        fill(start(K), 0, end(K) - start(K))
        fill(at(K.known[0]), 255, 4 * CARDS + 4)
        K.observers = all_seats()
    for card in range(1, CARDS + 1):
        S.face[card] = T.start_face[card]
        if T.owner[T.start_pile[card]] <= players:
            place(card, T.start_pile[card], 0)
    for pile in range(1 + FIXED_PILES, PILES + 1):
        shuffle(pile)
    advance()


def resume(option: int) -> None:
    """The option is ignored, unless a question is open."""
    if G.status == ASKING:
        count(T.site_question[Q.site[0]])
        G.decisions += 1
        S.answers[S.asker] += 1
        take(within(option, Q.count - 1))
    elif G.status != PAUSED:
        return
    G.status = RUNNING
    advance()
