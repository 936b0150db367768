"""What the grammar's forms share: lenses on the scope, names as rules, and checks of sorts."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from ludopress.base.problems import quoted
from ludopress.rules.program import MAX_NUMBER
from ludopress.rules.reading.faults import Objection
from ludopress.rules.reading.parsing import Context, Parser, Reading, lens, terminal
from ludopress.rules.reading.scope import Scope
from ludopress.rules.reading.sheets import key_of
from ludopress.rules.reading.tokens import numeral
from ludopress.rules.values import NUMBER, PLAYER, Const, Pick, Pile, Select, Sort, Value, column_of

V = TypeVar("V", bound=Value)
Parts = tuple[Any, ...]
NOBODY_ACTS = "a player to act"
_SUCH_AS = {
    NUMBER: ", such as: 3; coins; its cost; the number of cards in hand",
    PLAYER: ", such as: you; a rival; its holder",
    "card": ", such as: it; a card in hand; the top card in deck",
}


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
    return replace(scope, about=spoken_of(parts[-1]), picks=False, luck=False, handed="")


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


@lens("handed")
def _handed(scope: Scope, own: Scope, parts: Parts) -> Scope:
    verb = key_of(parts[-1]).removesuffix(" it").removesuffix("s")
    return replace(scope, handed=verb) if verb in ("play", "discard") else scope


def pile_called(c: Context, word: str, owner: Value | None = None) -> Pile | None:
    """The one pile that a verb implies, such as `hand`: the owner's, or the acting player's."""
    called = c.vocabulary.names.called
    kind = c.vocabulary.material.piles.get(called("pile", word) or called("pile", f"{word} pile"))
    if not kind or kind.several:
        return None
    return Pile(kind.name, (owner or acting(c)) if kind.each else None)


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
    """Where a column is mostly numbers, the cell that is none is at fault."""
    material, column = c.vocabulary.material, column_of(found)
    if wanted == NUMBER and (odd := c.vocabulary.oddities.get(column)):
        facts = material.columns[column]
        if any(char.isdecimal() for word in facts.order for char in material.words[word]):
            message = (
                f"the rules count with {quoted(facts.heading)}, but {quoted(odd[0])} is no number"
            )
            hint = "write a whole number alone, or leave the cell blank; or add a column of numbers"
            return Objection(message, hint, place=odd[1])
    message = f"{quoted(words)} has {a_sort(found)} where it needs {a_sort(wanted)}"
    return Objection(message, f"put {a_sort(wanted)} there" + _SUCH_AS.get(wanted, ""))


def acting(c: Context) -> Value:
    """The owner of bare piles and counters."""
    if c.scope.owner is None:
        raise nobody(c.words)
    return c.scope.owner


def nobody(words: str) -> Objection:
    return Objection(
        f"{quoted(words)} needs a player, and nobody acts here",
        "say who, as in: everyone draws 5 cards; or put it under `each player` or `take turns`",
        NOBODY_ACTS,
    )
