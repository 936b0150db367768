"""Everyday ways to join steps, and to begin a structure: `if you do`, `unless`, `twice`."""

from dataclasses import replace
from typing import Any

from ludopress.base.problems import quoted
from ludopress.rules import steps as s
from ludopress.rules import values as v
from ludopress.rules.reading.faults import Objection
from ludopress.rules.reading.parsing import Context, everyday, lens
from ludopress.rules.reading.phrases import EMPTY, continues, each_of, for_each, looped, optional
from ludopress.rules.reading.scope import Scope
from ludopress.rules.reading.sorts import Parts, acting, spoken_of
from ludopress.rules.reading.tokens import spelling
from ludopress.rules.values import PLAYER, Pick, Value, Var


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


everyday("option", "<loop> : <option:inside>")(looped)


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


@everyday("key", "take turns starting|beginning with|from|at <player> [,] [until <test:lucky>]")
def _turns(c: Context, first: Value, until: Value | None) -> s.Statement:
    return s.Turns(c.origin, c.var(PLAYER), EMPTY, first, until)


@everyday("key", "<subject:step> [in turn] [,] [starting|beginning with|from|at <player>]")
def _in_turn(c: Context, subject: Value, first: Value | None) -> s.Statement | None:
    return each_of(c, subject, first)
