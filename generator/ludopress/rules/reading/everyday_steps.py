"""Everyday ways to write steps, such as `deal 5 cards to each player` and `+2 coins`.

Each has one clear meaning, and builds what the plain form builds. So the printed words, which come
from the tree, show the designer how it was read.
"""

from dataclasses import replace
from typing import Any

from ludopress.base.problems import quoted
from ludopress.rules import steps as s
from ludopress.rules import values as v
from ludopress.rules.english import singular
from ludopress.rules.reading import steps
from ludopress.rules.reading.faults import Objection
from ludopress.rules.reading.parsing import Context, everyday, lens
from ludopress.rules.reading.phrases import EMPTY, continues, for_each, optional
from ludopress.rules.reading.scope import Scope
from ludopress.rules.reading.sorts import Parts, acting, of_sort, pile_called, spoken_of
from ludopress.rules.reading.steps import Amount, needed
from ludopress.rules.reading.tokens import spelling
from ludopress.rules.reading.values import Attribute, pile_of
from ludopress.rules.tree import found_in
from ludopress.rules.values import CARD, NUMBER, PLAYER, Pick, Select, Value, Var


@everyday("deed", "get|take|score|earn|receive|collect~ <amounts>")
def _gain(c: Context, amounts: tuple[Amount, ...]) -> s.Deed:
    return steps.change(c, "gain", amounts)


def _sign(c: Context) -> str:
    return c.parser.words[c.start][0]


@everyday("deed", "<numeral> <currency> [<per>]")
def _signed(c: Context, count: int, what: Attribute, per: v.Per | None) -> s.Deed | None:
    verb = {"+": "gain", "-": "lose"}.get(_sign(c))
    return steps.change(c, verb, (Amount(what, steps.times(abs(count), per)),)) if verb else None


@everyday("deed", "<drawn>")
def _plus_cards(c: Context, amount: Value) -> s.Deed | None:
    return steps.draw(c, amount, None) if _sign(c) == "+" else None


@everyday("how many", "<numeral> more|extra|additional", "(an) extra|additional", "(another)")
def _more(c: Context, count: int | str) -> int:
    return count if isinstance(count, int) else 1


@everyday("per", "per <set:read>")
def _per(c: Context, among: Select) -> v.Per:
    return v.Per(1, 1, v.Count(among))


@everyday("per", "per <reading:read>")
def _per_counter(c: Context, value: Value) -> v.Per | None:
    return v.Per(1, 1, value) if value.sort == NUMBER else None


@everyday("amount", "<count> [of] <currency>")
def _counted(c: Context, amount: Value, what: Attribute) -> Amount:
    return Amount(what, amount)


@everyday("amount", "<how many> <currency> to|from the bank|supply")
def _banked(c: Context, count: int, what: Attribute) -> Amount | None:
    own = any(c.vocabulary.names.category_of(word) for word in ("bank", "supply"))
    return None if own else Amount(what, v.number(count))


@everyday("amount", "all of your|their|its <currency>")
def _all_of(c: Context, what: Attribute) -> Amount:
    return Amount(what, None)


@everyday("drawn", "<count> [of] card|cards", "<count>")
def _so_many(c: Context, amount: Value) -> Value:
    return amount


@everyday("drawn", "the top [<count>] card|cards")
def _top(c: Context, amount: Value | None) -> Value:
    return amount or v.number(1)


@everyday("deed", "draw~ <drawn> of|in|off <one pile>")
def _draw_of(c: Context, amount: Value, source: Value) -> s.Deed | None:
    return steps.draw(c, amount, source) if "top" in spelling(c.words) else None


@everyday("deed", "draw~ [cards] until you|they have <count> [card|cards] [in] [your|their] [hand]")
def _draw_until(c: Context, size: Value) -> s.Deed:
    held = v.Count(Select(v.Cards((needed(c, "hand"),)), c.var(CARD, 1), noun="card"))
    return steps.draw(c, v.Arithmetic("minus", size, held), None)


@everyday("step", "deal <drawn:step> [from <one pile>] to <subject:step>")
def _deal(c: Context, amount: Value, source: Value | None, who: Pick | Var) -> s.Step | None:
    if who.sort != PLAYER:
        return None
    return s.Step(c.origin, who, steps.draw(c, amount, source, spoken_of(who)))


