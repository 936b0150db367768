"""Self-play: REINFORCE, with a learned baseline and Adam.

A game's decisions are put on a tape. When it ends, each gets the credit for what followed it.
"""

from ludopress.rules.runtime.codes import ASKING, MOST_WORK, OVER
from ludopress.rules.runtime.flow import begin, resume
from ludopress.rules.runtime.generated import INPUTS, MEASURES, ROWS, TRAITS, T
from ludopress.rules.runtime.luck import mixed, scaled
from ludopress.rules.runtime.players import seat_bit, with_allies
from ludopress.rules.runtime.policy import (
    ROW,
    SHARPNESS,
    V,
    W,
    learned_choice,
    margin,
    reward,
    row_of,
    worth,
)
from ludopress.rules.runtime.primitives import (
    Wide,
    array,
    at,
    lanes,
    lowest_bit,
    put_vector,
    splat,
    sqrt,
    unrolled,
    vector,
)
from ludopress.rules.runtime.state import G, Q, R, S

TAPE = 4096
TERMS = 1 << 17
LONGEST_GAME = 3000
"""Decisions. Early games can be aimless, and one that lasts longer teaches that."""


class L:
    decisions: int
    terms: int
    steps: int
    batch: int
    """Games, after which the weights change."""
    alone: int
    """Only one side learns, against the bot in `Other`."""
    step_size: float
    memory: float
    """How far back along a player's decisions a result is felt."""
    curiosity: float
    baseline_step: float
    work: Wide
    samples: float
    lead_samples: float
    lead_squares: float
    sums: list[float] = array(INPUTS)
    squares: list[float] = array(INPUTS)
    traits: list[float] = array(TRAITS)
    bonuses: list[float] = array(TRAITS)
    next_worth: list[float] = array(9)
    advantage: list[float] = array(9)
    player: list[int] = array(TAPE)
    worth: list[float] = array(TAPE)
    worth_row: list[int] = array(TAPE)
    first_term: list[int] = array(TAPE + 1)
    inputs: list[float] = array(TAPE * INPUTS)
    row: list[int] = array(TERMS)
    share: list[float] = array(TERMS)
    bonus: list[float] = array(TERMS)
    touched: list[int] = array(ROWS)
    gradient: list[float] = array(ROWS * INPUTS)
    momentum: list[float] = array(ROWS * INPUTS)
    variance: list[float] = array(ROWS)
    updates: list[float] = array(ROWS)


def add_term(row: int, share: float, bonus: float) -> None:
    if abs(share) + abs(bonus) > 0.002 and L.terms < TERMS:
        L.row[L.terms] = row
        L.share[L.terms] = share
        L.bonus[L.terms] = bonus
        L.terms += 1


def record(chosen: int) -> None:
    """For each row: how it moves the chance of this choice, and how it keeps the options open."""
    number = L.decisions
    L.decisions += 1
    L.player[number] = S.asker
    L.worth[number] = worth()
    L.worth_row[number] = row_of(Q.site[0], 0)
    for step in unrolled(0, ROW, 16):
        put_vector(at(L.inputs[number * INPUTS]) + step, vector(at(V.inputs[0]) + step))
    for option in range(Q.count):
        share = (option == chosen) - V.chance[option]
        bonus = (1.0 / Q.count - V.chance[option]) * (V.score[option] > -20.0)
        add_term(V.row[option], share, bonus)
        for step in unrolled(0, 4 * TRAITS, 16):
            traits = vector(at(V.traits[option * TRAITS]) + step)
            put_vector(at(L.traits[0]) + step, vector(at(L.traits[0]) + step) + traits * share)
            put_vector(at(L.bonuses[0]) + step, vector(at(L.bonuses[0]) + step) + traits * bonus)
        site = Q.site[option]
        if option + 1 == Q.count or Q.site[option + 1] != site:
            for trait in range(T.site_traits[site]):
                add_term(row_of(site, 1 + trait), L.traits[trait], L.bonuses[trait])
                L.traits[trait] = 0.0
                L.bonuses[trait] = 0.0
    L.first_term[number + 1] = L.terms


def push_row(row: int, decision: int, amount: float) -> None:
    gradient = at(L.gradient[row * INPUTS])
    inputs = at(L.inputs[decision * INPUTS])
    for step in unrolled(0, ROW, 16):
        put_vector(gradient + step, vector(gradient + step) + vector(inputs + step) * amount)


