"""A game's whole rules, read and typed. The wording and the compiler take only this."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from ludopress.base.problems import Place
from ludopress.rules.board import Board
from ludopress.rules.steps import Lasting, Statement
from ludopress.rules.tree import Origin
from ludopress.rules.values import NUMBER, Best, Const, Pile, Sort, Stored, Value

MAX_PLAYERS, MAX_CARDS, MAX_PILES = 8, 1000, 64
MAX_NUMBER = 2**31 - 1
MAX_HEAD_PICKS, MAX_GROUP, MAX_QUEUE, MAX_DO_DEPTH = 3, 12, 64, 4

Facing = Literal["face up", "face down", "private", "in play"]


@dataclass(frozen=True)
class Face:
    """A row of a card list, or one side of a die. Faces are numbered from 1."""

    name: str
    deck: str
    row: int
    copies: int
    """Of a card; or, on a die's first side, of the die."""
    sides: tuple[int, ...] = ()
    """The faces of its die, each as often as it comes up."""
    place: Place | None = None


@dataclass(frozen=True)
class Facts:
    """A column of numbers or words."""

    heading: str
    sort: Sort
    cells: tuple[int | None, ...]
    """By face. None is blank."""
    order: tuple[int, ...] = ()
    """Its words, as first listed."""


@dataclass(frozen=True, eq=False)
class Text:
    """A cell of phrases. Cards with the same words in a column share one."""

    origin: Origin
    body: Statement | tuple[Lasting, ...]


@dataclass(frozen=True)
class Phrases:
    """A column of card text."""

    heading: str
    cells: Mapping[int, Text]
    """By face."""
    action: str = ""
    """That sets it off, such as ``destroy it``; or ``draw``."""
    another: bool = False


@dataclass(frozen=True)
class PileKind:
    name: str
    facing: Facing
    each: bool = False
    several: int = 0
    holds: tuple[int, ...] = ()
    """Faces. It starts with every copy of each."""
    held: tuple[str, ...] = ()
    """The decks and kinds that were named for those."""
    refills: str = ""
    keeps_top: bool = False
    fixed: bool = False
    """It is the board's spaces or its links, which are never shuffled or moved."""


@dataclass(frozen=True)
class Store:
    """A counter, a shared value or a mark."""

    name: str
    kind: Literal["counter", "shared", "mark"]
    start: Const


@dataclass(frozen=True)
class TermDefinition:
    name: str
    about: Literal["it", "group", "you", ""]
    value: Value
    origin: Origin


@dataclass(frozen=True)
class Action:
    name: str
    body: Statement
    origin: Origin

    @property
    def takes_card(self) -> bool:
        return takes_card(self.name)


def takes_card(action: str) -> bool:
    return action.casefold().endswith(" it")


@dataclass(frozen=True)
class Goal:
    """Values are about `YOU`. With nothing set, only the step `win` wins."""

    origin: Origin
    last_left: bool = False
    first_to: tuple[int, Value] | None = None
    measures: tuple[Best, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Material:
    """What a game is played with."""

    players: tuple[int, int]
    teams: int = 0
    faces: Mapping[int, Face] = field(default_factory=dict)
    words: tuple[str, ...] = ("",)
    columns: Mapping[str, Facts] = field(default_factory=dict)
    piles: Mapping[str, PileKind] = field(default_factory=dict)
    stores: Mapping[str, Store] = field(default_factory=dict)
    board: Board | None = None

    def copies_of(self, pile: PileKind) -> int:
        """How many such piles there are at the fullest table."""
        return (self.players[1] if pile.each else 1) * (pile.several or 1)

    def is_joined(self, pile: Pile) -> bool:
        """Whether it stands for several piles."""
        kind = self.piles[pile.name]
        return (kind.each and not pile.owner) or bool(kind.several and not pile.index)

    def face_names(self) -> list[str]:
        """In order, and each different: namesakes by a column that parts them, or by number."""
        namesakes, names = defaultdict(list), dict[int, str]()
        for number, face in self.faces.items():
            namesakes[face.name].append(number)
        columns = sorted(self.columns.values(), key=lambda facts: facts.sort == NUMBER)
        for name, own in namesakes.items():
            marks = ["", *(f" ({n})" for n in range(2, len(own) + 1))]
            for facts in columns if len(own) > 1 else ():
                cells = [cell for number in own if (cell := facts.cells[number]) is not None]
                if len(set(cells)) == len(own) and (facts.sort == NUMBER or all(cells)):
                    marks = [f" ({self._fact(facts, cell)})" for cell in cells]
                    break
            names |= {number: name + mark for number, mark in zip(own, marks, strict=True)}
        return [names[number] for number in self.faces]

    def _fact(self, facts: Facts, cell: int) -> str:
        return f"{facts.heading} {cell}" if facts.sort == NUMBER else self.words[cell]

    def stored(self, name: str, of: Value | None = None) -> Stored:
        return Stored(self.stores[name].start.sort, name, of)


@dataclass(frozen=True, kw_only=True, eq=False)
class Program:
    material: Material
    terms: Mapping[str, TermDefinition]
    actions: Mapping[str, Action]
    texts: Mapping[str, Phrases]
    setup: Statement
    play: Statement
    by_turns: bool
    """``play`` is the one `Turns` that the key `turn` stands for."""
    always: Statement | None
    goal: Goal
    rounds: int | None = None
    equal_turns: bool = False
    spaces_act: bool = False
    """A player who stops on a space does its effect, with no step to say so."""

    @property
    def different_texts(self) -> list[Text]:
        """Of all its cards, in every column."""
        return list(dict.fromkeys(t for each in self.texts.values() for t in each.cells.values()))

    @property
    def parts(self) -> tuple[object, ...]:
        """Its rules, actions, card text, terms and goal, to be walked."""
        return (
            *(self.setup, self.play, self.always),
            *(action.body for action in self.actions.values()),
            *(text.body for text in self.different_texts),
            *(term.value for term in self.terms.values()),
            *(self.goal.first_to, self.goal.measures),
        )