@everyday("step", "deal <subject:step> <drawn:step>")
def _deal_them(c: Context, who: Pick | Var, amount: Value) -> s.Step | None:
    return _deal(c, amount, None, who)


@everyday("step", "deal <drawn:step> each")
def _deal_each(c: Context, amount: Value) -> s.Step | None:
    everyone = Select(v.Players(c.scope.you), c.var(PLAYER, 1), noun="player")
    return _deal(c, amount, None, Pick("each", everyone))


@everyday("deed", "deal~ <drawn> [from <one pile>] to|into|onto <one pile>")
def _deal_out(c: Context, amount: Value, source: Value | None, to: Value) -> s.Deed | None:
    cards = Select(v.Cards((source or needed(c, "deck"),)), c.var(CARD), noun="card")
    top = Pick("top", cards, None if amount == v.number(1) else amount)
    return steps.move(c, top, None, to)


@everyday("step", "deal|put|add <amount:step> to|on <subject:step>")
def _inflict(c: Context, amount: Amount, who: Pick | Var) -> s.Step | None:
    if amount.amount is None or amount.what.category == "shared":
        return None
    theirs = replace(c, scope=replace(c.scope, about=spoken_of(who)))
    return s.Step(c.origin, who, steps.change(theirs, "gain", (amount,)))


@everyday("deed", "take~ <amount> from <player>")
def _take_from(c: Context, amount: Amount, victim: Value) -> s.Deed | None:
    return steps.steal(c, amount, victim)


@everyday("deed", "(increase|raise|decrease|reduce|lower)~ <reading> by <number:read>")
def _by(c: Context, word: str, target: Value, amount: Value) -> s.Deed | None:
    verb: Any = "add" if word.startswith(("increase", "raise")) else "subtract"
    return s.Change(verb, steps.stored(target), amount) if of_sort(c, target, NUMBER) else None


@everyday("deed", "reset~ <reading>")
def _reset(c: Context, target: Value) -> s.Deed:
    stored = steps.stored(target)
    return s.Set(stored, c.vocabulary.material.stores[stored.name].start)


@everyday("deed", "double~ <reading>")
def _double(c: Context, target: Value) -> s.Deed | None:
    twice = v.Arithmetic("times", target, v.number(2))
    return s.Set(steps.stored(target), twice) if of_sort(c, target, NUMBER) else None


@everyday("deed", "(discard|trash|scrap|exile|banish)~ <cards:handed>")
def _discard(c: Context, word: str, card: Value) -> s.Deed:
    """To the pile of that name. Like any bare pile, it is that of the player who acts."""
    verb = singular(word)
    if not (pile := pile_called(c, verb)):
        hint = f"add a pile called {verb}; or, under actions: {verb} it: move it to …"
        raise Objection(f"the rules do not say where {quoted(verb)} puts a card", hint, verb)
    owners = {found.owner for found in found_in(card, v.Pile)}
    if pile.owner and owners - {pile.owner} and "your" not in spelling(c.words):
        hint = f"write: move … to {pile.name}; or: move … to its holder's {pile.name}"
        raise Objection(f"{quoted(c.words)} does not say to whose {pile.name}", hint)
    return s.Move(card, pile)


@everyday("deed", "take~ <cards>")
def _take(c: Context, card: Value) -> s.Deed:
    return s.Move(card, needed(c, "hand"))


@everyday("deed", "give|pass~ <cards> to <player>")
def _give(c: Context, card: Value, player: Value) -> s.Deed | None:
    one = not isinstance(player, Pick) or player.single
    return s.Move(card, needed(c, "hand", player)) if one else None


@everyday("deed", "steal|take~ a [(random)] card from <player>")
def _steal_card(c: Context, random: str | None, victim: Value) -> s.Deed:
    cards = Select(v.Cards((needed(c, "hand", victim),)), c.var(CARD, 1), noun="card")
    picked = Pick("random", cards) if random else Pick("a", cards, None, acting(c))
    return s.Move(picked, needed(c, "hand"))


