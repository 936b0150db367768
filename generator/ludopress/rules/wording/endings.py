"""Words the aim of the game, when it ends, and who wins."""

from collections.abc import Iterator

from ludopress.rules import steps as s
from ludopress.rules import values as v
from ludopress.rules.tree import found_in
from ludopress.rules.wording.demands import is_just, steps_of
from ludopress.rules.wording.grammar import series, spaced, stopped
from ludopress.rules.wording.lexicon import Lexicon
from ludopress.rules.wording.structures import ROUNDS, Narrator


def aim(lexicon: Lexicon) -> str:
    goal, speaker, teams = lexicon.program.goal, Narrator(lexicon, v.YOU), lexicon.material.teams
    side = "team" if teams else "player"
    if goal.last_left:
        said = f"be the last {side} left in the game"
    elif goal.first_to:
        said = f"be the first {side} to reach {_target(lexicon, v.YOU)}"
    elif goal.measures:
        best = speaker.superlative(goal.measures[0], v.YOU)
        said = f"{'be the team with' if teams else 'have'} {best} when the game ends"
    else:
        said = ""
    ways = _conditions(lexicon, "win")
    outright = ways and f"you {'also ' * bool(said)}win if {series(ways, 'or')}"
    return stopped(said, outright or "") or "Be the first to win, as the rules and cards describe."


def _target(lexicon: Lexicon, you: v.Value | None) -> str:
    assert lexicon.program.goal.first_to
    (amount, value), speaker = lexicon.program.goal.first_to, Narrator(lexicon, you)
    if isinstance(value, v.Stored) and lexicon.is_amount(value.name):
        return lexicon.unit(value.name).counted(amount)
    best = speaker.superlative(v.Best(True, value), v.YOU)
    _, most, what = best.split(" ", 2)
    return f"{amount:,} {what}" if most == "most" else f"a {what} of {amount:,}"


def _conditions(lexicon: Lexicon, verb: str) -> list[str]:
    """When that step is done, where a line of the turn, or of `always`, says so outright."""
    program, found = lexicon.program, []
    turn = steps_of(program.play.body) if isinstance(program.play, s.Turns) else []
    for line in (*turn, *(steps_of(program.always) if program.always else ())):
        if not (isinstance(line, s.If) and is_just(line.then, verb)):
            continue
        bound = {among.var for among in found_in(line.test, v.Select)}
        if set(found_in(line.test, v.Var)) <= {v.YOU, *bound}:
            at = next((n for n, step in enumerate(turn) if step is line), None)
            when = {0: "at the start of", len(turn) - 1: "at the end of"}.get(at or 0, "during")
            whose = "your" if verb == "win" or v.YOU in found_in(line.test, v.Var) else "a"
            test = Narrator(lexicon, v.YOU).test(line.test)
            found.append(spaced(test, at is not None and f"{when} {whose} turn"))
    return found


def ending(lexicon: Lexicon) -> Iterator[str]:
    program, teams = lexicon.program, lexicon.material.teams
    goal, side = program.goal, "team" if teams else "player"
    ranked = [v.Best(True, goal.first_to[1])] if goal.first_to else []
    ranked += goal.measures
    if "win" in lexicon.verbs:
        yield stopped(
            f"the game ends as soon as a player wins{', and their team wins too' * bool(teams)}"
        )
    if goal.last_left:
        together = "If the last players drop out at the same time,"
        last = (
            _ties(lexicon, goal.measures, together)
            if goal.measures
            else f"{together} they share the win."
        )
        yield f"As soon as only one {side} is left in the game, that {side} wins. {last}"
    if goal.first_to:
        yield _reaching(lexicon, side)
    if ends := list(_other_ends(lexicon)):
        also = "also " * bool("win" in lexicon.verbs or goal.last_left or goal.first_to)
        yield spaced(stopped(f"the game {also}ends {series(ends, 'or')}"), _winner(lexicon, ranked))
    if teams and ranked:
        yield "Add the scores of a team's players together. They win or lose together."


def _reaching(lexicon: Lexicon, side: str) -> str:
    program = lexicon.program
    event = "a turn ends" if program.by_turns else "a step ends"
    anyone = "a team" if side == "team" else "anyone"
    lead = f"When {event} and {anyone} has at least {_target(lexicon, None)}"
    several = _ties(lexicon, program.goal.measures, "If several have,")
    if program.equal_turns and program.by_turns:
        return (
            f"{lead}, play on until everyone has had the same number of turns. "
            f"Then the {side} who has reached that goal wins. {several}"
        )
    return f"{lead}, they win. {several}"


def _other_ends(lexicon: Lexicon) -> Iterator[str]:
    program = lexicon.program
    last = steps_of(program.play)[-1:]
    endless = any(
        isinstance(loop, s.Turns | s.Repeat)
        and not (loop.until or getattr(loop, "times", None) or _stops(loop.body))
        for loop in last
    )
    if program.rounds and program.by_turns:
        yield f"after {ROUNDS.counted(program.rounds)}, in each of which everyone has a turn"
    if not endless and not program.by_turns:
        yield (
            "after the last round"
            if last and last[0] is lexicon.rounds
            else "after the last step of play"
        )
    ends = [deed for deed in lexicon.all(s.Plain) if deed.verb == "end the game"]
    known = _conditions(lexicon, "end the game")
    stops = _conditions(lexicon, "stop") if program.by_turns else []
    yield from (f"if {test}" for test in known + stops)
    if len(known) < len(ends) or (program.by_turns and not endless and not stops):
        yield "as soon as a rule or a card says so"


def _stops(body: s.Statement) -> bool:
    """Whether it holds a `stop` that no loop within it takes."""
    inner = [loop for loop in found_in(body, s.Placed) if isinstance(loop, s.Repeat | s.Turns)]
    taken = {id(step) for loop in inner for step in found_in(loop, s.Step)}
    return any(is_just(step, "stop") and id(step) not in taken for step in found_in(body, s.Step))


def _winner(lexicon: Lexicon, ranked: list[v.Best]) -> str:
    if not ranked:
        return (
            "Then everyone who is left shares the win."
            if lexicon.program.goal.last_left
            else "Then nobody wins."
        )
    best = Narrator(lexicon).superlative(ranked[0], v.YOU)
    side = "team" if lexicon.material.teams else "player"
    among = "Of those still in the game, the" if "drop out" in lexicon.verbs else "The"
    ties = _ties(lexicon, tuple(ranked[1:]), "If there is a tie,")
    return f"{among} {side} with {best} wins. {ties}"


def _ties(lexicon: Lexicon, measures: tuple[v.Best, ...], lead: str) -> str:
    bests = [Narrator(lexicon).superlative(measure, v.YOU) for measure in measures]
    if not bests:
        return f"{lead} {'those who are tied' if 'tie' in lead else 'they'} share the win."
    return (
        f"{lead} whichever of them has {', and then '.join(bests)} wins. "
        "Any who are still tied share the win."
    )
