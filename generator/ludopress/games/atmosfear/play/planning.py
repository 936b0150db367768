"""Takes what one player can see; returns what each square is worth to them, in turns saved.

A plan is a set of goals: free headstones, missing colours, prey, or home. A square is good if it
is few steps from a goal, round any gates, and if many faces of the die lead from it to one.
"""

import math
from collections.abc import Container, Sequence

from ludopress.games.atmosfear.board.assembled import HUB_SQUARES, from_bits, home_of
from ludopress.games.atmosfear.play.state import View, has

GOAL = 50.0
_AIMING = 4.0
"""The turns that it takes to land on a goal from a square that no roll leads from."""
_SPARE_KEYSTONE = 1.5
_THEFT = 0.6
"""The cost of each face of a die that would bring a Ranger onto the square."""


class Plan:
    def __init__(self, view: View, seat: int) -> None:
        self.view, self.seat = view, seat
        self.world = world = view.world
        self.me = me = world.players[seat]
        self.hand = hand = view.hands[seat] or []
        self.goals = self._goals()
        zone = world.zone(me, hand)
        self._rolls = world.board.atlas.rolls[zone]
        # A Ranger that cannot reach its prey still creeps as near as the sewers go.
        routes = world.board.routes() if zone == "sewers" else world.routes(me, hand)
        self.steps = routes.distances(self.goals)
        self._stride = 5.5 if has(me, hand, "dice") else 3.5

    def _goals(self) -> int:
        world, me, hand, board = self.world, self.me, self.hand, self.world.board
        if me.role == "numb skull":
            claimed = sum(board.face(p.colour).bits for p in world.players if p.colour >= 0)
            return board.squares("headstone") & ~claimed
        if all(hand):
            return 1 << home_of(me.number)
        if me.role == "ranger":
            return self._prey()
        missing = sum([board.face(colour).bits for colour in range(6) if not hand[colour]])
        # When the colours that it lacks are all held, it must fight for them.
        return world.stones & missing or self._duelling_grounds() or self._prey() or world.stones

    def _prey(self) -> int:
        if self.me.role != "ranger" and not has(self.me, self.hand, "occupation"):
            return 0
        prey = 0
        for seat, other in enumerate(self.world.players):
            safe = other.holed or other.square == home_of(other.number)
            if seat != self.seat and self.view.counts[seat] and not safe:
                prey |= 1 << other.square
        return prey

    def _duelling_grounds(self) -> int:
        grounds = 0
        if has(self.me, self.hand, "duel"):
            for seat in self.world.rivals(self.seat):
                role = self.world.players[seat].role
                if self.view.counts[seat] and (role == "ranger" or self.me.cards):
                    grounds |= self.world.board.squares(
                        "skull" if role == "ranger" else "lightning"
                    )
        return grounds

    def hits(self, square: int) -> int:
        """How many faces of one die lead from the square to a goal."""
        goals, faces = self.goals, 0
        for ends in self._rolls[square]:
            if ends & goals:
                faces += 1
        return faces

    def standing(self, square: int) -> float:
        """The worth of waiting on the square for the next turn."""
        if (steps := self.steps[square]) > 6:
            return (3 - steps) / self._stride
        return _AIMING * self.hits(square) / 6 - max(steps - 3, 0) / self._stride

    def worths(self, squares: Sequence[int], landings: Container[int]) -> list[float]:
        """The worth of ending a move on each square."""
        world, kinds = self.world, self.world.board.atlas.kinds
        harbinger = self.me.role == "harbinger"
        victims = self._victims() if harbinger else {}
        reaches = self._rangers_reach() if world.board.turned and any(self.hand) else []
        worths = []
        for square in squares:
            worth, bit = self.standing(square), 1 << square
            if square in landings:
                if harbinger and kinds[square] != "plain":
                    worth = self._with_symbol(square, worth)
                worth += victims.get(square, 0) + (GOAL if self.goals & bit else 0)
            for ends in reaches:
                if ends & bit:
                    worth -= _THEFT
            worths.append(worth)
        return worths

    def _with_symbol(self, square: int, worth: float) -> float:
        world, me, hand = self.world, self.me, self.hand
        match world.board.atlas.kinds[square]:
            case "keystone" if world.stones >> square & 1:
                return worth + _SPARE_KEYSTONE
            case "hole" if not has(me, hand, "release"):
                return -math.inf
            case "compass" if has(me, hand, "flight"):
                return max(map(self.standing, from_bits(world.board.squares("compass"))))
            case "lightning" if has(me, hand, "duel") and me.cards:
                return worth + self._best_duel("harbinger")
            case "skull" if has(me, hand, "duel"):
                return worth + self._best_duel("ranger")
        return worth

    def _victims(self) -> dict[int, float]:
        if not has(self.me, self.hand, "occupation"):
            return {}
        players = self.world.players
        return {players[n].square: threat(self.view, n) / 3 for n in self.world.rivals(self.seat)}

    def _rangers_reach(self) -> list[int]:
        """Where each face of a die would take each Ranger."""
        world = self.world
        loose = world.unleashed and world.left <= world.curfew_ends
        rolls = world.board.atlas.rolls["anywhere" if loose else "sewers"]
        return [
            ends
            for other in world.players
            if other.role == "ranger" and other is not self.me
            for ends in rolls[other.square]
        ]

    def _best_duel(self, role: str) -> float:
        rivals = [n for n in self.world.rivals(self.seat) if self.world.players[n].role == role]
        return max([0.0, *(duel_worth(self.view, self.seat, rival) for rival in rivals)])


def threat(view: View, seat: int) -> float:
    """How near the player seems to winning: about one for each colour."""
    hand, player = view.hands[seat], view.world.players[seat]
    count = view.counts[seat]
    colours = min(count * 0.75, 5.5) if hand is None else len(hand) - hand.count(0)
    # Only a full set brings a Harbinger back to the hub, or anyone home.
    homing = player.square < HUB_SQUARES and player.role == "harbinger"
    return colours + (
        3 if count >= 6 and (homing or player.square == home_of(player.number)) else 0
    )


def duel_worth(view: View, seat: int, rival: int) -> float:
    """An even bet: it pays if one has less to lose, or if the rival must be stopped."""
    hand, other = view.hands[seat] or [], view.world.players[rival]
    if not view.counts[rival]:
        return 0.0
    chance = 1.0 if other.role == "harbinger" and not other.cards else 0.5
    prize = 4 * hand.count(0) / 6 + 0.5 + max(threat(view, rival) - 4, 0)
    stake = (4 + 8 * all(hand)) * hand.count(1) / max(view.counts[seat], 1)
    return chance * prize - (1 - chance) * stake
