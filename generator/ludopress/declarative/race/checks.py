"""Takes a race; reports what no luck and no choice can put right.

The checks give every doubt to the game: any price can be paid, any card can come up, and other
players help wherever they could. So what they report is certain.
"""

import numpy as np

from ludopress.base.problems import Problems, listed
from ludopress.declarative.race.effects import steps_of
from ludopress.declarative.race.model import MOVES, Course, Race
from ludopress.declarative.race.moves import Moves
from ludopress.declarative.race.outlook import Costs, Outlook
from ludopress.declarative.race.wording import amount_of
from ludopress.declarative.rules_spec import RulesSpec
from ludopress.rules.program import MAX_PILES

_NAMED = 8


def check_race(race: Race, course: Course, rules: RulesSpec, problems: Problems) -> None:
    steps, goal = steps_of(race.effects(course)), race.goal
    gained = any(s.verb in ("gain", "steal") and s.names == (goal.counter,) for s in steps)
    if goal.amount > int(rules.counters.get(goal.counter, 0)) and not gained:
        message = f"nobody can ever have {amount_of(goal.amount, goal.counter)}"
        hint = f"give a space or a card the effect: gain 1 {goal.counter}"
        problems.error(message, hint, key=("rules", "win"))

    if 2 * len(race.decks) > MAX_PILES:
        message = f"the rules draw from over {MAX_PILES // 2} decks, which is the limit"
        problems.error(message, "put some of them together", key=("decks",))

    starts = Moves.on(course, rules.finish).starts(rules.head_start, rules.players[1])
    if course.home in starts:
        message = "a head start puts a player on the finish"
        problems.error(message, "make it smaller", key=("rules", "head_start"))

    leads = _leads(race, course, rules)
    reached = _closure(leads, starts)
    finishing = _closure(leads.T, [course.home])
    if goal.kind == "collect" or rules.rounds:
        return  # the game ends whether or not anyone finishes
    if not reached[course.home]:
        furthest = reached.nonzero()[0][-1]
        problems.error(
            f"the finish cannot be reached: no player can stop beyond space {furthest}",
            "look at the moves from there: a jump or a space may send them all back, or an exact "
            "finish may need a number that never comes up",
            key=("board",),
        )
    elif not (rules.bump == "swap" or any(step.verb == "swap" for step in steps)) and (
        traps := [str(space) for space in (reached & ~finishing).nonzero()[0]]
    ):
        spaces = listed(traps[:_NAMED] + ["others"] * (len(traps) > _NAMED), "or")
        message = f"a player who stops on space {spaces} can never finish"
        problems.warn(message, "give them a way on or a way back", key=("board",))


def _leads(race: Race, course: Course, rules: RulesSpec) -> Costs:
    """Whether one turn, the player's own or another's, can take them from each space to each."""
    outlook = Outlook(race, course, rules.finish)
    elsewhere = ~np.eye(course.home + 1, dtype=bool)
    pushes = {s for s in steps_of(race.effects(course)) if s.verb in MOVES and s.who != "you"}
    moved = ~outlook.effect(race.turn, elsewhere)
    pushed = np.zeros_like(moved)
    for step in pushes:
        pushed |= ~outlook.step(step.model_copy(update={"who": "you"}), elsewhere)
    # Staying put sets off no space. Where players can be pushed, any stop may be a last one.
    leads: Costs = (moved & elsewhere) @ ~outlook.landed(elsewhere)
    if pushes or any(step.verb == "swap" for step in steps_of(race.effects(course))):
        leads |= pushed | moved | ~outlook.landed(elsewhere)
    leads[:-1, 0] |= rules.bump == "start"
    return leads


def _closure(leads: Costs, starts: list[int]) -> Costs:
    found: Costs = np.isin(np.arange(len(leads)), starts)
    while (wider := found | leads[found].any(axis=0)).sum() > found.sum():
        found = wider
    return found
