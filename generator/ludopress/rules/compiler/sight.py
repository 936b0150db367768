"""Works out, from the rules alone, where a card may lie and who can see it there."""

from collections.abc import Iterator
from contextlib import contextmanager

from ludopress.rules import values as v
from ludopress.rules.board import SPACES
from ludopress.rules.compiler.code import PLACE, Let
from ludopress.rules.program import Material
from ludopress.rules.tree import Node, walk


class Sight:
    def __init__(self, material: Material) -> None:
        self._piles = material.piles
        self.sources: dict[v.Var, Node | None] = {}
        """Where each card or pile was last taken from, or put."""
        self.shown: set[str] = set()
        """The piles of which some step shows cards."""
        self._earlier: list[tuple[v.Var, Node | None]] = []

    def put(self, card: v.Value, pile: v.Value | None) -> None:
        """With no pile, the card has been shown."""
        if isinstance(card, v.Var):
            self._earlier.append((card, self.sources.get(card)))
            self.sources[card] = pile

    @contextmanager
    def for_a_while(self) -> Iterator[None]:
        """For steps that may not run: afterwards, each card may still be where it was."""
        count = len(self._earlier)
        yield
        while len(self._earlier) > count:
            card, self.sources[card] = self._earlier.pop()

    def piles_of(self, node: Node | None) -> Iterator[v.Pile]:
        """Of a card, a pile or a set. A card that everyone has been shown has none."""
        match node:
            case v.Pile():
                yield node
            case v.Stored(name=name) if name == PLACE and SPACES in self._piles:
                yield v.Pile(SPACES)
            case v.Const(v.CARD, space) if space:
                yield v.Pile(SPACES)
            case v.Var():
                yield from self.piles_of(self.sources.get(node))
            case v.Cards():
                for pile in node.piles:
                    yield from self.piles_of(pile)
            case v.Cases():
                for value in (*(value for value, _ in node.cases), node.otherwise):
                    yield from self.piles_of(value)
            case (
                v.One(among=inner)
                | v.Select(source=inner)
                | v.Piles(pile=inner)
                | v.Groups(cards=inner)
                | v.Members(group=inner)
                | v.Just(value=inner)
                | Let(body=inner)
            ):
                yield from self.piles_of(inner)

    def unseen(self, node: Node, viewer: v.Value | None) -> list[v.Pile]:
        """The piles in which that player could not see the card."""
        return [
            pile
            for pile in self.piles_of(node)
            if (facing := self._piles[pile.name].facing) == "face down"
            or (facing == "private" and (viewer is None or pile.owner != viewer))
        ]

    def secrets(self, node: Node, viewer: v.Value | None) -> list[v.Pile]:
        """The piles of which it reads a face that the player cannot see."""
        cards = (
            part.of if isinstance(part, v.Column) else part.card
            for part in walk(node)
            if isinstance(part, v.Column | v.IsKind)
        )
        return [pile for card in cards for pile in self.unseen(card, viewer)]
