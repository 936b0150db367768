"""The values of the typed tree: numbers, words, players, cards, piles, tests, and sets of them.

Nothing is implied: each pronoun is a `Var`, and each bare pile or counter names its owner.
A player, card, pile or word that is missing is 0.
"""

from __future__ import annotations

from dataclasses import field
from typing import Literal

from ludopress.rules.tree import Node

Sort = str
"""One of the names below, or ``word:`` and a column's name."""
NUMBER, TEST, PLAYER, CARD, PILE, GROUP = "number", "test", "player", "card", "pile", "group"
Relation = Literal["is", "at least", "at most", "more than", "less than"]


def word_sort(column: str) -> Sort:
    return f"word:{column}"


def column_of(sort: Sort) -> str:
    """Empty, unless the sort is that of a word."""
    return sort.partition(":")[2]


class Value(Node):
    @property
    def sort(self) -> Sort:
        return NUMBER


class Test(Value):
    @property
    def sort(self) -> Sort:
        return TEST


class Typed(Value):
    type: Sort

    @property
    def sort(self) -> Sort:
        return self.type


class Const(Typed):
    """A number; a word, by its place in ``Program.words``; or, as 0, `nobody` or `no suit`."""

    value: int


class Var(Typed):
    id: int
    said: str = field(default="", compare=False)
    """How it is named here: `you`, `it`, `they`, `this card`, `that suit`, or the designer's name.
    It is empty where no word stands for it, as for the owner of a bare `hand`."""


YOU, IT, THIS, THE_GROUP = Var(PLAYER, -1), Var(CARD, -2), Var(CARD, -3), Var(GROUP, -4)
"""What a term, an action or a card's text is given."""


def number(value: int) -> Const:
    return Const(NUMBER, value)


class Stored(Typed):
    """A player's counter, a card's mark or, with no ``of``, a shared value."""

    name: str
    of: Value | None


class Column(Typed):
    name: str
    of: Value


class Term(Typed):
    name: str
    you: Value | None
    it: Value | None
    """The card or the group that it is about."""


class Holder(Value):
    card: Value

    @property
    def sort(self) -> Sort:
        return PLAYER


class Seat(Value):
    which: Literal["first", "next", "previous", "partner"]
    of: Value | None = None

    @property
    def sort(self) -> Sort:
        return PLAYER


class Pile(Value):
    """With no ``owner`` or ``index`` where its name calls for one, it is every such pile."""

    name: str
    owner: Value | None = None
    index: Value | None = None

    @property
    def sort(self) -> Sort:
        return PILE


class Source(Node):
    """What a set is taken from, in order."""


class Cards(Source):
    """Each pile from the bottom, which is its earliest card."""

    piles: tuple[Value, ...]
    implied: bool = False
    """No pile was named: these are the piles in play or, for a card's name, all of them."""


class Players(Source):
    """Those still in the game, clockwise."""

    first: Value | None = None


class Words(Source):
    """A column's words as first listed; or only those that some of these cards have."""

    column: str
    cards: Select | None = None


class Numbers(Source):
    low: Value
    high: Value


class Piles(Source):
    """The piles of one name, such as the four rows."""

    pile: Pile


class Groups(Source):
    """Every subset that is not empty."""

    cards: Select
    size: Value | None = None


class Members(Source):
    group: Value


class Just(Source):
    """One value, unless it is missing."""

    value: Value


class Best(Node):
    most: bool
    value: Value


class Select(Node):
    """The set of each ``var`` in ``source`` that passes the filters, and of those the best."""

    source: Source
    var: Var
    filters: tuple[Value, ...] = ()
    best: Best | None = None
    noun: str = field(default="", compare=False)
    """`card`, `die`, `player`, a kind, and so on. It is empty for a whole pile."""


class Pick(Value):
    """What a step acts on. Once picked, each is ``among.var``."""

    how: Literal["a", "exactly", "up to", "any", "each", "the", "top", "bottom", "random"]
    among: Select
    amount: Value | None = None
    chooser: Value | None = None

    @property
    def sort(self) -> Sort:
        return CARD if self.among.var.sort == GROUP else self.among.var.sort

    @property
    def single(self) -> bool:
        many = self.how in ("any", "each") or self.among.var.sort == GROUP
        return self.amount is None and not many


class One(Value):
    """A member of a set, read without being picked."""

    how: Literal["the", "top", "bottom"]
    among: Select

    @property
    def sort(self) -> Sort:
        return self.among.var.sort


class Count(Value):
    among: Select


class Aggregate(Value):
    how: Literal["total", "highest", "lowest", "different", "run"]
    value: Value
    """Of ``among.var``."""
    among: Select

    @property
    def sort(self) -> Sort:
        return self.value.sort if self.how in ("highest", "lowest") else NUMBER


class Throw(Value):
    dice: int
    sides: int


class Scale(Value):
    """``1/3/6 by N``."""

    steps: tuple[int, ...]
    by: Value


class Arithmetic(Value):
    """A word plus or minus a number is the word that many places on in its column."""

    op: Literal["plus", "minus", "times", "divided by"]
    left: Value
    right: Value

    @property
    def sort(self) -> Sort:
        return self.left.sort


class Per(Value):
    """``amount`` for every ``every`` of ``count``."""

    amount: int
    every: int
    count: Value


class Cases(Value):
    cases: tuple[tuple[Value, Value], ...]
    """Each is a value and its test."""
    otherwise: Value

    @property
    def sort(self) -> Sort:
        return self.otherwise.sort


class Compare(Test):
    relation: Relation
    left: Value
    right: Value


class Not(Test):
    test: Value


class Joined(Test):
    op: Literal["and", "or"]
    tests: tuple[Value, ...]


class IsKind(Test):
    card: Value
    faces: frozenset[int]
    word: str = field(default="", compare=False)
    column: str = field(default="", compare=False)
    """That the word is from. It is empty for the name of a deck, and for `die`."""


class Side(Test):
    """How a card or a player stands to the player ``to``. `other` may also be to a card."""

    which: Literal["your", "rival", "other", "team"]
    of: Value
    to: Value


class Before(Test):
    """One player's seat comes earlier than another's, counting from the first player."""

    one: Value
    other: Value


class IsOut(Test):
    player: Value


class Has(Test):
    """`there is`, or with a ``player``, `has`."""

    relation: Relation
    amount: Value
    among: Select
    player: Value | None = None


class Empty(Test):
    piles: tuple[Value, ...]


class Within(Test):
    card: Value
    piles: tuple[Value, ...]
