"""Watches some games; returns how each card comes to a player, and which cards are its peers."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from statistics import fmean

import numpy as np

from ludopress.rules.balance.lab import Numbers, Swapping
from ludopress.rules.compiler.layout import TURN_LIMIT
from ludopress.rules.playing.engine import CompiledEngine, Playable
from ludopress.rules.playing.machine import Event
from ludopress.rules.runtime import codes
from ludopress.rules.values import CARD
from ludopress.simulation.balance import Way

Route = tuple[int, int]
"""From one kind of pile to another."""

_WAYS: tuple[Way, ...] = ("chosen", "dealt", "won", "turned up")
_SELDOM = 0.05
"""Times a game, below which a route is only the odd effect."""
_SWAPS = 1.5
"""For each player in a game, on average."""
_BUYING = 2 / 3
"""Of a game. After that nobody would buy what has yet to pay for itself."""


@dataclass(frozen=True)
class Pool:
    """Cards that come to players in the same way, and so can stand in for each other."""

    way: Way
    faces: tuple[int, ...]
    routes: tuple[Route, ...]
    sites: tuple[int, ...]
    """At which they are chosen."""
    prices: tuple[str, ...]
    """The columns that decide whether one can be chosen."""
    starters: tuple[int, ...]
    """Cards that every player has from the start, in a game where the rest must be got."""
    chance: float
    last_turn: int

    @property
    def lots(self) -> tuple[int, ...]:
        """No card at all is the yardstick, so it is drawn more often than any one."""
        return *[0] * round(len(self.faces) ** 0.5), *self.faces, *self.starters

    def swapping(self, lots: Iterable[int], *, often: float = 1) -> Swapping:
        chance = min(self.chance * often, 0.75)
        return Swapping(self.routes, self.sites, self.faces, tuple(lots), chance, self.last_turn)


@dataclass
class Watched:
    """Games are numbered as in a playtest."""

    pools: list[Pool] = field(default_factory=list)
    got: list[Counter[tuple[int, int]]] = field(default_factory=list)
    """For each game: how often each seat, from 0, got each face."""
    winners: list[list[int]] = field(default_factory=list)
    turns: int = 0
    decisions: float = 0

    def share_with(self, face: int) -> float:
        """Of the games: those in which somebody got it."""
        return fmean(any(face == own for _, own in got) for got in self.got)

    def example(self, faces: Sequence[int], *, winning: bool) -> int | None:
        """The game in which a winner, or a loser, was furthest ahead in these cards."""
        best, found = 0, None
        for number, (got, winners) in enumerate(zip(self.got, self.winners, strict=True)):
            held = {seat: min(got[seat, face] for face in faces) for seat, _ in got}
            for seat, copies in held.items():
                lead = 2 * copies - max((n for s, n in held.items() if s != seat), default=0)
                if winners and (seat in winners) == winning and lead > best:
                    best, found = lead, number
        return found


def uses_of(game: Playable, counts: Numbers) -> Numbers:
    """By face, how often each copy was played or paid for. Empty if no card ever is."""
    code = game.code
    copies = np.array([1, *(face.copies or 1 for face in code.material.faces.values())])
    firsts = {code.counted[action.words].first for action in code.plays}
    uses = [counts[first : first + len(copies)] / copies for first in sorted(firsts)]
    return np.sum(uses, axis=0) if uses else np.zeros(0)


def watch(engine: CompiledEngine, games: int) -> Watched:
    code, found = engine.game.code, Watched()
    watcher, turns, machine = _Watcher(engine), [], engine.machine()
    machine.span("C")[:] = bytes(len(machine.span("C")))
    machine.set("R", logging=codes.EVERYTHING)
    for number in range(games):
        outcome = engine.records(machine, range(number, number + 1), 1).outcome()
        watcher.games.append(list(watcher.arrivals(filter(None, machine.events()))))
        found.winners.append(list(outcome.winners) if outcome else [])
        turns.append(machine["G", "turns"][0])
        found.decisions += machine["G", "decisions"][0] / games
    faces = len(code.material.faces) + 1
    entered = np.asarray(machine["C", "entered"])[:-1].reshape(-1, faces)
    found.turns = int(np.median(turns))
    found.pools = list(watcher.pools(entered, round(_BUYING * found.turns)))
    own = {(p.way, route, face) for p in found.pools for route in p.routes for face in p.faces}
    for arrivals in watcher.games:
        seen = ((a.seat, a.face) for a in arrivals if (a.way, a.route, a.face) in own)
        found.got.append(Counter(seen))
    return found


@dataclass(frozen=True)
class _Arrival:
    way: Way
    route: Route
    face: int
    seat: int
    turn: int
    site: int = -1


class _Watcher:
    def __init__(self, engine: CompiledEngine) -> None:
        self._code, self._players = engine.game.code, len(engine.bots)
        self._piles = engine.game.compiled.layout.piles
        self._kinds = list(self._code.material.piles.values())
        self.games: list[list[_Arrival]] = []

    def arrivals(self, log: Iterable[Event]) -> Iterator[_Arrival]:
        events, picked, turn, current = list(log), dict[int, tuple[int, int]](), 0, 0
        passed = {self._piles[e[1] - 1][0].name for e in events if e[0] == codes.PASSED}
        for kind, a, b, c, _ in events:
            if kind == codes.TURN:
                current, turn, picked = a, b, {}
            elif kind == codes.CHOSE and self._code.sites[b].sort == CARD:
                picked[c] = a, b
            elif kind == codes.MOVED:
                (source, giver, _), (target, taker, _) = self._piles[b - 1], self._piles[c - 1]
                route = self._kinds.index(source), self._kinds.index(target)
                chooser, site = picked.pop(a, (0, -1))
                if taker and chooser == taker and (not giver or source.name in passed):
                    yield _Arrival("chosen", route, a, taker - 1, turn, site)
                elif source.facing == "face down" and taker and target.facing != "face down":
                    yield _Arrival("dealt", route, a, taker - 1, turn)
                elif taker and not giver:
                    yield _Arrival("won", route, a, taker - 1, turn)
                elif source.facing == "face down" and current and not (giver or taker):
                    yield _Arrival("turned up", route, a, current - 1, turn)

    def pools(self, entered: Numbers, last_purchase: int) -> Iterator[Pool]:
        """Each card is in one pool: that of the first way in which it comes."""
        material, by_route = self._code.material, defaultdict(list)
        for arrival in (arrival for game in self.games for arrival in game):
            by_route[arrival.way, arrival.route].append(arrival)
        left = {number for number, face in material.faces.items() if not face.sides}
        owned = {face for kind in self._kinds if kind.each for face in kind.holds}
        for way in _WAYS:
            groups: list[tuple[set[int], list[_Arrival]]] = []
            for (own_way, route), arrivals in sorted(by_route.items()):
                faces = left.intersection(np.flatnonzero(entered[route[0]]).tolist())
                if own_way == way and faces and len(arrivals) >= _SELDOM * len(self.games):
                    for other in [group for group in groups if group[0] & faces]:
                        groups.remove(other)
                        faces, arrivals = faces | other[0], other[1] + arrivals
                    groups.append((faces, arrivals))
            left = left.difference(*(faces for faces, _ in groups))
            for faces, arrivals in sorted(groups, key=lambda group: -len(group[0])):
                starters = owned & left if way == "chosen" else set()
                left -= starters
                if len(faces) > 1:
                    yield self._pool(way, faces, starters, arrivals, last_purchase)

    def _pool(
        self, way: Way, faces: set[int], starters: set[int], arrivals: list[_Arrival], last: int
    ) -> Pool:
        sites = sorted({arrival.site for arrival in arrivals} - {-1})
        prices = dict.fromkeys(name for site in sites for name in self._code.sites[site].prices)
        last = last if prices else TURN_LIMIT
        due = sum(arrival.turn <= last and arrival.face in faces for arrival in arrivals)
        chance = min(_SWAPS * len(self.games) * self._players / max(due, 1), 0.5)
        routes = sorted({arrival.route for arrival in arrivals})
        parts = (sorted(faces), routes, sites, prices, sorted(starters))
        return Pool(way, *map(tuple, parts), chance, last)  # type: ignore[arg-type,call-arg]
