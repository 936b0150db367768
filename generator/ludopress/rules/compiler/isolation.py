"""The checks that keep the players of a `together` apart, so that their order cannot matter."""

from collections.abc import Sequence

from ludopress.base.problems import InputError, quoted
from ludopress.rules import values as v
from ludopress.rules.compiler.code import Instruction
from ludopress.rules.compiler.sight import Sight
from ludopress.rules.program import Material
from ludopress.rules.tree import Node, found_in

_HINT = "move that step out of `together`, to just before or after it"


def not_together(what: str) -> InputError:
    return InputError(f"within `together`, a player cannot {what}", _HINT)


class Isolation:
    def __init__(self, player: v.Value, material: Material, sight: Sight) -> None:
        self.player, self._material, self._sight = player, material, sight
        self._changed: set[str] = set()
        self.texts: list[Instruction] = []
        """The card text that the block can run."""

    def check_player(self, player: v.Value) -> None:
        if player != self.player:
            raise not_together("choose or act for another")

    def check_piles(self, *places: Node) -> None:
        """Of cards or piles that are changed."""
        for place in places:
            if not (piles := list(self._sight.piles_of(place))):
                raise not_together("change a card that may be another player's")
            for pile in piles:
                source = self._material.piles[pile.name].refills
                if pile.owner != self.player:
                    raise not_together(f"change {quoted(pile.name)}, unless it is their own")
                self._changed |= {pile.name, source}

    def check_refill(self, place: Node) -> None:
        for pile in self._sight.piles_of(place):
            source = self._material.piles.get(self._material.piles[pile.name].refills)
            if source and not source.each:
                raise not_together(f"refill from the shared pile {quoted(source.name)}")

    def check_stored(self, stored: v.Stored) -> None:
        if stored.of and stored.of.sort == v.CARD:
            self.check_piles(stored.of)
        elif stored.of != self.player:
            raise not_together(f"change {quoted(stored.name)}, unless it is their own")
        self._changed.add(stored.name)

    def check_reads(self, body: Sequence[Instruction]) -> None:
        code = (*body, *self.texts)
        owners = [(pile.name, pile.owner) for pile in found_in(code, v.Pile)]
        owners += [(s.name, s.of) for s in found_in(code, v.Stored) if s.of and s.of.sort != v.CARD]
        for name, owner in owners:
            if name in self._changed and owner != self.player:
                raise not_together(f"read another's {quoted(name)}, which is changing")
