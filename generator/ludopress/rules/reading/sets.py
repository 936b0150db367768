"""The grammar of sets of cards, players, piles and words, and of picking from them."""

from dataclasses import replace
from typing import Any, NamedTuple

from ludopress.base.problems import quoted
from ludopress.rules import board as b
from ludopress.rules import values as v
from ludopress.rules.reading.board_sets import owned_by_mark, spaces_or_links
from ludopress.rules.reading.faults import Objection
from ludopress.rules.reading.parsing import Context, form
from ludopress.rules.reading.sheets import key_of
from ludopress.rules.reading.sorts import (
    NOBODY_ACTS,
    a_sort,
    acting,
    mismatch,
    of_sort,
    pile_called,
)
from ludopress.rules.reading.tokens import numeral
from ludopress.rules.reading.values import Attribute, calculated, is_plural, pronoun, read, read_all
from ludopress.rules.values import CARD, GROUP, NUMBER, PILE, PLAYER, TEST, Select, Value, Var

_WAYS = {"every": "each", "all": "each", "an": "a"}


class Adjective(NamedTuple):
    category: str
    name: str = ""


class Narrowing(NamedTuple):
    tests: tuple[Value, ...] = ()
    best: v.Best | None = None


@form("adjective", "(rival|enemy|other|allied|empty)")
def _built_in(c: Context, word: str) -> Adjective | None:
    own = any(c.vocabulary.names.called(category, word) for category in ("term", "kind"))
    return None if own else Adjective({"enemy": "rival", "allied": "team"}.get(word, word))


@form("adjective", "<term name>")
def _term(c: Context, name: str) -> Adjective | None:
    term = c.vocabulary.terms.get(name)
    return Adjective("term", name) if not term or (term.about and term.value.sort == TEST) else None


@form("adjective", "<kind name>")
def _kind(c: Context, key: str) -> Adjective | None:
    return Adjective("kind", key) if numeral(key) is None else None


@form("adjectives", "<adjective> [<adjectives>]")
def _adjectives(c: Context, first: Adjective, rest: Any) -> tuple[Adjective, ...]:
    return (first, *(rest or ()))


def is_kind(c: Context, card: Value, key: str) -> Value:
    kind = c.vocabulary.kinds[key]
    return v.IsKind(card, kind.faces, kind.word, kind.column)


def described(c: Context, adjective: Adjective, of: Value) -> Value:
    category, name = adjective
    if category == "term":
        return read(c, Attribute("term", name), of)
    sorts = {"kind": (CARD,), "empty": (PILE,)}.get(category, (CARD, PLAYER))
    if of.sort not in sorts:
        raise Objection(f"{a_sort(of.sort)} cannot be {quoted(name or category)}", "leave it out")
    if category == "kind":
        return is_kind(c, of, name)
    if category == "neighbouring":
        return b.Adjacent(b.Place(of) if of.sort == PLAYER else of, b.Place(acting(c)))
    if category == "empty":
        return v.Empty((of,))
    if category == "other" and of.sort == CARD:
        this = c.scope.this and replace(c.scope.this, said="this card")
        return v.Side("other", of, this or pronoun(c, "it"))
    which: Any = category
    return v.Side(which, of, pronoun(c, "you"))


def _filters(c: Context, adjectives: Any, var: Var) -> tuple[Value, ...]:
    return tuple(described(c, adjective, var) for adjective in adjectives or ())


@form("card noun", "(card|cards|die|dice)")
def _any_card(c: Context, word: str) -> Adjective:
    return Adjective("card" if word.startswith("card") else "die")


@form("card noun", "<kind name>")
def _kind_noun(c: Context, key: str) -> Adjective | None:
    reserved = key in ("card", "cards", "die", "dice") or c.vocabulary.names.called("pile", c.words)
    return None if reserved else Adjective("kind", key)


