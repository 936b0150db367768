"""Words tests, as clauses of their own or as the `that …` and `whose …` of a set."""

import re
from dataclasses import replace

from ludopress.rules import values as v
from ludopress.rules.tree import found_in
from ludopress.rules.wording.grammar import (
    IT,
    THERE_ARE,
    THERE_IS,
    Clause,
    Noun,
    a,
    merged,
    series,
    spaced,
    spoken,
)
from ludopress.rules.wording.lexicon import Forms
from ludopress.rules.wording.numbers import ValueSpeaker
from ludopress.rules.wording.referents import RELATIVE

_OPPOSITES = {
    "at least": "less than",
    "less than": "at least",
    "at most": "more than",
    "more than": "at most",
    "is": "is not",
}


class TestSpeaker(ValueSpeaker):
    __test__ = False

    def test(self, test: v.Value, *, negated: bool = False) -> str:
        while isinstance(test, v.Not):
            test, negated = test.test, not negated
        if isinstance(test, v.Term) and self.lexicon.is_spelt_out(test.name):
            return self.test(self.lexicon.program.terms[test.name].value, negated=negated)
        if isinstance(test, v.Cases):
            return self.test(_spelt_out(test), negated=negated)
        if not isinstance(test, v.Joined):
            return str(self._claim(test, negated))
        word = {"and": "or", "or": "and"}[test.op] if negated else test.op
        topic, claims = dict(self.latest), list[Clause]()
        for part in test.tests:
            # Side by side, each `it` is plainly the same one.
            self.latest |= {
                sort: var for sort, var in topic.items() if not self.latest.get(sort) and var
            }
            claim = self._claim(part, negated)
            if claims and claim.subject == IT and isinstance(test.tests[len(claims) - 1], v.IsKind):
                claim = (
                    replace(claim, subject=claims[-1].subject)
                    if claim.merges and claims[-1].merges
                    else claim
                )
            claims.append(claim)
        return series(map(str, merged(claims, word)), word)

    def condition(self, test: v.Value) -> list[str]:
        """`if …`; or, where the others cannot see the answer, something to announce."""
        pile = self.secret(test)
        if not pile:
            return [f"if {self.test(test)}"]
        none = isinstance(test, v.Has) and (test.relation, test.amount) == ("is", v.number(0))
        no = none or isinstance(test, v.Not)
        private = self.material.piles[pile.name].facing == "private"
        verb = "check" if not private else "announce" if self.is_you(pile.owner) else "ask"
        return [f"{verb} whether {self.test(test, negated=no)}", "if not" if no else "if so"]

    def secret(self, test: v.Value) -> v.Pile | None:
        """A hidden pile, of which the test reads a card."""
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

    def _claim(self, test: v.Value, no: bool) -> Clause:
        while isinstance(test, v.Not):
            test, no = test.test, not no
        if isinstance(test, v.Joined | v.Cases) or (
            isinstance(test, v.Term) and self.lexicon.is_spelt_out(test.name)
        ):
            words = self.test(test, negated=no)
            return Clause(f"({words})" if " and " in words or " or " in words else words)
        if isinstance(test, v.Term):
            return self._is_term(test, no)
        claim: Clause = getattr(self, f"_{type(test).__name__.lower()}")(test, no)
        return claim

    def relative(self, tests: list[v.Value], var: v.Var, *, many: bool) -> str:
        said, outer = [], self.described
        for test in tests:
            fork = self.fork()
            fork.described = var, many
            words = fork.test(test)
            if words.startswith(RELATIVE) and not isinstance(test, v.Joined):
                self.adopt(fork)
                words = re.sub("^(who|that) is not (?=the |this )", "other than ", words[1:])
                for has in ("that has ", "that have "):
                    words = "with " + words[len(has) :] if words.startswith(has) else words
            else:
                self.described = None
                with self.as_they(var):
                    words = f"such that {self.test(test)}"
            said.append(words)
        self.described = outer
        return series(said)

    def _be(self, subject: v.Value | Noun, no: bool, rest: str, *, merges: bool = False) -> Clause:
        noun = subject if isinstance(subject, Noun) else self.value(subject)
        return Clause("be", spaced("not" * no, rest), noun, merges="be" * (merges and not no))

    def _have(self, subject: Noun, no: bool, rest: str) -> Clause:
        return Clause("do", f"not have {rest}", subject) if no else Clause("have", rest, subject)

    def _is_term(self, term: v.Term, no: bool) -> Clause:
        if not (about := self.about(term)):
            return self._be(Noun(f"the condition “{spoken(term.name)}”"), no, "met")
        verb, _, rest = (name := spoken(term.name)).partition(" ")
        if verb == "has":
            return self._have(self.value(about), no, rest)
        if verb in ("can", "may", "must", "cannot"):
            opposite = {"can": "cannot", "cannot": "can", "may": "cannot", "must": "do"}[verb]
            rest = spaced("not have to" * (no and verb == "must"), rest)
            return Clause(opposite if no else verb, rest, self.value(about))
        return self._be(about, no, rest if verb == "is" else name, merges=True)

    def _iskind(self, test: v.IsKind, no: bool) -> Clause:
        forms, card = self.lexicon.kind(test.word, test.column), self.value(test.card)
        if not forms:
            thing = self.lexicon.things()
            forms = Forms(f"{test.word} {thing.one}", f"{test.word} {thing.many}")
        elif self.lexicon.is_unique(test) and not card.many:
            return self._be(card, no, f"the {forms.one}", merges=True)
        return self._be(card, no, forms.many if card.many else a(forms.one), merges=True)

    def _side(self, test: v.Side, no: bool) -> Clause:
        of = self.value(test.of)
        if test.which == "other":
            return self._be(of, not no, self.value(test.to).text)
        if test.which == "your":
            return self._belongs(of, test.to, no)
        owner = self.value(test.to)
        if test.which == "team":
            return self._be(of, no, f"on {owner.owning('team')}")
        if test.of.sort == v.CARD:
            return self._be(of, no, "rival cards" if of.many else "a rival card")
        return self._be(of, no, owner.owning("opponent").text)

    def _belongs(self, card: Noun, player: v.Value, no: bool) -> Clause:
        if self.is_you(player):
            return self._be(card, no, "yours")
        return Clause(
            "do" if no else "belong", f"{'not belong ' * no}to {self.value(player)}", card
        )

    def _before(self, test: v.Before, no: bool) -> Clause:
        player = self.value(test.one)
        return self._be(player, no, f"before {self.value(test.other)} in turn order")

    def _isout(self, test: v.IsOut, no: bool) -> Clause:
        return self._be(test.player, False, "still in the game" if no else "out of the game")

    def _empty(self, test: v.Empty, no: bool) -> Clause:
        joined = any(isinstance(p, v.Pile) and self.material.is_joined(p) for p in test.piles)
        if joined or len(test.piles) > 1:
            among = v.Select(v.Cards(test.piles), v.Var(v.CARD, 0))
            return self._has(v.Has("is", v.number(0), among), no)
        return self._be(self.pile(test.piles[0]), no, "empty")

    def _within(self, test: v.Within, no: bool) -> Clause:
        card = self.value(test.card)
        return self._be(card, no, self.inside(test.piles, "any"))

    def _quantity(self, relation: str, amount: v.Value, *, counted: bool = True) -> str:
        """The words before a noun: `no`, `a`, `at least 3`. The amount is a constant."""
        assert isinstance(amount, v.Const)
        match relation, amount.value:
            case ("is" | "at most", 0) | ("less than", 1):
                return "no"
            case ("is not" | "more than", 0) | ("at least", 1):
                return "a"
        words = {"is": "exactly", "is not": "more or fewer than", "less than": "fewer than"}
        said = words.get(relation, relation)
        return f"{said if counted else said.replace('fewer', 'less')} {amount.value:,}"

    def _has(self, test: v.Has, no: bool) -> Clause:
        relation, among = _OPPOSITES[test.relation] if no else test.relation, test.among
        if not isinstance(test.amount, v.Const):
            return self._compare(v.Compare(test.relation, v.Count(among), test.amount), no)
        before = self._quantity(relation, test.amount)
        many = before != "a" and not before.endswith(" 1")
        if test.player:
            player, outer = self.value(test.player), self.possessor
            among = self.held(among, test.player)
            lacks = before == "no" and self.parts(among).unique
            self.possessor = None if self.is_you(test.player) else test.player
            things = self.members(among, "a" if lacks else before, many=many and not lacks)
            self.possessor = outer
            return self._have(player, lacks, things.text)
        if before in ("a", "no") and (claim := self._quantified(among, before)):
            return claim
        if isinstance(among.source, v.Players) and "drop out" in self.lexicon.verbs:
            left = self.members(among, before.replace("exactly", "only"), many=many)
            if not left.long:
                return Clause("be", "left", left)
        things = self.members(among, before, many=many)
        return Clause("be", things.text, THERE_ARE if things.many else THERE_IS)

    def _quantified(self, among: v.Select, before: str) -> Clause | None:
        """`a player has 3 coins`, and not `there is a player who has 3 coins`."""
        if not among.filters or among.best:
            return None
        *others, last = among.filters
        every = before == "no" and isinstance(last, v.Not)
        is_clause = last in self.parts(among).clauses or among.var.sort == v.PILE
        if not is_clause or not (every or among.var.sort in (v.PLAYER, v.PILE)):
            return None
        empty = v.Empty((among.var,))
        if isinstance(among.source, v.Piles) and last in (empty, v.Not(empty)) and not others:
            pile = self.pile(among.source.pile, "any" if before == "a" else "no")
            return self._be(pile, last != empty, "empty")
        fork, wider = self.fork(), replace(among, filters=tuple(others))
        lead = "every" if every else before
        subject = fork.members(wider, lead, many=False)
        fork.described = among.var, False
        words = fork.test(last, negated=every)
        if not words.startswith(RELATIVE) or isinstance(last, v.Joined):
            return None
        fork.described = self.described
        self.adopt(fork)
        pronoun, _, rest = words[1:].partition(" ")
        if pronoun == "whose":
            return None if subject.long else Clause(subject.owning(rest).text)
        return Clause(f"{subject} {rest}")

    def _compare(self, test: v.Compare, no: bool) -> Clause:
        left, right, relation = (
            test.left,
            test.right,
            _OPPOSITES[test.relation] if no else test.relation,
        )
        if isinstance(right, v.Const) and right.sort == v.NUMBER:
            if isinstance(left, v.Count):
                return self._has(v.Has(test.relation, right, left.among), no)
            if isinstance(left, v.Aggregate) and left.how == "different" and right.value > 1:
                return Clause("be", self.variety(left, self._quantity(relation, right)), THERE_ARE)
            if isinstance(left, v.Stored) and left.of and self.lexicon.is_amount(left.name):
                return self._has_amount(left, relation, right)
        if claim := self._has_most(test, no):
            return claim
        if test.relation == "is" and (claim := self._identity(left, right, no)):
            return claim
        if claim := self._has_more(left, relation, right):
            return claim
        subject, other = self.value(left), self.value(right).text
        if column := v.column_of(left.sort):
            if isinstance(right, v.Arithmetic):
                other = other.removeprefix(f"the {self.lexicon.column(column)} ")
            words = {"more than": "higher than", "less than": "lower than"}
            words |= {"at least": "at least as high as", "at most": "no higher than"}
            if test.relation == "is":
                return self._be(subject, no, other, merges=True)
            return self._be(subject, False, f"{words[relation]} {other}")
        if isinstance(right, v.Const) and relation in ("at least", "at most"):
            return self._be(
                subject, False, f"{other} or {'more' if 'least' in relation else 'less'}"
            )
        if test.relation != "is":
            relation = relation.replace("at most", "no more than")
            if isinstance(left, v.Column) and not subject.many and not isinstance(right, v.Const):
                relation = relation.replace("more", "higher").replace("less", "lower")
            return self._be(subject, False, f"{relation} {other}")
        equal = left.sort == v.NUMBER and not isinstance(right, v.Const)
        return self._be(subject, no, spaced("equal to" * equal, other), merges=not equal)

    def _has_most(self, test: v.Compare, no: bool) -> Clause | None:
        """`nobody has more coins than you`."""
        match test:
            case v.Compare(
                "is",
                v.Stored(name=name, of=v.Value() as player),
                v.Aggregate(
                    "highest" | "lowest" as how,
                    v.Stored(name=same),
                    v.Select(v.Players(), _, (), None),
                ),
            ) if name == same and self.lexicon.is_amount(name):
                unit = self.lexicon.unit(name)
                more = "more" if how == "highest" else "less" if unit.one == unit.many else "fewer"
                words = f"{more} {unit.many} than {self.value(player)}"
                return Clause("have", words, Noun("someone" if no else "nobody"))
        return None

    def _has_more(self, left: v.Value, relation: str, right: v.Value) -> Clause | None:
        """`you have more coins than they have`."""
        if not (
            isinstance(left, v.Stored) and isinstance(right, v.Stored) and left.of and right.of
        ):
            return None
        if left.name != right.name or not self.lexicon.is_amount(left.name) or "is" in relation:
            return None
        unit, subject = self.lexicon.unit(left.name), self.value(left.of)
        many, fewer = ("many", "fewer") if unit.one != unit.many else ("much", "less")
        words = {
            "more than": "more {} than",
            "less than": f"{fewer} {{}} than",
            "at least": f"at least as {many} {{}} as",
            "at most": "no more {} than",
        }[relation]
        return Clause("have", f"{words.format(unit.many)} {self.value(right.of)}", subject)

    def _has_amount(self, stored: v.Stored, relation: str, amount: v.Const) -> Clause:
        assert stored.of
        unit, of = self.lexicon.unit(stored.name), self.value(stored.of)
        before = self._quantity(relation, amount, counted=unit.one != unit.many)
        if self.lexicon.is_flag(stored.name):
            before = {"exactly 1": "a", "more or fewer than 1": "no"}.get(before, before)
            if before in ("a", "no"):
                return Clause("have", a(unit.one) if before == "a" else f"no {unit.one}", of)
        if self.lexicon.may_be_negative(stored.name) and before in ("a", "no"):
            words = {"is": "exactly", "is not": "more or less than"}.get(relation, relation)
            before = f"{words} {amount.value}"
        left = "left" * (before == "no" and self.material.stores[stored.name].start.value > 0)
        before = "at least 1" if before == "a" else before
        return Clause(
            "have", spaced(before, unit.one if before.endswith(" 1") else unit.many, left), of
        )

    def _identity(self, left: v.Value, right: v.Value, no: bool) -> Clause | None:
        about = self.about(left)
        if isinstance(left, v.Holder) and not isinstance(left.card, v.One):
            return self._belongs(self.value(left.card), right, no)
        if isinstance(right, v.Const) and not right.value and right.sort != v.NUMBER:
            if not isinstance(left, v.Stored | v.Column | v.Term):
                return None
            shared = isinstance(left, v.Stored) and not about
            name = self.lexicon.shared(left.name) if shared else self.attribute(left)
            thing = a(name) if no else f"no {name}"
            return (
                Clause("have", thing, self.value(about)) if about else Clause("be", thing, THERE_IS)
            )
        if self.is_you(right) and not (
            self.described and self.described[0] in found_in(left, v.Var)
        ):
            return self._be(right, no, self.value(left).text)
        if not about or not isinstance(left, v.Stored | v.Column | v.Term):
            return None
        if isinstance(left, v.Column) and isinstance(right, v.Const) and v.column_of(left.sort):
            word, cells = self.material.words[right.value], self.material.columns[left.name].cells
            faces = frozenset(n for n, cell in enumerate(cells) if cell == right.value)
            if self.lexicon.kind(word, left.name):
                return self._iskind(v.IsKind(about, faces, word, left.name), no)
        name, other = self.attribute(left), self.about(right)
        if other and type(right) is type(left) and getattr(right, "name", "") == left.name:
            subject = self.value(about)
            return self._have(subject, no, f"the same {name} as {self.value(other)}")
        if isinstance(right, v.Var) and self.fork().value(right).text == f"that {name}":
            return self._be(about, no, f"of that {name}")
        return None


def _spelt_out(cases: v.Cases) -> v.Value:
    """Cases whose results are tests, as one test."""
    found = cases.otherwise
    for result, test in reversed(cases.cases):
        either = v.Joined("and", (test, result)), v.Joined("and", (v.Not(test), found))
        found = v.Joined("or", either)
    return found
