"""Plays whole games inside the module, and hands their tally to the simulator."""

from __future__ import annotations

import threading
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import product
from typing import Any

import numpy as np

from ludopress.base.problems import listed, quoted
from ludopress.rules.compiler.code import Code
from ludopress.rules.playing.machine import Compiled, Machine
from ludopress.rules.playing.records import Records
from ludopress.rules.playing.story import Story, seat
from ludopress.rules.playing.teaching import weights_of
from ludopress.rules.runtime import codes
from ludopress.simulation.engine import Flaw, Played, Progress
from ludopress.simulation.tally import MAX_UNFINISHED, Tally

BOTS = {"learned": codes.LEARNED, "random": codes.RANDOM, "search": codes.SEARCH}
ROLLOUTS = 128
"""About how many games the search bot imagines for a decision."""
_LINES, _ENTERED = "\0lines", "\0entered"
_FEW_FAILURES = 5
_MOST_NAMED = 8


@dataclass(frozen=True, eq=False)
class Playable:
    """A game as the bots get it. Any other bot than the three in `BOTS` takes the code's advice."""

    code: Code
    seed: str
    practice: int
    _machines: threading.local = field(default_factory=threading.local, init=False)

    @cached_property
    def compiled(self) -> Compiled:
        return Compiled(self.code)

    def machine(self, *, thinks: bool) -> Machine:
        """This thread's. Whoever uses it sets all of `R` that matters to them."""
        machines = vars(self._machines).setdefault("own", {})
        if thinks not in machines:
            machines[thinks] = Machine(self.compiled.thinking if thinks else self.compiled.plain)
        found: Machine = machines[thinks]
        found.set("R", tracking=0, logging=0, counting=0, pausing=0, swerve_at=0, keen=0, events=0)
        found.set("Swaps", chance=0)
        return found

    def weights(self, progress: Progress | None = None) -> bytes:
        return weights_of(self.compiled, self.seed, self.practice, progress)

    def __deepcopy__(self, memo: object) -> Playable:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return Playable, (self.code, self.seed, self.practice)


def thinks(bots: Sequence[str]) -> bool:
    return bool({"learned", "search"} & set(bots))


