"""The state of one game, and the tables of an edition that every game shares."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from ludopress.games.tomorrowz_end.data import (
    SIDES,
    SQUARES,
    START,
    Side,
    TomorrowzEdition,
    next_square,
    trickster_squares,
)
from ludopress.games.tomorrowz_end.effects import Power
from ludopress.games.tomorrowz_end.spec import Lair, TomorrowzSpec
from ludopress.kit import Table, per_edition

KINGS_DIAL = ("Repent", "Transgress")
COIN = ("Trick", "Truth")
LOGO = "logo"

Card = TypeVar("Card", int, str)


@dataclass(frozen=True)
class Route:
    """One path, ready to be walked. Squares are known by their numbers."""

    side: Side
    end: int
    moves: Mapping[tuple[int, str], int]
    """From a square or the start, and a word of the King's dial, to the square moved to."""
    whites: tuple[int, ...]
    jesters: tuple[int, ...]
    haunts: tuple[int, ...]
    """Where a trickster can stand, from the start on."""


@per_edition
def routes(edition: TomorrowzEdition) -> tuple[Route, ...]:
    return tuple(_route(edition, side) for side in SIDES)


def _route(edition: TomorrowzEdition, side: Side) -> Route:
    path = edition.data.board.path(side)
    return Route(
        side=side,
        end=path[-1].number,
        moves={
            (number, word): next_square(path, number, black=word == "Transgress")
            for number in (START, *(square.number for square in path))
            for word in KINGS_DIAL
        },
        whites=tuple(square.number for square in path if not square.black),
        jesters=tuple(square.number for square in path if square.jester),
        haunts=trickster_squares(path),
    )


@dataclass
class Hero:
    seat: int
    route: Route
    """The path last chosen. On the start it means nothing."""
    square: int = START
    """For a hero in a room, where the hatch opens."""
    trickster: int = START
    lair: Lair | None = None
    armour: list[str] = field(default_factory=list)
    kept: list[str] = field(default_factory=list)
    life: bool | None = None
    """None until the hero is judged."""
    first_side: Side | None = None
    room_turns: int = 0
    last_round: int = 0
    met_death: bool = False

    @property
    def playing(self) -> bool:
        return self.life is None

    @property
    def in_the_open(self) -> bool:
        return self.life is None and self.lair is None and self.square != START


@dataclass
class Deck(Generic[Card]):
    name: str
    pile: list[Card]
    discards: list[Card] = field(default_factory=list)

    def draw(self, table: Table) -> Card:
        """A card, for the caller to discard or keep. An empty deck is reshuffled first."""
        if not self.pile:
            self.pile, self.discards = self.discards, []
        return table.draw(self.name, self.pile)


@dataclass
class Race:
    spec: TomorrowzSpec
    routes: tuple[Route, ...]
    heroes: list[Hero]
    deaths: Deck[int]
    jesters: Deck[str]
    events: Deck[str]
    death: int = START
    seat: int = -1
    round: int = 1
    turns: int = 0

    def card_with(self, hero: Hero, power: Power) -> str | None:
        return next((name for name in hero.kept if self.spec.events[name].power == power), None)

    def spend(self, hero: Hero, card: str, table: Table) -> None:
        hero.kept.remove(card)
        self.events.discards.append(card)
        table.note("discards", card, player=hero.seat)


def setup(edition: TomorrowzEdition, table: Table) -> Race:
    """Every hero, every trickster and Death begin on the start."""
    spec = edition.spec
    monsters = [lair.monster for lair in spec.lairs]
    return Race(
        spec=spec,
        routes=routes(edition),
        heroes=[Hero(seat, routes(edition)[0]) for seat in range(table.players)],
        deaths=Deck("Death card", list(range(1, SQUARES + 1))),
        jesters=Deck("Jester card", monsters * spec.jester_cards),
        events=Deck("Tomorrowz End card", spec.event_deck),
    )
