"""The grammar of values: pronouns, what is read from a card or a player, piles and numbers."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile
from typing import Any, NamedTuple

from ludopress.base.problems import quoted
from ludopress.rules import board as b
from ludopress.rules import values as v
from ludopress.rules.english import singular
from ludopress.rules.reading.faults import Objection
from ludopress.rules.reading.parsing import Context, Parser, Reading, form, terminal
from ludopress.rules.reading.scope import Scope
from ludopress.rules.reading.sorts import a_sort, acting, mismatch, nobody, of_sort
from ludopress.rules.reading.tokens import spelling
from ludopress.rules.values import CARD, GROUP, NUMBER, PILE, PLAYER, TEST, Value, Var

_MOST_DICE, _MOST_SIDES = 100, 10_000
_AFTER_NOUNS = ("in", "from", "of", "on", "whose", "with", "that", "who", "which")
_PRONOUNS = {"your": "you", "their": "they", "them": "they", "its": "it", "yourself": "you"}


class Attribute(NamedTuple):
    """What can be read from a player, a card or a pile, before it is known from which."""

    category: str
    name: str


def pronoun(c: Context, word: str) -> Var:
    word = _PRONOUNS.get(word, word)
    if var := {"you": c.scope.you, "they": c.scope.they, "it": c.scope.it}[word]:
        return replace(var, said=word)
    if word == "you":
        raise nobody(c.parser.text(c.start, c.start + 1))
    noun = "card" if word == "it" else "player"
    message = f"no {noun} has been picked for {quoted(c.parser.text(c.start, c.start + 1))} to mean"
    hints = {
        "it": "pick one first, as in: choose a card in hand; an action that takes one ends in `it`",
        "they": "pick one first, as in: choose a rival; for several cards, use: for each card in …",
    }
    others = [name for name, var in c.scope.named if var.sort not in (CARD, PLAYER)]
    raise Objection(message, f"write: {others[-1]}" if others and word == "it" else hints[word])


@form("noun", "(you|yourself|they|them|it)")
@form("possessor", "(your|their|its)")
def _pronoun(c: Context, word: str) -> Value:
    if word == "their" and not c.scope.they and c.scope.you:
        return pronoun(c, "you") if c.scope.you != v.YOU else pronoun(c, word)  # `each player:`
    return pronoun(c, word)


@form("noun", "this (card|die)")
def _this(c: Context, noun: str) -> Value:
    if not c.scope.this:
        raise Objection(f"only a card's own text can say {quoted(c.words)}", "write: it")
    return replace(c.scope.this, said=f"this {noun}")


@terminal("chosen name")
def _chosen_name(parser: Parser, at: int, scope: Scope) -> Iterator[Reading]:
    for name, var in scope.named:
        words = spelling(name)
        if tuple(parser.words[at : at + len(words)]) == words:
            yield replace(var, said=name), at + len(words)


@form("noun", "[the] <chosen name>")
@form("operand", "<noun>", "<reading>", "<pile>")
def _itself(c: Context, value: Value) -> Value:
    return value


@form("noun", "the first player")
def _first(c: Context) -> Value:
    return v.Seat("first")


@form("noun", "the (next|previous) player [after|before <player>]")
def _next(c: Context, which: Any, other: Value | None) -> Value:
    return v.Seat(which, other or pronoun(c, "you"))


def is_plural(c: Context, among: v.Select) -> bool:
    """Whether the words say `cards` and not `card`. A card may be called Boots."""
    words = takewhile(lambda word: word not in _AFTER_NOUNS, c.parser.words[c.start : c.end])
    noun = ["", *words][-1]
    kind = c.vocabulary.kinds.get(noun)
    named = kind and kind.is_name and spelling(among.noun)[-1:] == (noun,)
    return singular(noun) != noun and not named and among.var.sort in (CARD, PLAYER)


@form("noun", "the <nouns>")
def _the(c: Context, among: v.Select) -> Value | None:
    one = among.var.sort in (CARD, PLAYER, PILE) and not is_plural(c, among)
    return v.One("the", among) if one else None


@form("noun", "the (top|bottom) <nouns>")
def _top(c: Context, how: Any, among: v.Select) -> Value | None:
    return v.One(how, among) if among.var.sort == CARD else None


@form("attribute", "(holder|partner)")
def _built_in(c: Context, name: str) -> Attribute:
    return Attribute(name, name)


@form("attribute", "(top|bottom) card")
def _end(c: Context, name: str) -> Attribute:
    return Attribute("end", name)


for _category in ("counter", "shared", "mark", "term", "column"):
    form("attribute", f"<{_category} name>")(lambda c, name, k=_category: Attribute(k, name))


def read(c: Context, attribute: Attribute, of: Value | None) -> Value:
    """With no ``of``, it is the table's, or else that of the player who acts."""
    category, name = attribute
    if category in ("place", "distance"):
        return _on_the_board(c, category, of)
    material, term = c.vocabulary.material, c.vocabulary.terms.get(name)
    about = dict.fromkeys(("counter", "partner", "you"), PLAYER) | {"end": PILE, "group": GROUP}
    if category == "term" and not term:
        raise Objection(f"the term {quoted(name)} cannot be used here")
    kind = term.about if category == "term" and term else category
    wanted = None if kind in ("shared", "") else about.get(kind, CARD)
    if of is None and wanted == PLAYER and category != "partner":
        of = acting(c)
    if (of.sort if of else None) != wanted:
        owner = f"belongs to {a_sort(wanted)}" if wanted else "belongs to the table"
        word = {PLAYER: "your ", CARD: "its "}.get(wanted or "", "")
        instead = f", not to {a_sort(of.sort)}" if of else ", and none is named"
        like = f"{word}{name}"
        if of and (of.sort, wanted) == (PILE, CARD):
            like = f"the total {name} of hand; the {name} of the top card in hand"
        raise Objection(f"{quoted(name)} {owner}{instead}", f"write it like: {like}")
    if category == "term" and term:
        you, it = (of, None) if kind == "you" else (c.scope.you, of)
        return v.Term(term.value.sort, name, you, it)
    if category in ("counter", "shared", "mark"):
        return material.stored(name, of)
    assert of
    if category == "column":
        return v.Column(material.columns[name].sort, name, of)
    if category == "end":
        how: Any = name
        return v.One(how, v.Select(v.Cards((of,)), Var(CARD, -c.var(CARD).id - 9), noun="card"))
    if category == "partner" and not material.teams:
        raise Objection("nobody has a partner in a game without teams", "add: teams: 2")
    return v.Holder(of) if category == "holder" else v.Seat("partner", of)


