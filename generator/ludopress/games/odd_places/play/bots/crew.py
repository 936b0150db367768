"""The `crew` bot: takes a decision, and returns the first thing that one of its habits suggests."""

from collections.abc import Callable
from typing import Any

from ludopress.games.odd_places.play import distances, site
from ludopress.games.odd_places.play.bots import exploring, hunting
from ludopress.games.odd_places.play.bots.judgement import fit, should_flee
from ludopress.games.odd_places.play.bots.travel import Intent, Moment, edges_home
from ludopress.games.odd_places.play.state import Player, State
from ludopress.kit import Decision

_URGENT = (
    hunting.share,
    hunting.film,
    hunting.free_a_friend,
    hunting.fetch_footage,
    hunting.fight,
)


def crew(decision: Decision) -> Any:
    state: State = decision.view
    me, question = state.players[decision.player], decision.question
    if question == "action":
        decision.memory["intent"] = intent = intend(state, me, list(decision.options))
        return intent["action"]
    if question in _ANSWERS:
        return _ANSWERS[question](state, me, decision)
    answer = decision.memory.get("intent", {}).get(question)
    return answer if answer in decision.options else decision.options[0]


def intend(state: State, me: Player, can: list[str]) -> Intent:
    items = state.box.spec.items
    carried = {name: items[name] for name in (me.active, *me.backpack) if name}
    now = Moment(state, me, can, should_flee(state, me), carried)
    if intent := exploring.pick_up(now) or exploring.use_aids(now):
        return intent
    if haunt := state.haunt:
        for habit in _URGENT:
            if intent := habit(now, haunt):
                return intent
        if intent := (
            hunting.flee(now, haunt)
            or exploring.sort_backpack(now)
            or hunting.lie_in_wait(now, haunt)
        ):
            return intent
    if not (me.actions or now.would_run or "draw" in can or me.area.shows):
        return hunting.rest(now)
    return (
        exploring.take_chances(now)
        or hunting.cautiously(now)
        or exploring.sort_backpack(now)
        or exploring.win_followers(now)
        or (exploring.find_the_ranch if state.outdoor_stack else exploring.search_the_ranch)(now)
        or hunting.rest(now)
    )


def _keep(state: State, me: Player, decision: Decision) -> str:
    name = decision.facts["item"]

    def worth(name: str) -> tuple[float, bool]:
        item = state.box.spec.items[name]
        return fit(state, name), bool(item.modifiers)

    return "hand" if not me.active or worth(name) > worth(me.active) else "backpack"


def _forget(state: State, me: Player, decision: Decision) -> str:
    """The Path that fewest need to get home; of those, the one furthest from this explorer."""
    starts = [player.area for player in state.on_map]
    if not me.footage:
        starts += [area for area in state.areas.values() if area.kind == "entrance"]
    needed = [edge for start in starts for edge in edges_home(state, start)]
    paths = site.paths_by_name(state)

    def worth(name: str) -> tuple[int, int]:
        place, side = paths[name]
        users = needed.count(frozenset((place, site.next_to(place, side))))
        return users, -distances.wall_distance(place, me.area.place)

    return min(paths, key=worth)


def _turning(state: State, me: Player, decision: Decision) -> int:
    """The way round that joins the most tiles, and wastes the fewest doors."""

    def worth(turns: int) -> float:
        doors = state.box.plans[decision.facts["room"]][turns].doors
        facing = ((state.areas.get(site.next_to(decision.facts["at"], d)), d) for d in doors)
        return sum(1 if not other else 1.5 * site.takes_door(other, door) for other, door in facing)

    turns: int = max(decision.options, key=worth)
    return turns


def _next(state: State, me: Player, decision: Decision) -> str:
    """Anyone who is held goes last, so that a friend can free them first."""
    return min(state.to_play, key=lambda player: player.held).name


def _agree(state: State, me: Player, decision: Decision) -> bool:
    """It takes Footage or a better device, and gives up neither."""
    other = next(player for player in state.on_map if player.name == decision.facts["asked_by"])
    if decision.facts["to"] == "Footage":
        return not me.footage
    offered, mine = (fit(state, p.active) if p.active else 0 for p in (other, me))
    return me.footage or offered >= mine


_ANSWERS: dict[str, Callable[[State, Player, Decision], Any]] = {
    "keep": _keep,
    "forget": _forget,
    "turning": _turning,
    "next": _next,
    "agree": _agree,
}
