"""The grammar of tests: comparisons, kinds, and what there is or what a player has."""

from dataclasses import replace
from typing import Any, NamedTuple

from ludopress.base.problems import quoted
from ludopress.rules import values as v
from ludopress.rules.reading.faults import Objection
from ludopress.rules.reading.parsing import Context, form
from ludopress.rules.reading.sets import Adjective, described, placed
from ludopress.rules.reading.sheets import key_of
from ludopress.rules.reading.sorts import a_sort, mismatch
from ludopress.rules.reading.tokens import numeral
from ludopress.rules.reading.values import Attribute, read
from ludopress.rules.values import CARD, NUMBER, PILE, PLAYER, TEST, Select, Value, column_of

_RELATIONS = {
    **dict.fromkeys(("more", "higher", "greater", "above", "over"), "more than"),
    **dict.fromkeys(("less", "fewer", "lower", "below", "under"), "less than"),
    **dict.fromkeys(("exactly", "equal"), "is"),
    "least": "at least",
    "most": "at most",
}


class Quantity(NamedTuple):
    relation: v.Relation
    amount: Value


def negated(test: Value, word: str | None) -> Value:
    return v.Not(test) if word else test


@form(
    "relation",
    "at (least|most)",
    "(more|higher|greater|less|fewer|lower) than",
    "(exactly|above|over|below|under)",
    "(equal) to",
)
def _relation(c: Context, word: str) -> str:
    return _RELATIONS[word]


@form("predicate", "is|are [(not)] [<relation>] <value>")
def compared(c: Context, no: str | None, relation: Any, right: Value) -> Value | None:
    left, relation = c.scope.about, relation or "is"
    assert left
    if isinstance(right, v.One) and is_bare_kind(right.among):
        return None  # that is a kind, and not one card of it
    words = column_of(left.sort) and column_of(right.sort) and not isinstance(right, v.Const)
    if left.sort != right.sort and not (words and relation == "is"):
        if isinstance(right, v.Const) and (right.sort == NUMBER or right.value):
            if right.sort == NUMBER and not column_of(left.sort):
                raise mismatch(c, NUMBER, left.sort, c.words)
            return None
        if column_of(right.sort) or left.sort != NUMBER:
            raise mismatch(c, right.sort, left.sort, c.words)
        raise mismatch(c, right.sort, NUMBER, c.words)
    if left.sort == TEST or (relation != "is" and left.sort in (PLAYER, CARD, PILE)):
        raise Objection(f"{a_sort(left.sort)} cannot be {relation} another", "compare numbers")
    test: Value = v.Compare(relation, left, right)
    if isinstance(left, v.Column) and isinstance(right, v.Const) and column_of(left.sort):
        material = c.vocabulary.material
        word = material.words[right.value]
        faces = c.vocabulary.listing.get((left.name, key_of(word)), frozenset())
        cells = material.columns[left.name].cells
        if relation == "is" and any(cells[face] != right.value for face in faces):
            test = v.IsKind(left.of, faces, word, left.name)  # some cells are lists
    return negated(test, no)


@form("predicate", "is|are [not] <relation> <numeral>", "is|are [not] <numeral>")
def _against_a_number(c: Context, *parts: Any) -> None:
    """Only to explain why a column of words fails."""
    sort = c.scope.about.sort if c.scope.about else ""
    if column_of(sort) and (column_of(sort), str(parts[-1])) not in c.vocabulary.listing:
        raise mismatch(c, sort, NUMBER, c.words)


def is_bare_kind(among: Select) -> bool:
    implied = isinstance(among.source, v.Cards) and among.source.implied
    return implied and not among.best and all(isinstance(t, v.IsKind) for t in among.filters)


@form("predicate", "is|are [(not)] <adjectives>")
def _adjectives(c: Context, no: str | None, adjectives: tuple[Adjective, ...]) -> Value | None:
    about = c.scope.about
    if not about or about.sort not in (CARD, PLAYER, PILE, v.GROUP):
        return None
    tests = tuple(described(c, adjective, about) for adjective in adjectives)
    return negated(tests[0] if len(tests) == 1 else v.Joined("and", tests), no)


@form("predicate", "is|are [(not)] a|an|the [<adjectives>] <card noun>")
def _a_kind(c: Context, no: str | None, adjectives: Any, noun: Adjective) -> Value | None:
    kinds = (*(adjectives or ()), *[noun] * (noun.category == "kind"))
    return _adjectives(c, no, kinds) if kinds else None


