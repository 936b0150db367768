"""Where things are on a board: `your place`, `a space next to it`, `the distance to Dover`.

The rule `<board>` reads no word. It hands a form the game's board.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from ludopress.base.problems import did_you_mean, quoted
from ludopress.rules import board as b
from ludopress.rules import values as v
from ludopress.rules.board import Board
from ludopress.rules.reading.faults import Objection
from ludopress.rules.reading.parsing import Context, Parser, Reading, on_board, terminal
from ludopress.rules.reading.scope import Scope
from ludopress.rules.reading.sets import Adjective, cards_of, described
from ludopress.rules.reading.sheets import key_of
from ludopress.rules.reading.sorts import a_sort, acting
from ludopress.rules.reading.tests import is_bare_kind, negated
from ludopress.rules.reading.values import Attribute
from ludopress.rules.values import CARD, PLAYER, Pick, Select, Value


@terminal("board")
def _board(parser: Parser, at: int, scope: Scope) -> Iterator[Reading]:
    if board := parser.vocabulary.material.board:
        yield board, at


def ring(c: Context, board: Board) -> None:
    if board.shape != "ring":
        hint = f"write it like: go to a neighbouring {board.noun}; go to a {board.noun} within 2"
        raise Objection(f"{quoted(c.words)} needs a ring, which has a way forward", hint)


def lies_in(among: Select, pile: str) -> bool:
    return isinstance(among.source, v.Cards) and among.source.piles == (v.Pile(pile),)


@on_board("attribute", "<board> (place|space|distance)")
def _attribute(c: Context, board: Board, word: str) -> Attribute:
    return Attribute("distance" if word == "distance" else "place", word)


# A column may be headed Place, and its reading hides the one above.
@on_board("reading", "<board> <possessor> place|space")
def _place_of(c: Context, board: Board, player: Value) -> Value | None:
    return b.Place(player) if player.sort == PLAYER else None


@on_board("noun", "<board> this (space|place|link)")
def _this(c: Context, board: Board, noun: str) -> Value:
    if not c.scope.this:
        hint = f"write: your {board.noun}"
        raise Objection(f"only a {noun}'s own text can say {quoted(c.words)}", hint)
    return replace(c.scope.this, said=f"this {noun}")


@on_board("noun", "<board> the (next|previous|nearest) <nouns:read>")
@on_board("spot", "<board> (next|previous|nearest) <nouns:read>")
def _nearest(c: Context, board: Board, way: Any, among: Select) -> Value | None:
    if not lies_in(among, b.SPACES) or among.best:
        return None
    if way != "nearest":
        ring(c, board)
    return b.Nearest(way, b.Place(acting(c)), among)


def _called(c: Context, board: Board, key: str) -> list[int]:
    faces = c.vocabulary.material.faces
    return [n for n in range(1, board.spaces + 1) if key_of(faces[n].name) == key]


@on_board("spot", "<board> [the] <kind name>")
@on_board("thing", "<board> <kind name>")
@on_board("cards", "<board> <kind name>")
def _by_name(c: Context, board: Board, key: str) -> Value | None:
    if len(found := _called(c, board, key)) > 1:
        name = c.vocabulary.kinds[key].word
        raise Objection(
            f"{len(found)} {board.noun}s are called {quoted(name)}",
            f"say which, as in: the nearest {name}; a {name}",
        )
    return b.Space(found[0]) if found else None


@on_board("spot", "<board> [the] start")
def _start(c: Context, board: Board) -> Value | None:
    return None if _called(c, board, "start") else b.Space(1)


@on_board("spot", "<board> <thing>")
def _thing(c: Context, board: Board, value: Value) -> Value | None:
    """A player stands for their place, and a word for the space of that name."""
    bare = isinstance(value, v.One) and is_bare_kind(value.among)
    if bare and _called(c, board, key_of(value.among.noun)):  # type: ignore[attr-defined]
        return None  # it is read by its name
    if isinstance(value, Pick) and not value.single:
        raise Objection(f"{quoted(c.words)} is not one {board.noun}", "pick one, with `a` or `the`")
    if value.sort == PLAYER:
        return b.Place(value)
    return value if value.sort == CARD else _named(c, board, value)


def _named(c: Context, board: Board, word: Value) -> Value | None:
    material, column = c.vocabulary.material, v.column_of(word.sort)
    if not column:
        return None
    names = [material.faces[n].name for n in range(1, board.spaces + 1)]
    known, cells = set(map(key_of, names)), material.columns[column].cells
    for face, cell in enumerate(cells) if column != "name" else ():
        if cell and key_of(written := material.words[cell]) not in known:
            raise Objection(
                f"there is no {board.noun} called {quoted(written)}",
                did_you_mean(written, names),
                place=material.faces[face].place,
            )
    return b.Named(word)


def _spoken_of(c: Context) -> Value:
    about = c.scope.about
    assert about
    if about.sort not in (CARD, PLAYER):
        raise Objection(f"{a_sort(about.sort)} is not on the board", "name a player or a space")
    return b.Place(about) if about.sort == PLAYER else about


@on_board("whereabouts", "<board> next|adjacent to <spot>", "<board> from|touching <spot>")
def _next_to(c: Context, board: Board, other: Value) -> Value:
    return b.Adjacent(_spoken_of(c), other)


@on_board("whereabouts", "<board> at|on|in <spot>")
def _at(c: Context, board: Board, spot: Value) -> Value | None:
    player = c.scope.about and c.scope.about.sort == PLAYER
    return v.Compare("is", _spoken_of(c), spot) if player else None


@on_board("whereabouts", "<board> at|on|in a|an [<adjectives>] <card noun>")
def _at_a_kind(c: Context, board: Board, adjectives: Any, noun: Adjective) -> Value | None:
    if not (c.scope.about and c.scope.about.sort == PLAYER and noun.category == "kind"):
        return None
    whole = len(c.vocabulary.kinds[noun.name].faces) == board.spaces
    kinds = (*(adjectives or ()), *[noun] * (not (whole and adjectives)))
    tests = tuple(described(c, kind, _spoken_of(c)) for kind in kinds)
    return tests[0] if len(tests) == 1 else v.Joined("and", tests)


@on_board(
    "whereabouts",
    "<board> (within) <number> [step|steps|space|spaces] [of <spot>]",
    "<board> <count> (step|steps) [away] [from <spot>]",
)
def _within(c: Context, board: Board, one: Any, other: Any, spot: Value | None) -> Value:
    distance = b.Distance(spot or b.Place(acting(c)), _spoken_of(c))
    if one == "within":
        return v.Compare("at most", distance, other)
    return v.Compare("is", distance, one)


@on_board("predicate", "is|are [(not)] <whereabouts:same>")
def _is_there(c: Context, no: str | None, test: Value) -> Value:
    return negated(test, no)


@on_board("predicate", "<board> is [(not)] <spot>")
def _is_that_space(c: Context, board: Board, no: str | None, spot: Value) -> Value | None:
    about = c.scope.about
    if not (about and about.sort == CARD and isinstance(spot, b.Named | b.Space)):
        return None
    return negated(v.Compare("is", about, spot), no)


@on_board("clauses", "<whereabouts:same> [<further:same>]")
def _lying(c: Context, test: Value, rest: Any) -> tuple[Value, ...]:
    return (test, *(rest or ()))


@on_board("adjective", "<board> neighbouring|neighboring|adjacent")
def _neighbouring(c: Context, board: Board) -> Adjective:
    return Adjective("neighbouring")


def _all_spaces(c: Context, board: Board) -> Select:
    return Select(v.Cards((v.Pile(b.SPACES),), implied=True), c.var(CARD), noun=board.noun)


@on_board("bare nouns", "<board> neighbour|neighbours|neighbor|neighbors [of <spot:read>]")
def _neighbours(c: Context, board: Board, of: Value | None) -> Select:
    among = _all_spaces(c, board)
    return replace(among, filters=(b.Adjacent(among.var, of or b.Place(acting(c))),))


@on_board("bare nouns", "<board> [<adjectives>] <card noun> in|on|of [the] board")
def _on_the_board(c: Context, board: Board, adjectives: Any, noun: Adjective) -> Select | None:
    among = cards_of(c, None, adjectives, noun, None)
    if noun.category == "card" and among:
        return replace(_all_spaces(c, board), filters=among.filters)
    return among if among and (lies_in(among, b.SPACES) or lies_in(among, b.LINKS)) else None


@on_board("operand", "<board> the distance to <spot:read>")
def _distance_to(c: Context, board: Board, other: Value) -> Value:
    return b.Distance(b.Place(acting(c)), other)


@on_board(
    "operand",
    "<board> the distance from <spot:read> to <spot:read>",
    "<board> the distance between <spot:read> and <spot:read>",
)
def _distance(c: Context, board: Board, one: Value, other: Value) -> Value:
    return b.Distance(one, other)


@on_board("further", "[and] <clauses:same>")
def _further(c: Context, tests: tuple[Value, ...]) -> tuple[Value, ...]:
    return tests
