"""Finding, carrying, dropping and exchanging items and Footage."""

from ludopress.games.odd_places.play.movement import pick_companion
from ludopress.games.odd_places.play.state import Player, State
from ludopress.games.odd_places.spec import ORGANISE_COST
from ludopress.kit import Table

UNKNOWN = "(an unknown card)"
FOOTAGE = "(the Footage)"


def find_item(state: State, player: Player, table: Table) -> None:
    if stack := state.item_stack():
        _stow(player, table.draw("Item card", stack), ("hand", "backpack", "floor"), table)


def _stow(player: Player, name: str, places: tuple[str, ...], table: Table) -> None:
    place = table.choose(player.seat, "keep", places, item=name)
    if place == "floor":
        player.area.items.append(name)
        return
    if place == "hand":
        name, player.active = player.active, name
    if name:
        player.backpack.append(name)


def within_reach(player: Player) -> list[str]:
    """What the player may pick up. Nobody can hold two Footage tokens."""
    area = player.area
    devices = [one.name for one in area.devices if not (one.footage and player.footage)]
    return [*[FOOTAGE] * bool(area.footage and not player.footage), *devices, *area.items]


def collect(state: State, player: Player, table: Table) -> None:
    area = player.area
    name = table.choose(player.seat, "item", within_reach(player))
    if name == FOOTAGE:
        area.footage -= 1
        player.footage = True
        return
    placed = [d for d in area.devices if d.name == name and not (d.footage and player.footage)]
    if placed:
        device = max(placed, key=lambda one: one.footage)
        area.devices.remove(device)
        if device.footage:
            player.footage = True
            table.note("take the Footage", player=player.seat)
    else:
        area.items.remove(name)
    _stow(player, name, ("hand", "backpack"), table)


def discard(state: State, player: Player, table: Table) -> None:
    if player.active:
        table.note("discard", player.active, player=player.seat, on=player.area.name)
        player.area.items.append(player.active)
        player.active = ""


def swap(state: State, player: Player, table: Table) -> None:
    player.actions -= 1
    name = table.choose(player.seat, "item", player.backpack + [UNKNOWN] * bool(player.muddled))
    if name == UNKNOWN:
        name = table.draw("backpack", player.muddled)
        player.backpack.append(name)
        if table.choose(player.seat, "keep", ("hand", "backpack"), item=name) == "backpack":
            return
    player.backpack.remove(name)
    player.backpack += [player.active] * bool(player.active)
    player.active = name


def organise(state: State, player: Player, table: Table) -> None:
    player.actions -= ORGANISE_COST
    player.backpack += player.muddled
    player.muddled = []


def exchange(state: State, player: Player, table: Table) -> None:
    other = pick_companion(state, player, table)
    offers = ["Active Items"] * bool(player.active or other.active)
    offers += ["Footage"] * (player.footage != other.footage)
    if not offers:
        return
    what = table.choose(player.seat, "exchange", offers)
    if not table.choose(other.seat, "agree", (True, False), to=what, asked_by=player.name):
        return
    if what == "Footage":
        player.footage, other.footage = other.footage, player.footage
    else:
        player.active, other.active = other.active, player.active


def drop_everything(player: Player) -> None:
    area = player.area
    area.items += [*[player.active] * bool(player.active), *player.backpack, *player.muddled]
    area.footage += player.footage
    player.active, player.backpack, player.muddled, player.footage = "", [], [], False
