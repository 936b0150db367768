"""Words statements as running text, such as a card has."""

from dataclasses import replace
from typing import Literal

from ludopress.rules import steps as s
from ludopress.rules import values as v
from ludopress.rules.board import Moving
from ludopress.rules.tree import found_in
from ludopress.rules.wording import demands
from ludopress.rules.wording.deeds import is_told
from ludopress.rules.wording.demands import Steps, alone, deed_of, is_just, steps_of
from ludopress.rules.wording.grammar import (
    YOU,
    Clause,
    definite,
    is_heavy,
    merged,
    series,
    spaced,
)
from ludopress.rules.wording.joining import in_one, in_several
from ludopress.rules.wording.lexicon import Forms
from ludopress.rules.wording.moves import BoardSpeaker

Prose = list[str]
"""Sentences, with no capital or full stop as yet."""
_SHORT = 40
"""The longest option after which a bare `or` is plain."""
Head = Literal["plain", "option", "first", "action"]


class SentenceSpeaker(BoardSpeaker):
    head: Head = "plain"
    """What the next steps begin. Only in a plain head may a payment be declined."""

    def prose(self, statement: s.Statement, *, free: bool = True) -> Prose:
        """Unless ``free``, it is governed by words before it, and must not be cut for length."""
        statement = alone(statement)
        if isinstance(statement, s.Block):
            return [said for item in statement.items for said in self.prose(item, free=free)]
        if isinstance(statement, s.Sentence | s.Step):
            return self._sentence(demands.ordered(steps_of(statement)), free=free)
        head, self.head = self.head, "plain"
        if isinstance(statement, s.If) and head == "option" and not statement.otherwise:
            demand = s.Step(statement.origin, None, s.OnlyIf(statement.test))
            self.head = head
            return self._sentence([demand, *steps_of(statement.then)], free=free)
        said: Prose = getattr(self, f"_{type(statement).__name__.lower()}")(statement)
        return said

    def governed(self, statement: s.Statement) -> str:
        return "; ".join(self.prose(statement, free=False))

    def _rest(self, steps: Steps) -> str:
        return "; ".join(self._sentence(steps, free=False))

    def _sentence(self, steps: Steps, *, free: bool) -> Prose:
        clauses, tail, at = list[Clause](), Prose(), 0
        while at < len(steps) and not tail:
            step, rest = steps[at], steps[at + 1 :]
            if not isinstance(step, s.Step):
                tail = [said for part in steps[at:] for said in self.prose(part, free=free)]
            elif isinstance(step.deed, s.OnlyIf) and not step.subject:
                tail = self._demand(step.deed.test, rest, free=free)
            elif self.head == "plain" and (
                paid := demands.paying(steps[at:], self.lexicon.program)
            ):
                tail = self._offer(steps[at : at + paid], steps[at + paid :])
            elif self.head == "option" and self._is_price(step, rest):
                cost = self.run(self.step(step))
                self.head = "plain"
                tail = [f"{cost} to {self._rest(rest)}"]
            elif rest and self._is_foregone(step.deed):
                at += 1
            elif self.head == "plain" and (once := demands.at_most_once(step)):
                (offer,) = self.step(once)
                clauses.append(Clause("may", offer.predicate(), offer.subject or YOU))
                at += 1
            else:
                gates = self.head == "plain" and rest and demands.may_fail(step, rest)
                self.head = self.head if demands.is_demand(step) else "plain"
                said, used = self._clauses(step, rest)
                clauses, at = clauses + said, at + used
                if gates and at < len(steps):
                    who = "they" if step.subject and step.subject.sort == v.PLAYER else "you"
                    done = (
                        in_several(clauses, addressed=bool(self.you))
                        if free
                        else [self.run(clauses)]
                    )
                    did = "do" if gates == "a" else "had any"
                    return [*done, f"if {who} {did}, {self._rest(steps[at:])}"]
        if not clauses:
            return tail
        if free:
            return in_several(clauses, addressed=bool(self.you)) + tail
        return [", then ".join([self.run(clauses), *tail[:1]]), *tail[1:]]

    def _clauses(self, step: s.Step, rest: Steps) -> tuple[list[Clause], int]:
        """Also how many steps they tell, since some pairs are told as one."""
        after = rest[0] if rest else None
        both = isinstance(after, s.Step) and not (step.subject or after.subject)
        match step.deed, deed_of(after) if after and both else None:
            case s.Move() as move, s.Shuffle(piles) if piles == (move.to,):
                return [self.shuffle_in(move)], 2
            case s.Choose(pick, ""), s.Set(target, value) if value == pick.among.var:
                if isinstance(pick.among.source, v.Numbers):
                    words = f"{self.value(target)} to any {self.pick(pick).text.removeprefix('a ')}"
                    return [Clause("set", words)], 2
                (chosen,) = self.step(step)
                return [Clause(chosen.verb, f"{chosen.rest} to be {self.value(target)}")], 2
        return self.step(step), 1

    def _is_foregone(self, deed: s.Deed) -> bool:
        """With two players, `choose a rival` goes without saying."""
        if not (isinstance(deed, s.Choose) and (rival := self.sole_rival(deed.pick.among))):
            return False
        self.introduce(deed.pick.among.var, rival)
        self.cloud(v.PLAYER)
        return True

    def _is_price(self, step: s.Step, rest: Steps) -> bool:
        given_up = not step.subject and demands.may_fail(step, rest) and not demands.is_demand(step)
        given_up = given_up and not isinstance(step.deed, Moving)
        return bool(given_up or demands.is_payment(step)) and self._follows(rest)

    def _follows(self, steps: Steps) -> bool:
        """Whether they are commands that can follow `to`."""
        plain = all(isinstance(step, s.Step) and not step.subject for step in steps)
        odd = any(
            isinstance(deed := deed_of(step), s.OnlyIf | s.Pass)
            or (isinstance(deed, s.Set) and is_told(deed))
            or (isinstance(deed, s.Plain) and deed.verb in ("win", "drop out"))
            or demands.paying([step], self.lexicon.program)
            or demands.at_most_once(step)
            for step in steps
        )
        return bool(steps) and plain and not odd

    def _demand(self, test: v.Value, rest: Steps, *, free: bool) -> Prose:
        if self.head == "action":
            words = f"you can do this only if {self.test(test)}"
            return [words, *self._sentence(rest, free=free)]
        if self.head == "option":
            words = self.test(test)
            return [f"{self._rest(rest) or 'do nothing'} (only if {words})"]
        words = self.test(test)
        return [f"if {words}, {self._rest(rest) or 'do nothing'}"]

    def _offer(self, paid: Steps, rest: Steps) -> Prose:
        """A payment that may be declined."""
        clauses = merged(c for step in paid if isinstance(step, s.Step) for c in self.step(step))
        payer = clauses[0].subject or YOU
        offer = f"{payer.subject} may {series(clause.predicate() for clause in clauses)}"
        subject = getattr(paid[0], "subject", None)
        if not rest or (isinstance(subject, v.Pick) and not subject.single):
            return [offer, *self._sentence(rest, free=False)]
        self.head = "first" if demands.is_demand(paid[-1]) else "plain"
        if payer == YOU and demands.is_payment(paid[-1]) and self._follows(rest):
            return [f"{offer} to {self._rest(rest)}"]
        return [offer, f"if {'you' if payer == YOU else 'they'} do, {self._rest(rest)}"]

    def run(self, clauses: list[Clause]) -> str:
        return in_one(clauses, addressed=bool(self.you))

    def _if(self, branch: s.If) -> Prose:
        inner = alone(branch.then)
        if isinstance(inner, s.If) and not (branch.otherwise or inner.otherwise):
            both = v.Joined("and", (branch.test, inner.test))
            return self._if(replace(inner, test=both))
        *before, lead = self.condition(branch.test)
        topic = dict(self.latest)
        said = [*before, f"{lead}, {self.governed(branch.then)}"]
        if branch.otherwise:
            self.latest = {sort: var for sort, var in self.latest.items() if topic.get(sort) == var}
            first, *others = self.prose(branch.otherwise, free=False)
            chained = isinstance(alone(branch.otherwise), s.If)
            said += (
                [f"otherwise, {first}", *others]
                if chained
                else ["; ".join([f"otherwise, {first}", *others])]
            )
        return said

    def offered(self, choice: s.Choice) -> tuple[list[s.Statement], bool]:
        """Its options but `nothing`, and whether one may do nothing."""
        options = [option for option in choice.options if not is_just(option, "nothing")]
        program = self.lexicon.program
        pay = all(demands.paying(steps_of(option), program) for option in options)
        return options, bool(choice.chooser) and (pay or len(options) < len(choice.options))

    def option(self, option: s.Statement, choice: s.Choice) -> str:
        self.head = "option" if choice.chooser else "first"
        said = self.governed(option)
        self.head = "plain"
        return said

    def _choice(self, choice: s.Choice) -> Prose:
        options, optional = self.offered(choice)
        if not options:
            return ["do nothing"]
        step, theirs = alone(options[0]), optional and not self.is_you(choice.chooser)
        if (
            theirs
            and not options[1:]
            and isinstance(step, s.Step)
            and step.subject == choice.chooser
        ):
            return self._they_may(step)
        said = [self.option(option, choice) for option in options]
        if not choice.chooser and len(said) == 1:
            return [f"{said[0]}, if {'you can' if self.is_command(options[0]) else 'possible'}"]
        if not choice.chooser:
            command = self.is_command(options[0])
            links = [
                "if you cannot" if command else "failing that",
                *["failing that"] * len(said),
            ]
            return [
                said[0],
                *(f"{link}, {words}" for link, words in zip(links, said[1:], strict=False)),
            ]
        commands = all(map(self.is_command, options))
        if len(said) == 1:
            return (
                [f"you may {said[0]}" if commands else f"if you wish, {said[0]}"]
                if optional
                else said
            )
        if commands and not any("," in words for words in said):
            verbs, _, objects = zip(*(words.partition(" ") for words in said), strict=True)
            if len(set(objects)) == 1 and objects[0].startswith(("a ", "an ", "it")):
                return [spaced("you may" * optional, series(verbs, "or"), objects[0])]
            if any(
                is_heavy(words) or " to " in words or len(words) > _SHORT for words in said[:-1]
            ):
                return [spaced("you may" * optional, "either", ", or ".join(said))]
            return [spaced("you may" * optional, series(said, "or"))]
        return [f"{'you may choose' if optional else 'choose'} one: {'; or '.join(said)}"]

    def _they_may(self, step: s.Step) -> Prose:
        clauses = self.step(step)
        return [
            self.run([Clause("may", series(c.predicate() for c in clauses), clauses[0].subject)])
        ]

    def _by_each(self, loop: s.ForEach) -> Prose:
        """Within a phrase, its body is one step that they may do, or steps that they all do."""
        body, var, clauses = alone(loop.body), loop.pick.among.var, list[Clause]()
        steps = found_in(body.options[0] if isinstance(body, s.Choice) else body, s.Step)
        if isinstance(body, s.Choice):
            return self._they_may(replace(steps[0], subject=loop.pick))
        for at, step in enumerate(steps):
            clauses += self.step(replace(step, subject=var if at else loop.pick))
            self.latest[v.PLAYER] = var
        return [self.run(clauses)]

    def is_command(self, option: s.Statement) -> bool:
        """Whether its words can follow `you may`."""
        steps = [step for step in steps_of(option) if not isinstance(deed_of(step), s.OnlyIf)]
        first = steps[0] if steps else None
        if not isinstance(first, s.Step) or first.subject:
            return False
        return bool(demands.paying([first], self.lexicon.program)) or self._follows([first])

    def times(self, times: v.Value) -> str:
        if isinstance(times, v.Const):
            return {1: "once", 2: "twice"}.get(times.value, f"{times.value:,} times")
        had = isinstance(times, v.Stored) and self.lexicon.is_amount(times.name)
        if had or isinstance(times, v.Count):
            return f"once {self.for_each(v.Per(1, 1, times))}"
        if isinstance(times, v.Var) and not self._is_named(times):
            return self.amount(times, Forms("time", "times"))
        return f"as many times as {self.value(times)}"

    def _repeat(self, loop: s.Repeat) -> Prose:
        assert loop.times
        return [f"do this {self.times(loop.times)}: {self.governed(loop.body)}"]

    def each(self, loop: s.ForEach) -> str:
        """`for each Fort in your fleet`."""
        self.spoken_of = frozenset({loop.pick.among.var})
        said, var = self.pick(loop.pick, "", acts=not loop.pick.single), loop.pick.among.var
        if said.many:
            self.introduce(var, f"that {self.parts(loop.pick.among).noun.one}")
        if loop.name:
            self.name(var, loop.name)
        return spaced(
            "for", said.many and "each of", said, loop.name and f"({definite(loop.name)})"
        )

    def _foreach(self, loop: s.ForEach) -> Prose:
        match loop.pick.among, deed_of(alone(loop.body)):
            case (
                v.Select(v.Words(column, None), word, (), None),
                s.Do(_, v.Pick("top" | "bottom" | "the", among, None)) as do,
            ) if among.filters == (v.Compare("is", v.Column(word.sort, column, among.var), word),):
                cards = self.members(replace(among, filters=()), "the", many=True)
                text, name = self.lexicon.text(do.column), self.lexicon.column(column)
                return [f"carry out the {text} of {cards}, once for each different {name}"]
        if loop.acting:
            return self._by_each(loop)
        if step := demands.as_one_step(loop, self.lexicon.program):
            return self.prose(step)
        if loop.pick.single and not loop.name:
            chosen = s.Step(loop.origin, None, s.Choose(loop.pick))
            if isinstance(body := alone(loop.body), s.Step | s.Sentence):
                return [self.run(self.step(chosen)), self.governed(body)]
        each, words = self.each(loop), self.governed(loop.body)
        return [f"{each}{':' if ',' in words else ','} {words}"]

    def lasting(self, lasting: s.Lasting) -> str:
        lead = f"while {self.test(lasting.test)}," if lasting.test else ""
        among, amount = lasting.cards, lasting.amount
        parts = self.parts(among)
        if isinstance(among.source, v.Just):
            cards = self.value(among.source.value)
        elif parts.owner and not parts.clauses and getattr(among.source, "implied", False):
            cards = self.value(parts.owner).owning(parts.head(many=True), many=True)
        else:
            cards = self.members(among, "", many=True)
        count = amount.amount if isinstance(amount, v.Per) else getattr(amount, "value", 0)
        each = self.for_each(amount) if isinstance(amount, v.Per) else ""
        change = spaced(f"{count:+,}".replace("-", "−"), self.lexicon.column(lasting.column), each)
        return spaced(lead, Clause("have", change, cards))
