"""The map: laying tiles, joining them by doors and Paths, and measuring across them."""

from collections.abc import Iterator

from ludopress.games.odd_places.cards import ItemCard
from ludopress.games.odd_places.play.plans import OFFSETS, OPPOSITE, Plan
from ludopress.games.odd_places.play.state import Area, Edge, Place, Player, State, Workings
from ludopress.games.odd_places.spec import BAG, ENTRANCE
from ludopress.games.odd_places.tiles import MIDDLE, SIDES, Side
from ludopress.kit import Table, steps_from

HOME = (0, 0)
_DOORLESS = ("start", "maze")
"""A door that faces one of these is a wall."""


def next_to(place: Place, side: Side) -> Place:
    across, down = OFFSETS[side]
    return place[0] + across, place[1] + down


def lay(state: State, plan: Plan, place: Place, table: Table) -> Area:
    tile = plan.tile
    area = Area(tile.name, tile.kind, plan, place, list(plan.doors), unseen=tile.kind == "shed")
    state.areas[place] = area
    for side in SIDES:
        if other := state.areas.get(next_to(place, side)):
            area.beside[side], other.beside[OPPOSITE[side]] = other, area
            if _opens(area, side, other) or _opens(other, OPPOSITE[side], area):
                join(state, area, side, MIDDLE)
    area.shows = [show for show in state.waiting if show.card.at == area.name]
    state.waiting = [show for show in state.waiting if show.card.at != area.name]
    state.workings = Workings()
    table.note("lay", area.name, place=place, quarter_turns=plan.turns, doors=plan.doors)
    return area


def _opens(area: Area, side: Side, other: Area) -> bool:
    return side in area.doors and takes_door(other, side)


def takes_door(other: Area, side: Side) -> bool:
    """Whether a door on that side of a tile would open into ``other``."""
    return OPPOSITE[side] in other.doors if other.kind == "room" else other.kind not in _DOORLESS


def join(state: State, area: Area, side: Side, lane: int | None) -> None:
    """Nobody walks out of the maze, so a Path into it is one way."""
    other = area.beside[side]
    area.ways[side] = lane
    if other.kind != "maze":
        other.ways[OPPOSITE[side]] = lane
    state.workings = Workings()


def paths_by_name(state: State) -> dict[str, Edge]:
    return {edge_name(state.areas[place], side): (place, side) for place, side in state.paths}


def forget_path(state: State, player: Player, table: Table) -> None:
    """The player takes a Path token of their choice off the map."""
    paths = paths_by_name(state)
    place, side = paths[table.choose(player.seat, "forget", list(paths))]
    area = state.areas[place]
    player.paths += 1
    state.paths.remove((place, side))
    del area.ways[side]
    area.beside[side].ways.pop(OPPOSITE[side], None)
    state.workings = Workings()
    table.note("forget the Path", edge_name(area, side))


def edge_name(area: Area, side: Side) -> str:
    return f"{side} of {area.name}"


def lock(state: State, area: Area, side: Side, table: Table) -> None:
    spare = state.box.spec.tokens.padlock - BAG[len(state.players)][1]
    if len(state.locks) == spare:
        place, oldest = state.locks[0]
        unlock(state, state.areas[place], oldest, table)
    state.locks.append((area.place, side))
    area.locked.append(side)
    area.beside[side].locked.append(OPPOSITE[side])
    state.workings = Workings()
    table.note("padlock on the door", edge_name(area, side))


def unlock(state: State, area: Area, side: Side, table: Table) -> None:
    both = (area.place, side), (area.beside[side].place, OPPOSITE[side])
    state.locks = [door for door in state.locks if door not in both]
    for place, its_side in both:
        state.areas[place].locked.remove(its_side)
    state.workings = Workings()
    table.note("padlock off the door", edge_name(area, side))


# Revealing tiles


def can_reveal_outdoors(state: State, place: Place) -> bool:
    """No tile goes into a hollow among others, so the ranch always has room to be built."""
    if not state.outdoor_stack or place in state.areas:
        return False
    known = state.workings.known
    if ("open", place) not in known:
        known["open", place] = _leads_out(state, place)
    return bool(known["open", place])


