"""Collects flat code: labels, jumps, questions and loops over lists."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count

from ludopress.rules.compiler.code import (
    ENDINGS,
    Assign,
    Code,
    Effect,
    Halt,
    Instruction,
    Jump,
    Label,
    Scan,
    Site,
    call,
)
from ludopress.rules.tree import Origin
from ludopress.rules.values import CARD, NUMBER, PLAYER, TEST, Not, Select, Sort, Value, Var


class Writer:
    def __init__(self, code: Code) -> None:
        self.code = code
        self.out = code.main
        self.asks = self.ticks = 0
        self._labels, self._vars = count(1), count(1 << 40)

    def var(self, sort: Sort = NUMBER) -> Var:
        return Var(sort, next(self._vars))

    def label(self) -> int:
        return next(self._labels)

    def emit(self, *instructions: Instruction) -> None:
        self.out += instructions

    def place(self, label: int) -> int:
        self.emit(Label(label))
        return label

    def jump(self, to: int | Value, unless: Value | None = None) -> None:
        self.emit(Jump(to, unless))

    def do(self, name: str, *arguments: Value | int) -> None:
        self.emit(Effect(call(name, *arguments)))

    def keep(self, value: Value, var: Var | None = None) -> Var:
        self.emit(Assign(var := var or self.var(value.sort), value))
        return var

    @contextmanager
    def into(self, out: list[Instruction]) -> Iterator[list[Instruction]]:
        before, self.out = self.out, out
        try:
            yield out
        finally:
            self.out = before

    @contextmanager
    def when(self, test: Value) -> Iterator[None]:
        self.jump(end := self.label(), unless=test)
        yield
        self.place(end)

    def halt(self, name: str, *arguments: Value | int) -> None:
        self.emit(Halt(call(name, *arguments, sort=TEST), resume := self.label()), Label(resume))

    def line(self, origin: Origin) -> int:
        return self.code.origins.setdefault(origin, len(self.code.origins) + 1)

    def loop(self, origin: Origin) -> int:
        """The top of a loop. Each time round counts towards the limit on steps."""
        top = self.place(self.label())
        self.halt("spent", self.line(origin))
        return top

    def turn(self, player: Value) -> None:
        self.ticks += 1
        self.halt("begin_turn", player)

    def finish(self, ending: str, among: Value | int = 0, measure: int = 0) -> None:
        """The winners are the best of ``among``, or of those in the game, from that measure on."""
        self.halt("finish", ENDINGS.index(ending), among, measure)

    def site(self, site: Site) -> int:
        self.code.sites.append(site)
        return len(self.code.sites) - 1

    def offer_each(self, site: int, among: Select) -> None:
        offer = "offer_card" if among.var.sort == CARD else "offer"
        self.emit(Scan(among, call(offer, site, among.var)))

    def ask(self, chooser: Value, none: int) -> None:
        """Of the offers since the last question. With none, play goes to that label."""
        self.asks += 1
        self.jump(none, unless=call("has_offers", chooser, sort=TEST))
        self.halt("ask", chooser)

    def answer(self, sort: Sort) -> Value:
        return call("answer", sort=sort)

    def gather(self, among: Select) -> Var:
        """A list of the set's members."""
        found = self.keep(call("open_list"))
        self.emit(Scan(among, call("push", among.var)))
        return found

    @contextmanager
    def through(self, found: Var, var: Var, origin: Origin) -> Iterator[None]:
        """Runs the block for each of a list, but for cards that have moved and players now out."""
        self.do("start_list", found)
        top, end = self.loop(origin), self.label()
        self.jump(end, unless=call("has_next", found, sort=TEST))
        self.keep(call("next_item", found, sort=var.sort), var)
        if var.sort == CARD:
            self.jump(top, unless=call("unmoved", found, var, sort=TEST))
        elif var.sort == PLAYER:
            self.jump(top, unless=Not(call("is_out", var, sort=TEST)))
        yield
        self.jump(top)
        self.place(end)
        self.do("close_list", found)

    def run_text(self, label: Value, this: Value, it: Value, you: Value) -> None:
        back = self.label()
        self.jump(call("enter", label, back, this, it, you))
        self.place(back)

    @contextmanager
    def text(self) -> Iterator[int]:
        """Gives the label of a routine with a frame of its own, which `run_text` calls."""
        with self.into([]) as routine:
            yield self.place(self.label())
            self.jump(call("leave"))
        self.code.texts.append(routine)
