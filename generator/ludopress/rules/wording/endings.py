"""Words the aim of the game, when it ends, and who wins."""

from collections.abc import Iterator, Sequence

from ludopress.rules import steps as s
from ludopress.rules import values as v
from ludopress.rules.tree import found_in
from ludopress.rules.wording.demands import alone, can_stop, is_just, steps_of
from ludopress.rules.wording.grammar import a, is_heavy, series, spaced, stopped
from ludopress.rules.wording.lexicon import Lexicon
from ludopress.rules.wording.structures import ROUNDS, Narrator


def aim(lexicon: Lexicon) -> str:
    goal, side, said = lexicon.program.goal, _side(lexicon), ""
    if lexicon.is_cooperative:
        fates = {"win": _conditions(lexicon, "win"), "lose": _conditions(lexicon, "drop out")}
        told = (f"you all {fate} {series(ways, 'or')}" for fate, ways in fates.items() if ways)
        return stopped("work together", *told)
    if goal.last_left:
        said = f"be the last {side} left in the game"
    elif goal.first_to:
        said = f"be the first {side} to reach {_target(lexicon, you=v.YOU)}"
    elif goal.measures:
        best = Narrator(lexicon, v.YOU).superlative(goal.measures[0], v.YOU)
        said = f"{'be the team with' if side == 'team' else 'have'} {best} when the game ends"
    ways = _conditions(lexicon, "win")
    outright = f"you {'also ' * bool(said)}win {series(ways, 'or')}" if ways else ""
    return stopped(said, outright) or "Play until a rule or a card says that you win."


def _side(lexicon: Lexicon) -> str:
    return "team" if lexicon.material.teams else "player"


def _target(lexicon: Lexicon, least: str = "", you: v.Value | None = None) -> str:
    assert lexicon.program.goal.first_to
    amount, value = lexicon.program.goal.first_to
    if isinstance(value, v.Stored) and lexicon.is_amount(value.name):
        return least + lexicon.unit(value.name).counted(amount)
    _, most, what = Narrator(lexicon, you).superlative(v.Best(True, value), v.YOU).split(" ", 2)
    return f"{least}{amount:,} {what}" if most == "most" else f"{a(what)} of {least}{amount:,}"


def _conditions(lexicon: Lexicon, verb: str) -> list[str]:
    """When that step is done, where a line of the turn, or of `always`, says so outright."""
    program, found = lexicon.program, []
    turn = steps_of(program.play.body) if isinstance(program.play, s.Turns) else []
    for at, line in enumerate((*turn, *(steps_of(program.always) if program.always else ()))):
        if not (isinstance(line, s.If) and is_just(line.then, verb)):
            continue
        yours = verb == "win" and not lexicon.is_cooperative
        who = getattr(alone(line.then), "subject", None)
        if yours and who and who != getattr(program.play, "player", None):
            continue
        used = set(found_in(line.test, v.Var)) - {n.var for n in found_in(line.test, v.Select)}
        if isinstance(program.play, s.Turns) and used <= {you := program.play.player}:
            when = {0: "at the start of", len(turn) - 1: "at the end of"}.get(at, "during")
            test = Narrator(lexicon, you).test(line.test)
            whose = "your" if yours or "you" in test else "a"
            when = f"{when} {whose} turn" * (at < len(turn))
            found.append(
                f"if, {when}, {test}" if when and is_heavy(test) else spaced("if", test, when)
            )
        elif not used:
            found.append(f"if {Narrator(lexicon).test(line.test)}")
    return found


def ending(lexicon: Lexicon) -> Iterator[str]:
    """A paragraph for each way in which the game can end."""
    goal, teams, side = lexicon.program.goal, lexicon.material.teams, _side(lexicon)
    ranked = [v.Best(True, goal.first_to[1])] if goal.first_to else []
    ranked = list(dict.fromkeys((*ranked, *goal.measures)))
    if lexicon.is_cooperative:
        yield "The game ends as soon as you all win or all lose."
    elif "win" in lexicon.verbs:
        yield stopped("the game ends as soon as a player wins", "their team wins too" * bool(teams))
    if goal.last_left:
        best = f"whichever of them has {_best(lexicon, ranked[0])} wins" if ranked else ""
        yield stopped(
            f"as soon as only one {side} is left in the game, that {side} wins",
            f"if the last players drop out at the same time, {best or 'they share the win'}",
        )
    if goal.first_to:
        yield _reaching(lexicon)
    ends = list(_other_ends(lexicon))
    ties = _ties(lexicon, ranked[1:]) if ranked and (ends or goal.measures) else ""
    totals = "A team's score is the total of its players' scores." * bool(teams and ranked)
    last = spaced(totals, ties)
    if ends:
        also = "also " * bool("win" in lexicon.verbs or goal.last_left or goal.first_to)
        said = stopped(f"the game {also}ends {series(ends, 'or')}", _winner(lexicon, ranked))
        if not (goal.first_to or goal.last_left):
            said, last = spaced(said, last), ""
        yield said
    if last:
        yield last


def _reaching(lexicon: Lexicon) -> str:
    program, target = lexicon.program, _target(lexicon)
    enough = _target(lexicon, "at least ")
    lead = f"as soon as a step leaves a {_side(lexicon)} with {enough}"
    if program.by_turns:
        lead = f"when any turn ends and a {_side(lexicon)} has {enough}"
    measures = program.goal.measures
    several = (
        f"the one with {_best(lexicon, measures[0])} wins" if measures else "they share the win"
    )
    if program.equal_turns and program.by_turns:
        return stopped(
            f"{lead}, play on until everyone has had the same number of turns",
            f"if only one {_side(lexicon)} has then reached {target}, they win",
            f"if several have, {several}",
        )
    return stopped(f"{lead}, they win", f"if several get there together, {several}")


def _other_ends(lexicon: Lexicon) -> Iterator[str]:
    program, last = lexicon.program, steps_of(lexicon.program.play)[-1:]
    endless = any(
        isinstance(loop, s.Turns | s.Repeat)
        and not (loop.until or getattr(loop, "times", None) or can_stop(loop.body))
        for loop in last
    )
    if program.rounds and program.by_turns:
        yield f"after {ROUNDS.counted(program.rounds)} of turns"
    if not endless and not program.by_turns:
        in_rounds = last and last[0] is lexicon.rounds
        yield "after the last round" if in_rounds else "when the last step of play is done"
    ends = [deed for deed in lexicon.all(s.Plain) if deed.verb == "end the game"]
    known = _conditions(lexicon, "end the game")
    stops = _conditions(lexicon, "stop") if program.by_turns else []
    yield from known + stops
    if len(known) < len(ends) or (program.by_turns and not endless and not stops):
        yield "as soon as a rule or a card says so"


def _best(lexicon: Lexicon, measure: v.Best) -> str:
    return Narrator(lexicon).superlative(measure, v.YOU)


def _winner(lexicon: Lexicon, ranked: Sequence[v.Best]) -> str:
    if not ranked:
        left = lexicon.program.goal.last_left
        return "everyone who is left then shares the win" if left else "nobody wins then"
    among = "of those still in the game, " * ("drop out" in lexicon.verbs)
    return f"{among}the {_side(lexicon)} with {_best(lexicon, ranked[0])} wins"


def _ties(lexicon: Lexicon, measures: Sequence[v.Best]) -> str:
    side = _side(lexicon)
    if not measures:
        return f"Tied {side}s share the win."
    bests = ", then to the one with ".join(_best(lexicon, measure) for measure in measures)
    return f"A tie goes to the {side} with {bests}. Any who are still tied share the win."
