"""Takes a program whose phrases all make sense; reports what is wrong with it as a whole."""

from collections.abc import Iterator

from ludopress.base.problems import Problems, quoted
from ludopress.rules import steps as s
from ludopress.rules import values as v
from ludopress.rules.board import LAPS, Moving, TurnUp
from ludopress.rules.program import Program
from ludopress.rules.reading.sheets import Cells
from ludopress.rules.tree import Node as Part
from ludopress.rules.tree import children, found_in, walk
from ludopress.spec.nodes import Node

NO_WINNER = (
    "the rules do not say who wins",
    "add a line such as win: most points; or the step `win`",
)


def check_whole(program: Program, rules: Node, cells: Cells, problems: Problems) -> None:
    texts = program.different_texts
    running = (program.setup, program.play, program.always, *(text.body for text in texts))
    everything = (*running, *(action.body for action in program.actions.values()))
    deeds = found_in(everything, s.Deed)
    _check_goal(program, deeds, rules, problems)
    _check_piles(program, deeds, rules, problems)
    for step in _idle_demands(running):
        pays = not isinstance(step.deed, s.OnlyIf)
        fault = "may be refused, and buys nothing" if pays else "has no hold on any step"
        hint = "join the steps that depend on it with commas, as in: pay 2 coins, draw 1 card"
        problems.warn(
            f"{quoted(step.origin.words)} {fault}",
            hint + "; if it must be paid, write `lose`" * pays,
            place=step.origin.place,
        )
    for loop in found_in(everything, s.ForEach):
        player = loop.pick.among.var
        if player.sort == v.PLAYER and not loop.acting and player not in walk(loop.body):
            problems.warn(
                f"the steps of {quoted(loop.origin.words)} never speak of that player",
                "for each of them to act, leave out `for`; or say `they` or `their`",
                place=loop.origin.place,
            )
    terms = tuple(term.value for term in program.terms.values())
    _check_ranking((everything, terms, program.goal.measures), program, cells, problems)
    if (faces := cells.cells.get("effect")) and "effect" not in program.texts:
        problems.warn(
            f"no rule does the column {quoted(cells.headings['effect'])}, so bots ignore it",
            "add `do its effect` to an action; or, if it is only to print, head it Text",
            place=cells.faces[next(iter(faces))].place,
        )


def _check_goal(program: Program, deeds: list[s.Deed], rules: Node, problems: Problems) -> None:
    verbs, goal = {deed.verb for deed in deeds if isinstance(deed, s.Plain)}, program.goal
    changed = {deed.target.name for deed in deeds if isinstance(deed, s.Change | s.Steal | s.Set)}
    if any(isinstance(deed, Moving) for deed in deeds):
        changed.add(LAPS)
    score = goal.first_to[1] if goal.first_to else goal.measures[0].value if goal.measures else None
    ends = goal.first_to or goal.last_left or program.rounds or not program.by_turns
    if not (goal.origin.words or "win" in verbs):
        problems.error(*NO_WINNER, place=rules.place)
    elif goal.last_left and "drop out" not in verbs:
        hint = "add a line such as always: each player whose life is 0 drops out"
        message = "the last left wins, but nobody ever drops out"
        problems.error(message, hint, place=goal.origin.place)
    elif isinstance(score, v.Stored) and score.name not in changed:
        hint = f"add a step such as: gain 1 {score.name}"
        message = f"{quoted(score.name)} decides who wins, but nothing changes it"
        problems.warn(message, hint, place=goal.origin.place)
    elif not (ends or verbs & {"win", "stop", "end the game"}):
        hint = "add a line such as rounds: 10; or a step such as: if deck is empty, end the game"
        problems.warn("nothing ends the game", hint, place=goal.origin.place)


def _check_piles(program: Program, deeds: list[s.Deed], rules: Node, problems: Problems) -> None:
    """A pile that is picked, or put in a term, may be filled by that name."""
    terms = tuple(term.value for term in program.terms.values())
    targets: list[object] = [deed.to for deed in deeds if isinstance(deed, s.Move)]
    targets += (deed.hand for deed in deeds if isinstance(deed, s.Draw))
    targets += (deed.discards for deed in deeds if isinstance(deed, TurnUp))
    targets += (deed for deed in deeds if isinstance(deed, s.Swap))
    filled = {pile.name for pile in found_in(tuple(targets), v.Pile)}
    if any(isinstance(target, v.Var | v.Term | s.Swap) for target in targets):
        filled |= {name for name, pile in program.material.piles.items() if pile.several}
        filled |= {pile.name for pile in found_in(terms, v.Pile)}
    for name, pile in program.material.piles.items():
        if not (name in filled or pile.holds or pile.refills):
            problems.warn(
                f"nothing puts a card in the pile {quoted(name)}",
                f"say what it `holds` at the start; or move cards to {name}; or remove it",
                place=rules.nearest(("piles", name)).place,
            )


def _check_ranking(parts: object, program: Program, cells: Cells, problems: Problems) -> None:
    """One stray word among numbers would have them rank as first listed: 3, 10, 2."""
    ranked = [test.left for test in found_in(parts, v.Compare) if test.relation != "is"]
    ranked += (best.value for best in found_in(parts, v.Best))
    ranked += (of.value for of in found_in(parts, v.Aggregate) if of.how != "different")
    for column in dict.fromkeys(filter(None, (v.column_of(value.sort) for value in ranked))):
        facts = program.material.columns[column]
        words = [program.material.words[word] for word in facts.order]
        numbers = [int(word) for word in words if word.isdecimal() and len(word) < 10]
        if 0 < len(words) - len(numbers) <= 2 and numbers != sorted(numbers):
            cell, place = cells.oddities[column]
            problems.warn(
                f"{quoted(cell)} is no number, so {quoted(facts.heading)} ranks as first listed",
                "write a whole number alone, or leave the cell blank",
                place=place,
            )


def _idle_demands(part: object) -> Iterator[s.Step]:
    """Sentences that end by paying or demanding. An option's decide whether it is offered."""
    if isinstance(part, s.Choice):
        return
    last = part.steps[-1] if isinstance(part, s.Sentence) else None
    if isinstance(last, s.Step) and _only_demands(last.deed):
        yield last
    for child in children(part):
        yield from _idle_demands(child)


def _only_demands(deed: Part) -> bool:
    return isinstance(deed, s.OnlyIf) or any(getattr(p, "verb", "") == "pay" for p in walk(deed))
