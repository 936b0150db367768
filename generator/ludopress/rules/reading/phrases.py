"""The grammar that joins steps into phrases, and that of the keys of structures."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from ludopress.base.problems import quoted
from ludopress.rules import steps as s
from ludopress.rules import values as v
from ludopress.rules.reading import tests  # noqa: F401 (its forms)
from ludopress.rules.reading.faults import Objection
from ludopress.rules.reading.parsing import (
    Context,
    Parser,
    Reading,
    form,
    lens,
    terminal,
)
from ludopress.rules.reading.scope import Scope
from ludopress.rules.reading.sorts import Parts, acting, of_sort
from ludopress.rules.reading.steps import just
from ludopress.rules.reading.tokens import spelling
from ludopress.rules.values import GROUP, NUMBER, PLAYER, Pick, Value

EMPTY = s.Block((), lines=True)
"""Stands for a structure's body, until that is read."""
_LONGEST_NAME = 3
_PLURAL_SUBJECTS = ("they", "others", "all", "players", "rivals", "opponents")
_NO_NAMES = frozenset(
    {"it", "you", "they", "a", "an", "the", "and", "or", "then", "if", "card", "player"}
)


@terminal("new name")
def _new_name(parser: Parser, at: int, scope: Scope) -> Iterator[Reading]:
    end = at
    while end < min(len(parser.words), at + _LONGEST_NAME) and parser.words[end][0].isalpha():
        if parser.words[end] in _NO_NAMES:
            break
        end += 1
    name = " ".join(parser.words[at:end])
    taken = ("pile", "counter", "shared", "term")
    if any(parser.vocabulary.names.called(category, name) for category in taken):
        parser.object(at, end, Objection(f"the name {quoted(name)} is taken", "choose another"))
    elif name:
        yield name, end


def inside(loop: s.Statement, scope: Scope) -> Scope:
    """The scope of a structure's body."""
    if isinstance(loop, s.Turns | s.Together):
        return scope.acted_by(loop.player)
    if not isinstance(loop, s.ForEach):
        return scope
    var = loop.pick.among.var
    if loop.acting:
        return scope.acted_by(var)
    scope = replace(replace(scope, picks=True).after(loop.pick), picks=False)
    return scope.naming(loop.name, var) if loop.name else scope


@lens("inside")
def _inside(scope: Scope, own: Scope, parts: Parts) -> Scope:
    return inside(parts[-1], own)


@lens("lucky")
def _lucky(scope: Scope, own: Scope, parts: Parts) -> Scope:
    return replace(scope, luck=True)


@form("comma", ",|; [then|and]", "[and] then", "and")
def _comma(c: Context) -> str:
    return c.words.casefold()


def continues(first: s.Step, comma: str, second: s.Statement) -> bool:
    """Whether English gives the second step the first's subject: `a rival draws … and gains …`."""
    if not first.subject or getattr(first.subject, "said", "") == "you":
        return False
    if not isinstance(second, s.Step) or second.subject:
        return False
    verb, deed = spelling(second.origin.words)[0], second.deed
    if isinstance(deed, s.Act):
        third = verb != spelling(deed.name)[0]
    else:
        third = verb.endswith("s") and not verb.endswith("ss")
    words = spelling(first.origin.words)
    return third or (comma == "and" and (words[0] in _PLURAL_SUBJECTS or "must" in words))


@form("option", "<step> [<comma> <option>]")
def _steps(c: Context, step: s.Step, comma: str, rest: s.Sentence | None) -> s.Sentence | None:
    if rest and continues(step, comma, rest.steps[0]):
        return None
    return s.Sentence((step, *(rest.steps if rest else ())))


@form("option", "if <test:lucky> <comma> <option> [<otherwise:afresh>]")
def _if(c: Context, test: Value, _: str, then: s.Statement, other: Any) -> s.Sentence | None:
    return s.Sentence((s.If(c.origin, test, then, other),))


@form("otherwise", "[.|;|,] otherwise [,] <option>")
def _otherwise(c: Context, option: s.Sentence) -> s.Sentence:
    return option


@form("option", "[you] may <option>")
def _may(c: Context, option: s.Statement) -> s.Sentence:
    return s.Sentence((optional(c, option),))


def optional(c: Context, option: s.Statement) -> s.Choice:
    nothing = s.Step(replace(c.origin, words="nothing"), None, s.Plain("nothing"))
    return s.Choice(c.origin, (option, s.Sentence((nothing,))), acting(c))


@form("option", "<loop> , <option:inside>")
def looped(c: Context, loop: s.ForEach | s.Repeat, body: s.Sentence) -> s.Sentence:
    return s.Sentence((replace(loop, body=body),))


@form("options", "<option> [<or> <options:afresh>]")
def _options(c: Context, first: s.Sentence, _: Any, rest: Any) -> tuple[s.Statement, ...]:
    return (first, *(rest or ()))


@form("or", "[,|;] or")
@form("or else", "[,|;] or else")
def _or(c: Context) -> str:
    return "or"


