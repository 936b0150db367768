"""Using the Active Item: both kinds of capture, attacks, keys and aids."""

from ludopress.games.odd_places.play import distances, locks, pathfinding
from ludopress.games.odd_places.play.resolving import lose_die, resolve
from ludopress.games.odd_places.play.state import Device, Haunt, Player, State
from ludopress.games.odd_places.play.traits import roll, roll_for
from ludopress.games.odd_places.spec import ItemCard
from ludopress.kit import Table


def can_use(state: State, player: Player, item: ItemCard) -> bool:
    if item.cost > player.actions:
        return False
    if (item.signals or item.damage) and player.area.kind == "start" and state.box.truce_at_start:
        return False
    if item.area:
        return True
    if item.signals or item.damage:
        haunt = state.haunt
        if not (haunt and haunt.place and suits(state, player, item, haunt)):
            return False
        return distances.in_range(state, item, player.area, haunt.place)
    if not item.does:
        return False
    if item.does[0].do == "unlock":
        return locks.padlock_at_hand(player)
    return item.does[0].do != "trail" or bool(pathfinding.searches_at(state, player))


def suits(state: State, player: Player, item: ItemCard, haunt: Haunt) -> bool:
    """Whether a weapon or a device could do its work, were the inhabitant in range."""
    if item.damage:
        return item.damage == haunt.card.weakness
    if player.footage or not state.footage or not haunt.action:
        return False
    return haunt.action.signal in item.signals


def use(state: State, player: Player, table: Table) -> None:
    name, haunt = player.active, state.haunt
    item = state.box.spec.items[name]
    player.actions -= item.cost
    table.note("item used", name, player=player.seat)
    if item.area:
        player.area.devices.append(Device(name))
        player.active = ""
        return
    if haunt and haunt.action and item.signals:
        successes = roll_for(state, player, "capture", item.power, table)
        if _captures(state, haunt, successes, "active", table):
            player.footage = True
    elif haunt and item.damage:
        successes = roll_for(state, player, "attack", item.power, table)
        table.note("attack", successes=successes, resistance=haunt.card.resistance)
        if successes >= haunt.card.resistance:
            lose_die(state, haunt, 1, table)
    if item.once:
        player.active = ""
        state.used_items.append(name)
    resolve(state, item.does, player, table)


def evaluate_devices(state: State, haunt: Haunt, table: Table) -> None:
    """After its turn, each placed device that it came within range of has a roll."""
    signal = haunt.action.signal if haunt.action else None
    for area in state.areas.values():
        for device in area.devices:
            item = state.box.spec.items[device.name]
            if device.footage or not state.footage or signal not in item.signals:
                continue
            if any(distances.in_range(state, item, area, place) for place in haunt.trail):
                table.note("signal received by", device.name, on=area.name)
                device.footage = _captures(state, haunt, roll(table, item.power), "area", table)


def _captures(state: State, haunt: Haunt, successes: int, how: str, table: Table) -> bool:
    assert haunt.action
    needed = haunt.action.power + haunt.wary
    caught = successes >= needed
    event = "Footage captured" if caught else "capture fails"
    table.note(event, successes=successes, needed=needed)
    if caught:
        state.footage -= 1
        table.measure("captured_by", how)
    return caught
