"""Takes statements of the typed tree; writes them as flat code, with each action in its place."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

from ludopress.base.problems import InputError, Problems, quoted
from ludopress.rules import steps as s
from ludopress.rules import values as v
from ludopress.rules.compiler.code import (
    HIDDEN,
    Address,
    Assign,
    Code,
    Instruction,
    Jump,
    Label,
    Topic,
    call,
)
from ludopress.rules.compiler.heads import Demand, Either, Head, Pay, missing, present
from ludopress.rules.compiler.inlining import MAX_NESTING, Inliner, Names, TooLarge
from ludopress.rules.compiler.isolation import Isolation
from ludopress.rules.compiler.picking import Picker
from ludopress.rules.program import Program
from ludopress.rules.reading.scope import picks_in
from ludopress.rules.tree import Origin, found_in
from ludopress.rules.values import CARD, PLAYER, TEST, Value, Var, number

MISS, AGAIN, ROUND = f"{HIDDEN}miss", f"{HIDDEN}again", f"{HIDDEN}round"
NOBODY = v.Const(PLAYER, 0)


@dataclass(frozen=True)
class Setting:
    """What surrounds a statement."""

    names: Names
    actor: Value | None = None
    settles: bool = False
    """Whether triggers and `always` run between its lines."""
    stop: int = 0
    """The label that `stop` goes to."""
    in_turn: bool = False
    alone: Isolation | None = None
    """Within `together`."""
    actions: tuple[str, ...] = ()
    after: Origin | None = None
    """The step that leads to it."""

    def binding(self, var: Var, value: Value) -> Setting:
        return replace(self, names={**self.names, var: value})

    def acted_by(self, var: Var, player: Value) -> Setting:
        return replace(self.binding(var, player), actor=player)


class Expander(Picker):
    """The structures. `deeds.py` adds the steps."""

    def __init__(self, program: Program, code: Code, problems: Problems) -> None:
        super().__init__(code)
        self.program, self.problems = program, problems
        self.inliner = Inliner(program, self)
        self.sight = self.inliner.sight
        self.picks: dict[Value, v.Pick] = {}
        self.stops: set[int] = set()
        """The labels that some `stop` goes to."""
        self.settling: tuple[int, Var] | None = None
        """The routine that runs triggers and `always`, and where it returns to."""

    def value(self, node: Any, setting: Setting) -> Any:
        return self.inliner.value(node, setting.names)

    def step(self, step: s.Step, setting: Setting) -> Setting:
        raise NotImplementedError

    @contextmanager
    def at(self, origin: Origin) -> Iterator[None]:
        """A fault here is reported, and the rest of the rules are still expanded."""
        before, self.origin = self.origin, origin
        self.inliner.grow()
        try:
            yield
        except TooLarge:
            raise
        except InputError as error:
            self.head = None
            self.problems.add(error.problems, origin.place)
        finally:
            self.origin = before

    def settle(self, setting: Setting) -> None:
        if setting.settles and self.settling and not self.head:
            with self.when(call("is_dirty", sort=TEST)):
                self.keep(number(back := self.label()), self.settling[1])
                self.jump(self.settling[0])
                self.place(back)

    def body(self, statement: s.Statement, setting: Setting) -> None:
        """Of a structure, or a key of the rules."""
        with self.sight.for_a_while():
            self.run(statement, setting)
            self.close()
        self.settle(setting)

    def run(self, statement: s.Statement, setting: Setting) -> Setting:
        """Returns the setting with what the statement has picked."""
        if isinstance(statement, s.Block):
            for at, item in enumerate(statement.items):
                if at and statement.lines:
                    self.settle(setting)
                setting = replace(self.run(item, setting), after=setting.after)
        elif isinstance(statement, s.Sentence):
            with self.sentence() as picked:
                before = setting.names
                for item in statement.steps:
                    setting = self.run(item, setting)
                picked += (new for var, new in setting.names.items() if var not in before)
        elif isinstance(statement, s.Step):
            with self.at(statement.origin):
                return self.step(statement, setting)
            # It was at fault, but later steps may still speak of what it picked.
            for var in found_in(statement, Var):
                if var.id > 0 and var not in setting.names:
                    setting = setting.binding(var, self.var(var.sort))
        elif isinstance(statement, s.Placed):
            with self.at(statement.origin):
                getattr(self, f"_{type(statement).__name__.lower()}")(statement, setting)
        return setting

    @contextmanager
    def sentence(self, *, forced: bool = False) -> Iterator[list[Value]]:
        """What is added to the list is missing afterwards, unless the sentence gets to pick it."""
        before, start, opened = (self.fail, self.forced), len(self.out), self.head
        self.fail, self.forced, picked = self.label(), forced, list[Value]()
        try:
            with self.at(self.origin):
                yield picked
                if self.head and self.head.fail == self.fail:
                    self.close()
            taken = opened.picked if opened and opened.kind == "option" else []
            self.out[start:start] = (
                Assign(var, missing(var.sort))
                for var in picked
                if isinstance(var, Var) and var not in taken
            )
            self.pass_by(self.fail)
        finally:
            self.fail, self.forced = before

    def _if(self, branch: s.If, setting: Setting) -> None:
        other, end = self.label(), self.label()
        self.jump(other, unless=self.value(branch.test, setting))
        self.body(branch.then, setting)
        if branch.otherwise:
            self.jump(end)
        self.place(other)
        if branch.otherwise:
            self.body(branch.otherwise, setting)
            self.place(end)

    def _option(self, option: s.Statement, setting: Setting, head: Head) -> list[Instruction]:
        """Its code, with or after its head. An option that is one `if` demands its test."""
        alone = option.steps[0] if isinstance(option, s.Sentence) else option
        if isinstance(alone, s.Block) and len(alone.items) == 1:
            return self._option(alone.items[0], setting, head)
        with self.into([]) as written:
            self.head = head
            if isinstance(alone, s.If) and not (alone.otherwise or found_in(alone.test, v.Throw)):
                head.atoms.append(Demand(self.value(alone.test, setting)))
                option = alone.then
            self.body(option, setting)
        return written

    def _choice(self, choice: s.Choice, setting: Setting) -> None:
        chooser, end = choice.chooser and self.value(choice.chooser, setting), self.label()
        if setting.alone and chooser:
            setting.alone.check_player(chooser)
        heads = [
            Head("option" if chooser else "first", self.label(), choice.origin_of(option), chooser)
            for option in choice.options
        ]
        bodies = [self._option(o, setting, h) for o, h in zip(choice.options, heads, strict=True)]
        paying = all(any(isinstance(atom, Pay) for atom in head.atoms) for head in heads)
        if self.is_strict and not (chooser and paying):
            self.add(Either(tuple(head.atoms for head in heads)))
        self.close()
        if chooser:
            question = str(choice.origin)
            labels = [self.offer(head, chooser, question, head.origin.words) for head in heads]
            if paying:
                self.offer_nothing(question, end)
            self.decide(chooser, end)
        for at, (head, written) in enumerate(zip(heads, bodies, strict=True)):
            if chooser:
                self.accept(head, chooser, labels[at])
                self.emit(*written, Label(head.fail), Jump(end))
            else:
                self.emit(*written, Jump(end), Label(head.fail))
        self.place(end)

    def _repeat(self, loop: s.Repeat, setting: Setting) -> None:
        left = self.keep(self.value(loop.times, setting)) if loop.times else None
        with self._stoppable() as end:
            top = self.loop(loop.origin)
            if left:
                self.jump(end, unless=v.Compare("at least", left, number(1)))
                self.keep(v.Arithmetic("minus", left, number(1)), left)
            if loop.until:
                self.jump(end, unless=v.Not(self.value(loop.until, setting)))
            self.body(loop.body, replace(setting, stop=end))
            self.jump(top)

    @contextmanager
    def _stoppable(self) -> Iterator[int]:
        """`stop` may leave lists open."""
        height = self.keep(call("list_height"))
        yield (end := self.label())
        self.place(end)
        self.do("cut_lists", height)

    @contextmanager
    def picked(self, picks: Sequence[v.Pick], setting: Setting, skip: int) -> Iterator[Setting]:
        """Runs the block for what is picked: once, for each, or not at all.

        If one thing that nobody chooses is missing, play goes to ``skip``.
        """
        if not picks:
            yield setting
            return
        written = picks[0]
        among = self.inliner.select(written.among, setting.names)
        amount, chooser = self.value((written.amount, written.chooser), setting)
        pick = v.Pick(written.how, among, amount, chooser)
        if setting.alone and chooser:
            setting.alone.check_player(chooser)
        if setting.alone and (stock := self.stock(pick)):
            setting.alone.check_refill(stock)
        self.picks[among.var] = pick
        if pick.single:
            self.pick_one(pick, skip)
            setting = setting.binding(written.among.var, among.var)
            with self.picked(picks[1:], setting, skip) as inner:
                yield inner
            return
        with (
            self.pick_many(pick) as var,
            self.sentence(forced=var.sort == CARD),
            self.picked(picks[1:], setting.binding(written.among.var, var), self.fail) as inner,
        ):
            self.picks[var] = pick
            yield inner

    def _foreach(self, loop: s.ForEach, setting: Setting) -> None:
        self.close()
        with self.sentence(), self.picked(picks_in(loop.pick), setting, self.fail) as inner:
            self.close()
            member = inner.names[loop.pick.among.var]
            if loop.acting:
                self._part(loop.body, replace(inner, actor=member), not loop.pick.single)
            else:
                self._attended(loop, member, inner)

    def _attended(self, loop: s.ForEach, member: Value, setting: Setting) -> None:
        """Whoever is asked anything on screen must be told which member it is about."""
        sites = len(self.code.sites)
        with self.into([]) as written:
            self.body(loop.body, setting)
        if len(self.code.sites) == sites:
            self.emit(*written)
            return
        self.code.topics.append(Topic(loop.name, member.sort, loop.origin))
        self.do("attend", topic := len(self.code.topics) - 1, member, 1)
        self.emit(*written)
        self.do("attend", topic, member, 0)

    def _part(self, body: s.Statement, setting: Setting, may_be_turn: bool) -> None:
        """A player's part is a turn, if it asks them anything and has no turns within it."""
        asks, ticks = self.asks, self.ticks
        with self.into([]) as written:
            self.body(body, setting)
        is_turn = may_be_turn and not setting.in_turn and self.asks > asks and self.ticks == ticks
        if is_turn and setting.actor:
            self.turn(setting.actor)
        self.emit(*written)

    def _together(self, block: s.Together, setting: Setting) -> None:
        if setting.alone:
            raise InputError("one `together` cannot lie within another", "move it out")
        self.do("begin_together")
        top, end = self.loop(block.origin), self.label()
        player = self.keep(call("next_together", sort=PLAYER))
        self.jump(end, unless=present(player))
        start, alone = len(self.out), Isolation(player, self.code.material, self.sight)
        inner = replace(setting.acted_by(block.player, player), settles=False, stop=0, alone=alone)
        self._part(block.body, inner, may_be_turn=True)
        alone.check_reads(self.out[start:])
        self.jump(top)
        self.place(end)

    def _turns(self, turns: s.Turns, setting: Setting) -> None:
        if setting.alone:
            raise InputError("players cannot take turns within `together`", "move it out")
        first = self.value(turns.first, setting) if turns.first else number(1)
        player = self.keep(call("or_first", first, sort=PLAYER))
        miss, again = (self.code.material.stored(name, player) for name in (MISS, AGAIN))
        whole = turns is self.program.play and self.program.by_turns
        with self._stoppable() as end:
            top, onward, missed = self.loop(turns.origin), self.label(), self.label()
            if turns.until:
                self.jump(end, unless=v.Not(self.value(turns.until, setting)))
            self.jump(end, unless=call("anyone_in", player, sort=TEST))
            self.jump(onward, unless=v.Not(v.IsOut(player)))
            self.jump(missed, unless=v.Compare("at most", miss, number(0)))
            self.turn(player)
            inner = replace(setting.acted_by(turns.player, player), stop=end, in_turn=True)
            self.body(turns.body, inner)
            if whole and (goal := self.program.goal.first_to):
                self.do("qualify", goal[0])
                if not self.program.equal_turns:
                    self.halt("finish_if_qualified")
            self.jump(onward, unless=v.Compare("at least", again, number(1)))
            self.do("put", Address(again), 0)
            self.jump(top)
            self.place(missed)
            self.do("miss_turn", Address(miss), player)
            self.place(onward)
            if whole:
                rounds = Address(self.code.material.stored(ROUND))
                self.halt("end_seat", rounds, self.program.rounds or 0)
            self.keep(call("next_seat", player, sort=PLAYER), player)
            self.jump(top)

    def enter(self, action: str, setting: Setting) -> Setting:
        if action in setting.actions:
            ring = setting.actions[setting.actions.index(action) + 1 :]
            way = f", by way of {quoted(ring[0])}" if ring else ""
            raise InputError(f"the action {quoted(action)} uses itself{way}", "use `repeat`")
        if len(setting.actions) >= MAX_NESTING:
            raise TooLarge
        return replace(setting, names={}, actions=(*setting.actions, action))
