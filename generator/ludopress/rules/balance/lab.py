"""Plays the games of experiments in chunks, and keeps count. No result depends on the workers."""

from __future__ import annotations

import pickle
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ludopress.base.problems import InputError, listed, printable
from ludopress.base.workers import Workers
from ludopress.generators.streams import Stream
from ludopress.rules.playing.engine import BOTS, Playable
from ludopress.rules.playing.machine import Machine
from ludopress.rules.playing.moves import Moves
from ludopress.rules.playing.story import Story, seat
from ludopress.rules.playing.teaching import practised_games, retaught
from ludopress.rules.runtime import codes

Numbers = NDArray[Any]

ROLLOUTS = 16
"""For each of the search bot's decisions. With as many as in a playtest, it would play too few."""
_CHUNK = 2000
_MOST_TOLD = 20


@dataclass(frozen=True)
class Player:
    bot: str
    weights: bytes = field(default=b"", repr=False)


@dataclass(frozen=True)
class Swapping:
    """A member that goes along a route, or is picked at a site, may turn into one of the lots."""

    routes: tuple[tuple[int, int], ...]
    sites: tuple[int, ...]
    members: tuple[int, ...]
    lots: tuple[int, ...]
    chance: float
    last_turn: int


@dataclass(frozen=True)
class Trial:
    """With ``rivals``, each deal is played with ``player`` on every side in turn."""

    game: Playable
    games: int
    player: Player
    rivals: Player | None = None
    swapping: Swapping | None = None
    early_turn: int = 0
    """If given, the lead is followed."""


@dataclass(frozen=True)
class Lesson:
    """Further practice: against ``rivals``, which learn nothing, or else by self-play."""

    game: Playable
    games: int
    weights: bytes
    rivals: bytes = b""
    swapping: Swapping | None = None


@dataclass(frozen=True)
class Results:
    """``rows`` has one for each game."""

    sides: int
    rows: Numbers
    offered: Numbers
    taken: Numbers
    """These two are by the learned bot's rows of weights."""
    counts: Numbers
    """Of the events that the rules count."""

    def __len__(self) -> int:
        return len(self.rows)

    @property
    def ended(self) -> Numbers:
        return self.rows[:, 0] >= 0

    @property
    def lead_changes(self) -> Numbers:
        return self.rows[:, 1]

    @property
    def early_leaders(self) -> Numbers:
        """For each game and side, whether it led early."""
        return self._by_side(self.rows[:, 2])

    @property
    def lots(self) -> Numbers:
        """For each game, seat and swap: the lot from 1, or 0."""
        return self.rows[:, 3:].reshape(len(self), -1, codes.MOST_SWAPS)

    @property
    def wins(self) -> Numbers:
        """For each game and side, its share of the win. Nobody wins a game that does not end."""
        won = self._by_side(self.rows[:, 0].clip(0))
        shares: Numbers = won / np.maximum(won.sum(axis=1, keepdims=True), 1)
        return shares

    @property
    def own_wins(self) -> Numbers:
        """For each deal, the mean share of the side on trial."""
        deals = self.wins.reshape(-1, self.sides, self.sides)
        shares: Numbers = np.diagonal(deals, axis1=1, axis2=2).mean(axis=1)
        return shares

    def _by_side(self, players: Numbers) -> Numbers:
        return (players[:, None] >> np.arange(1, self.sides + 1) & 1).astype(bool)


