"""Everyday steps: `+2 coins`, `discard your hand`, `skip your next turn`."""

from dataclasses import replace
from typing import Any

from ludopress.base.problems import quoted
from ludopress.rules import steps as s
from ludopress.rules import values as v
from ludopress.rules.english import singular
from ludopress.rules.reading import steps
from ludopress.rules.reading.faults import Objection
from ludopress.rules.reading.parsing import Context, everyday
from ludopress.rules.reading.sorts import acting, of_sort, pile_called, spoken_of
from ludopress.rules.reading.steps import Amount, needed
from ludopress.rules.reading.tokens import spelling
from ludopress.rules.reading.values import Attribute, pile_of, read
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


@everyday("deed", "remove~ <number:read> from <reading>")
def _remove(c: Context, amount: Value, target: Value) -> s.Deed | None:
    return _by(c, "reduce", target, amount)


@everyday("step", "[the] <shared name> (gain|lose)~ <number:read>")
def _shared_changes(c: Context, name: str, word: str, amount: Value) -> s.Step | None:
    target = read(c, Attribute("shared", name), None)
    deed = _by(c, "raise" if word.startswith("gain") else "reduce", target, amount)
    return s.Step(c.origin, None, deed) if deed else None


@everyday("deed", "must <deed:same>")
def _must(c: Context, deed: s.Deed) -> s.Deed | None:
    """A price may be refused, so what must be paid is lost. An action may hide a price."""

    def forced(change: s.Change) -> s.Change:
        return replace(change, verb="lose") if change.verb == "pay" else change

    if isinstance(deed, s.Act):
        hint = "leave it out: a step is always done, unless it has a price to `pay`"
        raise Objection("`must` cannot go with an action of your own", hint)
    if isinstance(deed, s.Several):
        return s.Several(tuple(map(forced, deed.changes)))
    return forced(deed) if isinstance(deed, s.Change) else deed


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
    "move|put|return|place|add|send|take|remove|flip~ <moved> <end> <one pile>",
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


@everyday("deed", "move|put|return|place|add|send|take|remove|flip~ <moved> <one pile>")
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


@everyday("deed", "pass|move~ [the] <shared name> [to the] (left|right)")
def _pass_role(c: Context, name: str, way: str) -> s.Deed | None:
    role = steps.stored(read(c, Attribute("shared", name), None))
    seat = v.Seat("next" if way == "left" else "previous", role)
    return s.Set(role, seat) if role.sort == PLAYER else None


@everyday("step", "<everyone> lose~")
def _all_lose(c: Context, players: Select) -> s.Step:
    return s.Step(c.origin, Pick("each", players), s.Plain("drop out", players.var))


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


@everyday("amount", "half [of] your|their <currency>")
def _half(c: Context, what: Attribute) -> Amount:
    return Amount(what, v.Arithmetic("divided by", read(c, what, None), v.number(2)))


@everyday("amount", "<reading:read> in <currency>", "<thrown> <currency>")
def _worth(c: Context, amount: Value, what: Attribute) -> Amount | None:
    return Amount(what, amount) if amount.sort == NUMBER else None


@everyday("deed", "show|reveal~ <audience> <cards>")
def _show(c: Context, to: Select, card: Value) -> s.Deed:
    return s.Show(card, to)


@everyday("deed", "fill|refill~ <one pile> [from <one pile>] [up] to <count> [cards]")
def _refill(c: Context, pile: Value, source: Value | None, size: Value) -> s.Deed | None:
    held = v.Count(Select(v.Cards((pile,)), c.var(CARD, 1), noun="card"))
    return _deal_out(c, v.Arithmetic("minus", size, held), source, pile)


@everyday("deed", "fill|refill~ <one pile> [up] to <count> [cards] from <one pile>")
def _refill_from(c: Context, pile: Value, size: Value, source: Value) -> s.Deed | None:
    return _refill(c, pile, source, size)


@everyday("step", "(eliminate|skip) <subject:step>")
def _done_to(c: Context, verb: str, who: Pick | Var) -> s.Step | None:
    player = spoken_of(who)
    deed = s.Miss(player, v.number(1)) if verb == "skip" else s.Plain("drop out", player)
    return s.Step(c.origin, who, deed) if who.sort == PLAYER else None