def _leads_out(state: State, place: Place, *also_taken: Place) -> bool:
    taken = {*state.areas, *also_taken}
    if place in taken:
        return False
    xs, ys = zip(*taken, strict=True)
    west, east, north, south = min(xs), max(xs), min(ys), max(ys)
    queue = [place]
    for x, y in queue:
        if not (west < x < east and north < y < south):
            return True
        around = (next_to((x, y), side) for side in SIDES)
        queue += [other for other in around if other not in taken and other not in queue]
    return False


def reveal_outdoors(state: State, source: Area, side: Side, table: Table) -> Area:
    place = next_to(source.place, side)
    name = table.draw("outdoor tile", next(pile for pile in state.outdoor_stack if pile))
    turns = 0
    if name == ENTRANCE:
        state.outdoor_stack = []
        # Its door is on the far edge; failing that, on the first clockwise that faces open ground.
        far = SIDES.index(side)
        facings = ((far + step) % 4 for step in range(4))
        turns = next(n for n in facings if _leads_out(state, next_to(place, SIDES[n]), place))
    return lay(state, state.box.plans[name][turns], place, table)


def free_doors(area: Area) -> list[Side]:
    return [side for side in area.doors if side not in area.beside]


def reveal_room(state: State, player: Player, side: Side, table: Table) -> None:
    place = next_to(player.area.place, side)
    last = sum(map(len, state.indoor_stack)) == 1
    elsewhere = last or any(
        next_to(area.place, door) != place
        for area in state.areas.values()
        for door in free_doors(area)
    )
    empty = {other for other in SIDES if next_to(place, other) not in state.areas}

    def turnings(name: str, sealing: bool) -> list[int]:
        return [
            plan.turns
            for plan in state.box.plans[name]
            if OPPOSITE[side] in plan.doors and (sealing or not empty.isdisjoint(plan.doors))
        ]

    drawn: list[tuple[str, list[str]]] = []
    fits: list[int] = []
    for pile in state.indoor_stack:
        while pile and not fits:
            drawn.append((table.draw("room", pile), pile))
            fits = turnings(drawn[-1][0], elsewhere)
    name, _ = drawn.pop(-1 if fits else 0)
    for other, pile in drawn:
        pile.append(other)
    state.indoor_stack = [pile for pile in state.indoor_stack if pile]

    turns = table.choose(player.seat, "turning", fits or turnings(name, True), room=name, at=place)
    area = lay(state, state.box.plans[name][turns], place, table)
    if not fits:
        _add_secret_door(state, area, player, table)


def _add_secret_door(state: State, newest: Area, player: Player, table: Table) -> None:
    rooms = [area for area in state.areas.values() if area.kind == "room"]
    for among in ([newest], rooms):
        walls = {
            edge_name(area, side): (area, side)
            for area in among
            for side in SIDES
            if side not in area.beside
        }
        if walls:
            area, side = walls[table.choose(player.seat, "secret door", list(walls))]
            area.doors.append(side)
            state.workings = Workings()
            return


# Distances


def passages(area: Area) -> Iterator[tuple[Side, Area]]:
    """Its doors, locked or not. Outdoors every edge counts as one, with or without a Path."""
    for side in SIDES:
        other = area.beside.get(side)
        if other and (side in area.ways or "room" not in (area.kind, other.kind)):
            yield side, other


def door_distances(state: State, start: Area, through_locks: bool = False) -> dict[Place, int]:
    key = "doors", start.place, through_locks
    known: dict[Place, int] | None = state.workings.known.get(key)
    if known is None:

        def onward(area: Area) -> list[Area]:
            return [to for side, to in passages(area) if through_locks or side not in area.locked]

        steps = steps_from([start], onward)
        known = state.workings.known[key] = {area.place: far for area, far in steps.items()}
    return known


def wall_distance(one: Place, other: Place) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def in_range(state: State, item: ItemCard, area: Area, place: Place) -> bool:
    if wall_distance(area.place, place) > item.range:
        return False
    if item.through == "walls" or area.place == place:
        return True
    return door_distances(state, area).get(place, item.range + 1) <= item.range
