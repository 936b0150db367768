"""Takes the effects and rules that the simulator runs; returns the sentences that are printed."""

import re
from collections.abc import Iterator
from itertools import pairwise

from ludopress.base.problems import counted, listed
from ludopress.declarative.race.effects import ORDINARY_DICE, price, singular, steps_of
from ludopress.declarative.race.model import Course, Effect, Goal, Option, Race, Step
from ludopress.declarative.race.moves import Moves
from ludopress.declarative.rules_spec import RulesSpec

JUMPS = {
    "ladder": "Stop at its foot, and climb to its top.",
    "snake": "Stop on its head, and slide to its tail.",
    "arrow": "Stop at its start, and follow it to its point.",
}
_WHO = {
    "others": "every other player",
    "everyone": "every player",
    "leader": "whoever is furthest ahead",
    "last": "whoever is furthest behind",
    "rival": "another player of your choice",
}
_ICONS = {
    "forward": "sprint",
    "back": "return-arrow",
    "go": "direction-signs",
    "swap": "trade",
    "next": "direction-signs",
    "previous": "return-arrow",
    "roll": "rolling-dices",
    "pick": "rolling-dices",
    "spin": "pie-chart",
    "draw": "card-draw",
    "win": "trophy",
    "gain": "receive-money",
    "lose": "pay-money",
    "pay": "pay-money",
    "steal": "robber",
    "miss": "hourglass",
    "again": "clockwise-rotation",
    "nothing": "campfire",
    "throw": "rolling-dices",
}
_FINISHES = {
    "reach": "You need no exact number to reach the finish.",
    "exact": "You must reach the finish exactly. If a move would take you past it, stay put.",
    "bounce": "You must reach the finish exactly. If a move is too long, count the rest of it "
    "backwards from the finish.",
}
_BUMPS = {
    "none": "Any number of players may share a space.",
    "start": "If your turn ends on a new space, anyone else there goes back to Start.",
    "swap": "If your turn ends on a new space, anyone else there goes to where your turn began.",
}


def spoken(name: str) -> str:
    return re.sub("[-_]", " ", name)


def titled(name: str) -> str:
    return spoken(name)[:1].upper() + spoken(name)[1:]


def icon_for(effect: Effect) -> str:
    return _ICONS[effect[0][0].verb]


def colour_for(effect: Effect) -> str:
    """Blue for a choice, purple where others are involved, red for a setback, or else green."""
    step = effect[0][0]
    if len(effect) > 1:
        return "blue"
    if step.who != "you" or step.verb in ("swap", "steal"):
        return "purple"
    setback = step.verb in ("back", "previous", "lose", "miss") or step == Step(verb="go")
    return "red" if setback else "green"


def sentence(effect: Effect) -> str:
    offers = [option for option in effect if option != (Step(verb="nothing"),)]
    words = (", or " if all(len(option) == 1 for option in offers) else "; or ").join(
        map(phrase, offers)
    )
    if not offers:
        return "Nothing happens."
    if len(offers) < len(effect):
        return (
            f"You may {words}."
            if all(o[0].who == "you" for o in offers)
            else f"If you wish, {words}."
        )
    return f"Choose: {words}." if len(offers) > 1 else f"{words[0].upper()}{words[1:]}."


def amount_of(amount: int, counter: str) -> str:
    return f"{amount} {spoken(singular(counter) if amount == 1 else counter)}"


def phrase(option: Option) -> str:
    first = _step(option[0])
    rest = [
        "you " * (step.who == "you" != last.who) + _step(step) for last, step in pairwise(option)
    ]
    if price(option) and rest and option[1].who == "you":
        return f"{first} to {', then '.join(rest)}"
    return ", then ".join([first, *rest])


def _step(step: Step) -> str:
    words = _command(step)
    if step.who == "you":
        return words
    verb, _, rest = words.partition(" ")
    return f"{_WHO[step.who]} {verb}{'es' if verb in ('go', 'miss') else 's'} {rest}"


def _command(step: Step) -> str:
    name = spoken(step.names[0]) if step.names else ""
    match step.verb:
        case "forward" | "back":
            return f"move {step.verb} {counted(step.amount, 'space')}"
        case "go":
            return f"go to space {step.amount}" if step.amount else "go back to Start"
        case "next":
            return f"go forward to the next {name} space, if there is one"
        case "previous":
            return f"go back to the nearest {name} space behind, if there is one"
        case "roll" if len(step.names) == 1:
            return f"roll {_dice(step.names)} and move forward that many spaces"
        case "throw":
            return f"roll {_dice(step.names)} and do what it shows"
        case "roll":
            return f"roll {_dice(step.names)} and move by the total"
        case "pick":
            return f"roll {_dice(step.names)} and move by the result that you prefer"
        case "spin":
            return f"spin the {name} and do what it shows"
        case "draw":
            return f"draw from the {name} deck and do what the card says"
        case "gain" | "lose" | "pay":
            return f"{step.verb} {amount_of(step.amount, step.names[0])}"
        case "steal":
            return f"take {amount_of(step.amount, step.names[0])} from another player"
        case "miss":
            return f"miss {'a turn' if step.amount == 1 else counted(step.amount, 'turn')}"
    return {
        "swap": "swap places with another player",
        "again": "take another turn",
        "win": "win the game at once",
        "nothing": "do nothing",
    }[step.verb]