def _on_the_board(c: Context, category: str, of: Value | None) -> Value:
    if not of or of.sort not in (PLAYER, *[CARD] * (category == "distance")):
        like = "your place" if category == "place" else "the distance to it"
        raise Objection(
            f"{quoted(c.words)} does not say whose {category}", f"write it like: {like}"
        )
    space = b.Place(of) if of.sort == PLAYER else of
    return space if category == "place" else b.Distance(b.Place(acting(c)), space)


@form("attributes", "<attribute> ['s <attributes>]")
def _attributes(c: Context, first: Attribute, rest: Any) -> tuple[Attribute, ...]:
    return (first, *(rest or ()))


def read_all(c: Context, attributes: tuple[Attribute, ...], of: Value | None) -> Value:
    for attribute in attributes:
        of = read(c, attribute, of)
    assert of
    return of


@form("reading", "[the] <attributes>")
def _bare(c: Context, attributes: tuple[Attribute, ...]) -> Value:
    return read_all(c, attributes, None)


@form("reading", "<possessor> <attributes>")
def _possessed(c: Context, of: Value, attributes: tuple[Attribute, ...]) -> Value:
    return read_all(c, attributes, of)


@form("reading", "the <attribute> of <thing>")
def _of(c: Context, attribute: Attribute, of: Value) -> Value | None:
    """`the top card of deck` is read as a noun."""
    return read(c, attribute, of) if attribute.category != "end" else None