@form("predicate", "is|are [(not)] a|an (rival|opponent)", "is|are [(not)] (out)")
def _standing(c: Context, no: str | None, word: str) -> Value | None:
    player = c.scope.about
    if not player or player.sort != PLAYER:
        return None
    test = v.IsOut(player) if word == "out" else described(c, Adjective("rival"), player)
    return negated(test, no)


@form("predicate", "is|are [(not)] in <piles>")
def _within(c: Context, no: str | None, piles: tuple[Value, ...]) -> Value | None:
    card = c.scope.about
    if isinstance(card, v.One) and card.how == "the" and is_bare_kind(card.among):
        among = replace(card.among, source=v.Cards(piles))  # the Jack, though there are several
        return negated(v.Has("at least", v.number(1), among), no)
    return negated(v.Within(card, piles), no) if card and card.sort == CARD else None


@form("quantity", "(a|an|any|some|no)")
def _some(c: Context, word: str) -> Quantity:
    return Quantity("is", v.number(0)) if word == "no" else Quantity("at least", v.number(1))


@form("quantity", "[<relation>] <count>")
def _so_many(c: Context, relation: Any, amount: Value) -> Quantity:
    return Quantity(relation or ("is" if amount == v.number(0) else "at least"), amount)


@form("predicate", "has|have <quantity> <holding:same>")
def has(c: Context, quantity: Quantity, among: Select) -> Value:
    return v.Has(*quantity, among, c.scope.about)


@form("predicate", "has|have <quantity> <attribute>")
def has_counters(c: Context, quantity: Quantity, attribute: Attribute) -> Value | None:
    value = read(c, attribute, c.scope.about)
    return v.Compare(quantity.relation, value, quantity.amount) if value.sort == NUMBER else None


@form("clause", "there is|are <quantity> <nouns>")
def _there_is(c: Context, quantity: Quantity, among: Select) -> Value:
    counted = isinstance(among.source, v.Players) and not among.filters
    if counted and numeral(c.parser.words[c.start + 2]) is not None:  # there are 2 players
        quantity = quantity._replace(relation="is")
    return v.Has(*quantity, placed(c, among))


@form("clause", "<value> <predicate:about>")
def _clause(c: Context, value: Value, test: Value) -> Value | None:
    return None if isinstance(value, v.Const) else test


@form("clause", "<reading>")
def _term(c: Context, value: Value) -> Value | None:
    return value if value.sort == TEST else None


@form("clause", "<piles> is|are [(not)] empty")
def _empty(c: Context, piles: tuple[Value, ...], no: str | None) -> Value | None:
    if c.parser.words[c.start] == "any":
        if len(piles) > 1 or not isinstance(piles[0], v.Pile):
            return None
        var = c.var(PILE)
        test = negated(v.Empty((var,)), no)
        return v.Has(
            "at least", v.number(1), Select(v.Piles(piles[0]), var, (test,), noun=piles[0].name)
        )
    return negated(v.Empty(piles), no)


@form("clause", "(a|an|any|some|no|every|each|all) <bare nouns> <predicate:narrowing>")
def quantified(c: Context, word: str, among: Select, test: Value) -> Value | None:
    if among.var.sort == PILE and word in ("any", "every", "each", "all"):
        return None  # those are joined piles
    every = word in ("every", "each", "all")
    if isinstance(test, v.Within) and not every and getattr(among.source, "implied", False):
        return v.Has(
            *_some(c, word), replace(among, source=v.Cards(test.piles))
        )  # a Jack is in hand
    among = replace(placed(c, among), filters=(*among.filters, v.Not(test) if every else test))
    return v.Has(*_some(c, "no" if every else word), among)


@form("clause", "<everyone> <predicate:narrowing>")
def _everyone(c: Context, among: Select, test: Value) -> Value | None:
    return quantified(c, "every", among, test)


@form("more clauses", "(and|or) <clause> [<more clauses>]")
def _more(c: Context, op: str, test: Value, rest: Any) -> tuple[Any, ...]:
    return ((op, test), *(rest or ()))


@form("test", "<clause:read> [<more clauses:read>]")
def _test(c: Context, first: Value, more: Any) -> Value:
    if not more:
        return first
    if len({op for op, _ in more}) > 1:
        hint = "name one part as a term, so that it is clear which comes first"
        raise Objection(f"{quoted(c.words)} mixes `and` with `or`", hint)
    return v.Joined(more[0][0], (first, *(test for _, test in more)))
