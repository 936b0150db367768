"""Running a card's text, and queueing the text that an action sets off.

All texts share the first slots of the frame: you, it, this card, and where to go back to.
"""

from ludopress.rules.runtime.codes import IN_PLACE, QUEUE_FULL, TEXT, TOO_DEEP
from ludopress.rules.runtime.generated import (
    ANOTHER_DRAWN,
    DEPTH,
    DRAWN,
    FACES,
    PILES,
    QUEUE,
    TEXT_FRAME,
    T,
)
from ludopress.rules.runtime.piles import move, need, reveal
from ludopress.rules.runtime.players import left_of
from ludopress.rules.runtime.primitives import at, copy
from ludopress.rules.runtime.state import G, R, S, count, fail, log_card, spent


def text_of(column: int, card: int, how: int) -> int:
    """Its label. Everyone sees a card whose text runs."""
    label = T.texts[column * FACES + S.face[card]]
    if label:
        reveal(card, how)
    return label


def enter(label: int, back: int, this: int, it: int, you: int) -> int:
    """Returns the label to go to."""
    if label == 0 or spent(0):
        return back
    if S.depth == DEPTH:
        fail(TOO_DEEP)
        return back
    for slot in range(TEXT_FRAME):
        S.saved[S.depth * TEXT_FRAME + slot] = S.frame[slot]
    S.depth += 1
    S.frame[0] = T.owner[S.pile[this]] if T.owner[S.pile[this]] else you
    S.frame[1] = it
    S.frame[2] = this
    S.frame[3] = back
    if R.logging and this != 0:
        log_card(TEXT, this, label, S.frame[0], 0)
    return label


def leave() -> int:
    back = S.frame[3]
    S.depth -= 1
    for slot in range(TEXT_FRAME):
        S.frame[slot] = S.saved[S.depth * TEXT_FRAME + slot]
    return back


def enqueue(column: int, this: int, it: int, you: int) -> None:
    label = text_of(column, this, IN_PLACE)
    if label == 0:
        return
    if S.queue_length == QUEUE:
        fail(QUEUE_FULL)
        return
    S.queue_length += 1
    S.queue[4 * S.queue_length] = label
    S.queue[4 * S.queue_length + 1] = this
    S.queue[4 * S.queue_length + 2] = it
    S.queue[4 * S.queue_length + 3] = you
    S.dirty = 1


def trigger(own: int, another: int, card: int, you: int) -> None:
    """The current player's cards come first, then clockwise, then the table's; oldest first."""
    if own >= 0:
        enqueue(own, card, card, you)
    player = max(S.current, 1)
    for turn in range((S.players + 1) * (another >= 0)):
        for pile in range(1, PILES + 1):
            theirs = T.owner[pile] == (player if turn < S.players else 0)
            other = S.bottom[pile] if theirs and T.in_play[pile] else 0
            while other:
                if other != card:
                    enqueue(another, other, card, you)
                other = S.above[other]
            S.work += 1 + G.size[pile] * theirs
        player = left_of(player)


def take_queued() -> bool:
    """The oldest entry becomes entry 0."""
    if S.queue_length == 0:
        return False
    copy(at(S.queue[0]), at(S.queue[4]), 16 * S.queue_length)
    S.queue_length -= 1
    return True


def queued(part: int) -> int:
    return S.queue[part]


def is_dirty() -> bool:
    return S.dirty != 0


def take_dirty() -> bool:
    dirty = is_dirty()
    S.dirty = 0
    return dirty


def draw(deck: int, hand: int, amount: int, player: int, counts: int) -> int:
    """Returns the last card drawn."""
    drawn = 0
    for _ in range(amount * (hand != 0)):
        if G.size[deck] == 0:
            need(deck, 1)
        if G.size[deck] == 0 or spent(0):
            break
        drawn = S.top[deck]
        move(drawn, hand, 0, IN_PLACE)
        count(counts + S.face[drawn])
        if QUEUE:
            trigger(DRAWN, ANOTHER_DRAWN, drawn, player)
    return drawn
