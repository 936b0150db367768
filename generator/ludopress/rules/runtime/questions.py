"""Offers and answers. A question is the offers made since the last one was answered."""

from ludopress.rules.runtime.codes import A_CARD, A_GROUP, ASKING, CHOSE, GROUP_SITES, TOO_MANY
from ludopress.rules.runtime.generated import COPIES, FIRST_MARK, GROUP, GROUPS, MARKS, OFFERS, T
from ludopress.rules.runtime.knowledge import sees_card
from ludopress.rules.runtime.lists import bring_forward
from ludopress.rules.runtime.luck import below
from ludopress.rules.runtime.primitives import at, copy, unrolled
from ludopress.rules.runtime.state import G, Q, R, S, fail, has_failed, log


def offer(site: int, value: int) -> None:
    if Q.count >= OFFERS:
        fail(TOO_MANY)
        return
    Q.site[Q.count] = site
    Q.value[Q.count] = value
    Q.count += 1
    if GROUPS and R.logging and T.site_sort[site] == A_GROUP:
        copy(at(R.groups[site % GROUP_SITES * GROUP]), at(S.listed[value >> GROUP]), 4 * GROUP)


def lie_alike(a: int, b: int) -> bool:
    """Whether nothing but their faces and holders could tell two cards apart."""
    alike = S.pile[a] == S.pile[b]
    for mark in unrolled(FIRST_MARK, FIRST_MARK + MARKS, 1):
        alike = alike and G.values[mark + a * MARKS] == G.values[mark + b * MARKS]
    return alike


def are_twins(a: int, b: int) -> bool:
    return S.face[a] == S.face[b] and S.holder[a] == S.holder[b]


def offer_card(site: int, card: int) -> None:
    """Of a card that the player sees. Alike cards are offered once."""
    if COPIES:
        face = S.face[card]
        other = Q.of_face[face]
        if other < Q.count and Q.site[other] == site and S.face[Q.value[other]] == face:
            for later in range(other, Q.count):
                if are_twins(Q.value[later], card) and lie_alike(Q.value[later], card):
                    return
        else:
            Q.of_face[face] = Q.count
    offer(site, card)


def look_alike(player: int, a: int, b: int) -> bool:
    seen = sees_card(player, a)
    return seen == sees_card(player, b) and (not seen or are_twins(a, b)) and lie_alike(a, b)


def offer_listed(first: int, wanted: int, site: int, done: int, player: int, cards: int) -> None:
    """What is left of a list from which several are picked. ``done`` is a site, or -1."""
    taken = S.listed[first - 2]
    if player == 0 or taken - first >= wanted or taken >= S.height:
        return
    if done < 0 and S.height - first <= wanted and wanted > 1:
        S.listed[first - 2] = S.height
        return
    for listed in range(taken, S.height):
        new = True
        for other in range(Q.count * cards):
            new = new and not look_alike(player, Q.value[other], S.listed[listed])
        S.work += Q.count
        if new:
            offer(site, S.listed[listed])
    if done >= 0:
        offer(done, 0)


def take_listed(first: int, done: int, player: int, cards: int) -> bool:
    """A card that the player cannot see is any of those that look like it."""
    if S.site == done:
        return False
    taken = S.listed[first - 2]
    blind = cards != 0 and not sees_card(player, S.answer)
    skip = 0
    if blind:
        for listed in range(taken, S.height):
            skip += look_alike(player, S.answer, S.listed[listed])
        skip = below(skip)
    for listed in range(taken, S.height):
        item = S.listed[listed]
        if look_alike(player, S.answer, item) if blind else item == S.answer:
            if skip == 0:
                bring_forward(listed, taken)
                break
            skip -= 1
    S.listed[first - 2] += 1
    return True


def has_offers(player: int) -> bool:
    if player == 0:
        Q.count = 0
    return Q.count != 0


def ask(player: int) -> bool:
    """Returns whether to halt. A lone option is taken unasked."""
    if has_failed():
        return True
    S.asker = player
    G.asked += 1
    G.offered += Q.count
    if Q.count == 1:
        take(0)
        return False
    G.status = ASKING
    return True


def take(index: int) -> None:
    S.site = Q.site[index]
    S.answer = Q.value[index]
    if R.logging:
        R.card = S.answer
        R.option = index
        shown = S.answer
        if T.site_sort[S.site] == A_CARD:
            shown = S.face[shown] if sees_card(S.asker, shown) else -S.pile[shown]
        log(CHOSE, S.asker, S.site, shown, Q.count)
    Q.count = 0


def answer() -> int:
    return S.answer


def chosen_label() -> int:
    return T.site_label[S.site]
