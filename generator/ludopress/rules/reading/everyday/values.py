"""Everyday picks, piles, numbers and goals: `your opponent`, `the discard pile`, `coins + 1`."""

from dataclasses import replace
from typing import Any

from ludopress.rules import values as v
from ludopress.rules.reading.parsing import Context, everyday, lens
from ludopress.rules.reading.phrases import goals
from ludopress.rules.reading.scope import Scope
from ludopress.rules.reading.sets import Adjective, Narrowing, cards_of, is_kind, pick
from ludopress.rules.reading.sorts import Parts, of_sort
from ludopress.rules.reading.values import Attribute, is_plural, pile_of, pronoun, read, thrown
from ludopress.rules.values import CARD, NUMBER, PLAYER, Select, Value


@everyday("picked", "any|target <nouns>", "a|an <nouns> of your choice")
def _any(c: Context, among: Select) -> Value | None:
    return pick(c, "any" if is_plural(c, among) else "a", among)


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


@everyday(
    "noun", "the player (after|before) <player>", "the player to the (left|right) of <player>"
)
def _beside(c: Context, side: str, player: Value) -> Value:
    return v.Seat("next" if side in ("after", "left") else "previous", player)


@everyday("bare nouns", "number between <number:sure> and <number:sure>")
def _between(c: Context, low: Value, high: Value) -> Select:
    return Select(v.Numbers(low, high), c.var(NUMBER), noun="number")


@everyday("piles", "<some piles> , <piles>", "<some piles> , (and) <piles>")
def _listed(c: Context, first: Value, *rest: Any) -> tuple[Value, ...] | None:
    """`deck, hand and discards`."""
    return (first, *rest[-1]) if len(rest) > 1 or len(rest[-1]) > 1 else None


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


@everyday("goals", "<goal:same> ,|;|. <ties> <goals:same>")
def _tie_break(c: Context, first: tuple[Any, ...], _: str, rest: Any) -> tuple[Any, ...]:
    return goals(c, first, _, rest)


@everyday("ties", "ties go to", "ties [are] broken by", "if tied [,]")
def _ties(c: Context) -> str:
    return "then"


@everyday("thrown", "<dice>")
@everyday("operand", "<dice>")
def _dice(c: Context, dice: v.Throw) -> Value:
    return thrown(c, dice)


@everyday("bare nouns", "number up to <number:sure>")
def _up_to(c: Context, high: Value) -> Select:
    return _between(c, v.number(0), high)


@everyday("bare nouns", "<kind name> or [a|an] <kind name> [in|from <piles>]")
def _either_kind(c: Context, one: str, other: str, piles: Any) -> Select | None:
    if not (among := cards_of(c, None, None, Adjective("card"), piles)):
        return None
    test = v.Joined("or", (is_kind(c, among.var, one), is_kind(c, among.var, other)))
    return replace(among, filters=(test,))


@everyday("bare nouns", "non <kind name> [card|cards] [in|from <piles>]")
def _other_kinds(c: Context, kind: str, piles: Any) -> Select | None:
    among = cards_of(c, None, None, Adjective("card"), piles)
    return among and replace(among, filters=(v.Not(is_kind(c, among.var, kind)),))


@everyday("bare nouns", "[<adjectives>] <card noun> left|remaining in <piles>")
def _left_in(c: Context, adjectives: Any, noun: Adjective, piles: Any) -> Select | None:
    return cards_of(c, None, adjectives, noun, piles)


@everyday("set", "different <bare nouns>")
def _different(c: Context, among: Select) -> Select | None:
    return among if isinstance(among.source, v.Words) else None
