"""Heads: the picks, tests and payments that decide together whether an option is offered.

They are collected until a step changes something. Then they become code in which each pick
offers only what leaves the rest possible, and payments come last.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Literal

from ludopress.base.problems import InputError, quoted
from ludopress.rules import values as v
from ludopress.rules.compiler.code import Address, Code, Instruction, Label, Let, Site, call
from ludopress.rules.compiler.inlining import all_of, exists
from ludopress.rules.compiler.sight import Sight
from ludopress.rules.compiler.writer import Writer
from ludopress.rules.program import MAX_HEAD_PICKS
from ludopress.rules.runtime.codes import MISSING
from ludopress.rules.tree import Origin, found_in
from ludopress.rules.values import TEST, Select, Value

TRUE = v.Const(TEST, 1)


@dataclass(frozen=True)
class Demand:
    test: Value


@dataclass(frozen=True)
class Pay:
    target: v.Stored
    amount: Value
    payer: Value | None


@dataclass(frozen=True)
class Take:
    """Sets ``var`` to a value that must not be missing."""

    var: v.Var
    value: Value


@dataclass(frozen=True)
class Chosen:
    among: Select
    chooser: Value
    origin: Origin


@dataclass(frozen=True)
class Either:
    """A choice that follows, of which some option must be possible."""

    options: tuple[Sequence[Atom], ...]


Atom = Demand | Pay | Take | Chosen | Either


@dataclass
class Head:
    kind: Literal["plain", "forced", "first", "option"]
    """A plain one that pays may be declined. `first` and `option` begin the options of a choice."""
    fail: int
    origin: Origin
    chooser: Value | None = None
    atoms: list[Atom] = field(default_factory=list)
    then: list[Instruction] = field(default_factory=list)
    """What to note when it has been met."""

    @property
    def picked(self) -> list[v.Var]:
        takes = [atom.var for atom in self.atoms if isinstance(atom, Take)]
        return takes + [atom.among.var for atom in self.atoms if isinstance(atom, Chosen)]

    @property
    def is_strict(self) -> bool:
        """Whether even a pick that nobody chooses is a demand."""
        chosen = any(isinstance(atom, Chosen | Pay) for atom in self.atoms)
        return chosen or self.kind in ("first", "option")


def present(value: Value) -> Value:
    return call("present", value, sort=TEST)


def missing(sort: v.Sort) -> Value:
    return v.Const(sort, MISSING if sort == v.NUMBER else 0)


def possible(atoms: Sequence[Atom], paid: Sequence[Pay] = ()) -> Value:
    if not atoms:
        return TRUE
    atom, rest = atoms[0], atoms[1:]
    if isinstance(atom, Pay):
        return _both(_affordable(atom, paid), possible(rest, [*paid, atom]))
    then = possible(rest, paid)
    if isinstance(atom, Either):
        return _both(v.Joined("or", tuple(possible(one, paid) for one in atom.options)), then)
    if isinstance(atom, Take):
        return Let(atom.var, atom.value, _both(present(atom.var), then))
    if isinstance(atom, Chosen):
        return exists(atom.among, *[then] * (then != TRUE))
    return _both(atom.test, then)


def _both(one: Value, other: Value) -> Value:
    return one if other == TRUE else all_of(one, other)


def _affordable(pay: Pay, paid: Sequence[Pay]) -> Value:
    due: Value = call("positive", pay.amount)
    for earlier in paid:
        if earlier.target.name == pay.target.name:
            amount: Value = call("positive", earlier.amount)
            if earlier.target != pay.target:  # two names may be for one card
                same = v.Compare("is", Address(earlier.target), Address(pay.target))
                amount = v.Cases(((amount, same),), v.number(0))
            due = v.Arithmetic("plus", due, amount)
    return call("affords", pay.target, due, sort=TEST)


def _prices(viable: Select) -> tuple[str, ...]:
    read = (c for c in found_in(viable.filters, v.Column) if c.of == viable.var)
    return tuple(dict.fromkeys(column.name for column in read if column.sort == v.NUMBER))


class HeadWriter(Writer):
    """Anything that is written closes the open head first."""

    def __init__(self, code: Code) -> None:
        super().__init__(code)
        self.sight = Sight(code.material)
        self.head: Head | None = None

    def emit(self, *instructions: Instruction) -> None:
        self.close()
        super().emit(*instructions)

    @contextmanager
    def into(self, out: list[Instruction]) -> Iterator[list[Instruction]]:
        """The open head is set aside meanwhile."""
        head, self.head = self.head, None
        try:
            with super().into(out):
                yield out
                self.close()
        finally:
            self.head = head

    def pass_by(self, label: int) -> None:
        """Like `place`, but it leaves the head open."""
        self.out.append(Label(label))

    def note(self, name: str, *arguments: Value | int) -> None:
        """Like `do`, but it leaves the head open, and waits for it."""
        with self.into(self.head.then if self.head else self.out):
            self.do(name, *arguments)

    def close(self) -> None:
        if not (head := self.head):
            return
        self.head = None
        self._check(head)
        takes = [atom.var for atom in head.atoms if isinstance(atom, Take)]
        if not takes or head.kind in ("first", "option"):
            self._write(head)
            return
        # Later sentences may speak of what it picked, which is nothing if it is not met.
        self._write(replace(head, fail=(unmet := self.label())))
        self.jump(met := self.label())
        self.place(unmet)
        for var in takes:
            self.keep(missing(var.sort), var)
        self.jump(head.fail)
        self.place(met)

    def _write(self, head: Head) -> None:
        pays = [atom for atom in head.atoms if isinstance(atom, Pay)]
        if head.kind == "plain" and pays and (payer := pays[0].payer):
            go = self.offer(head, payer, str(head.origin), head.origin.words)
            self.offer_nothing(str(head.origin), head.fail)
            self.decide(payer, head.fail)
            self.accept(head, payer, go)
        elif head.kind != "option":
            self._meet(head, 0, checked=False)

    def _check(self, head: Head) -> None:
        chosen = [atom for atom in head.atoms if isinstance(atom, Chosen)]
        if len(chosen) > MAX_HEAD_PICKS:
            message = f"over {MAX_HEAD_PICKS} things are chosen before anything is done"
            raise InputError(message, "do something between them", place=head.origin.place)
        payers = [atom.payer for atom in head.atoms if isinstance(atom, Pay) and atom.payer]
        viewer = head.chooser or next(iter([*(atom.chooser for atom in chosen), *payers]), None)
        if viewer and (head.kind == "option" or chosen or (payers and head.kind == "plain")):
            self.check_sight(possible(head.atoms), viewer, head.origin)

    def check_sight(self, test: Value, viewer: Value, origin: Origin) -> None:
        for pile in self.sight.secrets(test, viewer):
            if pile.name not in self.sight.shown:
                raise InputError(
                    f"what {quoted(origin.words)} offers depends on cards in {quoted(pile.name)}, "
                    "which the player cannot see",
                    "show them first; or take them with `all` or `the top`; or test with `if`",
                    place=origin.place,
                )

    def _first_pick(self, head: Head, chooser: Value) -> int:
        """The pick that is offered with the option, or else the end of the head."""
        at = next((n for n, atom in enumerate(head.atoms) if isinstance(atom, Chosen)), None)
        if at is None or getattr(head.atoms[at], "chooser", None) != chooser:
            return len(head.atoms)
        return at

    def offer(self, head: Head, chooser: Value, question: str, words: str) -> int:
        """Returns the label at which `accept` must be written."""
        at, go, skip = self._first_pick(head, chooser), self.label(), self.label()
        pick = head.atoms[at] if at < len(head.atoms) else None
        if isinstance(pick, Chosen):
            self._test(head.atoms[:at], skip)
            self._offer_viable(Site(question, words, pick.among.var.sort, go), head, at)
        else:
            self.jump(skip, unless=possible(head.atoms))
            self.do("offer", self.site(Site(question, words, label=go)), 0)
        self.place(skip)
        return go

    def offer_nothing(self, question: str, label: int) -> None:
        self.do("offer", self.site(Site(question, "nothing", label=label)), 0)

    def decide(self, chooser: Value, none: int) -> None:
        self.ask(chooser, none)
        self.jump(call("chosen_label"))

    def accept(self, head: Head, chooser: Value, go: int) -> None:
        self.place(go)
        at = self._first_pick(head, chooser)
        if at < len(head.atoms) and isinstance(pick := head.atoms[at], Chosen):
            self.keep(self.answer(pick.among.var.sort), pick.among.var)
            self._meet(head, at + 1, checked=True)
        else:
            self._meet(head, 0, checked=True)

    def _viable(self, head: Head, at: int) -> Select:
        pick, paid = head.atoms[at], [a for a in head.atoms[:at] if isinstance(a, Pay)]
        assert isinstance(pick, Chosen)
        rest = possible(head.atoms[at + 1 :], paid)
        return replace(pick.among, filters=pick.among.filters + (rest,) * (rest != TRUE))

    def _offer_viable(self, site: Site, head: Head, at: int) -> None:
        viable = self._viable(head, at)
        self.offer_each(self.site(replace(site, prices=_prices(viable))), viable)

    def _test(self, atoms: Sequence[Atom], fail: int) -> None:
        for at, atom in enumerate(atoms):
            if isinstance(atom, Take):
                self.jump(fail, unless=present(self.keep(atom.value, atom.var)))
            else:
                self.jump(
                    fail, unless=possible([atom], [a for a in atoms[:at] if isinstance(a, Pay)])
                )

    def _meet(self, head: Head, start: int, *, checked: bool) -> None:
        if not checked:
            chosen = (n for n, atom in enumerate(head.atoms) if isinstance(atom, Chosen))
            start = next(chosen, len(head.atoms))
            self._test(head.atoms[:start], head.fail)
        for at, atom in enumerate(head.atoms[start:], start):
            if isinstance(atom, Take):
                self.keep(atom.value, atom.var)
            elif isinstance(atom, Chosen):
                sort = atom.among.var.sort
                self._offer_viable(Site(str(atom.origin), atom.origin.words, sort), head, at)
                self.ask(atom.chooser, head.fail)
                self.keep(self.answer(sort), atom.among.var)
        self.out += head.then
        pays = [atom for atom in head.atoms if isinstance(atom, Pay)]
        amounts = [self.keep(pay.amount) if len(pays) > 1 else pay.amount for pay in pays]
        for pay, amount in zip(pays, amounts, strict=True):
            self.do("lose", Address(pay.target), amount)
        picks = [at for at, atom in enumerate(head.atoms) if isinstance(atom, Chosen)]
        viable = self._viable(head, picks[-1]) if picks else None
        # A price that is only tested for may be charged later, and must then still be the same.
        if viable and viable.var.sort == v.CARD and (pays or not _prices(viable)):
            self.do("paid_for", viable.var)
