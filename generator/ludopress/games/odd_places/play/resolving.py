"""Runs effects: takes a card's list and who set it off, and changes the state."""

from collections.abc import Callable, Iterable

from ludopress.games.odd_places.effects import TURN_CONDITIONS, Condition, Effect
from ludopress.games.odd_places.play import backpack, distances, locks, pathfinding, pursuit, site
from ludopress.games.odd_places.play.movement import is_found
from ludopress.games.odd_places.play.state import Haunt, Place, Player, State
from ludopress.games.odd_places.play.traits import modifier
from ludopress.games.odd_places.spec import ACTIONS, MOST_DICE
from ludopress.kit import Table

CONDITIONS: dict[Condition, Callable[[State, Player], object]] = {
    "alone": pursuit.is_alone,
    "together": lambda state, player: not pursuit.is_alone(state, player),
    "indoors": lambda state, player: player.area.kind == "room",
    "outdoors": lambda state, player: player.area.kind != "room",
    "rested": lambda state, player: not player.ran,
    "hidden": lambda state, player: player.hiding,
    "panicking": lambda state, player: not player.sanity,
    "footage": lambda state, player: player.footage,
    "blood": lambda state, player: state.haunt and state.haunt.blood,
    "found": lambda state, player: state.haunt and state.haunt.found,
    "missed": lambda state, player: state.haunt and not state.haunt.struck,
}


def resolve(
    state: State, effects: Iterable[Effect], you: Player | None, table: Table, bonus: int = 0
) -> None:
    """``you`` is None for the inhabitant's effects. ``bonus`` is added to each amount."""
    for effect in effects:
        if not state.on_map:
            return
        if effect.do in TO_EXPLORERS:
            if (amount := effect.amount + bonus) > 0:
                _strike(state, effect, amount, you, table)
            continue
        subject = you or state.prey
        if effect.when and not (subject or effect.when in TURN_CONDITIONS):
            continue
        if effect.when and not CONDITIONS[effect.when](state, subject or state.on_map[0]):
            continue
        if effect.do in BY_EXPLORER:
            assert you
            BY_EXPLORER[effect.do](state, you, table)
        elif state.haunt:
            TO_INHABITANT[effect.do](state, state.haunt, effect.amount, table)


def _strike(state: State, effect: Effect, amount: int, you: Player | None, table: Table) -> None:
    haunt = None if you else state.haunt
    if haunt and effect.do == "hurt":
        amount += haunt.savage
    targets = _targets(state, effect, you)
    if effect.when:
        targets = [player for player in targets if CONDITIONS[effect.when](state, player)]
    for player in targets:
        if player.status != "exploring":
            continue
        health = player.health
        TO_EXPLORERS[effect.do](state, player, amount, table)
        if haunt:
            haunt.struck = True
            haunt.blood |= player.health < health


def _targets(state: State, effect: Effect, you: Player | None) -> list[Player]:
    if effect.who == "you":
        return [you] if you else []
    origin: Place | None = you.area.place if you else state.haunt.place if state.haunt else None
    # Hiding is proof against the inhabitant, but not against a card.
    exposed = [player for player in state.on_map if you or not player.hiding]
    if effect.who == "prey":
        return [player for player in exposed if player is state.prey]
    if effect.who == "all":
        return exposed
    reach = 1 if effect.who == "near" else 0
    return [p for p in exposed if origin and distances.wall_distance(p.area.place, origin) <= reach]


def take_off_map(state: State, player: Player, status: str, table: Table) -> None:
    """Their Path tokens pass to the next player who is still on the map."""
    pathfinding.cancel_search(state, player, table)
    player.status, player.hiding = status, []
    state.on_map = [other for other in state.on_map if other is not player]
    state.to_play = [other for other in state.to_play if other is not player]
    if state.prey is player:
        state.prey = None
    if state.on_map:
        heir = next((other for other in state.on_map if other.seat > player.seat), state.on_map[0])
        heir.paths, player.paths = heir.paths + player.paths, 0
    table.note(status, player=player.seat, on=player.area.name)


def _hurt(state: State, player: Player, amount: int, table: Table) -> None:
    if amount > 1:
        amount = max(1, amount - modifier(state, player, "armour", table))
    player.health = max(0, player.health - amount)
    table.note("loses Health", amount, player=player.seat, leaving=player.health)
    if not player.health:
        backpack.drop_everything(player)
        take_off_map(state, player, "dead", table)


