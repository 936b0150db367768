"""Draws the next outdoor tile or room, and finds a way round for it that leaves room to go on."""

from ludopress.games.odd_places.data import SIDES, Side
from ludopress.games.odd_places.play.plans import OPPOSITE
from ludopress.games.odd_places.play.site import edge_name, lay, next_to
from ludopress.games.odd_places.play.state import Area, Place, Player, State, Workings
from ludopress.games.odd_places.spec import ENTRANCE
from ludopress.kit import Table, routes_from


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
    routes = routes_from(
        place, lambda at: (to for s in SIDES if (to := next_to(at, s)) not in taken)
    )
    return not all(west < x < east and north < y < south for *_, (x, y) in routes)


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
