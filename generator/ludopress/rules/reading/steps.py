"""The grammar of steps, and of lasting effects."""

from dataclasses import replace
from typing import Any, NamedTuple

from ludopress.base.problems import quoted
from ludopress.rules import steps as s
from ludopress.rules import values as v
from ludopress.rules.program import takes_card
from ludopress.rules.reading.faults import Objection
from ludopress.rules.reading.parsing import Context, form, lens
from ludopress.rules.reading.scope import Scope
from ludopress.rules.reading.sorts import (
    Parts,
    a_sort,
    acting,
    mismatch,
    of_sort,
    pile_called,
    spoken_of,
)
from ludopress.rules.reading.values import Attribute, read
from ludopress.rules.values import CARD, NUMBER, PILE, PLAYER, Pick, Select, Value


class Amount(NamedTuple):
    what: Attribute
    amount: Value | None
    """None is all that there is."""


def just(c: Context, value: Value) -> Pick:
    """So that what follows can call it `it` or `they`."""
    if isinstance(value, Pick):
        return value
    return Pick("the", Select(v.Just(value), v.Var(value.sort, c.var(value.sort).id + 500)))


@lens("step")
def _step_scope(scope: Scope, own: Scope, parts: Parts) -> Scope:
    return replace(scope, picks=True, luck=True)


@lens("subject")
def _by_subject(scope: Scope, own: Scope, parts: Parts) -> Scope:
    about, scope = spoken_of(parts[-1]), replace(scope, picks=True, luck=True).after(parts[-1])
    return replace(scope, about=about, owner=about if about.sort == PLAYER else scope.owner)


@form("subject", "<picked>", "<noun>", "<reading>")
def _subject(c: Context, value: Value) -> Value | None:
    if isinstance(value, v.One) or value.sort not in (PLAYER, CARD):
        return None
    return value if isinstance(value, v.Var) else just(c, value)


@form("step", "<deed:step>")
def _step(c: Context, deed: s.Deed) -> s.Step:
    return s.Step(c.origin, None, deed)


@form("step", "<subject:step> <deed:subject>")
def _step_by(c: Context, subject: Pick | v.Var, deed: s.Deed) -> s.Step | None:
    if subject.sort == CARD and not isinstance(deed, s.Change | s.Several):
        raise Objection("a card can only gain or lose marks", "make a player the step's subject")
    return s.Step(c.origin, subject, deed)


@form("currency", "<attribute>")
def _currency(c: Context, attribute: Attribute) -> Attribute | None:
    if attribute.category in ("term", "column"):
        raise _fixed(attribute.name)
    return attribute if attribute.category in ("counter", "shared", "mark") else None


@form("how many", "<numeral>")
def _numeral(c: Context, count: int) -> int:
    return count


@form("how many", "a|an")
def _one(c: Context) -> int:
    return 1


@form("per", "for each|every [<numeral>] [of] [the] <set:read>")
def _per(c: Context, every: int | None, among: Select) -> v.Per | None:
    return v.Per(1, every or 1, v.Count(among)) if every is None or every > 0 else None


@form("per", "for each|every [<numeral>] [of] <reading:read>")
def _per_counter(c: Context, every: int | None, value: Value) -> v.Per | None:
    fits = value.sort == NUMBER and (every is None or every > 0)
    return v.Per(1, every or 1, value) if fits else None


def times(count: int, per: v.Per | None) -> Value:
    return replace(per, amount=count) if per else v.number(count)


@form("amount", "<how many> <currency> [<per>]")
def _amount(c: Context, count: int, what: Attribute, per: v.Per | None) -> Amount:
    return Amount(what, times(count, per))


@form("amount", "<currency> equal to <number:read>")
def _equal_to(c: Context, what: Attribute, amount: Value) -> Amount:
    return Amount(what, amount)


@form("amount", "all [your|their|its] <currency>")
def _all(c: Context, what: Attribute) -> Amount:
    return Amount(what, None)


@form("amounts", "<amount> [and <amounts>]")
def _amounts(c: Context, first: Amount, rest: Any) -> tuple[Amount, ...]:
    return (first, *(rest or ()))


def _target(c: Context, what: Attribute) -> v.Stored:
    about = c.scope.about
    of = about if about and (about.sort == CARD or what.category != "shared") else None
    target = read(c, what, of)
    if target.sort != NUMBER:
        message = f"{quoted(what.name)} is {a_sort(target.sort)}, not a number"
        raise Objection(message, f"write: set {what.name} to …")
    assert isinstance(target, v.Stored)
    return target


