"""Words what happens on a board: where things are, and how pawns move."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ludopress.rules import board as b
from ludopress.rules import steps as s
from ludopress.rules import values as v
from ludopress.rules.wording.deeds import DeedSpeaker
from ludopress.rules.wording.grammar import Clause, Noun, a, one_of, series, spaced, spoken
from ludopress.rules.wording.lexicon import Forms, Lexicon

_SPACES, _STEPS = Forms("space", "spaces"), Forms("step", "steps")


class BoardSpeaker(DeedSpeaker):
    def value(self, value: v.Value) -> Noun:
        match value:
            case b.Place():
                said = self.value(value.player).owning(self.lexicon.things(b.SPACES).one)
            case b.Space():
                said = Noun(self.lexicon.space(value.number))
            case b.Named():
                return self.value(value.word)
            case b.Nearest():
                said = self.members(value.among, f"the {value.way}", many=False)
            case b.Distance():
                words = f"the distance from {self.value(value.one)} to {self.value(value.other)}"
                return Noun(words, long=True)
            case _:
                return super().value(value)
        self.cloud(v.CARD)
        return said

    def relative(self, tests: list[v.Value], var: v.Var, *, many: bool) -> str:
        """Where a thing lies needs no verb: `a link from your place with no owner`."""
        lying = [test for test in tests if _tells_where(test)]
        places = [
            re.sub("^(that|who) (is|are|leads?) ", "", self.clauses([test], var, many=many))
            for test in lying
        ]
        others = [test for test in tests if test not in lying]
        return spaced(places and series(places), others and self.clauses(others, var, many=many))

    def clauses(self, tests: list[v.Value], var: v.Var, *, many: bool) -> str:
        return super().relative(tests, var, many=many)

    def _standing(self, space: v.Value) -> Noun:
        """A player, for their place."""
        return self.value(space.player if isinstance(space, b.Place) else space)

    def _adjacent(self, test: b.Adjacent, no: bool) -> Clause:
        if self.lexicon.whereabouts.of(test.one, self.it_is) == {b.LINKS}:
            link, verb = self.value(test.one), "do" if no else "lead"
            return Clause(verb, f"{'not lead ' * no}from {self.value(test.other)}", link)
        return self._be(self._standing(test.one), no, f"next to {self.value(test.other)}")

    def _compare(self, test: v.Compare, no: bool) -> Clause:
        match test:
            case v.Compare("is", b.Place(player), space):
                return self._be(player, no, f"{_on(self.lexicon)} {self.value(space)}")
            case v.Compare("is" | "at most" as relation, b.Distance(origin, space), steps):
                subject, board = self._standing(space), self.material.board
                even = board and all(link.length == 1 for link in board.links)
                if even and isinstance(steps, v.Const):
                    reach = _STEPS.counted(steps.value)
                else:
                    reach = f"{'at ' * (relation == 'is')}a distance of {self.value(steps)}"
                words = f"{reach} from" if relation == "is" else f"within {reach} of"
                return self._be(subject, no, f"{words} {self.value(origin)}")
        return super()._compare(test, no)

    def _iskind(self, test: v.IsKind, no: bool) -> Clause:
        faces, of_face = list(test.faces), self.lexicon.whereabouts.of_face
        if isinstance(test.card, b.Place):
            faces = [face for face in faces if of_face(face) == b.SPACES]
        named = len(faces) == 1 and self.material.faces[faces[0]].name == test.word
        if named and of_face(faces[0]) == b.SPACES:
            return self._compare(v.Compare("is", test.card, b.Space(faces[0])), no)
        if isinstance(test.card, b.Place):
            forms = self.lexicon.kind(test.word, test.column)
            kind = forms.one if forms else f"{test.word} {self.lexicon.things(b.SPACES).one}"
            return self._be(test.card.player, no, f"{_on(self.lexicon)} {a(kind)}")
        return super()._iskind(test, no)

    def _walk(self, deed: b.Walk) -> Clause:
        way = "forward" if deed.forward else "back"
        if isinstance(deed.steps, v.Var) and self._is_named(deed.steps):
            return Clause("move", f"{way} by {self.value(deed.steps)}")
        if isinstance(deed.steps, v.Const | v.Per | v.Count | v.Var):
            return Clause("move", f"{way} {self.amount(deed.steps, _SPACES)}")
        return Clause("move", f"{way} as many spaces as {self.number(deed.steps)}")

    def deed(self, deed: s.Deed) -> list[Clause]:
        if not isinstance(deed, b.Dash):
            return super().deed(deed)
        throws = [die for die in deed.dice if isinstance(die, v.Throw)]
        names = [die_called(die) for die in deed.dice]
        if len(throws) == len(deed.dice) and len({die.sides for die in throws}) == 1:
            names = [die_called(v.Throw(sum(die.dice for die in throws), throws[0].sides))]
        several = len(deed.dice) > 1 or any(die.dice > 1 for die in throws)
        by = "by either" if deed.chooser else "by their total" if several else "that many spaces"
        return [Clause("roll", series(names)), Clause("move", f"forward {by}")]

    def _go(self, deed: b.Go) -> Clause:
        ring = self.material.board and self.material.board.shape == "ring"
        way = deed.how * bool(ring)
        return Clause("move", spaced(way, "to", self._object(deed.to, "chosen")))

    def _cross(self, deed: b.Cross) -> Clause:
        return Clause("move", f"along {self._object(deed.link, 'chosen')}")

    def _swapplaces(self, deed: b.SwapPlaces) -> Clause:
        return Clause("swap", f"places with {self.value(deed.other)}")

    def _turnup(self, deed: b.TurnUp) -> Clause:
        assert isinstance(deed.deck, v.Pile)
        self.cloud(v.CARD)
        return Clause("draw", a(_card_of(deed.deck)))


def _on(lexicon: Lexicon) -> str:
    return "at" if lexicon.things(b.SPACES).one == "place" else "on"


def _tells_where(test: v.Value) -> bool:
    match test:
        case b.Adjacent() | v.Compare("is" | "at most", b.Distance() | b.Place()):
            return True
    return False


def _card_of(deck: v.Pile) -> str:
    name = one_of(spoken(deck.name.removesuffix(" deck")))
    return name if name.casefold().endswith("card") else f"{name} card"


def die_called(die: v.Value) -> str:
    if isinstance(die, b.Die):
        return f"the {spoken(die.name).removesuffix(' die')} die"
    assert isinstance(die, v.Throw)
    kind = f"{die.sides}-sided " * (die.sides != 6)
    count = {2: "two", 3: "three"}.get(die.dice, die.dice)
    return a(f"{kind}die") if die.dice == 1 else f"{count} {kind}dice"


def setting_up(lexicon: Lexicon) -> str:
    """Where the pawns begin."""
    start = f"{_on(lexicon)} {lexicon.space(1)}"
    return f"Lay out the board. Each player takes a pawn, and puts it {start}."


def moving(lexicon: Lexicon) -> Iterator[str]:
    """How the board is used, as far as the rules use it."""
    board, program = lexicon.material.board, lexicon.program
    if board is None:
        return
    noun, start, on = board.noun, lexicon.space(1), _on(lexicon)
    measured = lexicon.all(b.Distance) or any(n.way == "nearest" for n in lexicon.all(b.Nearest))
    passing = any(column.action == b.PASS for column in program.texts.values())
    straight = any(go.how == "straight" for go in lexicon.all(b.Go))
    sentences = {
        f"Forward is clockwise. Any number of pawns may share a {noun}.": board.shape == "ring",
        f"Any number of pawns may share a {noun}.": board.shape != "ring",
        "Two spaces are next to each other if they share an edge.": board.shape == "grid",
        "A link can be used in either direction. The places at its ends are next to each other.": (
            board.shape == "routes"
        ),
        f"When you move and stop {on} a {noun}, do what it says. If that moves you on, the next "
        f"{noun} does nothing.": program.spaces_act,
        f"If a step names who moves, as “each player” or “another player”, the {noun}s that they "
        "come to do nothing.": program.spaces_act and not all(m.own for m in lexicon.all(b.Moving)),
        "You pass a space when you move forward onto it or over it"
        + ", but not when you move straight to another" * straight
        + ". Its “When passed” comes first.": passing and board.shape == "ring",
        "You pass a link when you move along it.": passing and board.shape == "routes",
        f"You gain a lap each time that you move forward onto {start} or over it. If you move back "
        "off it, you lose one, or owe one.": board.counts_laps,
        "A distance is the fewest steps, either way round.": measured and board.shape == "ring",
        "A distance is the fewest steps between spaces that are next to each other.": (
            measured and board.shape == "grid"
        ),
        "A distance is the total length of the links on the shortest way. A link that shows no "
        "length is 1 long.": measured and board.shape == "routes",
    }
    yield from (sentence for sentence, applies in sentences.items() if applies)
    for deck in dict.fromkeys(deed.deck for deed in lexicon.all(b.TurnUp)):
        assert isinstance(deck, v.Pile)
        yield f"To draw {a(_card_of(deck))}, discard the top one face up and do what it says."