def die_called(name: str) -> str:
    if name in ORDINARY_DICE:
        return f"{'an' if name == 'd8' else 'a'} {ORDINARY_DICE[name]}-sided die"
    return f"the {spoken(name)}" + ("" if re.search(r"(?i)\bdic?e$", spoken(name)) else " die")


def _dice(names: tuple[str, ...]) -> str:
    if len(names) > 1 and len(set(names)) == 1:
        return f"{die_called(names[0])} {'twice' if len(names) == 2 else 'three times'}"
    return listed(map(die_called, names))


def aim(goal: Goal) -> str:
    wanted = amount_of(goal.amount, goal.counter)
    return {
        "home": "Be the first to reach the finish.",
        "most": f"Have the most {spoken(goal.counter)} when the game ends.",
        "collect": f"Be the first to end a turn with at least {wanted}.",
        "bring": f"Be the first to reach the finish with at least {wanted}.",
    }[goal.kind]


def setting_up(race: Race, course: Course, rules: RulesSpec) -> Iterator[str]:
    yield "Each player takes a standee and puts it on Start."
    for deck in race.decks:
        yield f"Shuffle the {spoken(deck)} deck, and put it face down beside the board."
    if rules.counters:
        held = [amount_of(int(start), name) for name, start in rules.counters.items() if start]
        supply = f"Make a supply of the {listed(map(spoken, rules.counters))}."
        yield f"{supply} Each player takes {listed(held)}." if held else supply
    yield "Choose who goes first. Play passes to the left."
    starts = Moves.on(course, rules.finish).starts(rules.head_start, rules.players[1])
    ahead = [f"player {n} on space {space}" for n, space in enumerate(starts, 1) if space]
    if ahead:
        yield f"Counting in the order of play, put {listed(ahead)}. Ignore any symbol there."


def taking_a_turn(race: Race, course: Course, rules: RulesSpec) -> Iterator[str]:
    yield sentence(race.turn)
    if course.specials:
        yield (
            "If you are now on a new space, do what it says. If that moves you on, ignore the "
            "symbol where you arrive."
        )
    if rules.bump != "none":
        yield f"{_BUMPS[rules.bump]} Players on Start and on the finish are safe."


def ending(goal: Goal, rules: RulesSpec) -> Iterator[str]:
    wanted, counter = amount_of(goal.amount, goal.counter), spoken(goal.counter)
    event = {
        "collect": f"a turn ends with anyone holding at least {wanted}",
        "bring": f"a player reaches the finish with at least {wanted}",
    }.get(goal.kind, "a player reaches the finish")
    best = f"has the most {counter}" if goal.counter else "is furthest ahead"
    winner = f"Whoever {best} wins, and ties share the win."
    if rules.equal_turns:
        yield f"When {event}, play the round out, so that everyone has had as many turns."
        yield winner if goal.kind == "most" else "Everyone who has done the same shares the win."
    elif goal.kind == "most":
        yield f"The game ends when {event}. {winner}"
    else:
        yield f"When {event}, that player wins."
    if goal.kind in ("collect", "bring"):
        yield f"Reach the finish with fewer, and you go back to Start, keeping your {counter}."
    if rules.rounds:
        yield f"If the game is not over after {counted(rules.rounds, 'round')}, it ends. {winner}"
    yield _FINISHES[rules.finish]


def small_print(race: Race, course: Course, rules: RulesSpec) -> list[str]:
    """Only the rulings that this game can call for."""
    steps = steps_of(race.effects(course))
    verbs, who = {step.verb for step in steps}, {step.who for step in steps}
    kinds = listed(f"{kind}s" for kind in JUMPS if any(j.kind == kind for j in course.jumps))
    rulings = {
        f"{titled(kinds)} carry anyone who stops on them, however they got there.": kinds,
        "A number on a die or a spinner moves you forward that far.": verbs & {"throw", "spin"},
        _BUMPS["none"]: rules.bump == "none",
        "Nobody moves back beyond Start.": "back" in verbs,
        "If you are moved in another player's turn, ignore the symbol where you arrive.": (
            course.specials and (who != {"you"} or "swap" in verbs or rules.bump == "swap")
        ),
        "If several are furthest ahead or behind, it happens to each.": who & {"leader", "last"},
        "Nothing can move a player who is on the finish, or pick them out.": (
            who != {"you"} or verbs & {"swap", "steal"}
        ),
        "Discard each card when you have done what it says. When a deck is empty, shuffle its "
        "discards to make a new one.": race.decks,
        "You can pay only if you have enough. If you must lose or give up more than you have, "
        "give all that you have.": verbs & {"pay", "lose", "steal"},
        "The supply never runs out: if it is empty, use anything to hand.": "gain" in verbs,
        "Turns to miss add up. A further turn can be one of those that you miss.": (
            {"miss", "again"} <= verbs
        ),
    }
    return [ruling for ruling, applies in rulings.items() if applies]