@dataclass
class CompiledEngine:
    game: Playable
    bots: Sequence[str]
    first_seed: int
    rollouts: int = ROLLOUTS
    weights: bytes = b""

    def prepare(self, progress: Progress | None = None) -> None:
        if thinks(self.bots) and not self.weights:
            self.weights = self.game.weights(progress)

    def machine(self) -> Machine:
        self.prepare()
        machine = self.game.machine(thinks=thinks(self.bots))
        if self.weights:
            machine.span("W")[:] = self.weights
        for player, name in enumerate(self.bots, 1):
            machine["R", "bots"][player] = BOTS.get(name, codes.ADVISED)
        machine.set("R", tracking="search" in self.bots, rollouts=self.rollouts)
        return machine

    def records(self, machine: Machine, games: range, failures: int) -> Records:
        players, seed = len(self.bots), self.first_seed + games.start
        played = machine.call("play", players, seed, len(games), failures)
        return Records.read(self.game.compiled, machine, players, "Records", played)

    def tally(self, games: range, enough: Callable[[Tally], bool]) -> Tally:
        machine, tally = self.machine(), Tally()
        machine.span("C")[:] = bytes(len(machine.span("C")))
        machine.set("R", counting=1, game=0)
        seats = [seat(player) for player in range(1, len(self.bots) + 1)]
        # The module cannot be interrupted, so it is given little at a time.
        size, waiting, rows = 1, games, list[Any]()
        while waiting:
            records = self.records(machine, waiting[:size], min(_FEW_FAILURES, MAX_UNFINISHED))
            rows.append(records.rows)
            waiting = waiting[len(records.rows) :]
            if not waiting or (records.field("status") == codes.FAILED).any():
                records.rows, rows = np.concatenate(rows), []
                records.add_to(tally, games.start + tally.games, seats)
                if enough(tally):
                    break
            quick = "search" not in self.bots and machine["S", "work"][0] * size < codes.MOST_WORK
            size = min(4 * size, codes.BATCH) if quick else max(1, size // 4)
        self._add_counts(machine, tally)
        return tally

    def _add_counts(self, machine: Machine, tally: Tally) -> None:
        code, layout = self.game.code, self.game.compiled.layout
        times, games = machine["C", "times"].tolist(), machine["C", "games"].tolist()
        for name, counted in code.counted.items():
            slots = [(s, n) for n, s in enumerate(counted.subjects, counted.first) if times[n]]
            tally.times[name] = Counter({subject: times[slot] for subject, slot in slots})
            tally.games_with[name] = Counter({subject: games[slot] for subject, slot in slots})
        for slot, question in enumerate(layout.questions, layout.first_question):
            tally.questions += Counter({question: games[slot]})
        for name, flags in ((_LINES, machine["C", "lines"]), (_ENTERED, machine["C", "entered"])):
            tally.times[name] = Counter(np.flatnonzero(flags).tolist())
            tally.games_with[name] = Counter()

    def play(self, number: int, *, told: bool = False, at: int = 0, by: int = 0) -> Played:
        machine = self.machine()
        logging = codes.EVERYTHING if told else codes.CHOICES
        machine.set("R", logging=logging, swerve_at=at, swerve_by=by)
        records = self.records(machine, range(number, number + 1), 1)
        played = Played(
            records.outcome(), records.fault(), int(records.turns[0]), records.counters()
        )
        if told:
            played.lines = list(Story(self.game.compiled).lines(machine.events()))
            return played
        decision = 0
        for event in machine.events():
            if event is None:
                break
            if event[4] > 1:
                decision += 1
                question = self.game.code.sites[event[2]].question
                played.asked.setdefault(question, []).append((decision, event[4]))
        return played

    def is_stand_off(self, number: int) -> bool:
        for keen, meek in product(range(len(self.bots)), (codes.LAST_OPTION, codes.RANDOM)):
            machine = self.machine()
            machine.set("R", keen=keen + 1, meek_bot=meek)
            if not self.records(machine, range(number, number + 1), 1).fault():
                return True
        return False

    def flaws(self, tallies: Sequence[Tally]) -> Iterator[Flaw]:
        code, material = self.game.code, self.game.code.material
        lines = {line for tally in tallies for line in tally.times[_LINES]}
        ran = {origin for origin, line in code.origins.items() if line in lines} | {None}
        # What only follows from a step that never runs is not named too.
        idle = [
            step
            for step, before in code.follows.items()
            if step not in ran and before & ran and step.words.casefold() != "nothing"
        ]
        if idle:
            more = [f"{len(idle) - _MOST_NAMED} more"] * (len(idle) > _MOST_NAMED)
            steps = listed([*map(_with_card, idle[:_MOST_NAMED]), *more])
            lead = "A step never runs" if len(idle) == 1 else "Some steps never run"
            hint = "Check the tests that lead there, or take it out."
            yield Flaw("step-never-runs", f"{lead}: {steps}.", hint)

        names, piles = ["", *material.face_names()], list(material.piles)
        entered = {place for tally in tallies for place in tally.times[_ENTERED]}
        used = {n for t in tallies for action in code.plays for n in t.times[action.words]}
        for action, places in code.plays.items():
            flags = {piles.index(pile) * len(names) + face: face for pile, face in places}
            there = sorted({face for flag, face in flags.items() if flag in entered})
            done = {name for tally in tallies for name in tally.times[action.words]}
            # A further use that is not open to every card is no flaw in those that have another.
            spared = done if action.words.casefold().startswith("play ") else used
            if done and (never := [names[face] for face in there if names[face] not in spared]):
                more = [f"{len(never) - _MOST_NAMED} more"] * (len(never) > _MOST_NAMED)
                cards = listed([*map(quoted, never[:_MOST_NAMED]), *more], "or")
                message = f"A card can never be played: nobody did {action} to {cards}."
                hint = "It was there to be picked, so check its cost and what the action demands."
                yield Flaw("card-never-played", message, hint)


def _with_card(step: Any) -> str:
    on_card = step.place and not step.within.startswith("rules.")
    return f"{step} on {step.within.rpartition(', ')[0]}" if on_card else str(step)
