"""Moving, drawing, shuffling, showing and throwing. A pile is a list linked both ways."""

from ludopress.rules.runtime.codes import (
    IN_PLACE,
    MOVED,
    PASSED,
    RAN_DRY,
    REFILLED,
    SHOWN,
    SHUFFLED,
    THROWN,
)
from ludopress.rules.runtime.generated import (
    CARDS,
    FACES,
    FIRST_MARK,
    FIXED,
    MARKS,
    PILES,
    SHOWS,
    THINKS,
    T,
)
from ludopress.rules.runtime.knowledge import (
    look_at,
    observes,
    pile_bit,
    watch,
    watch_refill,
    watch_shuffle,
    watch_throw,
)
from ludopress.rules.runtime.lists import close_list, keep_bottom, open_list, push, shuffle_list
from ludopress.rules.runtime.luck import below
from ludopress.rules.runtime.numbers import counted, positive
from ludopress.rules.runtime.players import all_seats, is_out, next_in, players_in, seat_bit
from ludopress.rules.runtime.primitives import array, end, fill, lowest_bit, start, unrolled
from ludopress.rules.runtime.state import C, G, K, R, S, has_failed, log, log_card
from ludopress.rules.runtime.swaps import Swaps, may_swap


class P:
    goes_to: list[int] = array(PILES + 1)
    """While whole piles change places."""


def face_of(card: int) -> int:
    return S.face[card]


def past(first: int, piles: int) -> int:
    return first + piles if first else 0


def nth_pile(first: int, index: int, piles: int) -> int:
    return first + index - 1 if first != 0 and index >= 1 and index <= piles else 0


def size_of(first: int, piles: int) -> int:
    cards = 0
    for pile in range(first, past(first, piles)):
        cards += G.size[pile]
    return cards


def lies_in(card: int, first: int, piles: int) -> bool:
    return S.pile[card] >= first and S.pile[card] < past(first, piles)


def place(card: int, to: int, bottom: int) -> None:
    source = S.pile[card]
    over = S.above[card]
    under = S.below[card]
    if source:
        if over:
            S.below[over] = under
        else:
            S.top[source] = under
        if under:
            S.above[under] = over
        else:
            S.bottom[source] = over
        G.size[source] -= 1
    over = S.bottom[to] if bottom else 0
    under = 0 if bottom else S.top[to]
    S.above[card] = over
    S.below[card] = under
    if over:
        S.below[over] = card
    else:
        S.top[to] = card
    if under:
        S.above[under] = card
    else:
        S.bottom[to] = card
    G.size[to] += 1
    S.pile[card] = to
    S.moves += 1
    S.moved_at[card] = S.moves
    S.work += 8
    S.dirty = 1
    C.entered[T.pile_kind[to] * FACES + S.face[card]] = 1
    if T.owner[to]:
        S.holder[card] = T.owner[to]
    if THINKS and T.owner[to] != T.owner[source] and source != 0:
        unseeing = ~(T.seen_by[source] | T.seen_by[to])
        S.blind[T.owner[to]] |= unseeing
        S.blind[T.owner[source]] |= unseeing
    if THINKS and T.side_count[S.face[card]]:
        S.blind[T.owner[to]] |= ~T.seen_by[to]  # a die that is out of sight may turn over
    if SHOWS:
        S.shown[card] = 0
    for mark in unrolled(FIRST_MARK, FIRST_MARK + MARKS, 1):
        G.values[mark + card * MARKS] = T.values[mark + MARKS]


def remove(card: int) -> None:
    """From the game. The missing pile stays empty."""
    place(card, 0, 0)
    S.bottom[0] = 0
    S.top[0] = 0
    G.size[0] = 0


def keep_shown(pile: int, players: int) -> None:
    """Only these can still tell the cards that they were shown there from the others."""
    card = S.bottom[pile]
    while card:
        S.shown[card] &= players
        card = S.above[card]


def move(card: int, to: int, bottom: int, how: int) -> None:
    """``how`` is IN_PLACE; or else who chose the card, if anyone did."""
    if card <= FIXED or to == 0:
        return
    if THINKS and Swaps.chance != 0:
        may_swap(card, to)
        if S.face[card] == 0:
            remove(card)
            return
    if SHOWS and how != IN_PLACE:
        keep_shown(S.pile[card], seat_bit(how))
    if THINKS and R.tracking:
        watch(card, to, T.seen_by[to], how)
    if R.logging:
        log_card(MOVED, card, S.pile[card], to, bottom)
    place(card, to, bottom)


def reveal(card: int, how: int) -> None:
    if THINKS and R.tracking and card != 0:
        watch(card, 0, -1, how)


