"""Takes a compiled game; returns the learned bot's weights, from self-play or from the cache.

The budget is in games and in work, never in seconds, so every computer learns the same.
"""

import hashlib
import zlib
from contextlib import nullcontext, suppress
from functools import lru_cache

from ludopress.base.problems import InputError
from ludopress.base.resources import cache_folder
from ludopress.generators.streams import Stream
from ludopress.printing.documents.saving import save
from ludopress.rules.playing.machine import Compiled, Machine
from ludopress.simulation.engine import Progress

WORK_A_GAME = 25_000
"""Longer games than this are fewer. A unit is about one card looked at."""
_STEP = 8
"""Games, after which the weights change."""
_STAGES = 100
_SCHEDULE = {"step_size": 0.01, "baseline_step": 0.004, "curiosity": 0.006}
"""At the start. Each falls towards nothing."""
_MEMORY = 0.97
_PATIENCE = 4
"""Further games are counted by whoever asks for them, so work seldom cuts them short."""
_SETTLED = 200
"""Steps, after which the means and spreads of the inputs move only slowly."""
_known: dict[str, bytes] = {}


def weights_of(game: Compiled, seed: str, games: int, progress: Progress | None = None) -> bytes:
    recipe = repr((_digest(game), seed, games, WORK_A_GAME, _SCHEDULE, _MEMORY))
    name = hashlib.sha256(recipe.encode()).hexdigest()[:32]
    if name not in _known:
        if len(_known) > 16:
            _known.clear()
        path = cache_folder() / "bots" / name
        with suppress(OSError, zlib.error):
            _known[name] = zlib.decompress(path.read_bytes())
        if name not in _known:
            _known[name] = _learned(game, seed, games, progress)
            with suppress(InputError):
                save(path, zlib.compress(_known[name], 1), replace=True)
    return _known[name]


def practised_games(weights: bytes) -> int:
    """They begin with the number of games from which they were learned."""
    return int.from_bytes(weights[:4], "little")


@lru_cache(maxsize=8)
def _digest(game: Compiled) -> str:
    return hashlib.sha256(f"{game.code.material.players}{game.thinking.text}".encode()).hexdigest()


def _learned(game: Compiled, seed: str, games: int, progress: Progress | None) -> bytes:
    machine, (fewest, most) = Machine(game.thinking), game.code.material.players
    teams = game.code.material.teams or 1
    counts = [players for players in range(fewest, most + 1) if players % teams == 0]
    machine.set("W", usual_lead=1.0)
    first = Stream(seed).fork("practice").below(1 << 63)
    return _practised(machine, counts, first, games * bool(game.code.sites), progress=progress)


def retaught(
    machine: Machine, weights: bytes, players: int, seed: int, games: int, rivals: bytes = b""
) -> bytes:
    """After more games: against ``rivals``, which do not learn, or else against itself."""
    machine.set("W", usual_lead=1.0)
    if weights:
        machine.span("W")[:], machine.span("Other")[:] = weights, rivals or weights
        machine.set("L", alone=bool(rivals), steps=_SETTLED)
    return _practised(machine, [players], seed, games, work=_PATIENCE)


def _practised(
    machine: Machine,
    players: list[int],
    first: int,
    games: int,
    *,
    work: int = 1,
    progress: Progress | None = None,
) -> bytes:
    counts, before = sum(1 << count for count in players), machine["L", "steps"][0]
    steps, work = games // _STEP, work * games * WORK_A_GAME
    machine.set("L", memory=_MEMORY, batch=_STEP)
    with progress(_STAGES, "learning") if progress else nullcontext(None) as advance:
        for stage in range(1, _STAGES + 1):
            left = 1 - (stage - 1) / _STAGES
            machine.set("L", **{name: start * left for name, start in _SCHEDULE.items()})
            due, until = (
                before + steps * stage // _STAGES - machine["L", "steps"][0],
                work * stage // _STAGES,
            )
            if due > 0 and machine["L", "work"][0] < until:
                machine.call("learn_from", counts, first, due, until)
            if advance:
                advance(1)
    return bytes(machine.span("W"))