@everyday(
    "deed",
    "move|put|return|place|add|send|take~ <moved> <end> <one pile>",
    "move|put|return|place~ <cards> [back] (under|beneath) <one pile>",
)
def _place(c: Context, card: Value, end: str, pile: Value) -> s.Deed | None:
    return steps.move(c, card, "top" if end == "top" else "bottom", pile)


@everyday("moved", "<cards> back to|into|onto|in|on", "<cards> at")
def _moved(c: Context, card: Value) -> Value:
    return card


@everyday("end", "[the] (top|bottom) of")
def _end(c: Context, end: str) -> str:
    return end


@everyday("deed", "move|put|return|place|add|send|take~ <moved> <one pile>")
def _place_on(c: Context, card: Value, pile: Value) -> s.Deed | None:
    return steps.move(c, card, None, pile)


@everyday("option", "shuffle <cards:step> [back] into <pile> [<comma> <option>]")
def _shuffle_in(c: Context, card: Value, pile: Value, _: Any, rest: Any) -> s.Sentence:
    second = replace(c.origin, serial=c.origin.serial + 1)
    moved = s.Step(c.origin, None, s.Move(card, pile)), s.Step(second, None, s.Shuffle((pile,)))
    return s.Sentence((*moved, *(rest.steps if rest else ())))


@everyday("deed", "swap|trade|exchange~ [your] <pile name> with <player>")
def _swap(c: Context, name: str, player: Value) -> s.Deed | None:
    own, theirs = pile_of(c, name, acting(c), None), pile_of(c, name, player, None)
    return s.Swap(own, theirs) if own and theirs else None


@everyday("deed", "pass~ [the] <pile name> [to the] (left|right)")
def _pass(c: Context, name: str, way: str) -> s.Deed:
    if c.scope.owner:
        hint = f"write it once for everyone, with no subject: pass each {name} {way}"
        raise Objection("piles are passed all at once", hint)
    return steps.pass_on(c, name, way, None)


@everyday("deed", "miss|skip|lose~ a|one|your|their [next] turn")
def _miss(c: Context) -> s.Deed:
    return s.Miss(acting(c), v.number(1))


for _verb, _patterns, _personal in (
    ("play again", ("go~ again", "take~ an extra turn"), True),
    ("drop out", ("lose~ the game", "is|are eliminated|out"), True),
    ("reverse", ("reverse~ [the] direction|order [of play]", "reverse~ [the] turn order"), False),
    ("end the game", ("end~ game", "[the] game ends", "[the] game [is] over"), False),
    ("nothing", ("pass~",), False),
):
    everyday("deed", *_patterns)(
        lambda c, verb=_verb, own=_personal: s.Plain(verb, acting(c) if own else None)
    )


@everyday("comma", ":")
def _colon(c: Context) -> str:
    return ","


@lens("carried")
def _carried(scope: Scope, own: Scope, parts: Parts) -> Scope | None:
    """For the steps that share the first one's subject."""
    step = parts[0]
    if not step.subject:
        return None
    who = spoken_of(step.subject)
    if isinstance(step.subject, Pick):
        scope = own.with_pick(step.subject).after(replace(step, subject=None))
    owner = who if who.sort == PLAYER else scope.owner
    return replace(scope, about=who, owner=owner, picks=True, luck=True)


@everyday("bare step", "<deed:same>")
def _bare_step(c: Context, deed: s.Deed) -> s.Step:
    return s.Step(c.origin, None, deed)


@everyday("carried steps", "<comma> <bare step:same> [<carried steps:same>]")
def _carried_steps(c: Context, comma: str, step: s.Step, rest: Any) -> tuple[Any, ...]:
    return ((comma, step), *(rest or ()))


@everyday("option", "<step> <carried steps:carried> [<comma> <option>]")
def _same_subject(c: Context, first: s.Step, more: Any, comma: str, rest: Any) -> s.Sentence | None:
    after = rest.steps if rest else ()
    if not all(continues(first, *pair) for pair in more):
        return None
    if after and continues(first, comma, after[0]):
        return None
    if isinstance(first.subject, Pick) and not first.subject.single:
        body = s.Sentence((replace(first, subject=None), *(step for _, step in more)))
        return s.Sentence((_by_each(c, first.subject, body), *after))
    who = spoken_of(first.subject)
    who = replace(who, said=who.said or ("they" if who.sort == PLAYER else "it"))
    return s.Sentence((first, *(replace(step, subject=who) for _, step in more), *after))


