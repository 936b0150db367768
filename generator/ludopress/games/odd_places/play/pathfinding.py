"""Pathfinding, and the two ways out of the Hedge Maze."""

from ludopress.games.odd_places.data import MIDDLE, SIDES, SIZE, Side
from ludopress.games.odd_places.play import revealing, site
from ludopress.games.odd_places.play.plans import EDGES, OPPOSITE, SIDES_AT
from ludopress.games.odd_places.play.state import Area, Player, Search, State
from ludopress.games.odd_places.spec import COMPASS
from ludopress.kit import Table


def searchable(state: State, area: Area, side: Side) -> bool:
    """Whether a Path could be found on that edge."""
    if side in area.ways or not area.plan.chances[side]:
        return False
    if other := area.beside.get(side):
        return other.kind not in ("room", "start")
    return revealing.can_reveal_outdoors(state, site.next_to(area.place, side))


def search_on(state: State, area: Area, side: Side) -> Search | None:
    for player in state.on_map:
        if (search := player.search) and search.area is area and search.side == side:
            return search
    return None


def edges_to_search(state: State, player: Player) -> list[Side]:
    if not (player.paths or player.search or state.paths):
        return []
    return [
        side
        for side in SIDES_AT[player.square]
        if searchable(state, player.area, side) and not search_on(state, player.area, side)
    ]


def lay_search(state: State, player: Player, table: Table) -> None:
    side = table.choose(player.seat, "edge", edges_to_search(state, player))
    cancel_search(state, player, table)
    if not player.paths:
        site.forget_path(state, player, table)
    player.paths -= 1
    chances = player.area.plan.chances[side]
    tokens = ["Path"] * chances + ["Foliage"] * (SIZE - chances)
    player.search = Search(player.area, side, list(range(SIZE)), tokens)
    table.note("search", site.edge_name(player.area, side), player=player.seat, chances=chances)


def cancel_search(state: State, player: Player, table: Table) -> None:
    if search := player.search:
        player.search = None
        player.paths += 1
        table.note("cancel the search", site.edge_name(search.area, search.side))


def searches_at(state: State, player: Player) -> dict[Side, Player]:
    """The owner of each face-down token beside the player's square. Anyone may help."""
    return {
        search.side: owner
        for owner in state.on_map
        if (search := owner.search)
        and search.area is player.area
        and search.side in SIDES_AT[player.square]
        and EDGES[search.side].index(player.square) in search.lanes
    }


def flip(state: State, player: Player, table: Table) -> None:
    player.actions -= 1
    turn_token(state, player, table, sure=False)


def turn_token(state: State, player: Player, table: Table, *, sure: bool) -> None:
    """With ``sure``, an item has cut the way, and the token counts as a Path."""
    owners = searches_at(state, player)
    owner = owners[table.choose(player.seat, "edge", list(owners))]
    search = owner.search
    assert search
    area, side = search.area, search.side
    lane = EDGES[side].index(player.square)
    search.lanes.remove(lane)
    if not sure and table.draw("pathfinding token", search.tokens) == "Foliage":
        return
    owner.search = None
    revealed = None if side in area.beside else revealing.reveal_outdoors(state, area, side, table)
    site.join(state, area, side, lane)
    state.paths.append((area.place, side))
    table.note("Path", site.edge_name(area, side), beside=player.square)
    drop_idle_searches(state, table)
    if revealed and revealed.kind == "maze":
        # Nobody would go in by choice.
        arrive(state, player, revealed, EDGES[OPPOSITE[side]][lane], table)


def drop_idle_searches(state: State, table: Table) -> None:
    """A new tile or Path can leave a search with nothing to find."""
    for player in state.on_map:
        if (search := player.search) and not searchable(state, search.area, search.side):
            cancel_search(state, player, table)


def maze_exits(state: State, maze: Area) -> list[Side]:
    return [
        side
        for side in SIDES
        if (side in maze.beside and maze.beside[side].kind not in ("room", "start"))
        or revealing.can_reveal_outdoors(state, site.next_to(maze.place, side))
    ]


def try_compass(state: State, player: Player, table: Table) -> None:
    player.actions -= 1
    face = table.chance("Compass die", COMPASS)
    for side in maze_exits(state, player.area):
        if side == face:
            _leave_maze(state, player, side, table)


def squeeze_out(state: State, player: Player, table: Table) -> None:
    side = table.choose(player.seat, "edge", maze_exits(state, player.area))
    _leave_maze(state, player, side, table)
    player.misses_turn = True


def _leave_maze(state: State, player: Player, side: Side, table: Table) -> None:
    maze = player.area
    area = maze.beside.get(side) or revealing.reveal_outdoors(state, maze, side, table)
    drop_idle_searches(state, table)
    arrive(state, player, area, EDGES[OPPOSITE[side]][MIDDLE], table)


def arrive(state: State, player: Player, area: Area, square: str, table: Table) -> None:
    player.area, player.square = area, square
    table.note("enter", area.name, player=player.seat, on=square)
    if area.unseen:
        area.unseen = False
        if stack := state.item_stack():
            area.items.append(table.draw("Item card", stack))
