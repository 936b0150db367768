"""Reads a set of cards as a set of a board's spaces or links, and says whose each one is."""

from dataclasses import replace

from ludopress.base.problems import quoted
from ludopress.rules import values as v
from ludopress.rules.reading.faults import Objection
from ludopress.rules.reading.parsing import Context
from ludopress.rules.values import PLAYER, Select, Value


def spaces_or_links(c: Context, among: Select) -> Select | None:
    """If one of its kinds makes it a set of spaces or of links, which are sought on the board.

    A space's name does, though cards may have it too, as their address.
    """
    material, var = c.vocabulary.material, among.var
    kinds = [test for test in among.filters if isinstance(test, v.IsKind)]
    for pile in material.piles.values():
        held = frozenset(pile.holds if pile.fixed else ())
        names = {material.faces[face].name for face in held if not c.scope.handed}
        if pile.fixed and any(kind.faces <= held or kind.word in names for kind in kinds):
            narrowed: dict[Value, Value] = {k: replace(k, faces=k.faces & held) for k in kinds}
            tests = (narrowed.get(test, test) for test in among.filters)
            filters = tuple(owned_by_mark(c, test) for test in tests if test != v.IsKind(var, held))
            return replace(among, source=v.Cards((v.Pile(pile.name),), True), filters=filters)
    return None


def owned_by_mark(c: Context, test: Value) -> Value:
    """No player holds a space, so whose it is goes by its mark."""
    if not isinstance(test, v.Side) or test.which == "other":
        return test
    stores = c.vocabulary.material.stores.values()
    marks = [store for store in stores if store.kind == "mark" and store.start.sort == PLAYER]
    if len(marks) != 1:
        hint = "add marks: {owner: nobody}; or write it like: a space whose owner is you"
        raise Objection(f"{quoted(c.words)} does not say what makes it a player's", hint)
    owner = c.vocabulary.material.stored(marks[0].name, test.of)
    return v.Compare("is", owner, test.to) if test.which == "your" else replace(test, of=owner)
