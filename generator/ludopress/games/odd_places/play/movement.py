"""Walking, running, assisting and hiding."""

from ludopress.games.odd_places.data import MIDDLE, SIDES, Side
from ludopress.games.odd_places.play import revealing
from ludopress.games.odd_places.play.pathfinding import arrive, drop_idle_searches
from ludopress.games.odd_places.play.plans import EDGES, OPPOSITE, SIDES_AT, SQUARES
from ludopress.games.odd_places.play.state import Area, Player, State
from ludopress.games.odd_places.play.traits import modifier
from ludopress.games.odd_places.spec import ASSIST_COST
from ludopress.kit import Table

_SIDE_NAMED: dict[str, Side] = {side: side for side in SIDES}
_OTHER_SQUARES = {one: tuple(other for other in SQUARES if other != one) for one in SQUARES}


def exits(state: State, area: Area) -> list[Side]:
    """The sides that can be crossed now, doors to unrevealed rooms included."""
    sides = [side for side in area.ways if side not in area.locked]
    return sides + revealing.free_doors(area) if area.doors and state.indoor_stack else sides


def crossing(player: Player, side: Side) -> int:
    """The lane in which the player would cross that side."""
    lane = player.area.ways.get(side, MIDDLE)
    return "abcde".index(player.square[0]) if lane is None else lane


def walk(state: State, player: Player, table: Table) -> None:
    player.actions -= _move(state, player, player.actions, table)


def run(state: State, player: Player, table: Table) -> None:
    player.ran = True
    player.run -= _move(state, player, player.run, table)


def _move(state: State, player: Player, points: int, table: Table) -> int:
    """Go towards a square of this tile, or over one of its sides. Returns the squares moved."""
    area = player.area
    sides = exits(state, area)
    goal = table.choose(player.seat, "to", (*sides, *_OTHER_SQUARES[player.square]))
    side = _SIDE_NAMED.get(goal)
    lane = crossing(player, side) if side else 0
    steps = area.plan.routes[player.square][EDGES[side][lane] if side else goal][:points]
    if steps:
        table.note("step", steps, player=player.seat, start=player.square)
        player.square = steps[-1]
    if not side or len(steps) == points:
        return len(steps)
    if side not in area.beside:
        revealing.reveal_room(state, player, side, table)
        drop_idle_searches(state, table)
    arrive(state, player, area.beside[side], EDGES[OPPOSITE[side]][lane], table)
    return len(steps) + 1


def _squares_beside(player: Player) -> dict[str, tuple[Area, str]]:
    """The squares one step away on tiles already laid, each by its name or by the side crossed."""
    area = player.area
    routes = area.plan.routes[player.square]
    steps = {end: (area, end) for end, route in routes.items() if len(route) == 1}
    for side in SIDES:
        if side in area.ways and side not in area.locked:
            lane = crossing(player, side)
            if EDGES[side][lane] == player.square:
                steps[side] = area.beside[side], EDGES[OPPOSITE[side]][lane]
    return steps


def companions(state: State, player: Player) -> list[Player]:
    """Those on the player's square, or one step from it."""
    area, near = player.area, []
    for other in state.on_map:
        if other.area is area:
            if other is not player and len(area.plan.routes[player.square][other.square]) <= 1:
                near.append(other)
        elif SIDES_AT[player.square] and SIDES_AT[other.square] and _across_an_edge(player, other):
            near.append(other)
    return near


def _across_an_edge(player: Player, other: Player) -> bool:
    area = player.area
    for side in area.ways:
        if area.beside[side] is other.area and side not in area.locked:
            lane = crossing(player, side)
            facing = EDGES[side][lane], EDGES[OPPOSITE[side]][lane]
            return other.area.kind != "maze" and facing == (player.square, other.square)
    return False


def pick_companion(state: State, player: Player, table: Table) -> Player:
    near = {other.name: other for other in companions(state, player)}
    return near[table.choose(player.seat, "companion", list(near))]


def assist(state: State, player: Player, table: Table) -> None:
    other = pick_companion(state, player, table)
    steps = _squares_beside(player)
    area, square = steps[table.choose(player.seat, "to", list(steps))]
    player.actions -= ASSIST_COST
    other.area, other.square = player.area, player.square
    other.held, other.hiding = False, []
    table.note("assist", other.name, player=player.seat, onto=other.square)
    if area is player.area:
        player.square = square
    else:
        arrive(state, player, area, square, table)


def spot_is_free(state: State, player: Player, square: str) -> bool:
    return not any(
        other.hiding and other.area is player.area and other.square == square
        for other in state.on_map
    )


def cover_of(state: State, player: Player, table: Table | None = None) -> int:
    """The Not Found tokens that the player would shuffle."""
    keen = state.haunt.card.keen if state.haunt else 0
    return max(0, player.card.cover + modifier(state, player, "hide", table) - keen)


def hide(state: State, player: Player, table: Table) -> None:
    cover = cover_of(state, player, table)
    player.hiding = ["Found"] + ["Not Found"] * cover
    table.note("hide", player.square, player=player.seat, not_found_tokens=cover)


def is_found(player: Player, table: Table) -> bool:
    """Flip the hiding token. It stays face up, so a second look shows the same."""
    token = table.draw("hiding token", player.hiding)
    player.hiding = [] if token == "Found" else [token]
    return token == "Found"
