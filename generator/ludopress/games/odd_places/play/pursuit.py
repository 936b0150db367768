"""Whom the inhabitant hunts, and how it moves towards them."""

from collections.abc import Callable

from ludopress.games.odd_places.data import SIDES, Side
from ludopress.games.odd_places.play import distances, site
from ludopress.games.odd_places.play.state import Area, Haunt, Place, Player, State
from ludopress.games.odd_places.spec import Criterion, Inhabitant
from ludopress.kit import Table, steps_from


def is_alone(state: State, player: Player) -> bool:
    return not any(other.area is player.area and other is not player for other in state.on_map)


def _holds(state: State, player: Player, kind: str) -> bool:
    item = state.active_item(player)
    return item is not None and item.kind == kind


def _nearness(state: State, player: Player) -> int:
    place = state.haunt.place if state.haunt else None
    return -distances.wall_distance(player.area.place, place) if place else 0


CRITERIA: dict[Criterion, Callable[[State, Player], int]] = {
    "footage": lambda state, player: player.footage,
    "device": lambda state, player: _holds(state, player, "device"),
    "weapon": lambda state, player: _holds(state, player, "weapon"),
    "alone": is_alone,
    "nearest": _nearness,
    "ran": lambda state, player: player.ran,
    "outdoors": lambda state, player: player.area.kind != "room",
    "weakest": lambda state, player: -player.health,
    "strongest": lambda state, player: player.health,
    "shaken": lambda state, player: -player.sanity,
    "calmest": lambda state, player: player.sanity,
    "laden": lambda state, p: bool(p.active) + len(p.backpack) + len(p.muddled),
    "famous": lambda state, player: player.followers,
}


def mark_prey(state: State, haunt: Haunt, table: Table) -> None:
    """Each criterion breaks the last one's ties. After them the token stays, or luck decides."""
    rivals = state.on_map
    for criterion in haunt.card.prey:
        if len(rivals) > 1:
            scores = [CRITERIA[criterion](state, player) for player in rivals]
            rivals = [p for p, score in zip(rivals, scores, strict=True) if score == max(scores)]
    if state.prey not in rivals:
        names = [player.name for player in rivals]
        name = table.chance("tie for Prey", names) if len(names) > 1 else names[0]
        state.prey = rivals[names.index(name)]
        table.note("is the Prey", player=state.prey.seat)


def move(haunt: Haunt, place: Place, state: State, table: Table) -> None:
    haunt.place = place
    haunt.trail.append(place)
    area = state.areas.get(place)
    table.note("the inhabitant is at", area.name if area else "virtual space", place=place)


def in_bounds(state: State, place: Place) -> bool:
    return place in state.areas and place != site.HOME


def chase(state: State, haunt: Haunt, tiles: int, table: Table) -> None:
    for _ in range(tiles):
        if not (haunt.place and state.prey) or haunt.place == state.prey.area.place:
            return
        side = _way_to(state, haunt.card, haunt.place, state.prey.area)
        place = site.next_to(haunt.place, side)
        if not (haunt.card.virtual or in_bounds(state, place)):
            return  # The Prey is on the Start/Goal tile, and this is as near as it comes.
        if haunt.card.through == "doors" and side in (area := state.areas[haunt.place]).locked:
            site.unlock(state, area, side, table)
            return
        move(haunt, place, state, table)


def _way_to(state: State, card: Inhabitant, start: Place, goal: Area) -> Side:
    """The first step of a shortest way, padlocked or not. Ties go to north, then clockwise."""
    if card.virtual:
        return min(SIDES, key=lambda s: distances.wall_distance(site.next_to(start, s), goal.place))

    def ways(area: Area) -> dict[Side, Area]:
        return dict(distances.passages(area)) if card.through == "doors" else area.beside

    key, known = ("chase", card.through, goal.place), state.workings.known
    if key not in known:
        steps = steps_from([goal], lambda a: [b for b in ways(a).values() if b.place != site.HOME])
        known[key] = {area.place: far for area, far in steps.items()}
    far: dict[Place, int] = known[key]
    onward = {side: to.place for side, to in ways(state.areas[start]).items() if to.place in far}
    return min((side for side in SIDES if side in onward), key=lambda side: far[onward[side]])
