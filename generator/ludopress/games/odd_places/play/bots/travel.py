"""How the bot gets about: takes a goal, and returns the next action on the way to it."""

from dataclasses import dataclass, field
from heapq import heappop, heappush
from typing import Any

from ludopress.games.odd_places.data import MIDDLE, Side
from ludopress.games.odd_places.play import movement, pathfinding, site
from ludopress.games.odd_places.play.plans import EDGES
from ludopress.games.odd_places.play.state import Area, Place, Player, State
from ludopress.games.odd_places.spec import ItemCard

Intent = dict[str, Any]
"""An action, and the answer to each question that it will raise."""
END: Intent = {"action": "end"}

# In tiles walked, each of which takes about five actions.
_LOCKED, _SEARCHED, _OUT_OF_THE_MAZE = 1.6, 2.0, 3.0


@dataclass(slots=True)
class Way:
    cost: float
    first: Side
    last: Place | None
    """The tile before it on the way."""


def ways_from(state: State, start: Area) -> dict[Place, Way]:
    """The cheapest way to every tile, cheapest first."""
    known: dict[Place, Way] | None = state.workings.known.get(("ways", start.place))
    if known is not None:
        return known
    known = state.workings.known["ways", start.place] = {}
    heap: list[tuple[float, int, Area, Side, Place | None]] = [(0, 0, start, "N", None)]
    pushed = 0
    while heap:
        cost, _, area, first, last = heappop(heap)
        if area.place in known:
            continue
        known[area.place] = Way(cost, first, last)
        for side, other in area.beside.items():
            if other.place in known:
                continue
            is_open = side in area.ways and side not in area.locked
            if step := 1.0 if is_open else _cost_of_barred(state, area, side):
                pushed += 1
                heappush(heap, (cost + step, pushed, other, first if last else side, area.place))
    return known


def _cost_of_barred(state: State, area: Area, side: Side) -> float:
    """Of a side that cannot simply be walked over: 0 if there is no way through it."""
    if side in area.locked:
        return _LOCKED
    if area.kind == "room":
        return 0.0
    if area.kind == "maze":
        return _OUT_OF_THE_MAZE * (side in pathfinding.maze_exits(state, area))
    return _SEARCHED * pathfinding.searchable(state, area, side)


def edges_home(state: State, start: Area) -> list[frozenset[Place]]:
    """The pairs of tiles between which the way home passes."""
    ways, place, edges = ways_from(state, start), site.HOME, []
    while last := ways[place].last:
        edges.append(frozenset((place, last)))
        place = last
    return edges


@dataclass(slots=True)
class Moment:
    """One decision: the table, the bot's explorer, and the actions that are open to it."""

    state: State
    me: Player
    can: list[str]
    fleeing: bool = False
    carried: dict[str, ItemCard] = field(default_factory=dict)

    def steps_to(self, square: str) -> int:
        return len(self.me.area.plan.routes[self.me.square][square])

    def steps_over(self, side: Side) -> int:
        return self.steps_to(EDGES[side][movement.crossing(self.me, side)]) + 1

    def wield(self, name: str) -> Intent | None:
        """Use an item, or get it out if it could then be used in this turn."""
        if name == self.me.active:
            return {"action": "use"} if "use" in self.can else None
        affordable = self.me.actions > self.carried[name].cost
        return {"action": "swap", "item": name} if affordable else None

    def wield_for(self, verb: str) -> Intent | None:
        for name, item in self.carried.items():
            if item.does and item.does[0].do == verb and (intent := self.wield(name)):
                return intent
        return None

    def move(self, to: str, *, run_first: bool = False) -> Intent | None:
        if "run" in self.can and run_first:
            return {"action": "run", "to": to}
        if "walk" in self.can:
            return {"action": "walk", "to": to}
        return {"action": "run", "to": to} if self.would_run else None

    @property
    def would_run(self) -> bool:
        """Run is kept for the way out, but for what would come back before it is needed."""
        me = self.me
        spare = me.run == me.card.run and not self.state.haunt
        return (self.fleeing or spare) and "run" in self.can

    def do_at(self, square: str, action: str, **answers: object) -> Intent | None:
        if self.me.square != square:
            return self.move(square)
        return {"action": action, **answers} if action in self.can else None

    def head_for(self, place: Place, *, run_first: bool = False) -> Intent | None:
        way = ways_from(self.state, self.me.area).get(place)
        return self.cross(way.first, run_first=run_first) if way and way.last else None

    def cross(self, side: Side, *, run_first: bool = False) -> Intent | None:
        area = self.me.area
        if area.kind == "maze":
            return self.leave_maze(side)
        if side in area.locked:
            return self.open_padlock(EDGES[side][MIDDLE])
        if side in area.ways or side in area.doors:
            return self.move(side, run_first=run_first)
        return self._find_path(side)

    def open_padlock(self, square: str) -> Intent | None:
        if self.me.square == square and (
            intent := self.wield_for("unlock") or self.gear("lockpick")
        ):
            return intent
        return self.do_at(square, "lockpick")

    def gear(self, *traits: str) -> Intent | None:
        """Get out an item that helps with one of these, unless the one in hand does."""
        helpful = [
            name
            for name, item in self.carried.items()
            if any(change > 0 and trait in traits for trait, change in item.modifiers.items())
        ]
        if helpful and self.me.active not in helpful and self.me.actions > 1:
            return {"action": "swap", "item": helpful[0]}
        return None

    def leave_maze(self, side: Side | None) -> Intent | None:
        """A roll leads out more often than not, but only the gap leads where one wants."""
        plan = self.me.area.plan
        if side and self.steps_to(plan.gap) < self.steps_to(plan.compass) + 2:
            return self.do_at(plan.gap, "squeeze out", edge=side)
        return self.do_at(plan.compass, "compass")

    def _find_path(self, side: Side) -> Intent | None:
        search = pathfinding.search_on(self.state, self.me.area, side)
        lanes = search.lanes if search else range(len(EDGES[side]))
        # Of two tokens as near, the one towards the closer end leaves no gap to come back to.
        lane = min(lanes, key=lambda n: (self.steps_to(EDGES[side][n]), -abs(n - MIDDLE)))
        square = EDGES[side][lane]
        if search and square == self.me.square and (intent := self.wield_for("trail")):
            return intent | {"edge": side}
        return self.do_at(square, "flip" if search else "pathfind", edge=side)

    def take_cover(self) -> Intent | None:
        """Hide, if a spot can be reached in this turn."""
        me = self.me
        if "hide" in self.can:
            return self.gear("hide") or {"action": "hide"}
        spots = [s for s in me.area.plan.hides if movement.spot_is_free(self.state, me, s)]
        if not spots or me.held:
            return None
        spot = min(spots, key=self.steps_to)
        if self.steps_to(spot) > me.actions + me.run:
            return None
        return self.move(spot, run_first=not me.actions)
