"""The bot's habits once the inhabitant is known. Each returns an action, or None to pass."""

from ludopress.games.odd_places.play import distances, movement, site
from ludopress.games.odd_places.play.bots.judgement import WORTH_WAITING, danger, fit
from ludopress.games.odd_places.play.bots.travel import END, Intent, Moment, ways_from
from ludopress.games.odd_places.play.odds import capture_chance, weakening_chance
from ludopress.games.odd_places.play.state import Area, Haunt


def film(now: Moment, haunt: Haunt) -> Intent | None:
    """Point the best device that registers its signal, closing in first if that can be done."""
    state, me, action = now.state, now.me, haunt.action
    if me.footage or not (state.footage and haunt.place and action):
        return None
    chances = {
        name: capture_chance(item, action, haunt.wary) * (1.3 if name == me.active else 1)
        for name, item in now.carried.items()
        if not item.area and action.signal in item.signals
    }
    for name in sorted(chances, key=chances.__getitem__, reverse=True):
        item = now.carried[name]
        if not chances[name]:
            break
        if distances.in_range(state, item, me.area, haunt.place):
            if intent := now.wield(name):
                return intent
        elif not now.fleeing and me.actions >= item.cost + (name != me.active):
            way = ways_from(state, me.area).get(haunt.place)
            if way and way.cost <= item.range + 1 and (intent := _close_in(now, haunt, name)):
                return intent
    return None


def _close_in(now: Moment, haunt: Haunt, device: str) -> Intent | None:
    """Only if there will be actions left to film."""
    assert haunt.place
    me = now.me
    side = ways_from(now.state, me.area)[haunt.place].first
    if side not in movement.exits(now.state, me.area):
        return None
    steps = now.steps_over(side)
    spare = me.actions - now.carried[device].cost - (device != me.active)
    return now.move(side, run_first=steps > spare) if steps <= spare + me.run else None


def fight(now: Moment, haunt: Haunt) -> Intent | None:
    """A hunter wears it down but wants it to stay. One who flees stops only to drive it off."""
    if not haunt.place or now.fleeing != (haunt.dice == 1):
        return None
    me = now.me
    for name, item in now.carried.items():
        if (
            item.damage
            and weakening_chance(item, haunt.card) >= 0.3
            and distances.in_range(now.state, item, me.area, haunt.place)
            and me.health > 1 + sum(e.amount for e in item.does if e.do == "hurt")
            and not (now.fleeing and me.actions < 5)
            and (intent := now.wield(name))
        ):
            return intent
    return None


def share(now: Moment, haunt: Haunt) -> Intent | None:
    """Leave a good device with someone who needs it, and Footage with someone who will live."""
    if "exchange" not in now.can or not now.me.footage:
        return None
    state, me = now.state, now.me
    for other in movement.companions(state, me):
        if other.footage:
            continue
        deal = {"action": "exchange", "companion": other.name}
        if me.health == 1 and other.health > 2:
            return deal | {"exchange": "Footage"}
        if me.active and fit(state, me.active) > (fit(state, other.active) if other.active else 0):
            return deal | {"exchange": "Active Items"}
    return None


def free_a_friend(now: Moment, haunt: Haunt) -> Intent | None:
    if "assist" in now.can:
        for other in movement.companions(now.state, now.me):
            if other.held:
                return {"action": "assist", "companion": other.name}
    return None


def fetch_footage(now: Moment, haunt: Haunt) -> Intent | None:
    state, me = now.state, now.me
    taken = len(state.players) - state.footage
    if me.footage or not taken or taken == sum(player.footage for player in state.players):
        return None
    for place, way in ways_from(state, me.area).items():
        area = state.areas[place]
        if way.cost > (1 if now.fleeing else 5):
            break
        if area.footage or any(device.footage for device in area.devices):
            return now.head_for(place, run_first=not me.actions) or END
    return None


def flee(now: Moment, haunt: Haunt) -> Intent | None:
    if not now.fleeing:
        return None
    if "leave" in now.can:
        return {"action": "leave"}
    me = now.me
    threatened = danger(now.state, me)
    intent = now.gear("armour", "nerve") if threatened and haunt.dice > 1 else None
    if threatened and me.health <= 1 + haunt.savage and _stops_short_of_home(now):
        intent = intent or now.take_cover()
    return intent or now.head_for(site.HOME) or rest(now)


def _stops_short_of_home(now: Moment) -> bool:
    """Whether what is left of the turn would not take it off this tile."""
    me = now.me
    side = ways_from(now.state, me.area)[site.HOME].first
    reach = me.actions + me.run
    return me.acted and side in me.area.ways and now.steps_over(side) > reach


def lie_in_wait(now: Moment, haunt: Haunt) -> Intent | None:
    """With a device that fits, stay where the inhabitant will come, and keep out of sight."""
    state, me = now.state, now.me
    if not state.footage:
        return None
    fits = {name: worth for name in now.carried if (worth := fit(state, name)) >= WORTH_WAITING}
    trap = _trap(now) if state.prey is me else None
    if not (fits or trap):
        return None
    bait = state.prey.area if state.prey and not state.prey.footage else me.area
    goal = trap or bait
    if haunt.place in state.areas and not haunt.card.speed and not trap:
        goal = state.areas[haunt.place]
    if goal is not me.area:
        return cautiously(now) or now.head_for(goal.place) or rest(now)
    for name in fits:
        if now.carried[name].area and (intent := now.wield(name)):
            return intent
    if fits and me.active not in fits and me.actions:
        return {"action": "swap", "item": max(fits, key=fits.__getitem__)}
    if me.area.kind == "maze":
        return now.leave_maze(None) or END
    return now.take_cover() or END


def _trap(now: Moment) -> Area | None:
    state = now.state
    if not any(area.devices for area in state.areas.values()):
        return None
    for place in ways_from(state, now.me.area):
        for device in state.areas[place].devices:
            if not device.footage and fit(state, device.name) >= WORTH_WAITING:
                return state.areas[place]
    return None


def cautiously(now: Moment) -> Intent | None:
    """Spend the end of a turn on hiding, when it is close and strong."""
    haunt, me = now.state.haunt, now.me
    if haunt and haunt.place and haunt.dice > 1 and me.actions <= 3 and danger(now.state, me):
        return now.take_cover()
    return None


def rest(now: Moment) -> Intent:
    """With nothing better to do, hide if that is needed and does not spend the Run for escaping."""
    me = now.me
    exposed = danger(now.state, me) or any(show.card.lingering for show in me.area.shows)
    if exposed and ("hide" in now.can or not now.fleeing):
        return now.take_cover() or END
    return END
