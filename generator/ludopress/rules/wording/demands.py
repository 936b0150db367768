"""What a sentence demands before anything is done: its payments, its tests and its picks."""

from collections.abc import Sequence
from dataclasses import replace

from ludopress.rules import steps as s
from ludopress.rules import values as v
from ludopress.rules.program import Program
from ludopress.rules.reading.scope import picks_in
from ludopress.rules.tree import found_in

Steps = Sequence[s.Statement]


def alone(statement: s.Statement) -> s.Statement:
    """Without the lists and sentences that hold only it."""
    while isinstance(statement, s.Block | s.Sentence):
        parts = statement.items if isinstance(statement, s.Block) else statement.steps
        if len(parts) != 1:
            break
        statement = parts[0]
    return statement


def steps_of(statement: s.Statement) -> list[s.Statement]:
    """Its steps and structures, in order."""
    if isinstance(statement, s.Block | s.Sentence):
        parts = statement.items if isinstance(statement, s.Block) else statement.steps
        return [step for part in parts for step in steps_of(part)]
    return [statement]


def deed_of(statement: s.Statement) -> s.Deed | None:
    return statement.deed if isinstance(statement, s.Step) else None


def is_just(statement: s.Statement, verb: str) -> bool:
    deed = deed_of(alone(statement))
    return isinstance(deed, s.Plain) and deed.verb == verb


def is_by_all(statement: s.Statement) -> bool:
    """Whether it is one step, and its subject is `everyone`."""
    match getattr(alone(statement), "subject", None):
        case v.Pick("each", v.Select(v.Players(), _, (), None)):
            return True
    return False


def can_stop(body: s.Statement) -> bool:
    """Whether it holds a `stop` that no loop within it takes."""
    inner = [loop for loop in found_in(body, s.Placed) if isinstance(loop, s.Repeat | s.Turns)]
    taken = {id(step) for loop in inner for step in found_in(loop, s.Step)}
    return any(is_just(step, "stop") and id(step) not in taken for step in found_in(body, s.Step))


def is_payment(statement: s.Statement) -> bool:
    deed = deed_of(statement)
    deed = deed.changes[0] if isinstance(deed, s.Several) else deed
    return isinstance(deed, s.Change) and deed.verb == "pay"


def is_demand(statement: s.Statement) -> bool:
    """Whether a head goes on after it."""
    return isinstance(deed_of(statement), s.Choose | s.OnlyIf) or is_payment(statement)


def paying(steps: Steps, program: Program, within: tuple[str, ...] = ()) -> int:
    """How many steps there are up to the last payment of the head that these begin."""
    found = 0
    for at, step in enumerate(steps):
        if not isinstance(step, s.Step) or (at and step.subject != getattr(steps[0], "subject", 0)):
            break
        deed = step.deed
        if isinstance(deed, s.Act) and deed.name not in within:
            forced = isinstance(deed.card, v.Pick) and not deed.card.single
            body = steps_of(program.actions[deed.name].body)
            if not forced and paying(body, program, (*within, deed.name)):
                found = at + 1
        found = at + 1 if is_payment(step) else found
        if not is_demand(step):
            break
    return found


def ordered(steps: Steps) -> list[s.Statement]:
    """Each `only if` joins the pick that it tests, or else goes to the front of its head."""
    found, start = list[s.Statement](), 0
    for step in steps:
        deed = deed_of(step)
        if not (isinstance(step, s.Step) and isinstance(deed, s.OnlyIf)) or step.subject:
            found.append(step)
            start = start if is_demand(step) and not getattr(step, "subject", 0) else len(found)
            continue
        used = set(found_in(deed.test, v.Var))
        picks = [
            at
            for at in range(start, len(found))
            if used & {pick.among.var for pick in picks_in(found[at])}
        ]
        if not picks:
            found.insert(start, step)
            start += 1
        elif narrowed := _narrowed(found[picks[-1]], deed.test):
            found[picks[-1]] = narrowed
        else:
            found.append(step)
    return found


def _narrowed(step: s.Statement, test: v.Value) -> s.Step | None:
    if not (isinstance(step, s.Step) and isinstance(deed := step.deed, s.Choose)):
        return None
    among = deed.pick.among
    if among.best or deed.pick.how != "a" or among.var not in found_in(test, v.Var):
        return None
    tests = test.tests if isinstance(test, v.Joined) and test.op == "and" else (test,)
    pick = replace(deed.pick, among=replace(among, filters=among.filters + tests))
    return replace(step, deed=replace(deed, pick=pick))


def may_fail(step: s.Statement, rest: Steps) -> str:
    """How it picks, if it may find nothing and so skip later steps that do not plainly need it."""
    if isinstance(subject := getattr(step, "subject", None), v.Pick) and not subject.single:
        return ""
    if isinstance(deed_of(step), s.Choose):
        return ""
    used = set(found_in(tuple(rest), v.Var))
    picks = [p for p in picks_in(step) if p.sort == v.CARD and p.among.var not in used]
    return next((pick.how for pick in picks if pick.how in ("a", "exactly")), "")


def at_most_once(step: s.Statement) -> s.Step | None:
    """For `discard up to 1 card`, the step that one may do: `discard a card`."""
    if not isinstance(step, s.Step) or not isinstance(step.deed, s.Move | s.Act | s.Show | s.Do):
        return None
    pick = step.deed.card
    if not (isinstance(pick, v.Pick) and pick.how == "up to" and pick.amount == v.number(1)):
        return None
    return replace(step, deed=replace(step.deed, card=replace(pick, how="a", amount=None)))


def as_one_step(loop: s.ForEach, program: Program) -> s.Step | None:
    """`for each Ship, discard it` is `discard each Ship`."""
    step, var = alone(loop.body), loop.pick.among.var
    if not isinstance(step, s.Step) or loop.name or picks_in(step) or paying([step], program):
        return None
    if step.subject == var:
        return replace(step, subject=loop.pick)
    match None if step.subject else step.deed:
        case s.Move() | s.Act() | s.Show() | s.Do() as deed if deed.card == var:
            return replace(step, deed=replace(deed, card=loop.pick))
        case s.Set(target) as deed if target.of == var:
            return replace(step, deed=replace(deed, target=replace(target, of=loop.pick)))
    return None
