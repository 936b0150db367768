"""What the grammar's forms share: lenses on the scope, names as rules, and checks of sorts."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from ludopress.base.problems import quoted
from ludopress.rules.program import MAX_NUMBER
from ludopress.rules.reading.parsing import Context, Objection, Parser, Reading, lens, terminal
from ludopress.rules.reading.scope import Scope
from ludopress.rules.reading.tokens import numeral
from ludopress.rules.values import NUMBER, PLAYER, Const, Pick, Select, Sort, Value, column_of

V = TypeVar("V", bound=Value)
Parts = tuple[Any, ...]


def _named(category: str, parser: Parser, at: int, scope: Scope) -> list[Reading]:
    return [*parser.named(category, at)]


for _category in ("pile", "counter", "shared", "mark", "term", "action", "column", "text", "kind"):
    terminal(f"{_category} name")(partial(_named, _category))


@terminal("numeral")
def _numeral(parser: Parser, at: int, scope: Scope) -> Iterator[Reading]:
    found = numeral(parser.words[at]) if at < len(parser.words) else None
    if found is None:
        parser.want(at, "number")
    elif abs(found) > MAX_NUMBER:
        hint = f"the limit is {MAX_NUMBER:,}"
        parser.object(at, at + 1, Objection(f"{found:,} is too large a number", hint))
    else:
        yield found, at + 1


def spoken_of(value: Any) -> Any:
    """A set or a pick is spoken of by its variable."""
    among = value.among if isinstance(value, Pick) else value
    return among.var if isinstance(among, Select) else value


@lens("about")
def _about(scope: Scope, own: Scope, parts: Parts) -> Scope:
    """Of the part just before."""
    return replace(scope, about=spoken_of(parts[-1]))


@lens("narrowing")
def _narrowing(scope: Scope, own: Scope, parts: Parts) -> Scope:
    return replace(scope, about=spoken_of(parts[-1]), picks=False, luck=False)


@lens("same")
def _same(scope: Scope, own: Scope, parts: Parts) -> Scope:
    return replace(scope, about=own.about)


@lens("held")
def _held(scope: Scope, own: Scope, parts: Parts) -> Scope | None:
    """Bare piles and counters are those of the player who is spoken of."""
    return replace(scope, owner=own.about) if own.about and own.about.sort == PLAYER else None


@lens("read")
def _read(scope: Scope, own: Scope, parts: Parts) -> Scope:
    return replace(scope, picks=False)


@lens("sure")
def _sure(scope: Scope, own: Scope, parts: Parts) -> Scope:
    return replace(scope, picks=False, luck=False)


@lens("afresh")
def _afresh(scope: Scope, own: Scope, parts: Parts) -> Scope:
    return own


def a_sort(sort: Sort) -> str:
    noun = column_of(sort) or sort
    return f"{'an' if noun[0] in 'aeiou' else 'a'} {noun}"


def of_sort(c: Context, value: V, *sorts: Sort) -> V | None:
    """None for a word that only looks like something else, as a rank of 2 does."""
    if value.sort in sorts:
        return value
    if isinstance(value, Const):
        return None
    raise mismatch(c, value.sort, sorts[0], c.words)


def mismatch(c: Context, found: Sort, wanted: Sort, words: str) -> Objection:
    message = f"{quoted(words)} has {a_sort(found)} where it needs {a_sort(wanted)}"
    if wanted == NUMBER and (odd := c.vocabulary.oddities.get(column_of(found))):
        cell, place = odd
        where = f" at {place}" if place else ""
        cause = f"the column {quoted(column_of(found))} holds words, such as {quoted(cell)}{where}"
        return Objection(message, f"{cause}: a column of numbers holds whole numbers alone")
    return Objection(message, f"put {a_sort(wanted)} there")


def acting(c: Context) -> Value:
    """The owner of bare piles and counters."""
    if c.scope.owner is None:
        raise nobody(c.words)
    return c.scope.owner


def nobody(words: str) -> Objection:
    return Objection(
        f"{quoted(words)} needs a player, and nobody acts here",
        "say who, as in: everyone draws 5 cards; or put it under `each player` or `take turns`",
    )
