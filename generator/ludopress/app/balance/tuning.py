"""Searches the numbers that `--tune` names, for the fewest changes that balance a game."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from statistics import fmean

from ludopress.app.balance.bench import Bench
from ludopress.base.problems import InputError
from ludopress.declarative.model import played_lists
from ludopress.declarative.tuning.changed_copy import changed_copy
from ludopress.declarative.tuning.dials import Dial, Dials
from ludopress.game.loading import refuse_changes
from ludopress.game.spec import Opened
from ludopress.simulation.balance import Balance, Change, Retouch, has_edge, seat_wins
from ludopress.simulation.playtest import Playtest
from ludopress.simulation.targets import Target

Turned = dict[Dial, int]

_PASSES = 3
"""Of judging the cards. Each has a quarter of the budget, and the aims have the rest."""
_GAIN = 0.9
"""A change must leave at most this much of the shortfall, or it is only chance."""
_FIRST_STEP = 8


@dataclass(frozen=True)
class _Draft:
    turned: Turned
    opened: Opened
    played: Playtest
    short: float
    changes: int


class Tuner:
    def __init__(self, bench: Bench, named: Mapping[str, str]) -> None:
        spec, edition = bench.first.spec, bench.first.edition
        refuse_changes(spec is None)
        assert spec
        self._bench, self._dials = bench, Dials(spec, edition, bench.players)
        for name, span in named.items():
            self._dials.add(name, span)
        self._mends: list[Change] = []
        self._turned: Turned = {}

    def tuned(self, played: Playtest) -> tuple[Opened, Balance]:
        """Cards come first, as a broken one may be why an aim is missed."""
        bench, ranges = self._bench, self._dials.ranges
        self._one_playtest = bench.lab.played
        share = (bench.budget - bench.lab.played) // (_PASSES + 1)
        now = _Draft({}, bench.first, played, _short(played) * _misses(played), 0)
        now = now if ranges else self._aimed(now, share + self._one_playtest)
        for left in reversed(range(_PASSES)):
            played = bench.played(now.opened, settling=True) if now.changes else now.played
            found = bench.judged(now.opened, played, min(share, self._left), ranges)
            mends = [card.suggestion for card in found.judgement.cards if card.suggestion]
            reserve = share + self._one_playtest
            if not (left and ranges) or self._left < reserve + self._one_playtest:
                break
            # A mend is of the cell as it now stands, with any shift of its column in it.
            before = self._mends, now
            self._mends = [*self._dials.cells(now.turned, self._mends), *mends]
            turned = {dial: value for dial, value in now.turned.items() if dial.key}
            if not (mended := self._draft(turned) if mends else replace(now, turned=turned)):
                self._mends, now = before
                break
            now = self._aimed(mended, reserve * (1 + bool(mends)))
            if now.opened is before[1].opened:
                break
        self._turned = now.turned
        return now.opened, replace(found, games=bench.lab.played, tuned=self._retouches())

    @property
    def _left(self) -> int:
        return self._bench.budget - self._bench.lab.played

    def _draft(self, turned: Turned) -> _Draft | None:
        """None if that game is at fault, or cannot be played."""
        turned = {dial: value for dial, value in turned.items() if value != dial.value}
        values, cells = self._dials.settings(turned), self._dials.cells(turned, self._mends)
        settings = {".".join(map(str, key)): new for key, (_, new) in values.items()}
        try:
            opened = self._bench.edition(settings, cells)
            played = self._bench.played(opened)
        except InputError:
            return None
        changes = sum(bool(dial.key) for dial in turned) + len(cells)
        playable = played.verdict == "playable"
        return _Draft(turned, opened, played, _short(played), changes) if playable else None

    def _aimed(self, now: _Draft, reserve: int) -> _Draft:
        """Makes the one change that helps most, again and again; then undoes any needless one."""
        self._reserve = reserve + self._one_playtest
        in_spec = [dial for dial in self._dials.every if dial.key]
        columns = [dial for dial in self._dials.every if not dial.key]
        while _misses(now.played):
            for dials in (in_spec, columns):
                found = [self._along(now, dial) for dial in dials]
                best = min(found, key=lambda d: (d.short, d.changes, _size(d)), default=now)
                if best.short <= _GAIN * now.short:
                    break
            if best is now or best.short > _GAIN * now.short:
                break
            now = best
        for dial in list(now.turned) if len(now.turned) > 1 else ():
            if (undone := self._try(now, dial, dial.value)) and undone.short <= now.short:
                now = undone
        return now

    def _try(self, now: _Draft, dial: Dial, value: int) -> _Draft | None:
        return self._draft(now.turned | {dial: value}) if self._left >= self._reserve else None

    def _along(self, now: _Draft, dial: Dial) -> _Draft:
        """Goes each way in growing steps while that helps, and then closes in on the best."""
        start = now.turned.get(dial, dial.value)
        tried: dict[int, _Draft | None] = {start: now}

        def rank(value: int) -> tuple[float, int]:
            if value not in tried:
                tried[value] = self._try(now, dial, value)
            draft = tried[value]
            return draft.short if draft else math.inf, abs(value - dial.value)

        for way in (1, -1):
            best, step = start, max((dial.high - dial.low) // _FIRST_STEP, 1)
            while rank(best)[0]:
                value = min(max(best + way * step, dial.low), dial.high)
                if rank(value)[0] >= rank(best)[0]:
                    break
                best, step = value, 2 * step
            if best != start:
                break
        while (best := min(tried, key=rank)) != start:
            below = max((value for value in tried if value < best), default=best)
            above = min((value for value in tried if value > best), default=best)
            gaps = [end for end in (below, above) if abs(end - best) > 1]
            if not rank(best)[0]:  # it is enough, so only a smaller change could be better
                gaps = [end for end in gaps if abs(end - dial.value) < abs(best - dial.value)]
            middles = [m for end in gaps if dial.low <= (m := (best + end) // 2) <= dial.high]
            if not middles:
                break
            rank(max(middles, key=lambda middle: abs(middle - best)))
        return tried[best] or now

    def _retouches(self) -> tuple[Retouch, ...]:
        decks = {deck.name: deck for deck in played_lists(self._bench.first.edition)}
        found = []
        for change in self._dials.cells(self._turned, self._mends):
            cards = decks[change.deck].written
            assert cards
            row = cards.rows[change.row]
            name = row.cells.get(cards.column("name") or "") or f"row {change.row + 1}"
            found.append(Retouch(f"{change.column} of {name}", change.old, change.new))
        for key, values in self._dials.settings(self._turned).items():
            found.append(Retouch(".".join(map(str, key)), *map(str, values)))
        return tuple(found)

    def copy(self) -> dict[str, bytes]:
        """The files of the tuned game."""
        dials = self._dials
        values = {key: new for key, (_, new) in dials.settings(self._turned).items()}
        cells = dials.cells(self._turned, self._mends)
        return changed_copy(dials.spec, dials.edition, values, cells, self._bench.problems)


def _size(draft: _Draft) -> float:
    return sum(abs(value - d.value) / (d.high - d.low + 1) for d, value in draft.turned.items())


def _misses(played: Playtest) -> bool:
    """An edge for a seat counts as a missed aim."""
    missed = any(aim.status != "met" and aim.estimate for aim in played.aims)
    return missed or has_edge(played)


def _short(played: Playtest) -> float:
    """How far it is from its aims. Seats count one by one, so that mending any of them shows."""
    seats = [wins.value for wins in seat_wins(played).values()]
    uneven = has_edge(played)
    tilt = math.dist(seats, [fmean(seats)] * len(seats)) * len(seats) if uneven and seats else 0
    return tilt + sum(map(_distance, played.aims))


def _distance(aim: Target) -> float:
    """With a standard error to spare, so that fresh games will agree."""
    if not aim.estimate:
        return 0
    value, low, high = aim.estimate
    spare = (high - low) / 4 if math.isfinite(high - low) and aim.low != aim.high else 0
    under = 0 if aim.low is None else (aim.low - value + spare) / (abs(aim.low) or 1)
    over = 0 if aim.high is None else (value + spare - aim.high) / (abs(aim.high) or 1)
    return max(under, over, 0)
