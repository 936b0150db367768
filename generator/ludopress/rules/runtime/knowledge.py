"""Keeps what each player knows, from what they see happen. Nobody deduces anything."""

from ludopress.rules.runtime.codes import IN_PLACE
from ludopress.rules.runtime.generated import CARDS, SHOWS, T
from ludopress.rules.runtime.primitives import at, copy
from ludopress.rules.runtime.state import K, S


def pile_bit(pile: int) -> int:
    return 1 << (pile - 1)


def seat_of(observer: int) -> int:
    return observer - 8 if observer > 8 else observer


def sees_pile(player: int, pile: int) -> bool:
    return T.seen_by[pile] >> player & 1 != 0


def was_shown(player: int, card: int) -> bool:
    return S.shown[card] >> player & 1 != 0 if SHOWS else False


def sees_card(player: int, card: int) -> bool:
    return sees_pile(player, S.pile[card]) or was_shown(player, card)


def knows(observer: int, card: int) -> bool:
    return K.known[card] >> observer & 1 != 0


def observes(observer: int) -> bool:
    return K.observers >> observer & 1 != 0


def forget(observer: int, card: int) -> None:
    """They know only that such a card is somewhere in its pile."""
    if knows(observer, card):
        K.known[card] &= ~(1 << observer)
        record = observer * CARDS + K.count[observer]
        K.count[observer] += 1
        K.face[record] = T.stock[S.face[card]]
        K.piles[record] = pile_bit(S.pile[card])


def lose_track(observer: int, pile: int) -> None:
    first = observer * CARDS + K.count[observer]
    card = S.bottom[pile]
    while card:
        if not sees_card(seat_of(observer), card):
            forget(observer, card)
        card = S.above[card]
    sort_faces(first, observer * CARDS + K.count[observer])


def sort_faces(first: int, last: int) -> None:
    """Of new records for one pile, whose order must not tell that of the cards."""
    for record in range(first + 1, last):
        face = K.face[record]
        to = record
        while to > first and K.face[to - 1] > face:
            K.face[to] = K.face[to - 1]
            to -= 1
        K.face[to] = face


def learn(observer: int, card: int) -> None:
    """Any record of that face in that pile might have been the card's, so the rest pool theirs."""
    if knows(observer, card):
        return
    K.known[card] |= 1 << observer
    first = observer * CARDS
    last = first + K.count[observer] - 1
    used = -1
    for record in range(first, last + 1):
        if K.face[record] == T.stock[S.face[card]] and K.piles[record] & pile_bit(S.pile[card]):
            if used < 0:
                used = record
            K.piles[record] |= K.piles[used]
    if used >= 0:
        K.face[used] = K.face[last]
        K.piles[used] = K.piles[last]
    K.count[observer] -= 1


def spread(observer: int, source: int, to: int) -> None:
    for record in range(observer * CARDS, observer * CARDS + K.count[observer]):
        if K.piles[record] & pile_bit(source):
            K.piles[record] |= pile_bit(to)


def strike(observer: int, pile: int, leaving: int) -> None:
    """Once they know every card of a pile, nothing else can be there."""
    card = S.bottom[pile]
    while card:
        if card != leaving and not knows(observer, card):
            return
        card = S.above[card]
    for record in range(observer * CARDS, observer * CARDS + K.count[observer]):
        K.piles[record] &= ~pile_bit(pile)


def watch(card: int, to: int, seen_by: int, how: int) -> None:
    """Just before a card is moved; or, with no pile to go to, shown."""
    source = S.pile[card]
    for observer in range(1, 17):
        if observes(observer):
            if how != IN_PLACE:
                lose_track(observer, source)
            if seen_by >> seat_of(observer) & 1:
                learn(observer, card)
            elif to != 0 and not knows(observer, card):
                spread(observer, source, to)
            strike(observer, source, card if to != 0 and to != source else 0)


def watch_shuffle(pile: int) -> None:
    for observer in range(1, 17):
        if observes(observer):
            lose_track(observer, pile)


def watch_throw(die: int) -> None:
    for observer in range(1, 17):
        if observes(observer) and not sees_pile(seat_of(observer), S.pile[die]):
            forget(observer, die)


def look_at(pile: int) -> None:
    """After it has changed places with another."""
    for observer in range(1, 17):
        if observes(observer):
            card = S.bottom[pile] if sees_pile(seat_of(observer), pile) else 0
            while card:
                learn(observer, card)
                card = S.above[card]
            strike(observer, pile, 0)


def copy_knowledge(to: int, source: int) -> None:
    K.count[to] = K.count[source]
    copy(at(K.face[to * CARDS]), at(K.face[source * CARDS]), 4 * CARDS)
    copy(at(K.piles[to * CARDS]), at(K.piles[source * CARDS]), 8 * CARDS)
    for card in range(1, CARDS + 1):
        K.known[card] = K.known[card] & ~(1 << to) | knows(source, card) << to


def watch_refill(pile: int, cards: int) -> None:
    """Of that many cards, at its bottom."""
    for observer in range(1, 17):
        if observes(observer) and not sees_pile(seat_of(observer), pile):
            first = observer * CARDS + K.count[observer]
            card = S.bottom[pile]
            for _ in range(cards):
                forget(observer, card)
                card = S.above[card]
            sort_faces(first, observer * CARDS + K.count[observer])
