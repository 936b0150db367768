"""The planner: takes a decision; returns the option that its plan rates best."""

from collections.abc import Callable
from typing import Any

from ludopress.games.atmosfear.board.assembled import GATE_DELAY, Link, home_of, link
from ludopress.games.atmosfear.effects import Step
from ludopress.games.atmosfear.play.duels import beats
from ludopress.games.atmosfear.play.planning import Plan, duel_worth, threat
from ludopress.games.atmosfear.play.state import View, has
from ludopress.kit import Decision

_HARM = {"home": 3, "headstone": 3, "roll_number": 5, "roll_six": 5, "banish": 8, "show": 0.5}
"""Roughly, in turns lost."""


def planner(decision: Decision) -> Any:
    return _ANSWERS[decision.question](decision, decision.view)


def _move(decision: Decision, view: View) -> int:
    worths = Plan(view, decision.player).worths(decision.options, decision.facts["landings"])
    return int(decision.options[worths.index(max(worths))])


def _best_square(decision: Decision, view: View) -> int:
    return int(max(decision.options, key=Plan(view, decision.player).standing))


def _dice(decision: Decision, view: View) -> int:
    plan = Plan(view, decision.player)
    steps = plan.steps[here := plan.me.square]
    return 1 if steps <= 4 or (steps <= 6 and plan.hits(here) >= 2) else 2


def _try_gate(decision: Decision, view: View) -> int | None:
    plan = Plan(view, decision.player)
    far: int = min(decision.options[1:], key=plan.steps.__getitem__)
    return far if plan.steps[far] + GATE_DELAY <= plan.steps[plan.me.square] else None


def _challenge(decision: Decision, view: View) -> int | None:
    plan = Plan(view, decision.player)
    rival: int = max(decision.options[1:], key=lambda n: duel_worth(view, decision.player, n))
    came_for_it = plan.goals >> plan.me.square & 1 and view.counts[rival]
    return rival if came_for_it or duel_worth(view, decision.player, rival) > 0 else None


def _duel_card(decision: Decision, view: View) -> int:
    """Strong cards are likelier, but never certain: a known 7 would meet an Ace."""
    theirs = view.world.players[decision.facts["against"]].cards
    if not theirs:
        return int(min(decision.options))
    weights = [(0.5 + sum(beats(card, c) for c in theirs)) ** 2 for card in decision.options]
    return int(decision.rng.choices(decision.options, weights)[0])


def _rival(decision: Decision, view: View) -> int:
    def nearness(seat: int) -> float:
        player = view.world.players[seat]
        racing = player.role == "numb skull" and player.square != home_of(player.number)
        return threat(view, seat) + view.counts[seat] / 10 + racing

    return int(max(decision.options, key=nearness))


def _leader(decision: Decision, view: View) -> int:
    return int(max(decision.options, key=lambda n: (n != decision.player, threat(view, n))))


def _option(decision: Decision, view: View) -> int:
    def worth(number: int) -> float:
        return sum(_worth(step, view, decision.player) for step in decision.facts["either"][number])

    return int(max(decision.options, key=worth))


def _worth(step: Step, view: View, seat: int) -> float:
    me, hand = view.world.players[seat], view.hands[seat] or []
    count = 3.5 if step.by == "die" else me.number if step.by else step.n or 1
    if step.who == "you" and step.only not in (None, me.role):
        return 0.0
    leads_alone = all(view.counts[n] < view.counts[seat] for n in view.world.rivals(seat))
    mine = step.who in ("you", "everyone") or (step.who == "leader" and leads_alone)
    if step.do == "curfew":
        rangers = sum(player.role == "ranger" for player in view.world.players)
        return -5 if me.role == "ranger" else rangers * view.counts[seat] / 2
    harm = {
        "free_turns": -count,
        "claim": -5 * count * (me.role == "harbinger"),
        "gate": -1,
        "fly": -2,
        "miss": count,
        "return": 0.5 if max(hand) > 1 and step.who == "you" else count * (4 + 6 * all(hand)),
        "keep": 4 * max(len(hand) - hand.count(0) - count, 0),
    }.get(step.do, _HARM.get(step.do, 2))
    if mine:
        if step.do == "banish" and (me.role == "ranger" or has(me, hand, "release")):
            return 0.0 if me.role == "ranger" else -1.0
        return -harm
    # Hurting a rival is worth little until it nears the finish.
    lead = max(threat(view, rival) for rival in view.world.rivals(seat))
    return harm * (lead / 7) ** 2 + 3 * (step.do in ("surrender", "offer"))


def _put_back(decision: Decision, view: View) -> int:
    """A spare if there is one, and otherwise whichever can be fetched again soonest."""
    world, hand = view.world, view.hands[decision.player] or []
    steps = world.board.routes().distances(1 << world.players[decision.player].square)
    colours = world.board.atlas.colours
    return int(min(decision.options, key=lambda n: (hand[colours[n]] == 1, abs(steps[n] - 3))))


def _claim(decision: Decision, view: View) -> int:
    """The missing colour that would be the longest walk."""
    world, hand = view.world, view.hands[decision.player] or []
    steps = world.board.routes().distances(1 << world.players[decision.player].square)
    return int(min(decision.options, key=lambda n: (hand[world.board.atlas.colours[n]], -steps[n])))


def _take(decision: Decision, view: View) -> int:
    return int(min(decision.options, key=(view.hands[decision.player] or []).__getitem__))


def _place_gate(decision: Decision, view: View) -> Link:
    """Across the likeliest way of the leading rival who may still lack the Gates."""
    world = view.world
    routes = world.board.routes()

    def worth_blocking(seat: int) -> float:
        lead = threat(view, seat)
        return -lead if lead >= 5 and world.players[seat].role == "harbinger" else lead

    for seat in sorted(world.rivals(decision.player), key=worth_blocking, reverse=True):
        rival = world.players[seat]
        if rival.role == "ranger":
            goals = 1 << (
                home_of(rival.number)
                if view.counts[seat] >= 5
                else world.players[decision.player].square
            )
        else:
            here = world.board.atlas.colours[rival.square]
            goals = world.stones & ~(world.board.face(here).bits if here >= 0 else 0)
        steps = routes.distances(goals)
        gate = link(rival.square, min(routes.neighbours[rival.square], key=steps.__getitem__))
        if gate in decision.options:
            return gate
    fallback: Link = decision.options[0]
    return fallback


def _lift_gate(decision: Decision, view: View) -> Link:
    steps = view.world.board.routes().distances(1 << view.world.players[decision.player].square)
    nearest: Link = min(decision.options, key=lambda gate: steps[gate[0]])
    return nearest


_ANSWERS: dict[str, Callable[[Decision, View], Any]] = {
    "move": _move,
    "dice": _dice,
    "try gate": _try_gate,
    "fly": _best_square,
    "sewer": _best_square,
    "hole": _best_square,
    "challenge": _challenge,
    "duel card": _duel_card,
    "rival": _rival,
    "leader": _leader,
    "option": _option,
    "put back": _put_back,
    "claim": _claim,
    "take": _take,
    "place gate": _place_gate,
    "lift gate": _lift_gate,
    "say thank you": lambda decision, view: True,
}