def show(card: int, players: int, how: int) -> None:
    if card:
        if THINKS and R.tracking:
            watch(card, 0, players, how)
        S.shown[card] |= players & all_seats()
        if R.logging:
            log_card(SHOWN, card, S.pile[card], players & all_seats(), 0)


def list_cards(pile: int) -> None:
    card = S.bottom[pile]
    while card:
        push(card)
        card = S.above[card]


def shuffle(pile: int) -> None:
    if G.size[pile] < 2:
        return
    if SHOWS:
        keep_shown(pile, 0)
    if THINKS and R.tracking:
        watch_shuffle(pile)
    first = open_list()
    list_cards(pile)
    shuffle_list(first)
    if not has_failed():
        under = 0
        for listed in range(first, S.height):
            card = S.listed[listed]
            S.below[card] = under
            S.above[card] = S.listed[listed + 1] if listed + 1 < S.height else 0
            under = card
        S.bottom[pile] = S.listed[first]
        S.top[pile] = under
    S.work += 4 * G.size[pile]
    S.dirty = 1
    close_list(first)
    if R.logging:
        log(SHUFFLED, pile, 0, 0, 0)


def spare(pile: int) -> int:
    return positive(G.size[T.refills[pile]] - T.keeps_top[pile])


def can_supply(pile: int, amount: int) -> bool:
    return G.size[pile] + spare(pile) >= amount


def refill(pile: int) -> None:
    """The new cards are shuffled, and go under any that are left."""
    source = T.refills[pile]
    cards = spare(pile)
    first = open_list()
    list_cards(source)
    keep_bottom(first, cards)
    shuffle_list(first)
    if SHOWS:
        keep_shown(source, 0)
    for listed in range(first, S.height):
        if THINKS and R.tracking:
            watch(S.listed[listed], pile, T.seen_by[pile], IN_PLACE)
        place(S.listed[listed], pile, 1)
    close_list(first)
    if THINKS and R.tracking:
        watch_refill(pile, cards)
    G.refills[pile] += 1
    if R.logging:
        log(REFILLED, pile, source, cards, 0)


def need(pile: int, amount: int) -> None:
    if G.size[pile] < amount and spare(pile):
        refill(pile)
    if G.size[pile] < amount and pile != 0:
        G.ran_dry[pile] += 1
        if R.logging:
            log(RAN_DRY, pile, 0, 0, 0)


def throw(die: int) -> None:
    face = S.face[die]
    if T.side_count[face]:
        if THINKS and R.tracking:
            watch_throw(die)
        S.face[die] = thrown(face)
        S.shown[die] = 0
        S.blind[T.owner[S.pile[die]]] |= ~T.seen_by[S.pile[die]]
        S.dirty = 1
        C.entered[T.pile_kind[S.pile[die]] * FACES + S.face[die]] = 1
        if R.logging:
            log_card(THROWN, die, S.pile[die], 0, 0)


def thrown(face: int) -> int:
    return T.sides[T.first_side[face] + below(T.side_count[face])]


def exchange_piles() -> None:
    """Each pile that has somewhere to go goes there whole, all at once."""
    first = open_list()
    for pile in range(1, PILES + 1):
        if P.goes_to[pile]:
            list_cards(pile)
            if R.logging:
                log(PASSED, pile, P.goes_to[pile], G.size[pile], 0)
    for listed in range(first, S.height):
        place(S.listed[listed], P.goes_to[S.pile[S.listed[listed]]], 0)
    close_list(first)
    if THINKS and R.tracking:
        for observer in range(1, 17):
            for record in range(observer * CARDS, observer * CARDS + K.count[observer]):
                if observes(observer):
                    K.piles[record] = exchanged(K.piles[record])
        for pile in range(1, PILES + 1):
            if P.goes_to[pile]:
                look_at(pile)
    fill(start(P), 0, end(P) - start(P))


def exchanged(piles: int) -> int:
    found = 0
    while piles:
        pile = lowest_bit(piles) + 1
        found |= pile_bit(P.goes_to[pile] if P.goes_to[pile] else pile)
        piles &= piles - 1
    return found


def swap_piles(one: int, other: int) -> None:
    if min(one, other) != 0 and one != other:
        P.goes_to[one] = other
        P.goes_to[other] = one
        exchange_piles()


def pass_piles(first: int, by: int, direction: int) -> None:
    """Among those still in the game."""
    if players_in() < 2:
        return
    by = counted(by) * direction % players_in()
    if by:
        for player in range(1, S.players + 1):
            to = player
            for _ in range(max(by, -by)):
                to = next_in(to, by)
            P.goes_to[first + player - 1] = 0 if is_out(player) else first + to - 1
        exchange_piles()
