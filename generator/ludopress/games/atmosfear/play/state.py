"""The state of a game: what lies on the table for all to see, and what is behind the slabs."""

from __future__ import annotations

from dataclasses import dataclass, field
from random import Random
from typing import Literal, NamedTuple

from ludopress.games.atmosfear.board.assembled import (
    HUB_SQUARES,
    Atlas,
    Board,
    Link,
    Routes,
    Zone,
    new_atlas,
)
from ludopress.games.atmosfear.data import Atmosfear, AtmosfearData
from ludopress.games.atmosfear.spec import COLOURS, GATES, HOUR, Adjustment, AtmosfearSpec
from ludopress.kit import per_edition

DIE = (1, 2, 3, 4, 5, 6)
NO_CURFEW = HOUR + 1
_SPREAD = (0.5, 0.7, 0.8, 0.9, 1.0, 1.1, 1.2, 1.3, 1.5)
"""How long a turn may take, in average turns."""

Hand = list[int]
"""How many Keystones of each colour."""


@dataclass(frozen=True, eq=False)
class Box:
    """The printed game, in the form that play needs."""

    spec: AtmosfearSpec
    data: AtmosfearData
    atlas: Atlas
    times: tuple[int, ...]
    """Seconds left at each event."""
    turn_seconds: tuple[float, ...]


@per_edition
def box_of(edition: Atmosfear) -> Box:
    spec, data = edition.spec, edition.data
    average = getattr(spec.turn_seconds, spec.pace)
    seconds = tuple(round(average * share, 1) for share in _SPREAD)
    return Box(spec, data, new_atlas(data.provinces), tuple(e.left for e in data.events), seconds)


@dataclass(slots=True)
class Player:
    number: int
    square: int
    came_from: int | None = None
    role: Literal["numb skull", "harbinger", "ranger"] = "numb skull"
    colour: int = -1
    """A Harbinger's own."""
    keys: dict[str, int] = field(default_factory=dict)
    """The colour that gives each power, as its card shows."""
    cards: list[int] = field(default_factory=list)
    """Duel cards not yet spent. All can work them out, as spent ones are shown."""
    cards_in_hand: bool = False
    holed: bool = False
    must_roll: int | None = None
    misses: int = 0
    free_turns: int = 0
    shown: bool = False
    last_played: float = HOUR


@dataclass(slots=True)
class World:
    """All that is public."""

    box: Box
    board: Board
    players: list[Player]
    adjustment: Adjustment
    stones: int
    """The squares that hold a Keystone."""
    fate: list[str]
    ranger_cards: list[int]
    gates: tuple[Link, ...] = ()
    up: int = 0
    """Whose turn it is."""
    left: float = HOUR
    event: int = 0
    """The next."""
    unleashed: bool = False
    curfew_ends: float = NO_CURFEW
    longest_wait: float = 0.0

    def rivals(self, seat: int) -> list[int]:
        return [other for other in range(len(self.players)) if other != seat]

    def headstone(self, player: Player) -> int:
        return self.board.face(player.colour).of_kind("headstone")[0]

    def zone(self, player: Player, hand: Hand) -> Zone:
        if player.role == "harbinger":
            return "anywhere" if player.square < HUB_SQUARES or all(hand) else "provinces"
        if player.role == "numb skull" or has(player, hand, "freedom"):
            return "anywhere"
        if self.left > self.curfew_ends:
            return "sewers"
        enough = len(hand) - hand.count(0) >= self.box.spec.freeing_colours
        return "anywhere" if self.unleashed or enough else "sewers"

    def routes(self, player: Player, hand: Hand) -> Routes:
        shut = () if has(player, hand, "gates") else self.gates
        return self.board.routes(self.zone(player, hand), shut)


@dataclass(slots=True)
class State:
    world: World
    hands: list[Hand]
    laid: tuple[int, int] | None = None
    """The attacker in a duel, and the card that it has dealt face down."""


class View(NamedTuple):
    world: World
    hands: list[Hand | None]
    """The player's own, and any that must be shown."""
    counts: list[int]
    """Keystones are alike from behind, but anyone can count them."""


def has(player: Player, hand: Hand, power: str) -> bool:
    return power in player.keys and hand[player.keys[power]] > 0


def view(state: State, seat: int) -> View:
    players = state.world.players
    hands = [hand if n == seat or players[n].shown else None for n, hand in enumerate(state.hands)]
    return View(state.world, hands, list(map(sum, state.hands)))


def redeal(state: State, seat: int, rng: Random) -> None:
    players = state.world.players
    hidden = [hand for n, hand in enumerate(state.hands) if n != seat and not players[n].shown]
    pool = sorted(colour for hand in hidden for colour in spelt_out(hand))
    rng.shuffle(pool)
    for hand in hidden:
        dealt = [pool.pop() for _ in range(sum(hand))]
        hand[:] = map(dealt.count, range(len(COLOURS)))
    if state.laid and (attacker := state.laid[0]) != seat:
        state.laid = attacker, rng.choice(players[attacker].cards)


def spelt_out(hand: Hand) -> list[int]:
    """The colour of each Keystone."""
    return [colour for colour, count in enumerate(hand) for _ in range(count)]


def invariant(state: State) -> None:
    world, board = state.world, state.world.board
    assert not world.stones & ~board.squares("keystone"), "a Keystone lies off its squares"
    dealt = world.adjustment.keystones
    for colour, name in enumerate(COLOURS):
        held = [hand[colour] for hand in state.hands]
        lying = (world.stones & board.face(colour).bits).bit_count()
        assert min(held) >= 0 and lying + sum(held) == dealt, f"{name} Keystones are not conserved"
    assert len(set(world.gates)) == len(world.gates) <= GATES, "there are too many gates"
    for player in world.players:
        assert board.in_play >> player.square & 1, "a piece stands on a side that lies face down"
        if player.holed:
            assert player.role != "ranger", "a Soul Ranger is banished"
            assert board.atlas.kinds[player.square] == "hole", "a banished piece is not in a hole"