def _scare(state: State, player: Player, amount: int, table: Table) -> None:
    if not player.sanity:
        return
    if amount > 1:
        amount = max(1, amount - modifier(state, player, "nerve", table))
    player.sanity = max(0, player.sanity - amount)
    table.note("loses Sanity", amount, player=player.seat, leaving=player.sanity)
    if not player.sanity:
        table.note("Panic Attack", player.card.panic.name, player=player.seat)
        resolve(state, player.card.panic.does, player, table)


def _tire(state: State, player: Player, amount: int, table: Table) -> None:
    player.run = max(0, player.run - amount)
    table.note("loses Run", amount, player=player.seat, leaving=player.run)


def _regain(counter: str) -> Callable[[State, Player, int, Table], None]:
    event = f"regains {counter.capitalize()}"

    def regain(state: State, player: Player, amount: int, table: Table) -> None:
        now, top = getattr(player, counter), getattr(player.card, counter, ACTIONS)
        if now < top:
            setattr(player, counter, min(top, now + amount))
            table.note(event, amount, player=player.seat, making=getattr(player, counter))

    return regain


def _find(state: State, player: Player, amount: int, table: Table) -> None:
    for _ in range(amount):
        backpack.find_item(state, player, table)


def _hold(state: State, player: Player, amount: int, table: Table) -> None:
    player.held = player.newly_held = True
    table.note("is held", player=player.seat)


def _muddle(state: State, player: Player, amount: int, table: Table) -> None:
    if len(cards := player.muddled + player.backpack) > 1:
        player.muddled, player.backpack = cards, []
        table.note("shuffles the backpack", player=player.seat)


def _forget(state: State, player: Player, amount: int, table: Table) -> None:
    if state.paths:
        site.forget_path(state, player, table)


def _lock(state: State, player: Player, amount: int, table: Table) -> None:
    area = player.area
    for side in area.ways:
        if side not in area.locked and "room" in (area.kind, area.beside[side].kind):
            site.lock(state, area, side, table)


def _check(state: State, haunt: Haunt, amount: int, table: Table) -> None:
    for player in state.on_map:
        if player.hiding and player.area.place == haunt.place and is_found(player, table):
            haunt.found = True
            table.note("is found", player=player.seat)


def _smash(state: State, haunt: Haunt, amount: int, table: Table) -> None:
    if haunt.place and (area := state.areas.get(haunt.place)):
        for device in area.devices:
            area.items.append(device.name)
            area.footage += device.footage
            table.note("knocked over", device.name)
        area.devices = []


def gain_die(state: State, haunt: Haunt, amount: int, table: Table) -> None:
    if haunt.dice < MOST_DICE:
        haunt.dice += 1
        table.note("black dice rise to", haunt.dice)


def lose_die(state: State, haunt: Haunt, amount: int, table: Table) -> None:
    """It keeps its last die, but is driven off the map."""
    if haunt.dice > 1:
        haunt.dice -= 1
        table.note("black dice fall to", haunt.dice)
    else:
        _vanish(state, haunt, amount, table)


def _vanish(state: State, haunt: Haunt, amount: int, table: Table) -> None:
    if haunt.place:
        haunt.place = None
        table.note("the inhabitant leaves the map")


def _trail(state: State, player: Player, table: Table) -> None:
    if pathfinding.searches_at(state, player):
        pathfinding.turn_token(state, player, table, sure=True)


TO_EXPLORERS: dict[str, Callable[[State, Player, int, Table], None]] = {
    "hurt": _hurt,
    "scare": _scare,
    "tire": _tire,
    "heal": _regain("health"),
    "calm": _regain("sanity"),
    "rest": _regain("run"),
    "hurry": _regain("actions"),
    "find": _find,
    "hold": _hold,
    "drop": lambda state, player, amount, table: backpack.discard(state, player, table),
    "muddle": _muddle,
    "forget": _forget,
    "lock": _lock,
}
BY_EXPLORER: dict[str, Callable[[State, Player, Table], None]] = {
    "unlock": locks.open_padlock,
    "trail": _trail,
}
TO_INHABITANT: dict[str, Callable[[State, Haunt, int, Table], None]] = {
    "chase": pursuit.chase,
    "check": _check,
    "smash": _smash,
    "rage": gain_die,
    "weaken": lose_die,
    "vanish": _vanish,
}
