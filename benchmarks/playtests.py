"""How fast games are played: each built-in game, the engine against a bare loop, and two workers.

Run it from the checkout with ``python -m benchmarks.playtests``.
"""

import time
from collections import Counter
from dataclasses import replace
from functools import partial
from random import Random

import ludopress
from ludopress.base.workers import local_workers
from ludopress.games import find_game, game_names
from ludopress.simulation.match import new_match
from ludopress.simulation.playtest import reasons_not_to_print
from ludopress.simulation.runner import run
from tests.support import snakes

SNAKES_GAMES = 20_000
REPEATS = 7
SAMPLE_SECONDS = 2
LONG_JOB_SECONDS = 20


def timed(work, clock=time.process_time):
    start = clock()
    result = work()
    return clock() - start, result


def sample(match):
    """Seconds of processor time, and the tally, for enough games to measure."""
    games = 8
    run(match, range(1))  # what is worked out once for an edition is not part of a game
    while (found := timed(partial(run, match, range(games))))[0] < SAMPLE_SECONDS / 2:
        games *= 2
    return found


def bare_loop(stops, players, games):
    rng, home = Random(1), len(stops) - 1
    for _ in range(games):
        places, player, square = [0] * players, -1, 0
        while square != home:
            player = (player + 1) % players
            square = places[player] + rng.randint(1, 6)
            if square <= home:
                square = places[player] = stops[square]


def bare_loop_that_counts(stops, players, games):
    """Written out again, as a switch inside the one loop would slow the baseline."""
    rng, home, landings = Random(1), len(stops) - 1, Counter()
    for _ in range(games):
        places, player, square = [0] * players, -1, 0
        while square != home:
            player = (player + 1) % players
            square = places[player] + rng.randint(1, 6)
            if square <= home:
                square = places[player] = stops[square]
                landings[square] += 1


def games_table():
    yield "| game | players | bots | games a second | decisions a second | check in `build` |"
    yield "|---|--:|---|--:|--:|--:|"
    for name in game_names():
        if rules := find_game(name).rules:
            edition = ludopress.generate(name)
            check, _ = timed(partial(reasons_not_to_print, rules, edition))
            match = new_match(rules, edition)
            seconds, tally = sample(match)
            rates = f"{tally.games / seconds:,.0f} | {tally.decisions / seconds:,.0f}"
            yield f"| {name} | {match.players} | {match.lineup} | {rates} | {check:.1f} s |"


def overhead_table():
    yield "| snakes and ladders | players | bare loop, games a second | engine | cost |"
    yield "|---|--:|--:|--:|--:|"
    edition = snakes.edition()
    cases = {
        "the game alone": (bare_loop, replace(snakes.RULES, checklist=None)),
        "both count landings": (bare_loop_that_counts, snakes.RULES),
        "only the engine counts them": (bare_loop, snakes.RULES),
    }
    for label, (loop, rules) in cases.items():
        for players in (1, 2, 4):
            rivals = (
                partial(loop, edition.data.stops, players, SNAKES_GAMES),
                partial(run, new_match(rules, edition, players), range(SNAKES_GAMES)),
            )
            # In turn, and the best of each, so that a busy moment does not fall on one alone.
            times = [[timed(rival)[0] for rival in rivals] for _ in range(REPEATS)]
            bare, engine = map(min, zip(*times, strict=True))
            rates = f"{SNAKES_GAMES / bare:,.0f} | {SNAKES_GAMES / engine:,.0f}"
            yield f"| {label} | {players} | {rates} | {engine / bare:.2f}× |"


def workers_table():
    """The bare loop shows the most that this computer gives two processes at the time."""
    match = new_match(snakes.RULES, snakes.edition(), 4)
    seconds, tally = sample(match)
    games = round(1.2 * LONG_JOB_SECONDS * tally.games / seconds)
    loop = partial(bare_loop, match.edition.data.stops, 4)
    works = {
        "engine": lambda workers: run(match, range(games), workers),
        "bare loop": lambda workers: list(workers.map(loop, [games // 32] * 32)),
    }

    def job(work, jobs):
        with local_workers(jobs) as workers:
            work(workers)

    yield f"| {games:,} games of snakes and ladders | one worker | two workers | speed-up |"
    yield "|---|--:|--:|--:|"
    for label, work in works.items():
        one, two = (timed(partial(job, work, jobs), time.perf_counter)[0] for jobs in (1, 2))
        yield f"| {label} | {one:.1f} s | {two:.1f} s | {one / two:.2f}× |"


def main():
    for table in (games_table, overhead_table, workers_table):
        print(*table(), "", sep="\n", flush=True)


if __name__ == "__main__":
    main()