@form("thing", "<noun>", "<reading>", "<pile>", "<picked>")
@form("possessor", "<noun> 's", "<picked> 's")
def _thing(c: Context, value: Value) -> Value | None:
    """Words that are both a pick and a reading are a reading, unless a step acts on them."""
    read_too = isinstance(value, v.Pick) and value.how in ("the", "top", "bottom") and value.single
    return None if read_too else value


@form("player", "<thing>")
def _player(c: Context, value: Value) -> Value | None:
    return of_sort(c, value, PLAYER)


def pile_of(c: Context, name: str, owner: Value | None, index: Value | None) -> Value | None:
    kind = c.vocabulary.material.piles[name]
    if bool(kind.several) != bool(index):
        if index:
            return None
        raise Objection(f"{quoted(name)} is {kind.several} piles", f"say which, as in: {name} 1")
    if isinstance(index, v.Const) and not 1 <= index.value <= kind.several:
        raise Objection(f"there is no {name} {index.value}", f"they are 1 to {kind.several}")
    if owner and (owner.sort != PLAYER or not kind.each):
        whose = "a player's" if kind.each else "the table's"
        hint = f"write: its holder's {name}" if kind.each else "leave its owner out, or add `each`"
        raise Objection(f"the pile {quoted(name)} is {whose}, not {a_sort(owner.sort)}'s", hint)
    return v.Pile(name, (owner or acting(c)) if kind.each else None, index)


@form("index", "<numeral>")
def _fixed(c: Context, count: int) -> Value:
    return v.number(count)


@form("index", "<noun>", "<reading>")
def _index(c: Context, value: Value) -> Value | None:
    return value if value.sort == NUMBER else None


@form("pile", "[the] <pile name> [<index:sure>]")
def _bare_pile(c: Context, name: str, index: Value | None) -> Value | None:
    return pile_of(c, name, None, index)


@form("pile", "<possessor> <pile name> [<index:sure>]", "<reading> 's <pile name> [<index:sure>]")
def _owned_pile(c: Context, owner: Value, name: str, index: Value | None) -> Value | None:
    return pile_of(c, name, owner, index)


@form("one pile", "<pile>", "<noun>", "<picked>")
def _one_pile(c: Context, value: Value) -> Value | None:
    also_picked = isinstance(value, v.One) and c.scope.picks
    return value if value.sort == PILE and not also_picked else None


@form("some piles", "<one pile>")
def _some_piles(c: Context, pile: Value) -> Value | None:
    return None if isinstance(pile, v.Pick) and pile.how == "each" else pile


@form("some piles", "every|all|any|each [the] [<possessor>] <pile name>")
def _every_pile(c: Context, owner: Value | None, name: str) -> Value | None:
    kind = c.vocabulary.material.piles[name]
    if owner and not (kind.each and kind.several and owner.sort == PLAYER):
        return None
    return v.Pile(name, owner)


@form("piles", "<some piles> [and <piles>]")
def _piles(c: Context, first: Value, rest: Any) -> tuple[Value, ...]:
    return (first, *(rest or ()))


@form("operand", "<numeral>")
def _number(c: Context, value: int) -> Value:
    return v.number(value)


@form("operand", "nobody", "no one|player")
def _nobody(c: Context) -> Value:
    return v.Const(PLAYER, 0)


@form("operand", "no card")
def _no_card(c: Context) -> Value:
    return v.Const(CARD, 0)


@form("operand", "no <column name>")
def _no_word(c: Context, name: str) -> Value | None:
    sort = c.vocabulary.material.columns[name].sort
    return v.Const(sort, 0) if sort != NUMBER else None


@terminal("word")
def _word(parser: Parser, at: int, scope: Scope) -> Iterator[Reading]:
    known = parser.vocabulary
    for key, end in parser.named("kind", at):
        for name, facts in known.material.columns.items():
            if (name, key) in known.listing:
                yield v.Const(facts.sort, known.material.words.index(known.kinds[key].word)), end


