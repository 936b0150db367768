"""The grader and the prover, against brute force that knows nothing of states or tallies."""

from collections import Counter
from functools import cache
from itertools import combinations

import numpy as np
import pytest

from ludopress.games.portalnomicon.data import Card
from ludopress.games.portalnomicon.play.solver.grader import BestPlay
from ludopress.games.portalnomicon.play.solver.prover import Prover
from ludopress.games.portalnomicon.run.dealer import shuffles
from ludopress.kit import Stream
from tests.support.scratch import first_quick, forked_board, saved_edition, spec_with

SMALL = [
    (("o.x", "x", "o.o", ".xo."), {"highest": 4, "copies": 2, "block": 2}, 2, "2/3", 4),
    ((".o", "xx", ".oo.", "xo.xo"), {"highest": 3, "copies": 4, "block": 3}, 2, "1/4", 5),
    (("xxxo", "x", "oxo.", "xxoxxxx.x"), {"highest": 2, "copies": 8, "block": 4}, 3, "2/3", 4),
    (("xo.", "x", "oxo", "xxxxo.."), {"highest": 4, "copies": 3, "block": 3}, 1, "1/2", 3),
]


def small(case):
    stretches, tablet, talismans, spikes, goal = case
    ranks = [{"name": "Low", "medallions": 0}, {"name": "High", "medallions": goal}]
    spec = spec_with(tablet=tablet, talismans=talismans, spike_chance=spikes, ranks=ranks)
    return forked_board(*stretches), spec


def walks(board, space, steps):
    if not steps or not board.spaces[space].next:
        return [space]
    return [end for ahead in board.spaces[space].next for end in walks(board, ahead, steps - 1)]


def brute_force(board, spec, spikes, blocks):
    """The best chance. ``blocks(left)`` gives each next block with what is then left, and odds."""

    @cache
    def turn(space, lives, gold, left):
        return sum(odds * spend(space, lives, gold, *drawn) for drawn, odds in blocks(left))

    @cache
    def spend(space, lives, gold, hand, left):
        if not lives:
            return 0
        if board.spaces[space].kind == "portal":
            return int(gold >= spec.goal)
        chances = [turn(space, lives, gold, left) if left else 0]
        for place, number in enumerate(hand):
            rest = hand[:place] + hand[place + 1 :]
            for end in walks(board, space, number):
                kind = board.spaces[end].kind
                safe = spend(end, lives, gold + (kind == "medallion"), rest, left)
                hurt = spend(end, lives - 1, gold, rest, left) if kind == "trap" else safe
                chances.append(spikes * hurt + (1 - spikes) * safe)
        return max(chances)

    return lambda left: turn(0, spec.talismans, 0, left)


def honest_chance(board, spec):
    @cache
    def any_block(left):
        ways = Counter()
        for places in combinations(range(len(left)), spec.tablet.block):
            rest = tuple(n for place, n in enumerate(left) if place not in places)
            ways[tuple(sorted(left[place] for place in places)), rest] += 1
        return [(drawn, count / ways.total()) for drawn, count in ways.items()]

    return brute_force(board, spec, float(spec.spikes), any_block)(tuple(spec.tablet.numbers))


@pytest.mark.parametrize("case", first_quick(SMALL[0], *zip(SMALL[1:])))
def test_the_grade_equals_brute_force(case):
    board, spec = small(case)
    exact = honest_chance(board, spec)
    assert 0.02 < exact < 0.999
    assert BestPlay(board, spec).grade == pytest.approx(exact, abs=1e-5)


@pytest.mark.parametrize("case", first_quick(SMALL[0], *zip(SMALL[1:])))
def test_the_prover_equals_brute_force(case):
    board, spec = small(case)
    tablets = shuffles(spec.tablet, [Stream(1)] * 70)
    wins = brute_force(board, spec, 1, lambda left: [((left[0], left[1:]), 1)])
    expected = [bool(wins(tuple(map(tuple, tablet)))) for tablet in tablets.tolist()]
    prover = Prover(board, spec.tablet.highest, spec.talismans, spec.goal)
    assert prover.winnable(tablets).tolist() == expected
    assert [route is not None for route in prover.routes(tablets)] == expected


def test_the_prover_both_accepts_and_refuses():
    board, spec = small(SMALL[0])
    found = Prover(board, 4, spec.talismans, spec.goal).winnable(
        shuffles(spec.tablet, [Stream(1)] * 70)
    )
    assert 0 < found.sum() < 70


def test_a_goal_that_no_route_reaches_has_grade_zero():
    _, spec = small(SMALL[0])
    board = forked_board("o", "oo", "oo.", ".")
    assert BestPlay(board, spec).grade == 0
    assert not Prover(board, 4, 2, 4).winnable(shuffles(spec.tablet, [Stream(1)] * 5)).any()


def reaches_top_rank(play, card):
    """Play a card with the best honest moves."""
    board = play.states.board
    spiked = {trap for trap, has in zip(board.ids("trap"), card.spikes, strict=True) if has}
    hidden = [number for block in card.tablet for number in block]
    space = wounds = medallions = 0
    for block in card.tablet:
        hand, hidden = list(block), hidden[len(block) :]
        while hand:
            state = play.states.number((space, wounds, medallions))
            chance, move = play.choice(state, tuple(hand), hidden)
            if not chance or space == board.portal:
                return chance > 0
            if move is None:
                break
            hand.remove(move.number)
            space = move.to
            wounds += space in spiked
            medallions += board.spaces[space].kind == "medallion"
    return space == board.portal


@pytest.mark.parametrize("games", [400, pytest.param(20_000, marks=pytest.mark.slow)])
def test_following_the_grader_wins_as_often_as_it_says(games):
    edition = saved_edition()
    board, spec = edition.data.boards[0], edition.spec
    play = BestPlay(board, spec)
    spikes = np.random.default_rng(1).random((games, spec.level.traps)) < 2 / 3
    tablets = shuffles(spec.tablet, [Stream("unfiltered")] * games).tolist()
    wins = sum(
        reaches_top_rank(play, Card(1, 0, tablet, marks, ()))
        for tablet, marks in zip(tablets, spikes.tolist(), strict=True)
    )
    assert play.grade == pytest.approx(edition.data.odds[0].grade, abs=1e-4)
    assert abs(wins / games - play.grade) < 4 * (play.grade * (1 - play.grade) / games) ** 0.5
