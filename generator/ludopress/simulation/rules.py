"""What a game gives the engine (`Rules`), and what the engine gives its rules and its bots.

Players are numbered from 0, in the order of their seats.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, Generic, Literal, Protocol, TypeVar

from ludopress.generators.edition import Edition

T = TypeVar("T")
State = TypeVar("State")


@dataclass(frozen=True, slots=True)
class Outcome:
    """How a game ended. Nobody, one player or several may win."""

    winners: Sequence[int] = ()
    scores: Sequence[float] = field(default=(), kw_only=True)
    """One for each player. Where they are given, the search bot plays for these, not for a win."""
    ending: str = field(default="", kw_only=True)
    """A few words, such as "out of time". The report gives the share of each."""


class Table(Protocol):
    """Every decision, every piece of luck and every record of a game goes through the table."""

    players: int

    def choose(self, player: int, question: str, options: Sequence[T], /, **facts: Any) -> T:
        """The option that the player picks, in or out of turn. A lone option is not asked about.

        ``question`` names the kind of decision, and ``facts`` tell the bot what is not in its view.
        """

    def chance(
        self, name: str, faces: Sequence[T], /, *, weights: Sequence[float] | None = None
    ) -> T:
        """One of the faces of a die, a coin or a spinner."""

    def draw(self, name: str, pile: list[T], /) -> T:
        """Take a card at random out of a face-down pile. It is noted as the event ``name``."""

    def note(self, event: str, subject: Hashable = None, /, **facts: Any) -> None:
        """Tell the log what happened. If the checklist counts the event, count its subject."""

    def measure(self, name: str, value: float | str, /, *, by: object = None) -> None:
        """One sample of a metric. A game may give none, one or many.

        Truth values make a share, numbers a mean and a median, and words the share of each word.
        With ``by``, the sample goes to ``name[by]``, one member of a family.
        """

    def turn_of(self, player: int, /) -> None:
        """The player takes a turn. How long the others wait is measured from these calls."""


class Decision(Protocol):
    """All that a bot may know when it is asked."""

    player: int
    question: str
    options: Sequence[Any]
    facts: Mapping[str, Any]

    @property
    def view(self) -> Any:
        """What the player can see: the state itself, in a game without secrets. Only read it."""

    @property
    def edition(self) -> Edition[Any, Any]: ...

    @property
    def rng(self) -> Random:
        """The only source of luck that a bot may use."""

    @property
    def memory(self) -> dict[str, Any]:
        """This player's own, and empty at the start of each game: a place for plans."""


Bot = Callable[[Decision], Any]
"""Returns one of the decision's options."""


@dataclass(frozen=True)
class Count:
    """An event to count by its subject, with every subject that exists."""

    event: str
    among: Sequence[Hashable]
    of: Literal["spaces", "cards"] = field(kw_only=True)
    """Counts of spaces are drawn on the board as heat maps."""
    every: bool = field(default=True, kw_only=True)
    """Whether a subject to which it never happens is a finding."""


@dataclass(frozen=True, kw_only=True)
class Checklist:
    """What a playtest should look for in one edition."""

    counts: Sequence[Count] = ()
    exact: Mapping[str, float] = field(default_factory=dict)
    """Metrics whose true mean is known. A result over four standard errors away is a finding."""
    even: Sequence[str] = ("wins_by_seat",)
    """Families whose members should be level. Empty it for a game with unlike sides."""
    patience: int = 30
    """How many turns in a row a player can sit out before the wait is a long one."""
    about: Mapping[str, str] = field(default_factory=dict)
    """What each metric, family or counted event means, for the report."""


@dataclass(frozen=True, kw_only=True)
class Rules(Generic[State]):
    """A game's rules and bots. Use functions of a module, so that workers can import them."""

    setup: Callable[[Edition[Any, Any], Table], State]
    turn: Callable[[State, Table], Outcome | None]
    players: Sequence[int] | Callable[[Edition[Any, Any]], Sequence[int]]
    """The numbers of players that may play."""
    seats: Sequence[str] = ()
    """What to call each player, if "seat 1" and so on will not do."""
    bots: Mapping[str, Bot] = field(default_factory=dict)
    """The game's own. The first plays unless another is asked for."""
    view: Callable[[State, int], Any] | None = None
    redeal: Callable[[State, int, Random], None] | None = None
    """Deal again, in place, all that the player cannot see. Sort it before you shuffle it."""
    checklist: Callable[[Edition[Any, Any], int, str], Checklist] | None = None
    """Given the edition, the number of players and the name of the bot that plays."""
    invariant: Callable[[State], None] | None = None
    """Asserts what must hold at every decision and after every turn. The exam calls it."""
    position: Callable[[State], object] | None = None
    """What play is meant to change, without whose turn it is. If it never does, nothing happens."""
    turn_limit: int = 5000
    """A game still going after this many turns is taken never to end."""
    build_games: int = 200
    """The most games that `build` plays before it prints, over all player counts."""

    def __post_init__(self) -> None:
        if (self.view is None) != (self.redeal is None):
            raise TypeError("a game with secrets needs both a view and a redeal")

    def player_counts(self, edition: Edition[Any, Any]) -> tuple[int, ...]:
        return tuple(self.players(edition) if callable(self.players) else self.players)

    def seat(self, player: int) -> str:
        return self.seats[player] if player < len(self.seats) else f"seat {player + 1}"