@form("bare nouns", "[<possessor>] [<adjectives>] <card noun> [in|from|of|on <piles>]")
def cards_of(c: Context, whose: Any, adjectives: Any, noun: Adjective, piles: Any) -> Select | None:
    if whose and whose.sort != PLAYER:
        return None
    var, known = c.var(CARD), c.vocabulary
    filters = _filters(c, adjectives, var)
    if noun.category == "kind":
        filters += (is_kind(c, var, noun.name),)
    elif noun.category == "die":
        dice = frozenset(n for n, face in known.material.faces.items() if face.sides)
        filters += (v.IsKind(var, dice, "die"),)
    word = known.kinds[noun.name].word if noun.name else noun.category
    if whose:
        filters = (v.Side("your", var, whose), *filters)
    if piles:
        return Select(v.Cards(piles), var, filters, noun=word)
    if whose and known.material.board and key_of(c.words).split()[-1] in ("place", "space"):
        return None  # that is where they stand
    if among := spaces_or_links(c, Select(v.Cards(()), var, filters, noun=word)):
        return among
    in_play = [name for name, pile in known.material.piles.items() if pile.facing == "in play"]
    # Several cards of a name are counted where they matter; one alone is sought wherever it is.
    is_name = noun.name and known.kinds[noun.name].is_name and not (whose or adjectives)
    alone = (
        is_name and sum(known.material.faces[n].copies for n in known.kinds[noun.name].faces) < 2
    )
    in_hand = c.scope.handed == "play" or (c.scope.handed and noun.category == "card")
    mine = bool(whose and whose == c.scope.owner and in_hand)
    anyones = alone or any(isinstance(test, v.Side) for test in filters[mine:])
    if in_hand and not anyones and (hand := pile_called(c, "hand")):
        return Select(v.Cards((hand,)), var, filters[mine:], noun=word)
    loose = [name for name, pile in known.material.piles.items() if not pile.fixed]
    names = loose if is_name and (alone or not in_play) else in_play
    return Select(v.Cards(tuple(map(v.Pile, names)), implied=True), var, filters, noun=word)


@form("bare nouns", "[<adjectives>] (player|players|rival|rivals|opponent|opponents)")
def _players(c: Context, adjectives: Any, noun: str) -> Select:
    rivals = () if noun.startswith("player") else (Adjective("rival"),)
    var = c.var(PLAYER)
    filters = _filters(c, (*rivals, *(adjectives or ())), var)
    return Select(v.Players(c.scope.you), var, filters, noun="rival" if rivals else "player")


@form("bare nouns", "[<possessor>] [<adjectives>] <pile name>")
def _several(c: Context, whose: Any, adjectives: Any, name: str) -> Select | None:
    kind, var = c.vocabulary.material.piles[name], c.var(PILE)
    if not kind.several or (whose and (whose.sort != PLAYER or not kind.each)):
        return None
    pile = v.Pile(name, (whose or acting(c)) if kind.each else None)
    return Select(v.Piles(pile), var, _filters(c, adjectives, var), noun=name)


@form("bare nouns", "<column name> [in|on|among <set:read>]")
def _words(c: Context, name: str, cards: Select | None) -> Select | None:
    sort = c.vocabulary.material.columns[name].sort
    if (cards and cards.var.sort != CARD) or (sort == NUMBER and not cards):
        return None
    on_board = c.vocabulary.material.board and name in ("place", "space", "link")
    if (cards or on_board) and c.vocabulary.names.called("kind", name):
        return None  # beside a column Artist, `artists in ring` are still the cards of that kind
    return Select(v.Words(name, cards), c.var(sort), noun=name)


@form("bare nouns", "number|numbers from <number:sure> to <number:sure>")
def _numbers(c: Context, low: Value, high: Value) -> Select:
    return Select(v.Numbers(low, high), c.var(NUMBER), noun="number")


@form("nouns", "<bare nouns> [<narrowing:narrowing>]")
@form("set", "<everyone> [<narrowing:narrowing>]")
def _narrowed(c: Context, among: Select, by: Narrowing | None) -> Select:
    return replace(among, filters=among.filters + by.tests, best=by.best) if by else among


@form("nouns", "[<adjectives>] group|groups of [<numeral>] <set:read>")
def _groups(c: Context, adjectives: Any, size: int | None, cards: Select) -> Select | None:
    if cards.var.sort != CARD:
        return None
    var, many = c.var(GROUP), None if size is None else v.number(size)
    return Select(v.Groups(placed(c, cards), many), var, _filters(c, adjectives, var), noun="group")


@form("everyone", "(everyone|everybody|others)", "everyone (else)", "the|all (others)")
def _everyone(c: Context, word: str) -> Select:
    var = c.var(PLAYER)
    filters = _filters(c, [Adjective("other")] * (word in ("others", "else")), var)
    return Select(v.Players(c.scope.you), var, filters, noun="player")


