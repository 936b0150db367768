"""The learned bot's choice: a softmax over the options, each scored by weights on the same inputs.

A site's rows of weights are: what the position is worth; one for each trait of an option, such as
a card's cost; and one for each value that an option can have, such as each card.
"""

from ludopress.rules.runtime.codes import A_CARD, A_GROUP, A_PLAYER, OVER
from ludopress.rules.runtime.generated import (
    FACES,
    FEATURES,
    HOLDINGS,
    INPUTS,
    MEASURES,
    OFFERS,
    PILES,
    ROWS,
    THINKS,
    TRAITS,
    T,
    read_inputs,
    read_traits,
)
from ludopress.rules.runtime.knowledge import sees_card, sees_pile
from ludopress.rules.runtime.lists import members
from ludopress.rules.runtime.luck import bots_luck
from ludopress.rules.runtime.numbers import counted, within
from ludopress.rules.runtime.players import all_seats, are_rivals, seat_bit, with_allies
from ludopress.rules.runtime.primitives import (
    array,
    at,
    end,
    fill,
    lanes,
    popcount,
    put_vector,
    splat,
    sqrt,
    start,
    unrolled,
    vector,
)
from ludopress.rules.runtime.state import G, Q, R, S

ROW = 4 * INPUTS
SHARPNESS = 3.0
"""In play, it leans further towards its favourites than it did while it learned."""


class W:
    """All that is learned. Python keeps it."""

    games: int
    usual_lead: float
    mean: list[float] = array(THINKS * INPUTS)
    scale: list[float] = array(THINKS * INPUTS)
    weights: list[float] = array(THINKS * ROWS * INPUTS)
    shunned: list[float] = array(THINKS * ROWS)
    """What is taken off the score of an option that this player is barred from."""


