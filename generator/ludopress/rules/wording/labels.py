"""Words what a player is offered, as a button would: `Buy Barge`, `Pay 1 coin to gain 3 shot`."""

from dataclasses import replace

from ludopress.rules import steps as s
from ludopress.rules import values as v
from ludopress.rules.board import Moving
from ludopress.rules.reading.scope import picks_in
from ludopress.rules.tree import found_in
from ludopress.rules.whereabouts import LOOSE
from ludopress.rules.wording.demands import deed_of, steps_of
from ludopress.rules.wording.grammar import Noun, capital
from ludopress.rules.wording.lexicon import Lexicon
from ludopress.rules.wording.referents import Referent
from ludopress.rules.wording.structures import Narrator

_FIXED = {"nothing": "Do nothing", "done": "Done"}


class Labels:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._offers: dict[str, tuple[list[s.Statement], v.Value | None]] = {
            step.origin.words: ([step], None) for step in lexicon.all(s.Step)
        }
        self._about = {
            step.origin: lexicon.whereabouts.actions[name]
            for name, action in lexicon.program.actions.items()
            for step in found_in(action.body, s.Step)
        }
        for choice in lexicon.all(s.Choice):
            for option in choice.options:
                self._offers[choice.origin_of(option).words] = _opening(option), choice.chooser
        self._payments = {
            str(step.origin): _opening(s.Sentence(sentence.steps[at:]))
            for sentence in lexicon.all(s.Sentence)
            for at, step in enumerate(sentence.steps)
            if isinstance(step, s.Step) and getattr(step.deed, "verb", "") == "pay"
        }
        """By the question that each asks: it, and what it pays for."""

    def of(self, words: str, sort: v.Sort = "", picked: str = "", question: str = "") -> str:
        """``words`` are the designer's, of an option or a step; ``picked`` is of that ``sort``."""
        steps, chooser = self._offers.get(words, ([], None))
        if all(isinstance(step, s.Step) for step in self._payments.get(question, [None])):
            steps, chooser = self._payments[question], _actor(self._payments[question][0])
        if words in _FIXED or not steps or not all(isinstance(step, s.Step) for step in steps):
            return _FIXED.get(words) or capital(words) + f": {picked}" * bool(picked)
        picks = [p for p in picks_in(tuple(steps)) if p.chooser and p.among.var.sort == sort]
        pick = picks[0] if picks and (chooser or len(picks) == 1) else None
        you = pick.chooser if pick else chooser or _actor(steps[0])
        speaker = Narrator(self._lexicon, you)
        speaker.head = "option"
        speaker.it_is = self._about.get(getattr(steps[0], "origin", None), set())  # type: ignore[arg-type]
        if speaker.it_is - {LOOSE}:
            that = Noun(f"that {self._lexicon.called(speaker.it_is).one}")
            speaker.known[v.IT] = Referent(that)
        if pick:
            speaker.known[pick.among.var] = Referent(Noun(picked), named=True)
            steps = _without_choosing(steps, pick)
        own = tuple(_without_subject(step, you) for step in steps)
        said = capital(speaker.governed(s.Sentence(own)))
        return said + f": {picked}" * bool(picked and not pick)


def _opening(option: s.Statement) -> list[s.Statement]:
    """Its first sentence, without the tests that it has passed."""
    while isinstance(option, s.Block) and option.items:
        option = option.items[0]
    steps = steps_of(option)
    if len(steps) == 1 and isinstance(steps[0], s.If) and not steps[0].otherwise:
        return _opening(steps[0].then)
    return [step for step in steps if not isinstance(deed_of(step), s.OnlyIf)]


def _without_choosing(steps: list[s.Statement], pick: v.Pick) -> list[s.Statement]:
    """A number is said once, by the step that uses it: `Pay 1 coin to move forward by 2`."""
    rest = [step for step in steps if deed_of(step) != s.Choose(pick)]
    is_used = pick.sort == v.NUMBER and pick.among.var in found_in(tuple(rest), v.Var)
    return rest if is_used else steps


def _actor(step: s.Statement) -> v.Value | None:
    match step:
        case s.Step(subject=v.Pick() as pick):
            return pick.among.var
        case s.Step(deed=s.Change(target=v.Stored(of=you)) | s.Act(you=you) | Moving(you)):
            return you
        case s.Step(deed=s.Several(changes)):
            return changes[0].target.of
    return next((pick.chooser for pick in picks_in(step) if pick.chooser), None)


def _without_subject(step: s.Statement, you: v.Value | None) -> s.Statement:
    """The player who is asked is `you`, whoever the rules are speaking to."""
    if isinstance(step, s.Step) and isinstance(step.subject, v.Pick):
        return replace(step, subject=None) if step.subject.among.var == you else step
    return step
