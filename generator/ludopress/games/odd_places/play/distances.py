"""How far apart tiles are, through doors or through walls, and what is within an item's range."""

from collections.abc import Iterator

from ludopress.games.odd_places.data import SIDES, Side
from ludopress.games.odd_places.play.state import Area, Place, State
from ludopress.games.odd_places.spec import ItemCard
from ludopress.kit import steps_from


def passages(area: Area) -> Iterator[tuple[Side, Area]]:
    """Its doors, locked or not. An edge between two outdoor tiles counts as one, Path or no."""
    for side in SIDES:
        other = area.beside.get(side)
        if other and (side in area.ways or "room" not in (area.kind, other.kind)):
            yield side, other


def door_distances(state: State, start: Area) -> dict[Place, int]:
    key = "doors", start.place
    known: dict[Place, int] | None = state.workings.known.get(key)
    if known is None:

        def onward(area: Area) -> list[Area]:
            return [to for side, to in passages(area) if side not in area.locked]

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