@form("set", "<nouns>")
def placed(c: Context, among: Select) -> Select:
    if among.source == v.Cards((), implied=True):
        material = c.vocabulary.material
        cups = [
            n for n, p in material.piles.items() if any(material.faces[f].sides for f in p.holds)
        ]
        raise _nowhere(c, cups[0] if cups and among.noun != "card" else "hand")
    return among


def _nowhere(c: Context, likely: str) -> Objection:
    piles = [c.vocabulary.names.called("pile", likely), *c.vocabulary.material.piles, likely]
    hint = f"add it, as in: {c.words} in {next(filter(None, piles))}"
    return Objection(f"{quoted(c.words)} does not say in which pile", hint)


@form("set", "<piles>")
def _whole_piles(c: Context, piles: tuple[Value, ...]) -> Select:
    return Select(v.Cards(piles), c.var(CARD))


@form("set", "the group")
@form("some cards", "the group")
def _the_group(c: Context) -> Select:
    if not c.scope.group:
        raise Objection("only a term can speak of the group", "name the cards")
    return Select(v.Members(c.scope.group), c.var(CARD), noun="card")


@form("bare nouns", "[<adjectives>] <card noun> in|of <some cards>")
def _of_group(c: Context, adjectives: Any, noun: Adjective, group: Select) -> Select:
    var, kinds = c.var(CARD), [noun] * (noun.category == "kind")
    word = c.vocabulary.kinds[noun.name].word if noun.name else "card"
    return Select(group.source, var, _filters(c, [*(adjectives or ()), *kinds], var), noun=word)


@form("narrowing", "<clauses:same> [<best:same>]")
def _clauses_first(c: Context, tests: tuple[Value, ...], best: v.Best | None) -> Narrowing:
    return Narrowing(tests, best)


@form("narrowing", "<best:same>")
def _best_alone(c: Context, best: v.Best) -> Narrowing:
    return Narrowing((), best)


@form("clauses", "<clause about:same> [and <clauses:same>]")
def _clauses(c: Context, test: Value, rest: Any) -> tuple[Value, ...]:
    return (test, *(rest or ()))


@form("clause about", "whose <own value:same> <predicate:about>")
def _whose(c: Context, _: Value, test: Value) -> Value:
    return test


@form("clause about", "who|that|which <predicate:same>")
def _who(c: Context, test: Value) -> Value:
    return test


@form("own value", "<attributes>")
def _own_value(c: Context, attributes: tuple[Attribute, ...]) -> Value:
    return read_all(c, attributes, c.scope.about)


@form("own value", "<attributes> <terms>")
def _own_sum(c: Context, attributes: tuple[Attribute, ...], terms: Any) -> Value | None:
    return calculated(c, _own_value(c, attributes), terms)


@form("own value", "<pile:held>")
def _own_pile(c: Context, pile: Value) -> Value | None:
    return pile if getattr(pile, "owner", None) == c.scope.about else None


@form("best", "with the <measure:same>")
def _best(c: Context, best: v.Best) -> v.Best:
    return best


@form("measure", "(highest|lowest|most|fewest|least) <quantity of:same>")
def _measure(c: Context, word: str, value: Value) -> v.Best:
    if value.sort != NUMBER and not v.column_of(value.sort):
        raise mismatch(c, value.sort, NUMBER, c.words)
    return v.Best(word in ("highest", "most"), value)


@form("quantity of", "<own value:same>")
def _own_quantity(c: Context, value: Value) -> Value | None:
    return value if value.sort != PILE and not isinstance(value, v.Arithmetic) else None


@form("quantity of", "<holding:same>")
def _held_quantity(c: Context, among: Select) -> Value:
    return v.Count(among)


@form("quantity of", "cards")
def _size(c: Context) -> Value | None:
    pile = c.scope.about
    return v.Count(Select(v.Cards((pile,)), c.var(CARD))) if pile and pile.sort == PILE else None


@form("quantity of", "total <attribute> of|in <piles:held>")
def _held_total(c: Context, attribute: Attribute, piles: tuple[Value, ...]) -> Value | None:
    among = Select(v.Cards(piles), c.var(CARD))
    value = read(c, attribute, among.var)
    return v.Aggregate("total", value, among) if of_sort(c, value, NUMBER) else None


