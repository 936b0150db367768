"""Takes a match and a range of game numbers; returns their tally, the same for any workers."""

from __future__ import annotations

import pickle
from collections.abc import Callable
from contextlib import closing, nullcontext
from dataclasses import replace
from functools import lru_cache, partial

from ludopress.base.workers import Workers
from ludopress.simulation.engine import Progress
from ludopress.simulation.match import Match
from ludopress.simulation.scorer import Scorer
from ludopress.simulation.tally import Tally
from ludopress.spec.assets import Assets

_CHUNKS = 32
_CHUNK_SIZES, _COMPILED_CHUNK_SIZES = (1, 2000), (250, 8000)


def run(
    match: Match, games: range, workers: Workers | None = None, progress: Progress | None = None
) -> Tally:
    # Never cut by the number of workers: rounding, and where a hopeless run stops, would follow.
    least, most = _COMPILED_CHUNK_SIZES if match.engine and not match.searches else _CHUNK_SIZES
    size = min(max(least, len(games) // _CHUNKS), most)
    if match.engine:
        match.engine.prepare(progress)
    chunks = (games[start : start + size] for start in range(0, len(games), size))
    if workers and (parcel := _parcel(match, workers)):
        tallies = workers.map(partial(_play_parcel, parcel), chunks)
    else:
        tallies = Workers().map(partial(play_chunk, match), chunks)
    total = Tally()
    bar = progress(len(games), f"{match.lineup} bots") if progress else nullcontext(None)
    with closing(tallies), bar as advance:
        for tally in tallies:
            total.merge(tally)
            if advance:
                advance(tally.games)
            if total.hopeless:
                break
    return total


def play_chunk(
    match: Match, games: range, enough: Callable[[Tally], bool] = lambda tally: tally.hopeless
) -> Tally:
    if match.engine:
        return match.engine.tally(games, enough)
    scorer = Scorer(match.rules, match.players, match.checklist.even)
    with match.sitting() as play:
        for number in games:
            scorer.add(number, play(number))
            if enough(scorer.tally):
                break
    return scorer.settle()


def _parcel(match: Match, workers: Workers) -> bytes | None:
    """The match packed for other processes, or None if they could not import its code."""
    if workers.executor is None and workers.cluster is None:
        return None
    light = replace(match, edition=replace(match.edition, assets=Assets()))
    # A checklist may take a solved game to write. Sent along, no worker need solve it for that.
    vars(light).update(checklist=match.checklist, engine=match.engine)
    try:
        parcel = pickle.dumps(light)
    except (pickle.PicklingError, AttributeError, TypeError):
        return None
    return parcel if all(workers.map(_can_open, [parcel])) else None


def _can_open(parcel: bytes) -> bool:
    try:
        _open(parcel)
    except (ImportError, AttributeError):
        return False
    return True


@lru_cache(maxsize=1)
def _open(parcel: bytes) -> Match:
    match: Match = pickle.loads(parcel)
    return match


def _play_parcel(parcel: bytes, games: range) -> Tally:
    return play_chunk(_open(parcel), games)
