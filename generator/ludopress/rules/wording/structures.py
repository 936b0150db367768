"""Words statements as the numbered and nested steps of a rulebook."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from ludopress.rules import steps as s
from ludopress.rules import values as v
from ludopress.rules.tree import children, found_in
from ludopress.rules.wording.demands import alone, can_stop, is_just, may_fail, steps_of
from ludopress.rules.wording.grammar import Clause, capital, lowered, series, spaced, stopped
from ludopress.rules.wording.lexicon import Forms
from ludopress.rules.wording.outline import Line
from ludopress.rules.wording.sentences import Prose, SentenceSpeaker

ROUNDS = Forms("round", "rounds")
_LONGEST_LINE = 200
_AS_YOU = "this (where “you” is that player)"
_SECRETLY = "Nobody shows what they have chosen until everyone has chosen."


class Narrator(SentenceSpeaker):
    ends_turn: s.Statement | None = None
    """The last step of the turn that is being worded."""

    def lines(self, statement: s.Statement) -> list[Line]:
        statement = alone(statement)
        if isinstance(statement, s.Block) and statement.lines:
            return [line for item in statement.items for line in self.lines(item)]
        if not isinstance(statement, s.Placed) or isinstance(statement, s.Step):
            return [Line(stopped(*self.prose(statement)))]
        if _is_flat(statement) and statement is not self.lexicon.rounds:
            fork = self.fork()
            said = stopped(*fork.prose(statement))
            if len(said) <= _LONGEST_LINE and "; " not in said:
                self.adopt(fork)
                return [Line(said)]
        head, self.head = self.head, "plain"
        if isinstance(statement, s.If) and head in ("option", "first") and not statement.otherwise:
            return [self._over(f"only if {self.test(statement.test)}", statement.then)]
        if isinstance(statement, s.If):
            return self._branches(statement)
        found: list[Line] = getattr(self, f"_{type(statement).__name__.lower()}_lines")(statement)
        return found

    def _over(self, lead: str, body: s.Statement, *, before: str = "", loose: bool = False) -> Line:
        """A lone sentence or heading is run into its lead; if ``loose``, so is any lone line."""
        lines, lead = self.lines(body), spaced(before, capital(lead))
        if len(lines) != 1:
            return self._under(lead, lines)
        text, joint = lines[0].text, ":" if lead.endswith(" this") else ","
        if (". " in text and not loose) or (lines[0].under and joint == ":"):
            return self._under(lead, lines)
        return replace(lines[0], text=f"{lead}{joint} {lowered(text)}")

    def _under(self, lead: str, lines: list[Line]) -> Line:
        return Line(f"{capital(lead)}:", tuple(lines), "steps" if len(lines) > 1 else "bullets")

    def _if_lines(self, branch: s.If) -> list[Line]:
        *before, lead = self.condition(branch.test)
        lines = [self._over(lead, branch.then, before=stopped(*before))]
        if isinstance(other := branch.otherwise and alone(branch.otherwise), s.If):
            first, *rest = self._if_lines(other)
            lines += [replace(first, text=f"Otherwise, {lowered(first.text)}"), *rest]
        elif other:
            lines.append(self._over("otherwise", other))
        return lines

    def _branches(self, branch: s.If) -> list[Line]:
        """Short branches share one step."""
        lines = self._if_lines(branch)
        if len(lines) == 1 or any(line.under for line in lines):
            return lines
        if len(lines) == 2:
            return [Line(f"{lines[0].text} {lines[1].text}")]
        cases = [Line(re.sub("^Otherwise, if ", "If ", line.text)) for line in lines]
        return [Line("Do the first of these that applies:", tuple(cases), "bullets")]

    def _may(self, lead: str, option: s.Statement) -> Line:
        self.head = "option"
        line = self._over(f"{lead} do this", option)
        if self.is_command(option) and not line.under:
            return replace(line, text=line.text.replace(" do this:", "", 1))
        return line

    def _options(self, lead: str, options: list[s.Statement], choice: s.Choice) -> list[Line]:
        lines = []
        for option in options:
            self.head = "option" if choice.chooser else "first"
            first, *rest = self.lines(option)
            if not any(line.under for line in (first, *rest)):
                lines.append(Line(" ".join(line.text for line in (first, *rest))))
            elif rest and not first.under:
                lines.append(Line(f"{first.text} Then:", tuple(rest)))
            else:
                lines.append(Line("Do all of this:", (first, *rest)) if rest else first)
        self.head = "plain"
        return [Line(lead, tuple(lines), "bullets" if choice.chooser else "steps")]

    def _choice_lines(self, choice: s.Choice) -> list[Line]:
        options, optional = self.offered(choice)
        if len(options) == 1 and optional:
            return [self._may("you may", options[0])]
        lead = "You may do one of these:" if optional else "Do one of these:"
        return self._options(
            lead if choice.chooser else "Do the first of these that you can:", options, choice
        )

    @contextmanager
    def stopping(self, meaning: Clause) -> Iterator[None]:
        before, self.stop = self.stop, meaning
        yield
        self.stop = before

    def _repeat_lines(self, loop: s.Repeat) -> list[Line]:
        body = alone(loop.body)
        ends = Clause("end", "your turn") if loop is self.ends_turn else Clause("stop", "repeating")
        if loop is self.lexicon.rounds:
            return self._rounds(loop)
        with self.stopping(ends):
            if isinstance(body, s.Choice) and body.chooser and not (loop.times or loop.until):
                options = [option for option in body.options if not is_just(option, "stop")]
                if len(options) == 1 < len(body.options):
                    return [self._may("as often as you like, you may", options[0])]
                if 0 < len(options) < len(body.options):
                    lead = "Do any of these, in any order and as often as you like:"
                    return self._options(lead, options, body)
            these = (
                "these steps" if len(steps_of(body)) > 1 and isinstance(body, s.Block) else "this"
            )
            if loop.times:
                lead = f"do {these} {self.times(loop.times)}"
            elif isinstance(loop.until, v.Not):
                lead = f"repeat {these} as long as {self.test(loop.until.test)}"
            elif loop.until:
                lead = f"repeat {these} until {self.test(loop.until)}"
            else:
                lead = (
                    f"repeat {these} until {'your turn ends' if ends.verb == 'end' else 'you stop'}"
                )
            lines = self.lines(body)
        if len(lines) == 1 and not lines[0].under:
            return [Line(f"{capital(lead)}: {lowered(lines[0].text)}")]
        return [self._under(lead, lines)]

    def _rounds(self, loop: s.Repeat) -> list[Line]:
        stops = can_stop(loop.body)
        if loop.times:
            lead = f"Play {self.amount(loop.times, ROUNDS)}."
        elif loop.until:
            lead = f"Play round after round, until {self.test(loop.until)} at the end of a round."
        else:
            lead = (
                "Play round after round, until the game ends."
                if not stops
                else "Play round after round."
            )
        with self.stopping(Clause("stop", "at once, and play no more rounds")):
            return [self._over("in each round", loop.body, before=lead)]

    def _foreach_lines(self, loop: s.ForEach) -> list[Line]:
        if not loop.acting:
            return [self._over(self.each(loop), loop.body)]
        pick, asks = loop.pick, self.lexicon.asks(loop.body)
        first = getattr(pick.among.source, "first", None)
        order = ""
        if not pick.single and (asks or (first and not self.is_you(first))):
            start = self.value(first) if first else "the first player"
            order = f"starting with {start} and going clockwise,"
            order = "going clockwise from you," if self.is_you(first) else order
        if said := self._in_third_person(pick, loop.body):
            return [Line(stopped(spaced(order, said)))]
        who = self.pick(pick, acts=True)
        self.cloud(v.PLAYER)
        addressed = bool(self.you)
        with self.addressing(pick.among.var):
            if addressed:
                lead = spaced(order, Clause("do", _AS_YOU, who))
                return [self._under(lead, self.lines(loop.body))]
            if isinstance(pick.among.source, v.Just):
                return [self._over(f"if you are {who}", loop.body)]
            if order and asks:
                lead = stopped(spaced(order, Clause("take", "a turn", who)))
                return [self._over("on your turn", loop.body, before=lead, loose=True)]
            return [self._over(spaced(order, Clause("do", "this", who)), loop.body, loose=True)]

    def _foreach(self, loop: s.ForEach) -> Prose:
        if not loop.acting:
            return super()._foreach(loop)
        if said := self._in_third_person(loop.pick, loop.body):
            return [said]
        who = self.pick(loop.pick, acts=True)
        self.cloud(v.PLAYER)
        with self.addressing(loop.pick.among.var):
            return [f"{Clause('do', _AS_YOU, who)}: {self.governed(loop.body)}"]

    def _in_third_person(self, pick: v.Pick, body: s.Statement) -> str:
        """`each player draws a card`, if the body is as simple as that."""
        body, test, var = alone(body), None, pick.among.var
        if isinstance(body, s.If) and not body.otherwise and not self.secret(body.test):
            test, body = body.test, alone(body.then)
        options, optional = self.offered(body) if isinstance(body, s.Choice) else ([], False)
        if isinstance(body, s.Choice) and body.chooser and (self.you or optional):
            steps = (
                list(map(alone, options))
                if len(options) > 1
                else steps_of(s.Block(tuple(options), True))
            )
        else:
            steps = steps_of(body)
        gated = len(options) < 2 and any(may_fail(step, ()) for step in steps[:-1])
        odd = (
            gated or any(is_just(step, "stop") for step in steps) or found_in((body, test), v.Side)
        )
        if odd or len(steps) > 3 or not self._follows(steps):
            return ""
        said = []
        for at, step in enumerate(steps):
            assert isinstance(step, s.Step)
            said.append(self.step(replace(step, subject=var if at else pick)))
            self.latest[v.PLAYER] = var
        subject = said[0][0].subject
        assert subject
        if options:
            doer = None if optional else subject
            parts = [series(clause.predicate(doer) for clause in clauses) for clauses in said]
            words = spaced(
                subject.subject, "may" * optional, series(parts, "or" if options[1:] else "and")
            )
        else:
            words = self.run([clause for clauses in said for clause in clauses])
        return words + (f", if {self.test(test)}" if test else "")

    def _together_lines(self, block: s.Together) -> list[Line]:
        everyone = v.Pick("each", v.Select(v.Players(), block.player))
        moves = [node for node in self.lexicon.within(block.body) if isinstance(node, s.Deed)]
        unseen = all(isinstance(m, s.Move) and self.is_hidden(m.to, None) for m in moves)
        secretly = _SECRETLY * (self.lexicon.asks(block.body) and not unseen)
        if said := self._in_third_person(everyone, block.body):
            return [Line(spaced(stopped(f"at the same time, {said}"), secretly))]
        with self.addressing(block.player):
            lead = "everyone does this at the same time"
            lines = self.lines(block.body)
        lead += ", showing nothing until all have chosen" * bool(secretly)
        return [self._under(lead, lines)]

    def _turns_lines(self, turns: s.Turns) -> list[Line]:
        start = self.value(turns.first) if turns.first else "the first player"
        until = f", until {self.test(turns.until)}" if turns.until else ""
        way = "" if "reverse" in self.lexicon.verbs else " clockwise"
        lead = f"Take turns{way}, starting with {start}{until}."
        with self.turn(turns, Clause("stop", "taking turns")):
            return [self._over("on your turn", turns.body, before=lead, loose=True)]

    @contextmanager
    def turn(self, turns: s.Turns, stop: Clause) -> Iterator[None]:
        before, self.ends_turn = self.ends_turn, steps_of(turns.body)[-1]
        with self.addressing(turns.player), self.stopping(stop):
            yield
        self.ends_turn = before


def _is_flat(statement: s.Statement, depth: int = 0) -> bool:
    """Whether it can be told in running text."""
    statement = alone(statement)
    match statement:
        case s.Step():
            return True
        case s.Block() | s.Turns() | s.Together() | s.ForEach(acting=True) | s.Repeat(times=None):
            return False
        case s.Choice() if len(statement.options) > (3 if statement.chooser else 2):
            return False
        case s.If(otherwise=s.If()):
            return False
        case s.Repeat() if any(is_just(step, "stop") for step in found_in(statement, s.Step)):
            return False
    depth += not isinstance(statement, s.Sentence)
    parts = [part for part in children(statement) if isinstance(part, s.Statement)]
    return depth < 3 and all(_is_flat(part, depth) for part in parts)