def _is_held(among: Select) -> bool:
    return any(isinstance(test, v.Side) and test.which == "your" for test in among.filters)


@form("holding", "<nouns:held>")
def _holding(c: Context, among: Select) -> Select | None:
    """What the player who is spoken of has. With no pile, that is their own cards in play."""
    source, player = among.source, c.scope.about
    if among.var.sort not in (CARD, GROUP) or not player:
        return None
    if isinstance(source, v.Cards) and source.implied and not _is_held(among):
        theirs: Value = v.Side("your", among.var, player)
        if any(c.vocabulary.material.piles[getattr(p, "name", "")].fixed for p in source.piles[:1]):
            theirs = owned_by_mark(c, theirs)
        among = replace(among, filters=(theirs, *among.filters))
    return placed(c, among)


def pick(c: Context, how: Any, among: Select, amount: Value | None = None) -> Value | None:
    if not c.scope.picks:
        return None
    chosen = how in ("a", "exactly", "up to", "any")
    if chosen and not c.scope.owner:
        luck = "the top 2 cards in deck" if among.var.sort == CARD else f"a random {among.noun}"
        hint = f"make a player the step's subject; or leave it to luck, as in: {luck}"
        raise Objection(f"nobody acts here, to choose {quoted(c.words)}", hint, NOBODY_ACTS)
    chooser = acting(c) if chosen else None
    if among.var.sort == GROUP and (how != "a" or amount):
        hint = "pick `a group of 3 cards in hand`; or write: repeat the number of groups of … times"
        raise Objection("groups can be counted, or picked one at a time", hint)
    if how in ("top", "bottom") and (among.var.sort != CARD or among.best):
        return None
    if how in ("top", "bottom") and getattr(among.source, "implied", False):
        raise _nowhere(c, "deck")
    return v.Pick(how, placed(c, among), amount, chooser)


@form("picked", "(a|an|each|every|all) [of] [the] <nouns>", "(the) <nouns>", "a (random) <nouns>")
def _picked(c: Context, word: str, among: Select) -> Value | None:
    several = word == "the" and is_plural(c, among)
    return pick(c, "each" if several else _WAYS.get(word, word), among)


@form("count", "<numeral>")
def _count(c: Context, count: int) -> Value | None:
    return v.number(count) if count >= 0 else None


@form("count", "<chosen name>")
def _named_count(c: Context, value: Value) -> Value | None:
    return value if value.sort == NUMBER else None


@form("count", "<attribute>")
def _read_count(c: Context, attribute: Attribute) -> Value | None:
    if attribute.category not in ("counter", "shared", "term"):
        return None
    term = c.vocabulary.terms.get(attribute.name)
    if attribute.category == "term" and term and term.about not in ("you", ""):
        return None
    value = read(c, attribute, None)
    return value if value.sort == NUMBER else None


@form("picked", "another <nouns>")
def _another(c: Context, among: Select) -> Value | None:
    other = described(c, Adjective("other"), among.var)
    return pick(c, "a", replace(among, filters=(other, *among.filters)))


@form("picked", "any number of <nouns>")
def _any_number(c: Context, among: Select) -> Value | None:
    return pick(c, "any", among)


@form("picked", "[(exactly)] <count> [of] <nouns>", "(up) to <count> [of] <nouns>")
def _so_many(c: Context, word: str | None, amount: Value, among: Select) -> Value | None:
    if word != "up" and amount == v.number(1):
        return pick(c, "a", among)
    return pick(c, "up to" if word == "up" else "exactly", among, amount)


@form("picked", "the (top|bottom) [<count>] <nouns>")
def _from_an_end(c: Context, how: str, amount: Value | None, among: Select) -> Value | None:
    return pick(c, how, among, None if amount == v.number(1) else amount)


@form("picked", "<count> random <nouns>")
def _at_random(c: Context, amount: Value, among: Select) -> Value | None:
    return pick(c, "random", among, None if amount == v.number(1) else amount)


@form("picked", "<everyone> [<narrowing:narrowing>]")
def _all_players(c: Context, among: Select, by: Narrowing | None) -> Value | None:
    return pick(c, "each", _narrowed(c, among, by))
