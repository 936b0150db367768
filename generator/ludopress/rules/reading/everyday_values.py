"""Everyday ways to write picks, tests, numbers and goals, such as `you have 5 or more coins`."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from ludopress.rules import values as v
from ludopress.rules.reading import tests
from ludopress.rules.reading.parsing import Context, Parser, Reading, everyday, lens, terminal
from ludopress.rules.reading.scope import Scope
from ludopress.rules.reading.sets import Narrowing, described, pick
from ludopress.rules.reading.sorts import Parts, of_sort
from ludopress.rules.reading.tests import Quantity, negated
from ludopress.rules.reading.values import Attribute, is_plural, pile_of, pronoun, read
from ludopress.rules.values import CARD, NUMBER, PILE, PLAYER, Select, Value

_SIGNS = {">": "more than", "<": "less than", ">=": "at least", "<=": "at most"}


@everyday("picked", "any|target <nouns>", "a|an <nouns> of your choice")
def _any(c: Context, among: Select) -> Value | None:
    return None if is_plural(c, among) else pick(c, "a", among)


@everyday("picked", "your opponent|rival")
def _your_opponent(c: Context) -> Value | None:
    var, you = c.var(PLAYER), pronoun(c, "you")
    return pick(c, "a", Select(v.Players(you), var, (v.Side("rival", var, you),), noun="rival"))


@lens("unpicked")
def _unpicked(scope: Scope, own: Scope, parts: Parts) -> Scope | None:
    """Nouns may begin with a pick, so this would go round for ever."""
    return replace(scope, picks=False) if scope.picks else None


@everyday("picked", "<nouns:unpicked>")
def _all(c: Context, among: Select) -> Value | None:
    """`opponents` and `your ships` are all of them, but `cards in hand` may be any number."""
    whole = among.var.sort == PLAYER or c.parser.words[c.start] in ("your", "their")
    return pick(c, "each", among) if whole and is_plural(c, among) else None


@everyday("picked", "(top|bottom) [<count>] <nouns>")
def _top(c: Context, how: str, amount: Value | None, among: Select) -> Value | None:
    return pick(c, how, among, None if amount == v.number(1) else amount)


@everyday("picked", "<how many> <nouns> at random")
def _at_random(c: Context, count: int, among: Select) -> Value | None:
    return pick(c, "random", among, None if count == 1 else v.number(count))


@everyday("cards", "[the] <pile name> [pile] 's top card")
def _top_of(c: Context, name: str) -> Value | None:
    pile = pile_of(c, name, None, None)
    return pile and pick(c, "top", Select(v.Cards((pile,)), c.var(CARD), noun="card"))


@everyday("nouns", "<bare nouns> in play [<narrowing:afresh>]")
def _in_play(c: Context, among: Select, by: Narrowing | None) -> Select | None:
    piles = [
        v.Pile(n) for n, kind in c.vocabulary.material.piles.items() if kind.facing == "in play"
    ]
    if by or not (piles and getattr(among.source, "implied", False)):
        return None
    return replace(among, source=v.Cards(tuple(piles), implied=True))


@everyday("nouns", "<bare nouns> you have|control|own [in play]")
def _you_have(c: Context, among: Select) -> Select | None:
    if not getattr(among.source, "implied", False):
        return None
    return replace(among, filters=(v.Side("your", among.var, pronoun(c, "you")), *among.filters))


@everyday("noun", "the current|active player")
def _you(c: Context) -> Value:
    return pronoun(c, "you")


@everyday("noun", "the player to|on your|the (left|right)", "(next|previous) player")
def _neighbour(c: Context, side: str) -> Value:
    return v.Seat("next" if side in ("left", "next") else "previous", pronoun(c, "you"))


@everyday("noun", "the starting|start player")
def _starting(c: Context) -> Value:
    return v.Seat("first")


@everyday("noun", "this")
def _this(c: Context) -> Value | None:
    return c.scope.this and replace(c.scope.this, said="this card")


@everyday("attribute", "owner")
def _owner(c: Context) -> Attribute:
    return Attribute("holder", "holder")


@everyday("pile", "[the] <pile name> pile")
def _the_pile(c: Context, name: str) -> Value | None:
    return pile_of(c, name, None, None)


@everyday("pile", "<possessor> <pile name> pile", "<possessor> whole|entire|own <pile name>")
def _whose_pile(c: Context, owner: Value, name: str) -> Value | None:
    return pile_of(c, name, owner, None)


@everyday("count", "that many")
def _that_many(c: Context) -> Value | None:
    var = dict(c.scope.named).get("that number")
    return var and replace(var, said="that number")


@everyday("operand", "the number of <reading>")
def _number_of(c: Context, value: Value) -> Value | None:
    return value if isinstance(value, v.Stored) and value.sort == NUMBER else None


@everyday("operand", "the size of <set:read>", "number of <set:read>")
def _size(c: Context, among: Select) -> Value:
    return v.Count(among)


@everyday("operand", "the total|sum of [the] [<attribute> of|in] <set:read>")
def _sum(c: Context, attribute: Attribute | None, among: Select) -> Value | None:
    """Of dice, it is their `value`."""
    if not attribute and "value" not in c.vocabulary.material.columns:
        return None
    value = read(c, attribute or Attribute("column", "value"), among.var)
    return v.Aggregate("total", value, among) if of_sort(c, value, NUMBER) else None


@everyday("operand", "(twice|half) [of] <operand>")
def _twice(c: Context, word: str, value: Value) -> Value | None:
    op: Any = "times" if word == "twice" else "divided by"
    return v.Arithmetic(op, value, v.number(2)) if of_sort(c, value, NUMBER) else None


@everyday("terms", "(+|-|*|x) <operand> [<terms>]")
def _terms(c: Context, sign: str, right: Value, rest: Any) -> tuple[Any, ...] | None:
    op = {"+": "plus", "-": "minus"}.get(sign, "times")
    return ((op, right), *(rest or ())) if of_sort(c, right, NUMBER) else None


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


@everyday("clause", "not <clause>")
def _not(c: Context, test: Value) -> Value:
    return v.Not(test)


@everyday("goal", "[the] last one|player|team left|standing|remaining|alive [wins]")
def _last_left(c: Context) -> tuple[Any, ...]:
    return ("last left",)


@everyday(
    "goal", "[the] first [player|team] to [reach|get|score] <numeral> <quantity of:same> [wins]"
)
def _first_to(c: Context, amount: int, value: Value) -> tuple[Any, ...] | None:
    return ((amount, value),) if of_sort(c, value, NUMBER) else None


@everyday("goal", "[the] [player|team with] [whoever has] [the] <measure:same> [wins]")
def _best(c: Context, best: v.Best) -> tuple[Any, ...] | None:
    return (best,) if of_sort(c, best.value, NUMBER) else None