@form("deed", "(gain|lose)~ <amounts>", "(pay|spend)~ <amounts:sure>")
def change(c: Context, word: str, amounts: tuple[Amount, ...]) -> s.Deed:
    verb: Any = word.removesuffix("s").replace("spend", "pay")
    if any(isinstance(n, v.Const) and n.value < 0 for _, n in amounts):
        raise Objection(f"{quoted(c.words)} has a minus sign", "write `gain` or `lose`, with none")
    targets = [(_target(c, what), amount) for what, amount in amounts]
    changes = tuple(s.Change(verb, target, amount or target) for target, amount in targets)
    return changes[0] if len(changes) == 1 else s.Several(changes)


@form("deed", "steal~ <amount> [from <player>]")
def steal(c: Context, amount: Amount, victim: Value | None) -> s.Deed | None:
    if amount.what.category != "counter" or amount.amount is None:
        return None
    var = c.var(PLAYER)
    rivals = Select(v.Players(acting(c)), var, (v.Side("rival", var, acting(c)),), noun="rival")
    anyone = Pick("a", replace(rivals, var=var), None, acting(c))
    return s.Steal(_target(c, amount.what), amount.amount, victim or anyone)


def stored(value: Value) -> v.Stored:
    if not isinstance(value, v.Stored):
        raise _fixed(getattr(value, "name", "that"))
    return value


def _fixed(name: str) -> Objection:
    hint = "use a counter or a mark; a bonus to a column goes in a column headed Lasting"
    return Objection(f"{quoted(name)} can be read, but not changed", hint)


@form("deed", "set~ <reading> to <value:read>", "set~ <reading> to <picked>")
def _set(c: Context, target: Value, value: Value) -> s.Deed | None:
    if isinstance(value, Pick) and value.how not in ("a", "random"):
        return None
    words = v.column_of(target.sort) and v.column_of(value.sort) and not isinstance(value, v.Const)
    if value.sort != target.sort and not words:
        if isinstance(value, v.Const) and value.sort != NUMBER and target.sort != NUMBER:
            return None
        if isinstance(value, v.Const) and c.parser.words[c.end - 1].isdecimal():
            return None  # it is a number, or else a word such as the rank 2
        raise mismatch(c, value.sort, target.sort, c.words)
    return s.Set(stored(target), value)


@form("deed", "(add)~ <number:read> to <reading>", "(subtract)~ <number:read> from <reading>")
def _add(c: Context, word: str, amount: Value, target: Value) -> s.Deed | None:
    verb: Any = word.removesuffix("s")
    return s.Change(verb, stored(target), amount) if of_sort(c, target, NUMBER) else None


@form("cards", "<picked>", "<noun>", "<reading>")
def _cards(c: Context, value: Value) -> Value | None:
    if isinstance(value, v.One) or value.sort == PILE:
        return None
    return of_sort(c, value, CARD)


@form("cards", "<piles>")
def _whole(c: Context, piles: tuple[Value, ...]) -> Value:
    return Pick("each", Select(v.Cards(piles), c.var(CARD)))


@form("moved", "<cards> to|into|onto")
def _moved(c: Context, card: Value) -> Value:
    return card


@form("moved", "<cards> in|on")
def _moved_in(c: Context, card: Value) -> Value | None:
    """`move a card in hand` has yet to say where to."""
    return None if isinstance(card, Pick) and getattr(card.among.source, "implied", False) else card


@form("deed", "move|put|return~ <moved> [the (top|bottom) of] <one pile>")
def move(c: Context, card: Value, end: str | None, pile: Value) -> s.Deed | None:
    if isinstance(pile, Pick) and not pile.single:
        raise Objection("a card can go to one pile only", "write: for each …")
    return s.Move(card, pile, end == "bottom")


@form("drawn", "<how many> card|cards|die|dice [<per>]")
def _drawn(c: Context, count: int, per: v.Per | None) -> Value:
    return times(count, per)


@form("drawn", "cards|dice equal to <number:read>")
def _drawn_equal(c: Context, amount: Value) -> Value:
    return amount


@form("deed", "draw~ <drawn> [from <one pile>]")
def draw(c: Context, amount: Value, source: Value | None, player: Value | None = None) -> s.Draw:
    deck, hand = source or needed(c, "deck", player), needed(c, "hand", player)
    return s.Draw(amount, deck, hand, player or c.scope.owner, c.var(CARD))


def needed(c: Context, word: str, player: Value | None = None) -> v.Pile:
    if pile := pile_called(c, word, player):
        return pile
    hint = "add it under piles; or name the piles, as in: move the top card in stock to tray"
    raise Objection(f"this step needs a pile called {word}, and there is none", hint, word)


@form("deed", "shuffle~ <piles>")
def _shuffle(c: Context, piles: tuple[Value, ...]) -> s.Deed:
    return s.Shuffle(piles)


@form("deed", "swap~ <one pile> with|and <one pile>")
def _swap(c: Context, one: Value, other: Value) -> s.Deed:
    return s.Swap(one, other)


