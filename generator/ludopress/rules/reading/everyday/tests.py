"""Everyday tests: `you have 5 or more coins`, `it is a King or a Queen`, `coins >= 3`."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from ludopress.rules import values as v
from ludopress.rules.reading import tests
from ludopress.rules.reading.parsing import Context, Parser, Reading, everyday, terminal
from ludopress.rules.reading.scope import Scope
from ludopress.rules.reading.sets import described, is_kind, pick
from ludopress.rules.reading.sheets import key_of
from ludopress.rules.reading.sorts import of_sort
from ludopress.rules.reading.tests import Quantity, negated
from ludopress.rules.reading.values import Attribute, pronoun, read
from ludopress.rules.values import CARD, NUMBER, PILE, PLAYER, Select, Value

_SIGNS = {">": "more than", "<": "less than", ">=": "at least", "<=": "at most"}


@terminal("sign")
def _sign(parser: Parser, at: int, scope: Scope) -> Iterator[Reading]:
    if relation := _SIGNS.get("".join(parser.words[at : at + 1])):
        yield relation, at + 1


@everyday("relation", "<sign>")
def _signed(c: Context, relation: str) -> str:
    return relation


@everyday(
    "relation",
    "(more|greater|higher|less|lower) than or equal to",
    "no (more|fewer|less) than",
    "(up) to",
    "the (same) as",
)
def _relation(c: Context, word: str) -> str:
    least = (word in ("more", "greater", "higher")) != (c.parser.words[c.start] == "no")
    return "is" if word == "same" else "at least" if least else "at most"


@everyday("bound", "or (more|higher|greater|above|less|fewer|lower|below)")
def _bound(c: Context, word: str) -> str:
    return "at least" if word in ("more", "higher", "greater", "above") else "at most"


@everyday("quantity", "the")
def _the(c: Context) -> Quantity:
    return Quantity("at least", v.number(1))


@everyday("quantity", "<count> <bound>")
def _or_more(c: Context, amount: Value, relation: Any) -> Quantity:
    return Quantity(relation, amount)


@everyday("predicate", "has|have <count> <attribute> <bound>")
def _has_or_more(c: Context, amount: Value, what: Attribute, relation: Any) -> Value | None:
    return tests.has_counters(c, Quantity(relation, amount), what)


@everyday("predicate", "is|are <value> <bound>", "reach~ <value> [<bound>]")
def _is_or_more(c: Context, value: Value, relation: Any) -> Value | None:
    return tests.compared(c, None, relation or "at least", value)


@everyday("predicate", "<sign> <value>", "(=|!=|equals|equal) <value>")
def _compared(c: Context, word: str, value: Value) -> Value | None:
    relation = word if word in _SIGNS.values() else None
    return tests.compared(c, "not" if word == "!=" else None, relation, value)


@everyday("predicate", "isn't|aren't [<relation>] <value>")
def _is_not(c: Context, relation: Any, value: Value) -> Value | None:
    return tests.compared(c, "not", relation, value)


@everyday("predicate", "do|does not <having:same>", "don't|doesn't <having:same>")
def _has_not(c: Context, test: Value) -> Value:
    return v.Not(test)


@everyday("having", "have <quantity> <holding:same>")
def _having(c: Context, quantity: Quantity, among: Select) -> Value:
    return tests.has(c, quantity, among)


@everyday("having", "have <quantity> <attribute>")
def _having_counters(c: Context, quantity: Quantity, what: Attribute) -> Value | None:
    return tests.has_counters(c, quantity, what)


@everyday("predicate", "has|have the (most|fewest|highest|lowest) <attribute>")
def _leads(c: Context, word: str, what: Attribute) -> Value | None:
    """Those who tie all have the most."""
    about, var = c.scope.about, c.var(PLAYER, 1)
    if not about or about.sort != PLAYER or not of_sort(c, own := read(c, what, about), NUMBER):
        return None
    how: Any = "highest" if word in ("most", "highest") else "lowest"
    everyone = Select(v.Players(c.scope.you), var, noun="player")
    return v.Compare("is", own, v.Aggregate(how, read(c, what, var), everyone))


@everyday("predicate", "has|have the same <attribute> as <thing>")
@everyday("clause about", "with|of the same <attribute> as <thing>")
def _same(c: Context, what: Attribute, other: Value) -> Value:
    return v.Compare("is", read(c, what, c.scope.about), read(c, what, other))


@everyday("bounded", "[<relation>] <value>")
def _bounded(c: Context, relation: Any, value: Value) -> tuple[Any, Value]:
    return relation, value


@everyday("bounded", "<value> <bound>")
def _bounded_after(c: Context, value: Value, relation: Any) -> tuple[Any, Value]:
    return relation, value


@everyday("clause about", "with [a] <attribute> [of] <bounded>")
def _with(c: Context, what: Attribute, bounded: tuple[Any, Value]) -> Value | None:
    left = replace(c, scope=replace(c.scope, about=read(c, what, c.scope.about)))
    return tests.compared(left, None, *bounded)


@everyday("predicate", "cost~ <bounded>")
@everyday("clause about", "costing <bounded>")
def _costs(c: Context, bounded: tuple[Any, Value]) -> Value | None:
    known = "cost" in c.vocabulary.material.columns
    return _with(c, Attribute("column", "cost"), bounded) if known else None


@everyday("clause about", "with <quantity> <attribute>")
def _with_counters(c: Context, quantity: Quantity, what: Attribute) -> Value | None:
    return tests.has_counters(c, quantity, what)


@everyday("clause", "<pile> has|contains|holds <quantity> [<adjectives>] <card noun>")
def _contains(c: Context, pile: Value, quantity: Quantity, adjectives: Any, noun: Any) -> Value:
    var, kinds = c.var(CARD), [*(adjectives or ()), *[noun] * (noun.category == "kind")]
    filters = tuple(described(c, adjective, var) for adjective in kinds)
    word = c.vocabulary.kinds[noun.name].word if noun.name else "card"
    return v.Has(*quantity, Select(v.Cards((pile,)), var, filters, noun=word))


@everyday("clause", "<pile> (runs|isn't) out|empty")
def _runs_out(c: Context, pile: Value, word: str) -> Value | None:
    fits = (word == "runs") == (c.parser.words[c.end - 1] == "out") and pile.sort == PILE
    return negated(v.Empty((pile,)), (word == "isn't" and word) or None) if fits else None


@everyday("somebody", "anyone|anybody|someone|somebody|nobody", "no one")
def _somebody(c: Context) -> Select:
    return Select(v.Players(c.scope.you), c.var(PLAYER), noun="player")


@everyday("clause", "<somebody> <predicate:narrowing>")
def _somebody_has(c: Context, among: Select, test: Value) -> Value | None:
    return tests.quantified(c, "no" if c.words.casefold().startswith("no") else "a", among, test)


@everyday("clause", "<somebody> else <predicate:narrowing>")
def _somebody_else(c: Context, among: Select, test: Value) -> Value | None:
    other = v.Side("other", among.var, pronoun(c, "you"))
    return _somebody_has(c, replace(among, filters=(other,)), test)


@everyday("clause", "there is (a|an|no) <shared name>")
def _is_set(c: Context, word: str, name: str) -> Value | None:
    value = read(c, Attribute("shared", name), None)
    unset = v.Compare("is", value, v.Const(value.sort, 0))
    return None if value.sort == NUMBER else unset if word == "no" else v.Not(unset)


@everyday("clause", "not <clause>")
def _not(c: Context, test: Value) -> Value:
    return v.Not(test)


@everyday("relation", "only")
def _only(c: Context) -> str:
    return "is"


@everyday("left", "[is|are] left|remaining [in the game]", "remain~")
def _left(c: Context) -> str:
    return "left"


@everyday("clause", "[there is|are] [<relation>] <count> player|players <left>")
def _players_left(c: Context, relation: Any, amount: Value, _: str) -> Value:
    return v.Has(relation or "is", amount, _somebody(c))


@everyday("likeness", "[a|an|the] <word>", "[a|an|the] <numeral>")
def _likeness(c: Context, word: Value | int) -> Value | None:
    """That what is spoken of is this word or number, or is a card of this kind."""
    about, right = c.scope.about, v.number(word) if isinstance(word, int) else word
    if about and about.sort == CARD and isinstance(word, v.Const):
        return is_kind(c, about, key_of(c.vocabulary.material.words[word.value]))
    return tests.compared(c, None, None, right) if about and about.sort == right.sort else None


@everyday("likenesses", "<likeness:same> [,] or <likeness:same>")
def _either(c: Context, one: Value, other: Value) -> Value:
    return v.Joined("or", (one, other))


@everyday("likenesses", "<likeness:same> ,|or <likenesses:same>")
def _any_of(c: Context, first: Value, rest: v.Joined) -> Value:
    return v.Joined("or", (first, *rest.tests))


@everyday("predicate", "is|are [(not)] [either] <likenesses:same>")
def _is_one_of(c: Context, no: str | None, test: Value) -> Value:
    return negated(test, no)


@everyday("predicate", "show~ [a] <bounded>")
@everyday("clause about", "showing [a] <bounded>")
def _showing(c: Context, bounded: tuple[Any, Value]) -> Value | None:
    known = "value" in c.vocabulary.material.columns
    return _with(c, Attribute("column", "value"), bounded) if known else None


def _alike(c: Context, cards: Select, what: Attribute) -> Value:
    return v.Compare("is", v.Aggregate("different", read(c, what, cards.var), cards), v.number(1))


@everyday("clause", "all [the] <set:read> has|have|show|are the same <attribute>")
def _all_alike(c: Context, cards: Select, what: Attribute) -> Value:
    return _alike(c, cards, what)


@everyday("clause", "there is|are [at least] <count> <set:read> with|of the same <attribute>")
@everyday("predicate", "has|have [at least] <count> <holding:same> with|of the same <attribute>")
def _some_alike(c: Context, size: Value, cards: Select, what: Attribute) -> Value | None:
    groups = _matching(c, size, cards, what)
    return v.Has("at least", v.number(1), groups) if groups else None


@everyday("picked", "<numeral> <set:read> with|of the same <attribute>")
def _pick_alike(c: Context, size: int, cards: Select, what: Attribute) -> Value | None:
    groups = _matching(c, v.number(size), cards, what) if size > 1 else None
    return pick(c, "a", groups) if groups else None


def _matching(c: Context, size: Value, cards: Select, what: Attribute) -> Select | None:
    if cards.var.sort != CARD:
        return None
    group = c.var(v.GROUP)
    test = _alike(c, Select(v.Members(group), c.var(CARD, 1), noun="card"), what)
    return Select(v.Groups(cards, size), group, (test,), noun="group")


@everyday("clause about", "other than <likeness:same>", "except <likeness:same>")
def _except(c: Context, test: Value) -> Value:
    return v.Not(test)


@everyday("clause about", "other than <operand>", "except <operand>")
def _except_one(c: Context, value: Value) -> Value | None:
    return tests.compared(c, "not", None, value)


@everyday("clause about", "with|without <quantity> <holding:same>")
def _holding(c: Context, quantity: Quantity, among: Select) -> Value:
    test = tests.has(c, quantity, among)
    return test if c.parser.words[c.start] == "with" else v.Not(test)


@everyday("predicate", "is|are between <operand> and <operand>")
def _between(c: Context, low: Value, high: Value) -> Value | None:
    least, most = tests.compared(c, None, "at least", low), tests.compared(c, None, "at most", high)
    return least and most and v.Joined("and", (least, most))


@everyday("predicate", "has|have (more|fewer|less) <attribute> than <player>")
def _more_than(c: Context, word: str, what: Attribute, other: Value) -> Value:
    relation: Any = "more than" if word == "more" else "less than"
    return v.Compare(relation, read(c, what, c.scope.about), read(c, what, other))


@everyday("clause about", "before <player>")
@everyday("predicate", "is|are before <player>")
def _before(c: Context, other: Value) -> Value | None:
    player = c.scope.about
    return v.Before(player, other) if player and player.sort == v.PLAYER else None
