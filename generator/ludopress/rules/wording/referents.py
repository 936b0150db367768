"""Remembers what has been spoken of, so that a pronoun is used only where it can mean one thing."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from dataclasses import dataclass, replace
from typing import Self

from ludopress.rules import values as v
from ludopress.rules.wording import grammar
from ludopress.rules.wording.grammar import Noun
from ludopress.rules.wording.lexicon import Lexicon

RELATIVE = "\0"
"""Marks the `that`, `who` or `whose` of a relative clause, until the clause is whole."""


@dataclass(frozen=True)
class Referent:
    called: Noun
    """Where a pronoun would be unclear: `the chosen card`, `the attacker`."""
    named: bool = False
    """It never gives way to a pronoun."""
    lies: v.Value | None = None
    """The pile in which a card was last known to be."""
    then: str = ""


class Speaker:
    """Words must be asked for in the order in which they will be read."""

    def __init__(self, lexicon: Lexicon, you: v.Value | None = None) -> None:
        self.lexicon, self.material = lexicon, lexicon.material
        self.you = you
        self.it_is: set[str] = set()
        """What `whereabouts` says of the card that the action, term or text is about."""
        self.known: dict[v.Value, Referent] = {}
        self.same: dict[v.Value, v.Value] = {}
        """Variables that stand for another value."""
        self.latest: dict[v.Sort, v.Value | None] = {}
        """What `it` and `they` would now be taken to mean."""
        self.described: tuple[v.Value, bool] | None = None
        """What the relative clause that is being worded is about, and whether it is plural."""

    def fork(self) -> Self:
        """For words that may not be used."""
        other = copy(self)
        other.known, other.same, other.latest = dict(self.known), dict(self.same), dict(self.latest)
        return other

    def adopt(self, fork: Self) -> None:
        vars(self).update(vars(fork))

    @contextmanager
    def addressing(self, player: v.Value) -> Iterator[None]:
        before, self.you = self.you, player
        yield
        self.you = before

    @contextmanager
    def as_they(self, var: v.Value) -> Iterator[None]:
        """Within a description of it, it is what the pronoun means."""
        self.latest[var.sort] = var
        yield
        self.cloud(var.sort)

    def introduce(
        self, var: v.Value, called: str | Noun, lies: v.Value | None = None, *, then: str = ""
    ) -> None:
        """With ``then``, it has yet to be mentioned, and that is what it is called afterwards."""
        noun = Noun(called) if isinstance(called, str) else called
        self.known[var] = Referent(noun, lies=lies, then=then)
        self.latest[var.sort] = None if then else var

    def name(self, var: v.Value, name: str) -> None:
        self.known[var] = replace(self.known[var], called=Noun(grammar.definite(name)), named=True)

    def moved(self, card: v.Value, pile: v.Value | None) -> None:
        if (card := self.meant(card)) in self.known:
            self.known[card] = replace(self.known[card], lies=pile)

    def meant(self, value: v.Value) -> v.Value:
        value = value.among.var if isinstance(value, v.Pick) else value
        return self.same.get(value, value)

    def is_you(self, value: v.Value | None) -> bool:
        return value is not None and self.meant(value) == self.you

    def cloud(self, sort: v.Sort) -> None:
        """Something else has been mentioned that a pronoun could be taken for."""
        self.latest[sort] = None

    def mention(self, var: v.Value) -> Noun:
        given, var = var, self.meant(var)
        if self.described and self.described[0] == var:
            many, self.described = self.described[1], None
            self.latest[var.sort] = var
            word = "who" if var.sort == v.PLAYER else "that"
            return Noun(RELATIVE + word, many, whose=f"{RELATIVE}whose")
        if var == self.you:
            return grammar.YOU
        known = self.known.get(var) or Referent(Noun(_out_of_context(given)))
        is_latest, self.latest[var.sort] = self.latest.get(var.sort) == var, var
        if known.then:
            self.known[var] = replace(known, called=Noun(known.then), then="")
        if known.named or not is_latest or var.sort not in (v.CARD, v.PLAYER):
            return known.called
        return grammar.IT if var.sort == v.CARD else grammar.THEY


def _out_of_context(var: v.Value) -> str:
    said = var.said if isinstance(var, v.Var) else ""
    if said in ("", "it", "they", "you"):
        return f"that {v.column_of(var.sort) or var.sort}"
    return grammar.definite(said)