@form("fallbacks", "<option> <or else> <fallbacks:afresh>", "<option> <or else> <last:afresh>")
def _fallbacks(c: Context, first: s.Sentence, _: str, rest: Any) -> tuple[s.Statement, ...]:
    return (first, *rest)


@form("last", "<option>")
def _last(c: Context, option: s.Sentence) -> tuple[s.Statement, ...]:
    return (option,)


@form("sentence", "<options>")
def _sentence(c: Context, options: tuple[s.Statement, ...]) -> s.Statement:
    if len(options) == 1:
        return options[0]
    first = options[0].steps[0] if isinstance(options[0], s.Sentence) else None
    if isinstance(first, s.Choice):  # `you may a or b`
        return replace(first, options=(first.options[0], *options[1:], first.options[1]))
    return s.Choice(c.origin, options, acting(c))


@form("sentence", "<fallbacks>")
def _first_possible(c: Context, options: tuple[s.Statement, ...]) -> s.Statement:
    return s.Choice(c.origin, options, None)


@form("phrase", "<sentence> [. <phrase>]")
def _phrase(c: Context, first: s.Statement, rest: s.Statement | None) -> s.Statement:
    if rest is None:
        return first
    return s.Block((first, *(rest.items if isinstance(rest, s.Block) else (rest,))), lines=False)


@form("loop", "for <picked:step> [as <new name>]")
def for_each(c: Context, pick: Pick, name: str | None) -> s.Statement | None:
    if pick.among.var.sort == GROUP:
        raise Objection("`for` cannot go through groups", "count them, or act on one")
    return s.ForEach(c.origin, pick, EMPTY, name or "")


@form("loop", "repeat <value:lucky> time|times")
def _times(c: Context, times: Value) -> s.Statement | None:
    return s.Repeat(c.origin, EMPTY, times) if of_sort(c, times, NUMBER) else None


@form("key", "<loop>")
def _loop_key(c: Context, loop: s.Statement) -> s.Statement:
    return loop


@form("key", "repeat [(until|while) <test:lucky>]")
def _repeat(c: Context, word: str | None, test: Value | None) -> s.Statement:
    return s.Repeat(c.origin, EMPTY, until=v.Not(test) if test and word == "while" else test)


@form("key", "if <test:lucky>")
@form("else key", "otherwise if <test:lucky>")
def _if_key(c: Context, test: Value) -> s.Statement:
    return s.If(c.origin, test, EMPTY)


@form("key", "choose [one]")
def _choose(c: Context) -> s.Statement:
    return s.Choice(c.origin, (), acting(c))


@form("key", "first possible")
def _first(c: Context) -> s.Statement:
    return s.Choice(c.origin, (), None)


@form("key", "[you] may")
def _may_key(c: Context) -> s.Statement:
    return optional(c, EMPTY)


@form("key", "<subject:step> [from <player>]")
def each_of(c: Context, subject: Value, first: Value | None) -> s.Statement | None:
    pick = just(c, subject)
    among = pick.among
    if subject.sort != PLAYER or (first and not isinstance(among.source, v.Players)):
        return None
    among = replace(among, source=v.Players(first)) if first else among
    return s.ForEach(c.origin, replace(pick, among=among), EMPTY, acting=True)


@form("key", "take turns [from <player>] [until <test:lucky>]")
def _turns(c: Context, first: Value | None, until: Value | None) -> s.Statement:
    return s.Turns(c.origin, c.var(PLAYER), EMPTY, first, until)


@form("key", "together")
def _together(c: Context) -> s.Statement:
    return s.Together(c.origin, c.var(PLAYER), EMPTY)


@form("definition", "<value>", "<test>", "<cases>")
def _definition(c: Context, value: Value) -> Value | None:
    results = [value]
    if isinstance(value, v.Cases):
        results = [*(result for result, _ in value.cases), value.otherwise] if value.cases else []
    # A numeral is a number, though some column may have it as a word.
    words = c.vocabulary.material.words
    numerals = all(
        isinstance(r, v.Const) and v.column_of(r.sort) and words[r.value].isdecimal()
        for r in results
    )
    return None if numerals else value


@form("goal", "last [player|team] left|standing")
def _last_left(c: Context) -> tuple[Any, ...]:
    return ("last left",)


@form("goal", "first to <numeral> <quantity of:same>")
def _first_to(c: Context, amount: int, value: Value) -> tuple[Any, ...] | None:
    return ((amount, value),) if of_sort(c, value, NUMBER) else None


@form("goal", "[the] <measure:same>")
def _best(c: Context, best: v.Best) -> tuple[Any, ...] | None:
    return (best,) if of_sort(c, best.value, NUMBER) else None


@form("goals", "<goal:same> [<comma> <goals:same>]")
def goals(c: Context, first: tuple[Any, ...], _: Any, rest: Any) -> tuple[Any, ...]:
    if any(not isinstance(goal, v.Best) for goal in rest or ()):
        raise Objection("only `most` or `fewest` can break a tie", "put the other goal first")
    return (*first, *(rest or ()))
