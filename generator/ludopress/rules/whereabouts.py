"""Takes a program; says which of its cards are spaces or links, where the rules make it plain."""

from __future__ import annotations

from collections import defaultdict

from ludopress.rules import board as b
from ludopress.rules import steps as s
from ludopress.rules import values as v
from ludopress.rules.program import Program
from ludopress.rules.tree import found_in, walk

LOOSE = ""
"""Any card that is not printed on the board."""


class Whereabouts:
    """Each answer is a set of `SPACES`, `LINKS` and `LOOSE`."""

    def __init__(self, program: Program) -> None:
        self._program = program
        self._sets = {among.var: among for among in found_in(program.parts, v.Select)}
        self.actions: dict[str, set[str]] = defaultdict(set)
        self.terms: dict[str, set[str]] = defaultdict(set)
        self.marks: dict[str, set[str]] = defaultdict(set)
        self.values: dict[str, set[str]] = defaultdict(set)
        """What each counter or shared value that holds a card is set to."""
        found, size = (self.actions, self.terms, self.marks, self.values), -1
        while program.material.board and size != (
            size := sum(len(kinds) for group in found for kinds in group.values())
        ):
            self._follow_all()

    def of_face(self, face: int) -> str:
        board = self._program.material.board
        if not board or face > board.cards:
            return LOOSE
        return b.SPACES if face <= board.spaces else b.LINKS

    def _follow_all(self) -> None:
        program = self._program
        goal = program.goal.first_to, program.goal.measures
        self._follow((program.setup, program.play, program.always, goal), set())
        for name, action in program.actions.items():
            self._follow(action.body, self.actions[name])
        for name, term in program.terms.items():
            self._follow(term.value, self.terms[name])
        for column in program.texts.values():
            for text, kind in {(t, self.of_face(face)) for face, t in column.cells.items()}:
                self._follow(text.body, {kind})

    def _follow(self, body: object, it: set[str]) -> None:
        for node in walk(body):
            match node:
                case s.Act(name=name, card=v.Value() as card):
                    self.actions[name] |= self.of(card, it)
                case v.Term(name=name, it=v.Value() as card):
                    self.terms[name] |= self.of(card, it)
                case v.Stored(name=name, of=v.Value() as card) if card.sort == v.CARD:
                    self.marks[name] |= self.of(card, it)
                case s.Set(target=target, value=value) if value.sort == v.CARD:
                    self.values[target.name] |= self.of(value, it)

    def of(self, card: v.Value, it: set[str]) -> set[str]:
        """``it`` is the answer for the card that the action, the term or the text is about."""
        match card:
            case b.Spot():
                return {b.SPACES}
            case v.Var() if card in (v.IT, v.THIS):
                return set(it)
            case v.Stored(name=name):
                return set(self.values[name])
            case v.Pick() | v.One() | v.Var():
                among = self._sets.get(card) if isinstance(card, v.Var) else card.among
                if among and isinstance(among.source, v.Just) and among.source.value != card:
                    return self.of(among.source.value, it)
                piles = self._program.material.piles
                names = [pile.name for pile in found_in(among.source, v.Pile)] if among else []
                return {name if piles[name].fixed else LOOSE for name in names} or {LOOSE}
        return {LOOSE}
