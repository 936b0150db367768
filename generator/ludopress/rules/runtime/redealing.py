"""Deals again the faces that a player does not know, from their records and from nothing else."""

from ludopress.rules.runtime.generated import CARDS, PILES, TOGETHER, T
from ludopress.rules.runtime.knowledge import knows, pile_bit
from ludopress.rules.runtime.luck import below
from ludopress.rules.runtime.piles import thrown
from ludopress.rules.runtime.primitives import Wide, array, lowest_bit, popcount
from ludopress.rules.runtime.state import K, S
from ludopress.rules.runtime.together import go_first

STIRS = 16


class D:
    first: list[int] = array(PILES + 2)
    """The unknown cards lie in `cards` pile by pile, and each pile's free ones come first."""
    free: list[int] = array(PILES + 1)
    cards: list[int] = array(CARDS + 1)
    record: list[int] = array(CARDS + 1)
    tried: Wide
    sets: list[Wide] = array(CARDS + 1)


def redeal(player: int) -> None:
    unknown = 0
    for pile in range(1, PILES + 1):
        D.first[pile] = unknown
        card = S.bottom[pile]
        while card:
            if not knows(player, card):
                D.cards[unknown] = card
                unknown += 1
            card = S.above[card]
        D.free[pile] = unknown - D.first[pile]
    D.first[PILES + 1] = unknown

    # Those with the fewest piles to go to choose first.
    width = 0
    while width <= 64:
        wider = 65
        for record in range(player * CARDS, player * CARDS + K.count[player]):
            piles = popcount(K.piles[record])
            if piles == width:
                D.tried = 0
                house(record)
            elif piles > width:
                wider = min(wider, piles)
        width = wider
    if records_cross(player):
        stir(unknown)
    for slot in range(unknown):
        face = K.face[D.record[D.cards[slot]]]
        S.face[D.cards[slot]] = thrown(face) if T.side_count[face] else face
    S.work += 20 * unknown
    for other in range(1, S.players + 1):
        S.answers[other] *= other == player  # it tells how often they had a choice
    if TOGETHER and S.alone:
        go_first()


def records_cross(player: int) -> bool:
    """Whether two records share a pile, though each has one that the other lacks. If none do, the
    deal is already even."""
    sets = 0
    for record in range(player * CARDS, player * CARDS + K.count[player]):
        piles = K.piles[record]
        new = popcount(piles) > 1
        for other in range(sets * new):
            both = piles & D.sets[other]
            if both != 0 and both != piles and both != D.sets[other]:
                return True
            new = new and piles != D.sets[other]
        D.sets[sets] = piles
        sets += new
    return False


def stir(unknown: int) -> None:
    """Swaps cards at random wherever their records allow, which tends to an even deal."""
    for _ in range(STIRS * unknown):
        a = D.cards[below(unknown)]
        b = D.cards[below(unknown)]
        record = D.record[a]
        if K.piles[record] & pile_bit(S.pile[b]) and K.piles[D.record[b]] & pile_bit(S.pile[a]):
            D.record[a] = D.record[b]
            D.record[b] = record
    S.work += 4 * STIRS * unknown


def house(record: int) -> bool:
    """Finds a record a card: a free one at random, or else one whose record can move elsewhere."""
    room = 0
    piles = K.piles[record]
    while piles:
        room += D.free[lowest_bit(piles) + 1]
        piles &= piles - 1
    slot = below(room)
    piles = K.piles[record] if room else 0
    while piles:
        pile = lowest_bit(piles) + 1
        if slot < D.free[pile]:
            D.free[pile] -= 1
            card = D.cards[D.first[pile] + slot]
            D.cards[D.first[pile] + slot] = D.cards[D.first[pile] + D.free[pile]]
            D.cards[D.first[pile] + D.free[pile]] = card
            D.record[card] = record
            return True
        slot -= D.free[pile]
        piles &= piles - 1

    while K.piles[record] & ~D.tried:
        pile = lowest_bit(K.piles[record] & ~D.tried) + 1
        D.tried |= pile_bit(pile)
        cards = D.first[pile + 1] - D.first[pile]
        slot = below(cards)
        for step in range(cards):
            card = D.cards[D.first[pile] + (slot + step) % cards]
            if house(D.record[card]):
                D.record[card] = record
                return True
    return False
