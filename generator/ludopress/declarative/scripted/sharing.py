"""Takes a program; returns the faces that can come to lie in each pile. It errs towards more."""

from collections import defaultdict
from collections.abc import Iterator

from ludopress.declarative.scripted.reach import nodes_of
from ludopress.rules import steps as s
from ludopress.rules import values as v
from ludopress.rules.board import TurnUp
from ludopress.rules.program import Program
from ludopress.rules.tree import found_in, walk

Faces = set[int]


def hidden_together(program: Program) -> dict[str, Faces]:
    """For each pile of which a player sees only the backs."""
    lying, piles = _Flow(program).settled(), program.material.piles
    return {name: lying[name] for name in piles if piles[name].facing in ("face down", "private")}


class _Flow:
    def __init__(self, program: Program) -> None:
        self._program, self._all = program, set(program.material.faces)
        self._lying = {name: set(pile.holds) for name, pile in program.material.piles.items()}
        self._given: dict[str, Faces] = {name: set() for name in program.actions}
        self._sets: dict[int, list[v.Select]] = defaultdict(list)
        self._drawn: dict[int, list[v.Value]] = defaultdict(list)
        for node in nodes_of(program):
            if isinstance(node, v.Select):
                self._sets[node.var.id].append(node)
            elif isinstance(node, s.Draw):
                self._drawn[node.var.id].append(node.deck)
        self._it, self._this, self._open = self._all, self._all, set[int]()

    def settled(self) -> dict[str, Faces]:
        size = -1
        while size != (size := sum(map(len, (*self._lying.values(), *self._given.values())))):
            for name, pile in self._program.material.piles.items():
                self._lying[name] |= self._lying.get(pile.refills, set())
            for body, self._it, self._this in self._bodies():  # noqa: B020
                for node in walk(body):
                    self._follow(node)
        return self._lying

    def _bodies(self) -> Iterator[tuple[object, Faces, Faces]]:
        program = self._program
        yield (program.setup, program.play, program.always), self._all, self._all
        for name, action in program.actions.items():
            yield action.body, self._given[name], self._all
        for column in program.texts.values():
            for face, text in column.cells.items():
                yield text.body, self._all, {face}

    def _follow(self, node: object) -> None:
        match node:
            case s.Move(card=card, to=to):
                self._add(to, self._faces(card))
            case s.Draw(deck=deck, hand=hand):
                self._add(hand, self._within(deck))
            case TurnUp(deck=deck, discards=discards):
                self._add(discards, self._within(deck))
            case s.Swap(one=one, other=other):
                self._add(one, self._within(other))
                self._add(other, self._within(one))
            case s.Act(name=name, card=card) if card:
                self._given[name] |= self._faces(card)

    def _add(self, pile: v.Value, faces: Faces) -> None:
        for name in self._names(pile):
            self._lying[name] |= faces

    def _within(self, *piles: v.Value) -> Faces:
        return {face for pile in piles for name in self._names(pile) for face in self._lying[name]}

    def _names(self, pile: v.Value) -> list[str]:
        if isinstance(pile, v.Pile):
            return [pile.name]
        sets = self._sets[pile.id] if isinstance(pile, v.Var) else found_in(pile, v.Select)[:1]
        names = [among.source.pile.name for among in sets if isinstance(among.source, v.Piles)]
        return names if names and len(names) == len(sets) else list(self._lying)

    def _faces(self, card: v.Value) -> Faces:
        match card:
            case v.Pick(among=among) | v.One(among=among):
                return self._members(among)
            case v.Var() if card in (v.IT, v.THIS):
                return self._it if card == v.IT else self._this
            case v.Var(id=var) if var not in self._open and (self._sets[var] or self._drawn[var]):
                self._open.add(var)
                found = self._within(*self._drawn[var]).union(*map(self._members, self._sets[var]))
                self._open.remove(var)
                return found
        return self._all

    def _members(self, among: v.Select) -> Faces:
        match among.source:
            case v.Cards(piles=piles):
                faces = self._within(*piles)
            case v.Groups(cards=cards):
                faces = self._members(cards)
            case v.Just(value=card) | v.Members(group=card):
                faces = self._faces(card)
            case _:
                faces = self._all
        for test in among.filters:
            if isinstance(test, v.IsKind) and test.card == among.var:
                faces = faces & test.faces
        return faces
