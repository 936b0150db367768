"""Writes the code of a step's picks: as part of a head, or as a loop over a list."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from ludopress.rules import values as v
from ludopress.rules.compiler.code import Site, call
from ludopress.rules.compiler.heads import (
    Atom,
    Chosen,
    Demand,
    Head,
    HeadWriter,
    Take,
    missing,
    present,
)
from ludopress.rules.tree import Origin
from ludopress.rules.values import CARD, GROUP, TEST, Pick, Select, Value, Var, number

ALL = 1 << 30


class Picker(HeadWriter):
    """Its picks have been inlined."""

    fail = 0
    """The end of the sentence that is being written."""
    origin = Origin("", "")
    forced = False

    def open(self) -> Head:
        self.head = self.head or Head("forced" if self.forced else "plain", self.fail, self.origin)
        return self.head

    def add(self, atom: Atom) -> None:
        self.open().atoms.append(atom)

    @property
    def is_strict(self) -> bool:
        return bool(self.head and self.head.is_strict)

    def require(self, value: Value, skip: int) -> None:
        if self.is_strict:
            self.add(Demand(present(value)))
        else:
            self.jump(skip, unless=present(value))

    def is_blind(self, pick: Pick) -> bool:
        return bool(pick.chooser and self.sight.unseen(pick.among, pick.chooser))

    def take(self, value: Value, var: Var, skip: int) -> None:
        """Unless it is a demand, a missing one only skips the step."""
        if self.is_strict:
            self.add(Take(var, value))
        else:
            self.jump(skip, unless=present(self.keep(value, var)))

    def pick_one(self, pick: Pick, skip: int) -> None:
        among, var = pick.among, pick.among.var
        if pick.how == "a" and pick.chooser and not self.is_blind(pick):
            self.add(Chosen(among, pick.chooser, self.origin))
        elif pick.how in ("a", "random"):
            found, none = self._listed(pick), self.fail if pick.how == "a" else skip
            self.keep(call("only_item", found, missing(var.sort), sort=var.sort), var)
            self.jump(none, unless=call("close_list", found, sort=TEST))
        else:
            if self.stock(pick):
                self._demand_enough(pick, among)
            just = among.source.value if isinstance(among.source, v.Just) else None
            self.take(just or v.One(pick.how, among), var, skip)  # type: ignore[arg-type]

    @contextmanager
    def pick_many(self, pick: Pick) -> Iterator[Var]:
        among, var = pick.among, pick.among.var
        if isinstance(among.source, v.Groups) and var.sort == GROUP and pick.chooser:
            self.add(Chosen(among, pick.chooser, self.origin))
            with self.into(self.open().then):  # before a payment can change the set
                found = self.gather(among.source.cards)
                self.do("keep_group", found, var)
            var = among.source.cards.var
        else:
            found = self._listed(pick)
        with self.through(found, var, self.origin):
            yield var

    def stock(self, pick: Pick) -> Value | None:
        """The pile from which cards are needed, if it refills or is dealt from unseen."""
        source = pick.among.source
        if pick.how not in ("top", "bottom", "random") or not isinstance(source, v.Cards):
            return None
        pile, *others = source.piles
        kinds = [self.code.material.piles[found.name] for found in self.sight.piles_of(pile)]
        joined = isinstance(pile, v.Pile) and self.code.material.is_joined(pile)
        dealt = any(kind.refills or kind.facing == "face down" for kind in kinds)
        return pile if dealt and not (others or joined) else None

    def _demand_enough(self, pick: Pick, among: Select) -> None:
        """Outside an option, a player picks as many as there are, but must have one to pick."""
        amount, stock = pick.amount or number(1), self.stock(pick)
        if pick.how in ("a", "exactly") and not self.is_strict:
            self.add(Demand(v.Has("at least", call("least", amount, 1), among)))
        elif self.is_strict and stock and not among.filters:
            self.add(Demand(call("can_supply", stock, amount, sort=TEST)))
        elif self.is_strict and pick.how not in ("each", "any", "up to"):
            self.add(Demand(v.Has("at least", amount, among)))
        if stock:
            self.do("need", stock, amount)

    def _listed(self, pick: Pick) -> Var:
        among, how = pick.among, pick.how
        amount = pick.amount or number(1)
        if pick.chooser:
            self.check_sight(v.Count(among), pick.chooser, self.origin)
            if among.filters and self.sight.secrets(among, pick.chooser):
                seen = call("sees_card", pick.chooser, among.var, sort=TEST)
                among = replace(among, filters=(seen, *among.filters))
        self._demand_enough(pick, among)
        found = self.gather(among)
        if how in ("top", "bottom", "random"):
            self.do(f"keep_{how}", found, amount)
        elif pick.chooser:
            self._choose_some(pick, found, among, number(ALL) if how == "any" else amount)
        return found

    def _choose_some(self, pick: Pick, found: Var, among: Select, amount: Value) -> None:
        """One at a time. If all must be taken, nobody is asked."""
        assert pick.chooser
        question, may_stop = str(self.origin), pick.how in ("any", "up to")
        site = self.site(Site(question, self.origin.words, among.var.sort))
        done = self.site(Site(question, "done")) if may_stop else -1
        wanted, end = self.keep(amount), self.label()
        top, is_card = self.loop(self.origin), int(among.var.sort == CARD)
        self.do("offer_listed", found, wanted, site, done, pick.chooser, is_card)
        self.ask(pick.chooser, end)
        self.jump(end, unless=call("take_listed", found, done, pick.chooser, is_card, sort=TEST))
        self.jump(top)
        self.place(end)
        self.do("keep_taken", found)