def give_credit() -> None:
    if MEASURES and G.status == OVER:
        L.lead_samples += 1.0
        L.lead_squares += margin(1) * margin(1)
        W.usual_lead = sqrt(L.lead_squares / L.lead_samples) + 0.01
    for player in range(1, S.players + 1):
        L.next_worth[player] = reward(player)
        L.advantage[player] = 0.0
    for back in range(L.decisions):
        number = L.decisions - 1 - back
        player = L.player[number]
        advantage = L.next_worth[player] - L.worth[number] + L.memory * L.advantage[player]
        L.advantage[player] = advantage
        L.next_worth[player] = L.worth[number]
        push_row(L.worth_row[number], number, advantage)
        L.touched[L.worth_row[number]] = 2
        for term in range(L.first_term[number], L.first_term[number + 1]):
            push_row(L.row[term], number, advantage * L.share[term] + L.curiosity * L.bonus[term])
            L.touched[L.row[term]] |= 1
    L.work += L.terms * INPUTS // 6


def improve() -> None:
    """Adam, with one variance for a whole row, so that an input which tells little stays small."""
    for row in range(ROWS):
        if L.touched[row]:
            first = 4 * row * INPUTS
            squares = splat(0.0)
            for step in unrolled(0, ROW, 16):
                gradient = vector(at(L.gradient[0]) + first + step)
                squares += gradient * gradient
            L.updates[row] = L.updates[row] * 0.99 + 0.01
            L.variance[row] = L.variance[row] * 0.99 + lanes(squares) * 0.01 / INPUTS
            size = L.baseline_step if L.touched[row] == 2 else L.step_size
            size /= sqrt(L.variance[row] / L.updates[row]) + 0.01
            for step in unrolled(0, ROW, 16):
                gradient = vector(at(L.gradient[0]) + first + step)
                momentum = vector(at(L.momentum[0]) + first + step) * 0.8 + gradient * 0.2
                weights = at(W.weights[0]) + first + step
                put_vector(weights, vector(weights) + momentum * size)
                put_vector(at(L.momentum[0]) + first + step, momentum)
                put_vector(at(L.gradient[0]) + first + step, splat(0.0))
            L.touched[row] = 0
            L.work += INPUTS
    L.work += ROWS


def measure_inputs() -> None:
    L.samples += 1.0
    for index in range(INPUTS):
        change = V.raw[index] - W.mean[index]
        L.sums[index] += change
        L.squares[index] += change * change


def standardise() -> None:
    """Moves each input's mean and spread a little towards what the last games had."""
    pull = max(1.0 / (L.steps + 1), L.batch / 1600)
    for index in range(INPUTS * (L.samples > 0.0)):
        change = L.sums[index] / L.samples
        spread = L.squares[index] / L.samples - change * change * pull
        before = 1.0 / W.scale[index] if L.steps else 0.0
        W.mean[index] += change * pull
        variance = before * before * (1.0 - pull) + max(spread, 0.0) * pull
        W.scale[index] = 1.0 / sqrt(max(variance, 0.1))
        L.sums[index] = 0.0
        L.squares[index] = 0.0
    L.samples = 0.0
    L.lead_samples *= 1.0 - pull
    L.lead_squares *= 1.0 - pull


def practise(players: int, seed: int) -> None:
    L.decisions = 0
    L.terms = 0
    begin(players, seed)
    R.others = ~with_allies(seat_bit(1 + scaled(mixed(~seed), players))) * L.alone
    while G.status == ASKING and G.decisions < LONGEST_GAME:
        if R.others >> S.asker & 1:
            chosen = learned_choice(SHARPNESS)
        else:
            chosen = learned_choice(1.0)
            record(chosen)
            if (G.decisions + seed) & 7 == 0 and not L.alone:
                measure_inputs()
        resume(chosen)
    R.others = 0
    L.work += S.work + 200 + 60 * G.decisions
    W.games += 1
    give_credit()


def learn_from(counts: int, seed: int, steps: int, work: int) -> None:
    """Plays that many steps' games, or until the work is done, at each player count in turn."""
    W.usual_lead = max(W.usual_lead, 0.01)
    players = 0
    for _ in range(steps):
        for game in range(L.batch):
            later = counts >> players + 1
            players = players + 1 + lowest_bit(later) if later else lowest_bit(counts)
            practise(players, seed + L.steps * L.batch + game)
            if L.work >= work + MOST_WORK:
                break
        improve()
        standardise()
        L.steps += 1
        if L.work >= work:
            break
