"""The map: laying tiles, and joining them by doors and Paths, which may be locked or forgotten."""

from ludopress.games.odd_places.data import MIDDLE, SIDES, Side
from ludopress.games.odd_places.play.plans import OFFSETS, OPPOSITE, Plan
from ludopress.games.odd_places.play.state import Area, Edge, Place, Player, State, Workings
from ludopress.games.odd_places.spec import BAG
from ludopress.kit import Table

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
