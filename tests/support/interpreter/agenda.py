"""An agenda is a tuple of what is still to do: statements, and the parts into which they open."""

from typing import NamedTuple

from ludopress.rules import steps as s
from ludopress.rules import values as v
from ludopress.rules.board import TurnUp
from ludopress.rules.tree import children, walk


class Scope(NamedTuple):
    names: dict
    actor: tuple = ()
    """The player who acts, even if missing. It is empty where nobody does."""
    settles: bool = False
    in_turn: bool = False

    def naming(self, names):
        return self._replace(names=self.names | names)

    def acted_by(self, var, player):
        return self.naming({var: player})._replace(actor=(player,))


class Picking(NamedTuple):
    pick: v.Pick
    of: s.Placed


class Gathering(NamedTuple):
    """A pick whose demand has been met, and which is not part of the head."""

    pick: v.Pick
    of: s.Placed


class Needing(NamedTuple):
    """A card or a player that nobody chooses, and without which the step is not done."""

    value: v.Value
    of: s.Placed
    var: v.Var | None = None


class Handing(NamedTuple):
    """The step's subject takes over."""

    of: s.Step


class Doing(NamedTuple):
    of: s.Placed


class Leaving(NamedTuple):
    """The end of an action."""

    name: str
    card: int | None
    you: int | None
    scope: Scope


class StepEnd(NamedTuple):
    of: s.Placed
    actor: tuple
    last: bool = True
    """It is not just the end for one of several, so `everyone wins` has crowned them all."""


class SentenceEnd(NamedTuple):
    forced: bool = False
    """Its payments cannot be declined."""


class LineEnd(NamedTuple):
    pass


def picks_of(node):
    """Inner ones first: `a rival`, and then `a card in a rival's hand`."""
    found = [pick for part in children(node) for pick in picks_of(part)]
    return [*found, node] if isinstance(node, v.Pick) else found


def is_anothers(step):
    subject = getattr(step, "subject", None)
    return bool(subject) and subject.sort == v.PLAYER and getattr(subject, "said", "") != "you"


def is_payment(deed):
    return any(isinstance(part, s.Change) and part.verb == "pay" for part in walk(deed))


def opened(item, scope):
    """The parts of a list, a sentence or a step. Anything else has none."""
    match item:
        case s.Block():
            between = [LineEnd()] * item.lines
            return tuple(p for n, line in enumerate(item.items) for p in (*between * bool(n), line))
        case s.Sentence():
            return (*item.steps, SentenceEnd())
        case s.Step(subject=subject, deed=deed):
            parts = [Picking(pick, item) for pick in picks_of(subject)]
            if is_anothers(item):
                parts += [*[Needing(subject, item)] * isinstance(subject, v.Var), Handing(item)]
            parts += [Picking(pick, item) for pick in picks_of(deed)]
            if isinstance(deed, s.Act) and deed.card and not isinstance(deed.card, v.Pick):
                parts.append(Needing(deed.card, item))
            return (*parts, Doing(item), StepEnd(item, scope.actor))
    return None


def up_to(agenda, kind):
    """What comes before the first part of that kind, and the rest."""
    at = next(n for n, item in enumerate(agenda) if isinstance(item, kind))
    return agenda[:at], agenda[at:]


def written_out(node, program):
    """All that lies in it, and in the actions that it uses."""
    for part in walk(node):
        yield part
        if isinstance(part, s.Act):
            yield from written_out(program.actions[part.name].body, program)


def only_demands(step, program):
    return all(
        isinstance(part, s.Step)
        and (isinstance(part.deed, s.Choose | s.OnlyIf | s.Act) or is_payment(part.deed))
        for part in written_out(step, program)
        if isinstance(part, s.Placed)
    )


def is_a_turn(body, program):
    """Of the body of an `each` or a `together`: it can ask something, and holds no other turns."""
    parts = list(written_out(body, program))
    asks = any(
        isinstance(part, s.Do | TurnUp)
        or getattr(part, "chooser", None)
        or getattr(part, "verb", 0) == "pay"
        for part in parts
    )
    return asks and not any(
        isinstance(part, s.Turns) or (takes_parts(part) and is_a_turn(part.body, program))
        for part in parts
    )


def takes_parts(node):
    each = isinstance(node, s.ForEach) and node.acting and not node.pick.single
    return each or isinstance(node, s.Together)


def reads_face(node, card, program):
    """Whether it looks at the face of that card, to tell some cards from others."""
    for part in walk(node):
        match part:
            case v.Column(of=of) if of == card:
                return True
            case v.IsKind() if part.card == card and part.faces < set(program.material.faces):
                return True
            case v.Term() if part.it == card:
                if reads_face(program.terms[part.name].value, v.IT, program):
                    return True
    return False
