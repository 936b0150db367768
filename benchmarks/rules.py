"""Compiled rules and their bots, beside OpenSpiel and pyminion.

Run it from the checkout with ``python -m benchmarks.rules``.
"""

import os
import tempfile
import time
from collections import Counter
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random
from statistics import fmean, stdev

import pyspiel
from pyminion.bots.examples import BigMoney, BigMoneySmithy
from pyminion.expansions.base import base_set, smithy
from pyminion.game import Game

import ludopress
from benchmarks.playtests import timed
from ludopress.base.resources import TEMPLATES
from tests.support import estates
from tests.support.compiled import match_of

HEARTS = estates.FOLDER.with_name("hearts-deal")
STARTERS = ("deck-builder", "trick-taker", "drafting", "battler", "shedding", "dice")
DEALS, THOUGHTFUL_DEALS, DUELS = 1_000_000, 3000, 2000


def openspiel_deal():
    state = pyspiel.load_game("hearts", {"pass_cards": False}).new_initial_state()
    state.apply_action(0)  # or it offers passing all the same
    return state


def rate_table():
    """OpenSpiel plays each deal wholly in C++. Ours is all of `playtest`, from the YAML."""
    bots, deal = [pyspiel.make_uniform_random_bot(n, n) for n in range(4)], openspiel_deal()
    deals = (pyspiel.evaluate_bots(deal.clone(), bots, seed) for seed in range(DEALS // 5))
    theirs = DEALS / 5 / timed(partial(list, deals))[0]
    ours = DEALS / timed(partial(ludopress.playtest, HEARTS, bots="random", games=DEALS))[0]
    yield "| random deals of Hearts | a second | against OpenSpiel |"
    yield "|---|--:|--:|"
    yield f"| OpenSpiel | {theirs:,.0f} | |"
    yield f"| `playtest --bots random` | {ours:,.0f} | {ours / theirs:.1f}× |"


def ismcts_penalties(simulations):
    rng, rollouts = Random(1), pyspiel.RandomRolloutEvaluator(1, 1)
    policy = pyspiel.ISMCTSFinalPolicyType.MAX_VISIT_COUNT
    bot = pyspiel.ISMCTSBot(1, rollouts, 13.0, simulations, -1, policy, False, False)
    for _ in range(THOUGHTFUL_DEALS // (5 if simulations > 500 else 1)):
        state = openspiel_deal()
        while not state.is_terminal():
            thinks = state.current_player() == 0
            state.apply_action(bot.step(state) if thinks else rng.choice(state.legal_actions()))
        yield 26 - state.returns()[0]


def own_penalties(engine):
    deals = THOUGHTFUL_DEALS // (5 if engine.rollouts > 500 else 1)
    return (engine.play(deal).outcome.scores[0] for deal in range(deals))


def search_table():
    yield "| one seat, against three random players | time a deal | penalty points |"
    yield "|---|--:|--:|"
    edition = ludopress.generate(HEARTS)
    learned, search = (
        match_of(edition, 4, [bot, *["random"] * 3]).engine for bot in ("learned", "search")
    )
    for engine in (learned, search):
        engine.play(0)
    rivals = {f"ISMCTS, {n:,} simulations": ismcts_penalties(n) for n in (100, 1000)}
    rivals["`learned`"] = own_penalties(learned)
    for rollouts in (120, 1200):
        rivals[f"`search`, {rollouts:,} rollouts"] = own_penalties(
            replace(search, rollouts=rollouts)
        )
    for name, penalties in rivals.items():
        seconds, found = timed(partial(list, penalties))
        mean = f"{fmean(found):.2f} ± {1.96 * stdev(found) / len(found) ** 0.5:.2f}"
        yield f"| {name} | {1000 * seconds / len(found):.1f} ms | {mean} |"


def pyminion_duel():
    results = Counter()
    for number in range(DUELS):
        plain, forging = BigMoney(), BigMoneySmithy()
        seats = [forging, plain] if number % 2 else [plain, forging]
        game = Game(seats, [base_set], [smithy], random_order=False, log_stdout=False)
        winners = game.play().winners
        results["tied" if len(winners) > 1 else "won" if winners[0] is plain else "lost"] += 1
    return results


def deck_builder_table():
    engine = match_of(ludopress.generate(estates.FOLDER), 2, ["learned"]).engine
    seconds, _ = timed(engine.prepare)
    duels = {
        "money against money with a draw card, in pyminion": pyminion_duel,
        "the same, from YAML": partial(
            estates.duel, estates.money, estates.money_with_forges, DUELS
        ),
        f"`learned`, after {seconds:.1f} s, against tuned money": partial(
            estates.duel, "learned", estates.tuned_money, DUELS
        ),
    }
    yield f"| {DUELS:,} games of a fixed-market deck-builder | won | lost | tied |"
    yield "|---|--:|--:|--:|"
    for name, duel in duels.items():
        results = duel()
        shares = (f"{results[result] / DUELS:.1%}" for result in ("won", "lost", "tied"))
        yield f"| {name} | {' | '.join(shares)} |"


def starters_table():
    yield "| starter | players | compiles in | learns in | games a second | wins against random |"
    yield "|---|--:|--:|--:|--:|--:|"
    for name in STARTERS:
        edition, start = ludopress.generate(TEMPLATES / "starters" / name), time.process_time()
        match = match_of(edition)
        match.engine.game.machine(thinks=True)
        compiling, (learning, _) = time.process_time() - start, timed(match.engine.prepare)
        seconds, _ = timed(partial(match.engine.tally, range(DUELS), lambda tally: False))
        alone = match_of(edition, match.players, ["learned", *["random"] * (match.players - 1)])
        wins = alone.engine.tally(range(DUELS), lambda tally: False).metrics()[
            "wins_by_seat[seat 1]"
        ]
        times = f"{compiling:.2f} s | {learning:.1f} s | {DUELS / seconds:,.0f}"
        yield f"| {name} | {match.players} | {times} | {wins.mean().value:.0%} |"


def main():
    with tempfile.TemporaryDirectory() as folder:
        os.environ["LUDOPRESS_CACHE"] = str(Path(folder))  # so that the bots must learn
        for table in (rate_table, search_table, deck_builder_table, starters_table):
            print(*table(), "", sep="\n", flush=True)


if __name__ == "__main__":
    main()
