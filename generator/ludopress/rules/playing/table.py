"""Plays a compiled game at a table: a state to copy, and a turn that asks for each choice.

Its bots are handed only a view, which is the game dealt again. The engine's bots look at the true
game and play the same, which shows that they do not peek.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from random import Random
from typing import Any, cast

from ludopress.rules.compiler.code import HIDDEN, PLACE
from ludopress.rules.playing.engine import BOTS, ROLLOUTS, Playable, thinks
from ludopress.rules.playing.machine import Machine
from ludopress.rules.playing.records import Records
from ludopress.rules.runtime import codes
from ludopress.simulation.rules import Decision, Outcome, Table
from ludopress.simulation.table import LiveTable
from ludopress.simulation.watchdog import excused


@dataclass
class State:
    game: Playable
    thinks: bool
    """Whether it keeps what players know. A race needs that only for the search bot."""
    block: bytes = b""

    def loaded(self) -> Machine:
        with excused():
            machine = self.game.machine(thinks=self.thinks)
        if self.block:
            machine.span("G", "K")[:] = self.block
        machine.set("R", tracking=self.thinks, logging=codes.EVERYTHING, pausing=1)
        return machine

    def call(self, name: str, *arguments: int) -> Machine:
        machine = self.loaded()
        machine.call(name, *arguments)
        self.block = bytes(machine.span("G", "K"))
        return machine


def setup(game: Playable, table: Table) -> State:
    live = cast(LiveTable, table)
    names = [getattr(bot, "name", "") for bot in live.bots]
    state = State(game, thinks(names) or not game.code.is_race)
    _tell(state, state.call("begin", table.players, live.seed), table)
    return state


def turn(state: State, table: Table) -> Outcome | None:
    machine = state.loaded()
    while (status := machine["G", "status"][0]) in (codes.ASKING, codes.PAUSED):
        option = 0
        if status == codes.ASKING:
            question = state.game.code.sites[machine["Q", "site"][0]].question
            options = range(machine["Q", "count"][0])
            option = table.choose(machine["S", "asker"][0] - 1, question, options)
        elif machine["G", "turns"][0] > cast(LiveTable, table).turns:
            return None
        _tell(state, machine := state.call("resume", option), table)
    records = Records.read(state.game.compiled, machine, table.players, "G", 1)
    if fault := records.fault():
        raise fault
    for (name, member), column in records.samples():
        table.measure(name, column[0].item(), by=member)
    return records.outcome()


def _tell(state: State, machine: Machine, table: Table) -> None:
    live, counts = cast(LiveTable, table), state.game.code.counted.values()
    for kind, number, *_ in filter(None, machine.events()):
        live.steps = 0  # the module keeps its own count
        if kind == codes.TURN and number:
            table.turn_of(number - 1)
        for counted in counts if kind == codes.COUNTED else ():
            if 0 <= number - counted.first < len(counted.subjects):
                table.note(counted.name, counted.subjects[number - counted.first])


def view(state: State, player: int) -> State:
    seen = replace(state)
    seen.call("disguise", player + 1, 0)
    return seen


def redeal(state: State, player: int, rng: Random) -> None:
    state.call("disguise", player + 1, rng.getrandbits(64))


def position(state: State) -> object:
    machine, code, layout = state.loaded(), state.game.code, state.game.compiled.layout
    values = machine["G", "values"].tolist()
    for name, store in code.material.stores.items():
        if name.startswith(HIDDEN) and name != PLACE:
            width = 9 if store.kind == "counter" else 1
            values[layout.slots[name] : layout.slots[name] + width] = [0] * width
    cards = [] if code.is_race else [bytes(machine["S", name]) for name in ("pile", "face", "out")]
    return values, cards


def invariant(state: State) -> None:
    machine = state.loaded()
    piles, above = machine["S", "pile"].tolist(), machine["S", "above"].tolist()
    for pile, (card, size) in enumerate(
        zip(machine["S", "bottom"], machine["G", "size"], strict=True)
    ):
        for _ in range(size):
            assert card and piles[card] == pile, "a pile has lost a card"
            card = above[card]
        assert not card and (not pile or size == piles.count(pile)), "a card is in two piles"


def choose(name: str, decision: Decision) -> Any:
    seen: State = decision.view
    with excused():
        weights = seen.game.weights() if thinks([name]) else b""
        machine = seen.loaded()
        if weights:
            machine.span("W")[:] = weights
        machine.set("R", rollouts=ROLLOUTS)
        return decision.options[machine.call("choice", BOTS.get(name, codes.ADVISED))]
