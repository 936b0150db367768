"""What the pronouns and chosen names mean at one point of the rules."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

from ludopress.rules.steps import Block, Choose, Draw, Sentence, Statement, Step
from ludopress.rules.tree import Node, children
from ludopress.rules.values import CARD, GROUP, PILE, PLAYER, Pick, Value, Var, column_of


@dataclass(frozen=True)
class Scope:
    you: Var | None = None
    owner: Value | None = None
    """Of bare piles and counters, and who makes the picks: the step's subject, or else you."""
    it: Var | None = None
    they: Var | None = None
    this: Var | None = None
    group: Var | None = None
    named: tuple[tuple[str, Var], ...] = ()
    """`that suit`, and names given with `as`."""
    about: Value | None = None
    """What the words just before speak of, as for `whose`. Only the next rule sees it."""
    picks: bool = False
    luck: bool = False
    handed: str = ""
    """The verb, where it is one whose cards are in hand unless a pile is named."""
    guessed: bool = False
    """An earlier line is at fault, so what it picked is not known."""

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        """The parser looks every reading up by its scope."""
        return hash((self.owner, self.it, self.they, self.named, self.about, self.picks))

    def acted_by(self, player: Var) -> Scope:
        return replace(self, you=player, owner=player)

    def naming(self, name: str, var: Var) -> Scope:
        return replace(self, named=tuple((dict(self.named) | {name: var}).items()))

    def with_pick(self, pick: Pick) -> Scope:
        var, source = pick.among.var, pick.among.source
        if var.sort == PLAYER:
            return replace(self, they=var).naming("that player", var)
        if var.sort == CARD:
            return replace(self, it=var).naming("that card", var)
        if var.sort == GROUP:
            return self
        noun = getattr(getattr(source, "pile", None), "name", "pile") if var.sort == PILE else ""
        return self.naming(f"that {noun or column_of(var.sort) or var.sort}", var)

    def after(self, node: object) -> Scope:
        """Within a step, every pick counts. After it, only the picks of one thing."""
        scope = self
        if isinstance(node, Sentence | Block):
            for part in children(node):
                scope = scope.after(part)
        elif isinstance(node, Step):
            scope = self._after_step(node)
        elif not isinstance(node, Statement) and self.picks:
            for pick in picks_in(node):
                scope = scope.with_pick(pick)
        return scope

    def _after_step(self, step: Step) -> Scope:
        scope, deed = self, step.deed
        for pick in picks_in((step.subject, deed)):
            if not pick.single:
                return scope
            scope = scope.with_pick(pick)
        if isinstance(deed, Choose) and deed.name:
            return scope.naming(deed.name, deed.pick.among.var)
        return replace(scope, it=deed.var) if isinstance(deed, Draw) else scope


def picks_in(node: object) -> list[Pick]:
    """In the order in which they are made: `a rival` before `a card in a rival's hand`."""
    if not isinstance(node, Node | tuple):
        return []
    inner = [pick for part in children(node) for pick in picks_in(part)]
    return [*inner, node] if isinstance(node, Pick) else inner
