"""Finds what the learned bot looks at. The rules say what matters: it reads what they read.

Nothing here may depend on a card that the player cannot see.
"""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import Any

from ludopress.base.problems import InputError
from ludopress.rules import steps as s
from ludopress.rules import values as v
from ludopress.rules.compiler.board_senses import add_board_senses
from ludopress.rules.compiler.code import HIDDEN, ME, PLACE, Call, Code, bound_by, call, free_in
from ludopress.rules.compiler.expanding import ROUND, Expander
from ludopress.rules.compiler.inlining import all_of, exists
from ludopress.rules.compiler.sight import Sight
from ludopress.rules.program import Material, Program
from ludopress.rules.tree import Node, found_in, swapped, walk
from ludopress.rules.values import CARD, IT, NUMBER, PILE, PLAYER, TEST, YOU, Value, Var

_MOST_COUNTERS, _MOST_SIZES, _MOST_READINGS, _MOST_TRAITS = 8, 10, 8, 10
_MOST_NODES = 60
_FEW_WORDS = 14


def add_senses(program: Program, writer: Expander) -> None:
    code, sight = writer.code, writer.sight
    add_plain_senses(code, sight)
    card = Var(CARD, -20)
    terms = list(_terms(program, writer, card))
    if code.material.board:
        add_board_senses(program, code, card, [term for term in terms if _is_fair(term, sight)])
    traits = [*terms, *_leading(writer, card), *_alike(code, card)]
    seen = (trait for trait in traits if _is_fair(trait, sight))
    code.traits += ((card, trait) for trait in islice(dict.fromkeys(seen), _MOST_TRAITS))
    code.inputs += islice(_readings(code, sight), _MOST_READINGS)
    code.gifts = _gifts(program)


def add_plain_senses(code: Code, sight: Sight) -> None:
    """Counters, marks and the sizes of piles, which are public in every game."""
    material = code.material
    rival, card, pile, count = Var(PLAYER, -21), Var(CARD, -20), Var(PILE, -22), Var(NUMBER, -23)
    rivals = v.Select(v.Players(), rival, (v.Side("rival", rival, ME),))
    stores = [
        store
        for store in material.stores.values()
        if not store.name.startswith(HIDDEN) or store.name == ROUND
    ]
    code.inputs += [call("turns_each"), call("players_in"), call("seat_number", ME)]
    for store in [store for store in stores if store.kind != "mark"][:_MOST_COUNTERS]:
        own = material.stored(store.name, ME if store.kind == "counter" else None)
        if own.sort == NUMBER:
            code.inputs.append(own)
        elif own.sort == PLAYER:
            code.inputs += [v.Compare("is", own, ME), v.Side("rival", own, ME)]
        if own.sort == NUMBER and own.of:
            code.inputs.append(v.Aggregate("highest", replace(own, of=rival), rivals))
            code.traits.append((rival, v.Arithmetic("minus", replace(own, of=rival), own)))
    for store in [store for store in stores if store.kind == "mark"][:4]:
        mark = material.stored(store.name, card)
        if mark.sort in (NUMBER, PLAYER):
            code.traits.append((card, mark if mark.sort == NUMBER else v.Compare("is", mark, ME)))
    for kind in [kind for kind in material.piles.values() if not kind.fixed][:_MOST_SIZES]:
        code.inputs.append(_size(v.Pile(kind.name, ME if kind.each else None)))
        if kind.each:
            code.traits.append((rival, _size(v.Pile(kind.name, rival))))
    if code.measures and _is_fair(code.measures[0].value, sight):
        code.inputs.append(call("lead_of", ME))
    code.traits += [(rival, v.Side("rival", rival, ME)), (count, count), (pile, _size(pile))]
    if any(kind.each for kind in material.piles.values()):
        code.traits += [(card, call("copies_owned", card)), (card, v.Side("your", card, ME))]
    for name, facts in material.columns.items():
        if facts.sort != NUMBER:
            word = Var(facts.sort, -24)
            code.traits.append((word, _in_hand(material, name, word)))


def _size(pile: Value) -> Value:
    return v.Count(v.Select(v.Cards((pile,)), Var(CARD, -25)))