def _by_each(c: Context, who: Pick, body: s.Statement) -> s.Statement:
    if who.sort != PLAYER or {"you", "your"} & set(spelling(c.words)):
        hint = "give each step its own subject, or use `for each`"
        raise Objection(f"it is not clear who does each part of {quoted(c.words)}", hint)
    return s.ForEach(c.origin, who, body, acting=True)


@everyday("option", "<subject:step> may <bare step:subject>")
def _they_may(c: Context, who: Pick | Var, step: s.Step) -> s.Sentence:
    player = spoken_of(who)
    theirs = replace(c, scope=replace(c.scope, owner=player))
    if isinstance(who, Var):
        return s.Sentence((optional(theirs, s.Sentence((replace(step, subject=who),))),))
    return s.Sentence((_by_each(c, who, optional(theirs, s.Sentence((step,)))),))


@everyday("option", "[you] may <option> .|,|; if you do [,] <option>")
def _if_you_do(c: Context, first: s.Sentence, then: s.Sentence) -> s.Sentence:
    return s.Sentence((optional(c, s.Sentence((*first.steps, *then.steps))),))


@everyday("option", "<step> to <option>")
def _in_order_to(c: Context, price: s.Step, then: s.Sentence) -> s.Sentence | None:
    paid = c.parser.words[c.start] in ("pay", "spend", "discard", "trash")
    return s.Sentence((price, *then.steps)) if paid else None


@everyday("sentence", "<step> (if|unless) <test:afresh> [<otherwise:afresh>]")
def _if_after(c: Context, step: s.Step, word: str, test: Value, other: Any) -> s.Statement:
    test = test if word == "if" else v.Not(test)
    return s.Sentence((s.If(c.origin, test, s.Sentence((step,)), other),))


@everyday("option", "unless <test:lucky> <comma> <option>")
def _unless(c: Context, test: Value, _: str, then: s.Statement) -> s.Sentence:
    return s.Sentence((s.If(c.origin, v.Not(test), then),))


@everyday("otherwise", "[.|;|,] else [,] <option>", ".|;|, if not , <option>")
def _else(c: Context, option: s.Sentence) -> s.Sentence:
    return option


@everyday("sentence", "choose [one] :|, <options>", "either <options>", "then [,] <options>")
def _either(c: Context, options: tuple[s.Statement, ...]) -> s.Statement | None:
    if len(options) > 1:
        return s.Choice(c.origin, options, acting(c))
    return options[0] if c.parser.words[c.start] == "then" else None


@everyday("sentence", "<step> <how often>")
def _again(c: Context, step: s.Step, count: int) -> s.Statement:
    return s.Sentence((s.Repeat(c.origin, s.Sentence((step,)), v.number(count)),))


@everyday("how often", "<numeral> times", "(twice)")
def _how_often(c: Context, count: int | str) -> int:
    return count if isinstance(count, int) else 2


@everyday("loop", "[repeat] <how often>")
def _times(c: Context, count: int) -> s.Statement:
    return s.Repeat(c.origin, EMPTY, v.number(count))


@everyday("key", "(while|until) <test:lucky>")
def _while(c: Context, word: str, test: Value) -> s.Statement:
    return s.Repeat(c.origin, EMPTY, until=v.Not(test) if word == "while" else test)


@everyday("key", "unless <test:lucky>")
def _unless_key(c: Context, test: Value) -> s.Statement:
    return s.If(c.origin, v.Not(test), EMPTY)


@everyday("key", "either", "[do|choose] one of [these]", "do|choose one of the following")
def _one_of(c: Context) -> s.Statement:
    return s.Choice(c.origin, (), acting(c))


@everyday("key", "simultaneously", "[everyone] at once", "[everyone] at the same time")
def _together(c: Context) -> s.Statement:
    return s.Together(c.origin, c.var(PLAYER), EMPTY)


@everyday("key", "<picked:step>")
def _each(c: Context, cards: Pick) -> s.Statement | None:
    return for_each(c, cards, None) if cards.how == "each" and cards.sort != PLAYER else None
