"""Words statements as running text, such as a card has."""

from dataclasses import replace
from typing import Literal

from ludopress.rules import steps as s
from ludopress.rules import values as v
from ludopress.rules.wording import demands
from ludopress.rules.wording.deeds import DeedSpeaker
from ludopress.rules.wording.demands import Steps, alone, deed_of, is_just, steps_of
from ludopress.rules.wording.grammar import THEY, YOU, Clause, merged, series, spaced, spoken
from ludopress.rules.wording.lexicon import Forms

Prose = list[str]
"""Sentences, with no capital or full stop as yet."""
Head = Literal["plain", "option", "first", "action"]
_LONG = 88


class SentenceSpeaker(DeedSpeaker):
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
            elif self.head == "option" and demands.is_payment(step) and self._follows(rest):
                cost = self.run(self.step(step))
                self.head = "plain"
                tail = [f"{cost} to {self._rest(rest)}"]
            else:
                gates = self.head == "plain" and rest and demands.may_fail(step, rest)
                self.head = self.head if demands.is_demand(step) else "plain"
                said, used = self._clauses(step, rest)
                clauses, at = clauses + said, at + used
                if gates and at < len(steps):
                    who = "they" if step.subject and step.subject.sort == v.PLAYER else "you"
                    done = self._cut(clauses) if free else [self.run(clauses)]
                    return [*done, f"if {who} do, {self._rest(steps[at:])}"]
        if not clauses:
            return tail
        if free:
            return self._cut(clauses) + tail
        return [", then ".join([self.run(clauses), *tail[:1]]), *tail[1:]]

    def _clauses(self, step: s.Step, rest: Steps) -> tuple[list[Clause], int]:
        """Also how many steps they tell, since some pairs are told as one."""
        after = rest[0] if rest else None
        both = isinstance(after, s.Step) and not (step.subject or after.subject)
        match step.deed, deed_of(after) if after and both else None:
            case s.Move() as move, s.Shuffle(piles) if piles == (move.to,):
                return [self.shuffle_in(move)], 2
            case s.Choose(pick, ""), s.Set(target, value) if value == pick.among.var:
                (chosen,) = self.step(step)
                return [replace(chosen, rest=f"{chosen.rest} to be {self.value(target)}")], 2
            case (
                s.Set(v.Stored(of=None) as one, v.Const(v.NUMBER) as value),
                s.Set(v.Stored(of=None) as other, same),
            ) if same == value:
                words = f"{self.value(one)} and {self.value(other)} to {self.value(value)}"
                return [Clause("set", words)], 2
        return self.step(step), 1

    def _follows(self, steps: Steps) -> bool:
        """Whether they are commands that can follow `to`."""
        plain = all(isinstance(step, s.Step) and not step.subject for step in steps)
        odd = any(
            isinstance(deed := deed_of(step), s.OnlyIf | s.Pass)
            or (isinstance(deed, s.Set) and deed.target.sort == v.PLAYER)
            or (isinstance(deed, s.Plain) and deed.verb in ("win", "drop out"))
            or demands.paying([step], self.lexicon.program)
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
        """In one sentence."""
        said, last = list[str](), None
        for at, clause in enumerate(clauses := merged(self._same_subjects(clauses))):
            if at and clause.subject == last:
                said.append(clause.predicate(last))
            else:
                back = at and self.you and not clause.subject and last != YOU
                said.append(spaced("you" * bool(back), clause))
            last = clause.subject
        if len(said) == 2 and clauses[0].subject == last and not _is_heavy(said[0]):
            quick = clauses[0].verb in ("gain", "lose", "choose", "pay", "set", "put", "remove")
            if (quick or clauses[1] == self.stop) and " and " not in said[1]:
                return " and ".join(said)
        return ", then ".join([", ".join(said[:-1]), said[-1]] if len(said) > 1 else said)

    def _same_subjects(self, clauses: list[Clause]) -> list[Clause]:
        """`they`, straight after a clause about that player, is the same subject."""
        found = list[Clause]()
        for clause in clauses:
            before = found[-1].subject if found else None
            again = clause.subject == THEY and before and before.is_player
            found.append(replace(clause, subject=before) if again else clause)
        return found

    def _cut(self, clauses: list[Clause]) -> Prose:
        """A new sentence begins where the subject changes, or the last would grow too long."""
        runs = list[list[Clause]]()
        for clause in merged(self._same_subjects(clauses)):
            fits = runs and len(self.run([*runs[-1], clause])) <= _LONG and len(runs[-1]) < 3
            if fits and runs[-1][-1].subject == clause.subject:
                runs[-1].append(clause)
            else:
                runs.append([clause])
        return [self.run(run) for run in runs]

    def condition(self, test: v.Value) -> Prose:
        """`if …`; or, where the others cannot see the answer, something to announce."""
        pile = self._secret(test)
        words = self.test(test)
        if not pile:
            return [f"if {words}"]
        verb = "announce" if self.is_you(pile.owner) else "ask" if pile.owner else "check"
        return [f"{verb} whether {words}", "if so"]

    def _secret(self, test: v.Value) -> v.Pile | None:
        nodes = list(self.lexicon.within(test))
        read = {n.of for n in nodes if isinstance(n, v.Column)}
        read |= {n.card for n in nodes if isinstance(n, v.IsKind)}
        read |= {n.it for n in nodes if isinstance(n, v.Term) and n.it}
        read |= {n.among.var for n in nodes if isinstance(n, v.One) and n in read}
        piles = [self.known[var].lies for var in map(self.meant, read) if var in self.known]
        for among in nodes:
            if isinstance(among, v.Select) and among.var in read:
                source = among.source
                piles += source.piles if isinstance(source, v.Cards) and not source.implied else ()
        hidden = [p for p in piles if isinstance(p, v.Pile) and self.is_hidden(p, None)]
        pile = min(hidden, key=repr, default=None)
        # A term's `you` is whoever it is used by.
        return replace(pile, owner=self.you) if pile and pile.owner == v.YOU else pile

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
        said = [self.option(option, choice) for option in options]
        if not choice.chooser:
            command = self._is_command(options[0])
            links = [
                "if you cannot" if command else "failing that",
                *["failing that"] * len(said),
            ]
            return [
                said[0],
                *(f"{link}, {words}" for link, words in zip(links, said[1:], strict=False)),
            ]
        commands = all(map(self._is_command, options))
        if len(said) == 1:
            return (
                [f"you may {said[0]}" if commands else f"if you wish, {said[0]}"]
                if optional
                else said
            )
        if commands and not any("," in words for words in said):
            return [spaced("you may" * optional, "either" * _is_heavy(said[0]), series(said, "or"))]
        return [f"{'you may choose' if optional else 'choose'} one: {'; or '.join(said)}"]

    def _is_command(self, option: s.Statement) -> bool:
        steps = [step for step in steps_of(option) if not isinstance(deed_of(step), s.OnlyIf)]
        return all(
            demands.is_payment(step) or self._follows([step]) for step in steps[:1]
        ) and not any(getattr(step, "subject", None) for step in steps[:1])

    def times(self, times: v.Value) -> str:
        if isinstance(times, v.Const):
            return {1: "once", 2: "twice"}.get(times.value, f"{times.value:,} times")
        if isinstance(times, v.Count):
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
        said, var = self.pick(loop.pick, ""), loop.pick.among.var
        if said.many:
            self.introduce(var, f"that {self.parts(loop.pick.among).noun.one}")
        if loop.name:
            self.name(var, spoken(loop.name))
        return spaced(
            "for", said.many and "each of", said, loop.name and f"(the {spoken(loop.name)})"
        )

    def _foreach(self, loop: s.ForEach) -> Prose:
        match loop.pick.among, deed_of(alone(loop.body)):
            case (
                v.Select(v.Words(column, None), word, (), None),
                s.Do(_, v.Pick("top" | "bottom" | "the", among, None)) as do,
            ) if among.filters == (v.Compare("is", v.Column(word.sort, column, among.var), word),):
                cards = self.members(replace(among, filters=()), "the", many=True)
                text, name = self.lexicon.column(do.column), self.lexicon.column(column)
                return [f"carry out the {text} of {cards}, once for each different {name}"]
        each, body = self.each(loop), self.governed(loop.body)
        return [f"{each}{':' if ',' in body else ','} {body}"]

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


def _is_heavy(words: str) -> bool:
    return any(mark in words for mark in (",", " and ", " or ", " for each ", " that ", " whose "))
