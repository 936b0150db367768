"""The bot's habits of exploring and gathering. Each returns an action, or None to pass."""

from ludopress.games.odd_places.data import MIDDLE, SIDES, SIZE, Side
from ludopress.games.odd_places.play import distances, site
from ludopress.games.odd_places.play.backpack import FOOTAGE, UNKNOWN, within_reach
from ludopress.games.odd_places.play.bots.judgement import WORTH_WAITING, danger, fit, is_needed
from ludopress.games.odd_places.play.bots.travel import END, Intent, Moment, ways_from
from ludopress.games.odd_places.play.movement import cover_of
from ludopress.games.odd_places.play.pathfinding import searchable
from ludopress.games.odd_places.play.plans import EDGES
from ludopress.games.odd_places.play.state import Area, Show

_DETOUR = 2
"""Tiles that it will go out of its way for followers, before the Revelation."""
_LATE = 40
"""The round after which it chases no more followers."""


def pick_up(now: Moment) -> Intent | None:
    """Everything but a placed device that is still waiting for its picture."""
    if "collect" not in now.can:
        return None
    area = now.me.area
    wanted = [FOOTAGE, *(device.name for device in area.devices if device.footage), *area.items]
    reach = within_reach(now.me)
    return next(({"action": "collect", "item": name} for name in wanted if name in reach), None)


def use_aids(now: Moment) -> Intent | None:
    for name, item in now.carried.items():
        if item.kind != "aid" or not item.does:
            continue
        needed = is_needed(now.state, now.me, item, now.fleeing)
        if needed and (intent := now.wield(name)):
            return intent
    return None


def sort_backpack(now: Moment) -> Intent | None:
    me = now.me
    if not me.muddled or now.fleeing or "swap" not in now.can:
        return None
    if len(me.muddled) <= 2:
        return {"action": "swap", "item": UNKNOWN}
    return {"action": "organise"} if "organise" in now.can else None


def take_chances(now: Moment) -> Intent | None:
    """Draw from the bag wherever it can, and open any padlock on this tile."""
    if "draw" in now.can:
        return {"action": "draw"}
    area = now.me.area
    return now.open_padlock(area.plan.fate) if area.token == "Padlock" else None


def win_followers(now: Moment) -> Intent | None:
    state, me = now.state, now.me
    if state.round > _LATE or (state.haunt and (not me.area.shows or danger(state, me))):
        return None
    for show in me.area.shows:
        if _tempting(now, show):
            return _perform(now, show)
    if state.haunt or state.outdoor_stack:
        return None
    for place, way in ways_from(state, me.area).items():
        if way.cost > _DETOUR:
            break
        area = state.areas[place]
        if area.shows and not _is_taken(now, area) and any(_tempting(now, s) for s in area.shows):
            return now.head_for(place) or END
    return None


def _tempting(now: Moment, show: Show) -> bool:
    me, card = now.me, show.card
    if card.kind == "evade" and cover_of(now.state, me) < 1:
        return False
    if card.kind == "evade" or card.lingering:
        return bool(card.followers) and me.health > 2 and me.sanity > 1
    return bool(card.followers)


def _perform(now: Moment, show: Show) -> Intent:
    kind = show.card.kind
    if kind == "wait":
        return {"action": "wait", "card": show.name} if "wait" in now.can else END
    if kind == "evade":
        return now.take_cover() or END
    fate = now.me.area.plan.fate
    ready = now.gear("investigate") if kind == "investigate" else None
    return ready or now.do_at(fate, kind, card=show.name) or END


def _is_taken(now: Moment, area: Area) -> bool:
    return any(other.area is area and other is not now.me for other in now.state.on_map)


def find_the_ranch(now: Moment) -> Intent | None:
    """Any edge reveals the next tile, so it searches near home, to keep the way back short."""
    state, me = now.state, now.me
    if not state.outdoor_stack:
        return None
    if me.search and me.search.area is me.area:
        return now.cross(me.search.side)
    best: tuple[float, Area, Side] | None = None
    for place, way in ways_from(state, me.area).items():
        area = state.areas[place]
        if area.unseen and way.cost <= 1:
            return now.head_for(place)
        if best and way.cost * SIZE > best[0]:
            break
        for side in SIDES:
            if side not in area.beside and searchable(state, area, side):
                cost = way.cost * SIZE + 2 * (SIZE + 1) / (area.plan.chances[side] + 1)
                cost += 3 * distances.wall_distance(site.next_to(place, side), site.HOME)
                cost += min(map(now.steps_to, EDGES[side])) if area is me.area else MIDDLE
                if not best or cost < best[0]:
                    best = cost, area, side
    if not best:
        return None
    return now.cross(best[2]) if best[1] is me.area else now.head_for(best[1].place)


def search_the_ranch(now: Moment) -> Intent | None:
    """Make for the nearest free Fate square, new room or device that was left lying."""
    state, me = now.state, now.me
    if "Fate" not in state.bag and me.area.kind == "room" and me.square == me.area.plan.fate:
        return None  # The refill will free this square.
    best: tuple[float, Area, Side | None] | None = None
    for place, way in ways_from(state, me.area).items():
        if best and way.cost >= best[0]:
            break
        area = state.areas[place]
        if area is not me.area and (area.unseen or (area.items and _has_device(now, area))):
            return now.head_for(place)
        if area.kind == "room" and not area.token and state.bag:
            cost = way.cost + 1.5 * (area is not me.area and _is_taken(now, area))
            if not best or cost < best[0]:
                best = cost, area, None
        for side in area.doors if state.indoor_stack else ():
            if side not in area.beside:
                steps = now.steps_to(EDGES[side][MIDDLE]) if area is me.area else SIZE
                out = distances.wall_distance(site.next_to(place, side), site.HOME)
                cost = way.cost + 0.5 + steps / 20 + out / 8
                if not best or cost < best[0]:
                    best = cost, area, side
    if not best:
        return None
    _, area, door = best
    if area is not me.area:
        return now.head_for(area.place)
    return now.cross(door) if door else now.do_at(area.plan.fate, "draw")


def _has_device(now: Moment, area: Area) -> bool:
    return any(fit(now.state, name) >= WORTH_WAITING for name in area.items)