@dataclass
class Lab:
    """Every experiment gets fresh games."""

    players: int
    sides: int
    stream: Stream
    workers: Workers
    advance: Callable[[int], None] = lambda games: None
    played: int = 0

    def spend(self, games: int) -> None:
        self.played += games
        self.advance(games)

    def run(self, trials: Sequence[Trial], *, paired: bool = False) -> list[Results]:
        """Trials that are ``paired`` meet the same deals."""
        jobs, owners, first = [], [], self._seed()
        for number, trial in enumerate(trials):
            seats, seed = self.sides if trial.rivals else 1, first if paired else self._seed()
            deals, thinks = max(trial.games // seats, 1), "search" in _bots(trial)
            size = 1 if thinks else _CHUNK // seats
            parcel = _parcel(trial.game), trial.player, trial.rivals, trial.swapping
            for start in range(0, deals, size):
                games = min(size, deals - start) * seats
                jobs.append((*parcel, trial.early_turn, self.players, seed + start, games, seats))
                owners.append(number)
        parts: list[list[tuple[Numbers, ...]]] = [[] for _ in trials]
        with closing(self.workers.map(_play, jobs)) as results:
            for owner, part in zip(owners, results, strict=True):
                parts[owner].append(part)
                self.spend(len(part[0]))
        return [
            Results(self.sides, np.concatenate(rows), *(np.sum(some, axis=0) for some in rest))
            for rows, *rest in (zip(*own, strict=True) for own in parts)
        ]

    def teach(self, lessons: Sequence[Lesson]) -> list[bytes]:
        jobs = [
            (_parcel(one.game), replace(one, game=None), self.players, self._seed())  # type: ignore[arg-type]
            for one in lessons
        ]
        taught = list(self.workers.map(_teach, jobs))
        for lesson, weights in zip(lessons, taught, strict=True):
            self.spend(practised_games(weights) - practised_games(lesson.weights))
        return taught

    def story(self, trial: Trial, wanted: Callable[[Results], bool]) -> tuple[str, ...]:
        """The first game that is ``wanted``, as its code and its lines. Player 1 is on trial."""
        game = trial.game
        for _ in range(_MOST_TOLD):
            machine = _seated(game, trial.player, trial.rivals, None, trial.early_turn)
            machine.set("R", logging=codes.EVERYTHING)
            seats = self.sides if trial.rivals else 1
            machine.call("try_games", self.players, seed := self._seed(), 1, seats)
            self.spend(1)
            rows = np.array(machine["Trial", "rows"][:3]).reshape(1, 3)
            if wanted(Results(self.sides, rows, *np.zeros((3, 0)))):
                winners = (seat(n) for n in range(1, self.players + 1) if rows[0, 0] >> n & 1)
                moves = Moves(self.players, seed, machine.answers())
                lines = *Story(game.compiled).lines(machine.events()), f"Won by {listed(winners)}."
                with suppress(InputError):  # its log was too long to hold every answer
                    return moves.code(game), *(printable(line, 400) for line in lines)
        return ()

    def _seed(self) -> int:
        return self.stream.below(1 << 62)


def _bots(trial: Trial) -> list[str]:
    return [player.bot for player in (trial.player, trial.rivals) if player]


@lru_cache(maxsize=8)
def _parcel(game: Playable) -> bytes:
    return pickle.dumps(game)


@lru_cache(maxsize=4)
def _opened(parcel: bytes) -> Playable:
    game: Playable = pickle.loads(parcel)
    return game


def _teach(job: tuple[Any, ...]) -> bytes:
    parcel, lesson, players, seed = job
    game = _opened(parcel)
    machine = Machine(game.compiled.thinking)
    _arrange(machine, game, lesson.swapping)
    return retaught(machine, lesson.weights, players, seed, lesson.games, lesson.rivals)


def _arrange(machine: Machine, game: Playable, swapping: Swapping | None) -> None:
    for region in ("Trial", "Swaps", "C"):
        machine.span(region)[:] = bytes(len(machine.span(region)))
    if swapping:
        kinds, lots = len(game.code.material.piles), swapping.lots
        np.asarray(machine["Swaps", "route"])[[a * kinds + b for a, b in swapping.routes]] = 1
        sites = np.asarray(machine["Swaps", "site"])
        sites[np.array(swapping.sites, int) % len(sites)] = 1
        np.asarray(machine["Swaps", "member"])[list(swapping.members)] = 1
        np.asarray(machine["Swaps", "lots"])[: len(lots)] = lots
        chance = round(65536 * swapping.chance)
        machine.set("Swaps", chance=chance, last_turn=swapping.last_turn, lot_count=len(lots))


def _seated(
    game: Playable,
    player: Player,
    rivals: Player | None,
    swapping: Swapping | None,
    early_turn: int,
) -> Machine:
    machine, rivals = game.machine(thinks=True), rivals or player
    for region, weights in (("W", player.weights), ("Other", rivals.weights)):
        machine.span(region)[:] = weights or bytes(len(machine.span(region)))
    _arrange(machine, game, swapping)
    bots = [BOTS.get(side.bot, codes.ADVISED) for side in (player, rivals)]
    machine.set("Trial", own_bot=bots[0], rivals_bot=bots[1], early_turn=early_turn)
    machine.set("R", pausing=bool(early_turn), tracking=codes.SEARCH in bots, rollouts=ROLLOUTS)
    machine.set("R", counting=1)
    return machine


def _play(job: tuple[Any, ...]) -> tuple[Numbers, ...]:
    parcel, player, rivals, swapping, early_turn, players, seed, games, seats = job
    machine = _seated(_opened(parcel), player, rivals, swapping, early_turn)
    rows, batch = [], codes.BATCH // 4 // seats * seats
    for start in range(0, games, batch):
        count = min(batch, games - start)
        machine.call("try_games", players, seed + start // seats, count, seats)
        records = np.asarray(machine["Trial", "rows"]).reshape(-1, codes.TRIAL)
        rows.append(records[:count, : 3 + players * codes.MOST_SWAPS * bool(swapping)].copy())
    counted = (("Trial", "offered"), ("Trial", "taken"), ("C", "times"))
    return np.concatenate(rows), *(np.array(machine[name], np.int64) for name in counted)