@form("deed", "pass~ each|every|all <pile name> [to the] (left|right) [by <number:read>]")
def pass_on(c: Context, name: str, way: str, by: Value | None) -> s.Deed:
    kind = c.vocabulary.material.piles[name]
    if not kind.each or kind.several:
        raise Objection(
            f"{quoted(name)} cannot be passed", "it takes a pile of which `each` has one"
        )
    return s.Pass(name, way == "left", by or v.number(1))


@form("audience", "<player>")
def _to_one(c: Context, player: Value) -> Select:
    return Select(v.Just(player), v.Var(PLAYER, c.var(PLAYER).id + 500))


@form("deed", "show|reveal~ <cards> [to <audience>]")
def _show(c: Context, card: Value, to: Select | None) -> s.Deed:
    return s.Show(card, to)


@form("deed", "look~ at <cards>")
def _look(c: Context, card: Value) -> s.Deed:
    return s.Show(card, _to_one(c, acting(c)))


@form("deed", "throw|roll|reroll~ <cards>")
def _throw(c: Context, die: Value) -> s.Deed:
    if not any(face.sides for face in c.vocabulary.material.faces.values()):
        raise Objection("no pile holds dice to throw", "add dice, and a pile that holds them")
    return s.Roll(die)


@form("deed", "name|guess~ <picked> [as <new name>]")
def _name(c: Context, pick: Pick, name: str | None) -> s.Deed | None:
    return None if pick.sort == CARD else _choose(c, pick, name)


@form("deed", "name|guess~ a card [as <new name>]")
def _name_card(c: Context, name: str | None) -> s.Deed | None:
    if not (names := c.vocabulary.material.columns.get("name")):
        return None
    among = Select(v.Words("name"), c.var(names.sort), noun="name")
    return s.Choose(Pick("a", among, None, acting(c)), name or "")


@form("deed", "choose|pick~ <picked> [as <new name>]")
def _choose(c: Context, pick: Pick, name: str | None) -> s.Deed:
    if not pick.single:
        hint = "act on them at once, as in: discard 2 cards in hand; or use: for each"
        raise Objection("`choose` takes one thing", hint)
    return s.Choose(pick, name or "")


@form("deed", "only if <test:sure>")
def _only_if(c: Context, test: Value) -> s.Deed:
    return s.OnlyIf(test)


@form("deed", "do~ [the] <text name> of <cards>")
def _do(c: Context, column: str, card: Value) -> s.Deed:
    return s.Do(column, card, c.scope.owner)


@form("deed", "do~ <possessor> <text name>")
def _do_its(c: Context, card: Value, column: str) -> s.Deed | None:
    return _do(c, column, card) if of_sort(c, card, CARD) else None


@form("deed", "<action name> [<cards:handed>]")
def _act(c: Context, name: str, card: Value | None) -> s.Deed | None:
    return s.Act(name, c.scope.owner, card) if takes_card(name) == bool(card) else None


@form("deed", "miss|skip~ <how many> turn|turns")
def _miss(c: Context, turns: int) -> s.Deed:
    return s.Miss(acting(c), v.number(turns))


for _verb, _patterns, _personal in (
    ("play again", ("play~ again", "take~ another turn"), True),
    ("drop out", ("drop~ out",), True),
    ("win", ("win~ [the game]",), True),
    ("reverse", ("reverse~",), False),
    ("bring everyone back", ("bring~ everyone back",), False),
    ("stop", ("stop~",), False),
    ("end the game", ("end~ the game",), False),
    ("nothing", ("[do~] nothing",), False),
):
    form("deed", *_patterns)(
        lambda c, verb=_verb, own=_personal: s.Plain(verb, acting(c) if own else None)
    )


@form("affected", "[each|all|every] <nouns:sure>")
def _affected(c: Context, among: Select) -> Select | None:
    return among if among.var.sort == CARD and not among.best else None


@form("affected", "this card")
def _this_card(c: Context) -> Select:
    return Select(v.Just(replace(v.THIS, said="this card")), c.var(CARD))


@form("lasting", "[if <test:sure> ,] <affected> has|have <numeral> <column name> [<per:sure>]")
def _lasting(c: Context, test: Any, cards: Select, count: int, column: str, per: Any) -> s.Lasting:
    if (sort := c.vocabulary.material.columns[column].sort) != NUMBER:
        raise mismatch(c, sort, NUMBER, c.words)
    return s.Lasting(cards, column, times(count, per), test)


@form("lastings", "<lasting> [.|,|; <lastings>]")
def _lastings(c: Context, first: s.Lasting, rest: Any) -> tuple[s.Lasting, ...]:
    return (first, *(rest or ()))