def _in_hand(material: Material, column: str, word: Value) -> Value:
    held = Var(CARD, -26)
    hands = [v.Pile(name, ME) for name, pile in material.piles.items() if pile.facing == "private"]
    alike = v.Compare("is", v.Column(word.sort, column, held), word)
    return v.Count(v.Select(v.Cards(tuple(hands)), held, (alike,)))


def _alike(code: Code, card: Var) -> Iterator[Value]:
    """How many cards of its suit, or its rank, the player holds."""
    material = code.material
    if any(pile.facing == "private" for pile in material.piles.values()):
        few = [n for n, facts in material.columns.items() if 1 < len(facts.order) <= _FEW_WORDS]
        for name in [name for name in few if name != "name"][:2]:
            yield _in_hand(material, name, v.Column(material.columns[name].sort, name, card))


def _terms(program: Program, writer: Expander, card: Var) -> Iterator[Value]:
    for term in program.terms.values():
        if term.about == "it" and term.value.sort in (NUMBER, TEST):
            with suppress(InputError):
                yield writer.inliner.value(term.value, {IT: card, YOU: ME})


def _leading(writer: Expander, card: Var) -> Iterator[Value]:
    """Whether the card would be the best of a set that the rules rank, as of a trick."""
    for among, best in writer.inliner.bests:
        if among.var.sort == CARD and not free_in(among) and free_in(best) == {among.var}:
            mine, tests = swapped((best.value, among.filters), among.var, card)
            relation: v.Relation = "at least" if best.most else "at most"
            yield all_of(*tests, v.Not(exists(among, v.Compare(relation, best.value, mine))))


def _readings(code: Code, sight: Sight) -> Iterator[Value]:
    """The counts and totals in the rules that are about the table, or about one player."""
    found: set[Node] = set()
    for node in walk((*code.main, *code.measures)):
        reading = v.Count(node.among) if isinstance(node, v.Has) else node
        if not isinstance(reading, v.Count | v.Aggregate) or reading.sort != NUMBER:
            continue
        among, free = reading.among, list(free_in(reading))
        plain = isinstance(reading, v.Count) and not among.filters
        if plain or among.var.sort != CARD or [var.sort for var in free] not in ([], [PLAYER]):
            continue
        own = _renamed(swapped(reading, free[0], ME) if free else reading, sight)
        if own not in found and _is_fair(own, sight):
            found.add(own)
            yield own


def _renamed(node: Any, sight: Sight) -> Any:
    """With its own variables numbered in order, so that two that mean the same are equal."""
    bound = dict.fromkeys(var for part in walk(node) if (var := bound_by(part)))
    for number, var in enumerate(bound):
        node = swapped(node, var, Var(var.sort, -100 - number))
    return node


def _is_fair(value: Value, sight: Sight) -> bool:
    """Whether it is quick to read, and shows no secret."""
    parts = list(islice(walk(value), _MOST_NODES + 1))
    for part in parts:
        if isinstance(part, v.Select):
            sight.sources[part.var] = part.source
        elif var := bound_by(part):
            sight.sources[var] = getattr(part, "value", None)
    barred = any(
        isinstance(part, v.Groups | v.Throw | v.Numbers)
        or (isinstance(part, v.Stored) and part.sort == CARD and part.name != PLACE)
        or (isinstance(part, Call) and part.name in ("sees_card", "affords"))
        for part in parts
    )
    return len(parts) <= _MOST_NODES and not barred and not sight.secrets(value, ME)


def _gifts(program: Program) -> list[tuple[int, ...]]:
    """Roughly what each card's text gives: so much of a counter, or so many cards."""
    faces = len(program.material.faces) + 1
    found: dict[str, list[int]] = defaultdict(lambda: [0] * faces)
    for column in program.texts.values():
        for face, text in column.cells.items():
            for step in found_in(text.body, s.Step):
                deed = step.deed
                for part in deed.changes if isinstance(deed, s.Several) else (deed,):
                    if isinstance(part, s.Change | s.Steal | s.Draw):
                        name = "" if isinstance(part, s.Draw) else part.target.name
                        size = getattr(part.amount, "value", getattr(part.amount, "amount", 1))
                        size = min(abs(size), 100) if isinstance(size, int) else 1
                        taken = getattr(part, "verb", "") in ("lose", "pay", "subtract")
                        found[name][face] += -size if taken != bool(step.subject) else size
    return sorted(map(tuple, found.values()), key=lambda gift: -sum(map(bool, gift)))