class Other:
    """A second bot, to play against the first. It is laid out as W."""

    block: list[int] = array((end(W) - start(W)) // 4)


class V:
    """The player's view of the open question."""

    bank: int
    """How far beyond W this player's bot lies."""
    raw: list[float] = array(INPUTS)
    inputs: list[float] = array(INPUTS)
    slopes: list[float] = array(TRAITS)
    traits: list[float] = array(THINKS * OFFERS * TRAITS)
    row: list[int] = array(OFFERS)
    score: list[float] = array(OFFERS)
    chance: list[float] = array(OFFERS)
    owned: list[int] = array(FACES)


def sense(index: int, value: int) -> None:
    V.raw[HOLDINGS + index] = counted(value)


def squashed(value: float) -> float:
    return value * 4.0 / (3.0 + abs(value))


def note_trait(index: int, value: int) -> None:
    V.traits[index] = squashed(counted(value))


def copies_owned(card: int) -> int:
    return V.owned[S.face[card]]


def add_features(to: int, face: int) -> None:
    for step in unrolled(0, 4 * FEATURES, 16):
        features = vector(at(T.features[face * FEATURES]) + step)
        put_vector(to + step, vector(to + step) + features)


def count_holdings(me: int) -> None:
    """The features of the player's hand, of all their cards, and of their rivals'. Unseen cards
    count only while it is plain what they must be, as in a deck that was built in the open."""
    fill(at(V.raw[0]), 0, 4 * HOLDINGS)
    fill(at(V.owned[0]), 0, 4 * FACES)
    for pile in range(1, PILES + 1):
        owner = T.owner[pile]
        plain = sees_pile(me, pile) or S.blind[owner] >> me & 1 == 0
        card = S.bottom[pile] if plain and (owner == me or are_rivals(owner, me)) else 0
        part = 2 if owner != me else T.seen_by[pile] != seat_bit(me)
        S.work += 2 * G.size[pile] if card else 0
        while card:
            face = S.face[card]
            V.owned[face] += owner == me
            add_features(at(V.raw[part * FEATURES]), face)
            card = S.above[card]
    rivals = float(max(S.players - 1, 1))
    for feature in range(FEATURES):
        V.raw[FEATURES + feature] += V.raw[feature]
        V.raw[2 * FEATURES + feature] /= rivals


def look(me: int) -> None:
    V.bank = (R.others >> me & 1) * (start(Other) - start(W))
    if HOLDINGS:
        count_holdings(me)
    read_inputs(me)
    for step in unrolled(0, ROW, 16):
        raw = vector(at(V.raw[0]) + step) - vector(at(W.mean[0]) + V.bank + step)
        standard = raw * vector(at(W.scale[0]) + V.bank + step)
        put_vector(at(V.inputs[0]) + step, min(max(standard, splat(-3.0)), splat(3.0)))
    V.inputs[HOLDINGS] = 2.0
    S.work += INPUTS


def row_of(site: int, offset: int) -> int:
    """A very large game's rows share their weights."""
    return (T.site_row[site] + offset) % ROWS


def weights_at(row: int) -> int:
    return at(W.weights[row * INPUTS]) + V.bank


def weighed(row: int) -> float:
    """Were the loop unrolled, every load would be made first, and run out of registers."""
    weights = weights_at(row)
    total = splat(0.0)
    step = 0
    while step < ROW:
        total += vector(weights + step) * vector(at(V.inputs[0]) + step)
        step += 16
    return lanes(total)


def weigh_traits(site: int) -> None:
    """Four at a time, so that no sum waits for the last. An option has none past its site's."""
    for four in range((T.site_traits[site] + 3) // 4):
        a = weights_at(row_of(site, 4 * four + 1))
        b = weights_at(row_of(site, 4 * four + 2))
        c = weights_at(row_of(site, 4 * four + 3))
        d = weights_at(row_of(site, 4 * four + 4))
        of_a = splat(0.0)
        of_b = of_a
        of_c = of_a
        of_d = of_a
        step = 0
        while step < ROW:
            inputs = vector(at(V.inputs[0]) + step)
            of_a += vector(a + step) * inputs
            of_b += vector(b + step) * inputs
            of_c += vector(c + step) * inputs
            of_d += vector(d + step) * inputs
            step += 16
        V.slopes[4 * four] = lanes(of_a)
        V.slopes[4 * four + 1] = lanes(of_b)
        V.slopes[4 * four + 2] = lanes(of_c)
        V.slopes[4 * four + 3] = lanes(of_d)


def worth() -> float:
    """Of the position, to the player who has just looked."""
    return weighed(row_of(Q.site[0], 0))


def describe(option: int, me: int) -> int:
    """Writes the option's traits, and returns which of its site's values it has."""
    site = Q.site[option]
    value = Q.value[option]
    traits = at(V.traits[option * TRAITS])
    for step in unrolled(0, 4 * TRAITS, 16):
        put_vector(traits + step, splat(0.0))
    V.traits[option * TRAITS] = 1.0
    sort = T.site_sort[site]
    if sort == A_CARD:
        if not sees_card(me, value):
            return 0
        for step in unrolled(0, 4 * FEATURES, 16):
            features = at(T.standard_features[S.face[value] * FEATURES])
            put_vector(traits + step, vector(features + step))
    read_traits(T.site_describer[site], value, me, option * TRAITS)
    if sort == A_CARD:
        return S.face[value]
    if sort == A_PLAYER:
        return (value - me + S.players) % S.players
    return within(popcount(members(value)) if sort == A_GROUP else value, T.site_kinds[site] - 1)


def exponential(power: float) -> float:
    """Near enough, for a power that is not positive, and the same on every computer."""
    found = 1.0 + max(power, -30.0) / 256.0
    for _ in unrolled(0, 8, 1):
        found *= found
    return found


def weigh_options(sharpness: float) -> None:
    me = S.asker
    look(me)
    site = -1
    best = -1e30
    for option in range(Q.count):
        if Q.site[option] != site:
            site = Q.site[option]
            weigh_traits(site)
            S.work += T.site_traits[site] * INPUTS // 8
        V.row[option] = row_of(site, 1 + T.site_traits[site] + describe(option, me))
        total = splat(0.0)
        for step in unrolled(0, 4 * TRAITS, 16):
            traits = vector(at(V.traits[option * TRAITS]) + step)
            total += traits * vector(at(V.slopes[0]) + step)
        shunned = W.shunned[V.row[option] + V.bank // 4]
        V.score[option] = sharpness * (weighed(V.row[option]) + lanes(total)) - shunned
        best = max(best, V.score[option])
    whole = 0.0
    for option in range(Q.count):
        V.score[option] -= best
        V.chance[option] = exponential(V.score[option])
        whole += V.chance[option]
    for option in range(Q.count):
        V.chance[option] /= whole
    S.work += Q.count * (20 + INPUTS // 8)


def learned_choice(sharpness: float) -> int:
    weigh_options(sharpness)
    left = (bots_luck(S.asker) >> 40) / 16777216.0
    for option in range(Q.count - 1):
        left -= V.chance[option]
        if left < 0.0:
            return option
    return Q.count - 1


def margin(player: int) -> float:
    """Over the rivals' mean score; or, with no rivals, the score itself."""
    total = 0
    rivals = 0
    for other in range(1, S.players + 1):
        if are_rivals(player, other):
            total += G.scores[other]
            rivals += 1
    return T.most[0] * (G.scores[player] - total / max(rivals, 1))


def reward(player: int) -> float:
    """From -1 to 1: partly for winning, and partly for the score."""
    if G.status != OVER:
        return -1.0
    sides = popcount(G.winners) / popcount(with_allies(seat_bit(player)))
    everyone = G.winners == all_seats()
    won = (2.0 if everyone else 2.0 / sides) - 1.0 if G.winners >> player & 1 else -1.0
    won = 0.0 if everyone and sides > 1.0 else won
    if not MEASURES:
        return won
    lead = margin(player) / W.usual_lead
    return 0.3 * won + 0.7 * lead / sqrt(4.0 + lead * lead)
