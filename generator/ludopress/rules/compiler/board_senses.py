"""What the learned bot sees of a board: of the space that it is on, the spaces ahead of it, and
each space or link that it is offered."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ludopress.rules import board as b
from ludopress.rules import values as v
from ludopress.rules.compiler.code import ME, PLACE, Code, Let, Listed, Lookup, call
from ludopress.rules.compiler.inlining import named_spaces
from ludopress.rules.program import Program
from ludopress.rules.tree import found_in, swapped
from ludopress.rules.values import CARD, NUMBER, PLAYER, Value, Var

_MOST_FACTS, _MOST_STAKES, _MOST_KINDS, _MOST_ERRANDS = 8, 2, 3, 2
_AHEAD = 6
"""A die's throw."""


def add_board_senses(program: Program, code: Code, card: Var, terms: Sequence[Value]) -> None:
    """``terms`` are the designer's own about the ``card``."""
    board, here = code.material.board, code.material.stored(PLACE, ME)
    assert board
    worth = [*_errands(program, code, card), *_holdings(code, card, terms), _crowd(code, card)]
    facts = [*worth, *terms[:4], *list(_facts(code, card))[:_MOST_FACTS]]

    def at(space: Value, fact: Value) -> Value:
        there = Var(CARD, -30)
        return Let(there, space, swapped(fact, card, there))

    code.inputs += (at(here, fact) for fact in facts)
    if board.shape == "ring":
        step = Var(NUMBER, -31)
        steps = v.Select(Listed(tuple(range(1, _AHEAD + 1))), step)
        ahead = call("space_after", here, step, sort=CARD)
        code.inputs += (v.Aggregate("total", at(ahead, fact), steps) for fact in worth)
    # A link is judged by where it leads, too. The columns of a space itself are its features.
    if board.link_cards:
        end = call("reached_by", card, here, sort=CARD)
        traits = [*_holdings(code, card, ()), *(at(end, fact) for fact in facts)]
    else:
        traits = [*worth, call("ahead" if board.shape == "ring" else "distance", here, card)]
    traits += (
        call("distance", here, _addressed(code, column, card)) for column in _addresses(program)
    )
    code.traits += ((card, trait) for trait in traits)


def _addresses(program: Program) -> list[str]:
    """The columns that name spaces."""
    words = (named.word for named in found_in(program.parts, b.Named))
    return [*dict.fromkeys(w.name for w in words if isinstance(w, v.Column))][:_MOST_ERRANDS]


def _addressed(code: Code, column: str, card: Var) -> Value:
    word = v.Column(code.material.columns[column].sort, column, card)
    return Lookup(CARD, named_spaces(code.material), word)


def _facts(code: Code, card: Var) -> Iterator[Value]:
    """The marks and the numbers that spaces have, and their commonest kinds."""
    material = code.material
    assert material.board
    for store in material.stores.values():
        if store.kind == "mark" and store.start.sort == NUMBER:
            yield material.stored(store.name, card)
    for name, facts in material.columns.items():
        cells = facts.cells[1 : material.board.spaces + 1]
        if facts.sort == NUMBER and len(set(cells)) > 1:
            yield v.Column(NUMBER, name, card)
    for name, facts in material.columns.items():
        words = [cell for cell in facts.cells[1 : material.board.spaces + 1] if cell]
        if facts.sort != NUMBER and name != "name" and 2 * len(set(words)) <= len(words):
            for word in sorted(dict.fromkeys(words), key=words.count, reverse=True)[:_MOST_KINDS]:
                yield v.Compare("is", v.Column(facts.sort, name, card), v.Const(facts.sort, word))


def _holdings(code: Code, card: Var, terms: Sequence[Value]) -> Iterator[Value]:
    """Whose it is, and what that stands to give or to cost."""
    material = code.material
    marks = [s for s in material.stores.values() if s.kind == "mark" and s.start.sort == PLAYER]
    for store in marks[:1]:
        owner = material.stored(store.name, card)
        mine, theirs = v.Compare("is", owner, ME), v.Side("rival", owner, ME)
        yield from (mine, theirs)
        for term in [term for term in terms if term.sort == NUMBER][-_MOST_STAKES:]:
            yield v.Cases(((term, theirs),), v.number(0))


def _crowd(code: Code, card: Var) -> Value:
    rival = Var(PLAYER, -32)
    there = v.Compare("is", code.material.stored(PLACE, rival), card)
    return v.Count(v.Select(v.Players(), rival, (v.Side("rival", rival, ME), there)))


def _errands(program: Program, code: Code, card: Var) -> Iterator[Value]:
    """How near it is to the spaces that the cards in sight name, and to those that the rules do."""
    material, held = code.material, Var(CARD, -33)
    seen = [kind for kind in material.piles.values() if kind.facing != "face down"]
    own = [v.Pile(kind.name, ME) for kind in seen if kind.each]
    common = [v.Pile(kind.name) for kind in seen if not (kind.each or kind.fixed)]
    for column in _addresses(program):
        distance = call("distance", card, _addressed(code, column, held))
        # The rules look for errands in few piles; the others hold those that are done.
        sought = {pile.name for pile in _piles_read(program, column)}
        for pile in [pile for pile in (*own, *common) if pile.name in sought or not sought][:2]:
            among = v.Select(v.Cards((pile,)), held)
            yield v.Aggregate("lowest", distance, among)
            yield v.Aggregate("total", distance, among)
            yield v.Count(v.Select(among.source, held, (v.Compare("is", distance, v.number(0)),)))
    for stored in list(dict.fromkeys(_markers(program)))[:_MOST_ERRANDS]:
        yield call("distance", card, stored)


def _piles_read(program: Program, column: str) -> list[v.Pile]:
    """Those from which cards are taken by that column, or handed to an action that reads it."""
    found = []
    for among in found_in(program.parts, v.Select):
        terms = [program.terms[term.name].value for term in found_in(among.filters, v.Term)]
        if any(read.name == column for read in found_in((among.filters, *terms), v.Column)):
            found += found_in(among.source, v.Pile)
    return found


def _markers(program: Program) -> Iterator[Value]:
    """Spaces that the rules name, and values that may hold one, such as where the treasure is."""
    material = program.material
    for store in material.stores.values():
        if store.start.sort == CARD and store.kind != "mark":
            yield material.stored(store.name, ME if store.kind == "counter" else None)
    rules = (program.play, *(action.body for action in program.actions.values()))
    yield from (v.Const(CARD, space.number) for space in found_in(rules, b.Space))
