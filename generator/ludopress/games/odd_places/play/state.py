"""The state of a game: what lies on the table, and where everyone stands."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from ludopress.games.odd_places.data import Side
from ludopress.games.odd_places.play.plans import Box, Plan
from ludopress.games.odd_places.spec import Action, Class, Explorer, Inhabitant, ItemCard, PopCorn

Place = tuple[int, int]
"""Tiles east and south of the Start/Goal tile."""
Edge = tuple[Place, Side]
"""By its place, as copies of a state share their tuples but not their tiles."""


@dataclass(slots=True, eq=False)
class Device:
    """An area device that has been placed."""

    name: str
    footage: bool = False


@dataclass(slots=True, eq=False)
class Show:
    """A PopCorn card in play."""

    name: str
    card: PopCorn
    fated: bool = False
    """Whether a Fate token lies on it."""


@dataclass(slots=True, eq=False)
class Area:
    """A tile on the table, and what lies on it."""

    name: str
    kind: str
    plan: Plan
    place: Place
    doors: list[Side]
    beside: dict[Side, Area] = field(default_factory=dict, repr=False)
    ways: dict[Side, int | None] = field(default_factory=dict)
    """The lane of the door or Path on each side that has one; None where any lane will do."""
    locked: list[Side] = field(default_factory=list)
    token: str = ""
    """On its Fate square."""
    unseen: bool = False
    """Whether the Shed's Item card has yet to be looked at."""
    items: list[str] = field(default_factory=list)
    devices: list[Device] = field(default_factory=list)
    footage: int = 0
    shows: list[Show] = field(default_factory=list)


@dataclass(slots=True, eq=False)
class Search:
    """Five tokens laid face down along an edge."""

    area: Area
    side: Side
    lanes: list[int]
    """Those whose token is still face down."""
    tokens: list[str]


@dataclass(slots=True, eq=False)
class Player:
    seat: int
    name: str
    card: Explorer
    area: Area
    square: str
    paths: int
    run: int
    health: int
    sanity: int
    actions: int = 0
    status: str = "exploring"
    """Then "escaped" or "dead"."""
    active: str = ""
    backpack: list[str] = field(default_factory=list)
    muddled: list[str] = field(default_factory=list)
    """Cards in the backpack whose places are no longer known."""
    footage: bool = False
    followers: int = 0
    search: Search | None = None
    hiding: list[str] = field(default_factory=list)
    """The tokens that the one on the hiding spot may be. Empty when not hidden."""
    ran: bool = False
    acted: bool = False
    held: bool = False
    newly_held: bool = False
    """Whether they were held since their latest turn began."""
    misses_turn: bool = False


@dataclass(slots=True, eq=False)
class Haunt:
    """The inhabitant, once it is revealed."""

    name: str
    card: Inhabitant
    dice: int
    wary: int = 0
    savage: int = 0
    """These two are its profile's, for this number of players."""
    place: Place | None = None
    action: Action | None = None
    """Its last, whose signal lasts until its next turn."""
    trail: list[Place] = field(default_factory=list)
    """Where it has been in this turn."""
    blood: bool = False
    found: bool = False
    struck: bool = False


@dataclass(frozen=True)
class Workings:
    """Distances worked out for one layout of the map. Copies of a state share them safely."""

    known: dict[Any, Any] = field(default_factory=dict, compare=False)


@dataclass(slots=True, eq=False)
class State:
    box: Box
    areas: dict[Place, Area]
    outdoor_stack: list[list[str]]
    """Shuffled piles, the top one first. It is put away once the Main Entrance is found."""
    indoor_stack: list[list[str]]
    items: list[str]
    popcorn: list[str]
    diary: list[Class]
    footage: int
    players: list[Player] = field(default_factory=list)
    on_map: list[Player] = field(default_factory=list)
    to_play: list[Player] = field(default_factory=list)
    full_bag: tuple[str, ...] = ()
    bag: list[str] = field(default_factory=list)
    used_items: list[str] = field(default_factory=list)
    waiting: list[Show] = field(default_factory=list)
    """PopCorn cards whose tile has yet to be laid."""
    paths: list[Edge] = field(default_factory=list)
    locks: list[Edge] = field(default_factory=list)
    haunt: Haunt | None = None
    prey: Player | None = None
    round: int = 0
    revealed_in: int = 0
    workings: Workings = field(default_factory=Workings)

    def item_stack(self) -> list[str]:
        """The Item deck to draw from. When it has run out, the used pile takes its place."""
        if not self.items:
            self.items, self.used_items = self.used_items, []
        return self.items

    def active_item(self, player: Player) -> ItemCard | None:
        return self.box.spec.items[player.active] if player.active else None