form("operand", "<word>")(_itself)


@form("operand", "the number of [the] <set:read>")
def _count(c: Context, among: v.Select) -> Value:
    return v.Count(among)


@form(
    "operand",
    "the (total|highest|lowest) <attribute> of|in|among [the|all] <set:read>",
    "the number of (different) <attribute> of|in|among [the|all] <set:read>",
    "the longest (run) of <attribute> of|in|among [the|all] <set:read>",
)
def _aggregate(c: Context, how: Any, attribute: Attribute, among: v.Select) -> Value:
    value = read(c, attribute, among.var)
    ordered = value.sort == NUMBER or (v.column_of(value.sort) and how != "total")
    if not ordered and (how != "different" or value.sort == TEST):
        raise mismatch(c, value.sort, NUMBER, c.words)
    return v.Aggregate(how, value, among)


@terminal("dice")
def _dice(parser: Parser, at: int, scope: Scope) -> Iterator[Reading]:
    word = "".join(parser.words[at : at + 1])
    if match := re.fullmatch("([1-9][0-9]{0,2})?d([1-9][0-9]{0,4})", word):
        yield v.Throw(int(match[1] or 1), int(match[2])), at + 1


@form("operand", "a throw|roll of [a] <dice>")
def thrown(c: Context, throw: v.Throw) -> Value:
    if not c.scope.luck:
        hint = "throw first, and keep it in a counter: set roll to a throw of 2d6"
        raise Objection("a throw cannot be part of a term, a demand or a description", hint)
    if throw.dice > _MOST_DICE or throw.sides > _MOST_SIDES:
        raise Objection("that throw is too large", f"the limit is {_MOST_DICE}d{_MOST_SIDES}")
    return throw


@terminal("scale")
def _steps(parser: Parser, at: int, scope: Scope) -> Iterator[Reading]:
    word = "".join(parser.words[at : at + 1])
    if re.fullmatch("-?[0-9]{1,9}(/-?[0-9]{1,9})+", word):
        yield tuple(map(int, word.split("/"))), at + 1


@form("operand", "<scale> by <operand>")
def _scale(c: Context, steps: tuple[int, ...], by: Value) -> Value | None:
    return v.Scale(steps, by) if of_sort(c, by, NUMBER) else None


@form("terms", "(plus|minus|times) <operand> [<terms>]", "(divided) by <operand> [<terms>]")
def _terms(c: Context, op: str, right: Value, rest: Any) -> tuple[Any, ...] | None:
    if not of_sort(c, right, NUMBER):
        return None
    return ((op + " by" * (op == "divided"), right), *(rest or ()))


@form("value", "<operand> [<terms>]")
def calculated(c: Context, value: Value, terms: Any) -> Value | None:
    adding = {op in ("plus", "minus") for op, _ in terms or ()}
    if len(adding) > 1:
        hint = "name one part as a term, so that it is clear which comes first"
        raise Objection(f"{quoted(c.words)} mixes adding with multiplying", hint)
    shifted = adding == {True} and v.column_of(value.sort) and not isinstance(value, v.Const)
    if terms and not shifted and not of_sort(c, value, NUMBER):
        return None
    for op, right in terms or ():
        value = v.Arithmetic(op, value, right)
    return value


@form("number", "<value>")
def _a_number(c: Context, value: Value) -> Value | None:
    return of_sort(c, value, NUMBER)


@form("cases", "<value> if <test> ,|; <cases>", "<test> if <test> ,|; <cases>")
def _cases(c: Context, value: Value, test: Value, rest: v.Cases) -> Value | None:
    if value.sort != rest.sort:
        return None if isinstance(rest.otherwise, v.Const) else of_sort(c, value, rest.sort)
    return v.Cases(((value, test), *rest.cases), rest.otherwise)


@form("cases", "otherwise [,] <value>", "otherwise [,] <test>")
def _otherwise(c: Context, value: Value) -> Value:
    return v.Cases((), value)
