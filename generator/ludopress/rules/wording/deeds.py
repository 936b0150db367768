"""Words one step as clauses: a command to `you`, or a statement of what another does."""

import re
from dataclasses import replace

from ludopress.rules import steps as s
from ludopress.rules import values as v
from ludopress.rules.tree import found_in
from ludopress.rules.wording.conditions import TestSpeaker
from ludopress.rules.wording.demands import is_just
from ludopress.rules.wording.grammar import (
    THERE_IS,
    THEY,
    YOU,
    Clause,
    Noun,
    a,
    definite,
    done,
    is_heavy,
    spaced,
    spoken,
)
from ludopress.rules.wording.lexicon import Forms, pile_names

_PLAIN = {
    "play again": Clause("take", "another turn after this one"),
    "reverse": Clause("reverse", "the direction of play"),
    "drop out": Clause("drop", "out of the game"),
    "bring everyone back": Clause("bring", "everyone who has dropped out back into the game"),
    "end the game": Clause("end", "the game"),
    "win": Clause("win", "the game"),
    "nothing": Clause("do", "nothing"),
}


class DeedSpeaker(TestSpeaker):
    stop = Clause("stop")
    """What `stop` means here."""

    def step(self, step: s.Step) -> list[Clause]:
        self.spoken_of = frozenset(var for var in found_in(step.deed, v.Var) if var.said)
        subject, deed = None, step.deed
        if self.lexicon.is_cooperative and (is_just(step, "win") or is_just(step, "drop out")):
            return [Clause("win" if is_just(step, "win") else "lose", "the game", Noun("everyone"))]
        self.actor = self.meant(step.subject) if step.subject else self.you
        if isinstance(step.subject, v.Pick):
            subject = self.pick(step.subject, acts=True)
        elif step.subject and not self.is_you(step.subject):
            subject = self.mention(step.subject)
        if subject and subject.many and isinstance(step.subject, v.Pick) and step.subject.amount:
            subject = replace(subject, text=f"{subject} each")
        if subject and step.subject and step.subject.sort == v.PLAYER:
            # Within their own step, a player is `they` even if they have a name.
            player = self.meant(step.subject)
            known = self.known.get(player)
            if known:
                self.known[player] = replace(known, named=False)
            clauses = self.deed(deed)
            if subject != THEY:
                subject = replace(subject, is_player=self.latest.get(v.PLAYER) == player)
            if known:
                self.known[player] = known
        else:
            clauses = self.deed(deed)
        return [replace(clause, subject=clause.subject or subject) for clause in clauses]

    def deed(self, deed: s.Deed) -> list[Clause]:
        if isinstance(deed, s.Several):
            return [self._change(change) for change in deed.changes]
        return [getattr(self, f"_{type(deed).__name__.lower()}")(deed)]

    def _object(self, card: v.Value, past: str, word: str = "") -> Noun:
        return self.pick(card, past, word) if isinstance(card, v.Pick) else self.value(card)

    def _change(self, deed: s.Change) -> Clause:
        target, amount, verb = deed.target, deed.amount, deed.verb
        if amount == target and verb in ("lose", "pay"):
            if not target.of:
                return Clause("set", f"{self.value(target)} to 0")
            return Clause(verb, f"all {self.value(target)}")
        if verb in ("add", "subtract") or not target.of:
            adds = verb in ("add", "gain")
            words = f"{self.value(amount)} {'to' if adds else 'from'} {self.value(target)}"
            return Clause("add" if adds else "pay" if verb == "pay" else "subtract", words)
        unit = self.lexicon.unit(target.name)
        if isinstance(amount, v.Column) and self.attribute(amount) == unit.many:
            card = self.value(amount.of)
            return Clause(verb, unit.many, shared="the", merges="shown", after=f"shown on {card}")
        match amount:
            case v.Aggregate("total", v.Column() as summed, among) if (
                self.attribute(summed) == unit.many
            ):
                cards = self.members(among, "the", many=True, every="every")
                return Clause(verb, f"all the {unit.many} shown on {cards}")
        pattern = "fixed" if isinstance(amount, v.Const) else "for each" * isinstance(amount, v.Per)
        words = self.amount(amount, unit)
        return Clause(
            verb, words, merges=pattern or "equal" * words.startswith(f"{unit.many} equal to ")
        )

    def _steal(self, deed: s.Steal) -> Clause:
        amount = self.amount(deed.amount, self.lexicon.unit(deed.target.name))
        return Clause("take", f"{amount} from {self.value(deed.victim)}")

    def _set(self, deed: s.Set) -> Clause:
        target, value, lexicon = deed.target, deed.value, self.lexicon
        self.spoken_of |= {self.meant(target.of)} if target.of else set()
        if target.of and lexicon.is_flag(target.name):
            token = lexicon.unit(target.name).one
            if value == v.number(1):
                return Clause("put", f"{a(token)} on {self._object(target.of, 'chosen')}")
            return Clause("remove", f"any {token} from {self._object(target.of, 'chosen')}")
        if value == v.Arithmetic("times", target, v.number(2)):
            return Clause("double", self.value(target).text)
        if target.sort == v.NUMBER:
            is_amount = lexicon.is_amount(target.name) and not lexicon.may_be_negative(target.name)
            if target.of and is_amount and value == v.number(0):
                of, many = self._object(target.of, "chosen"), lexicon.unit(target.name).many
                if target.of.sort == v.CARD:
                    return Clause("remove", f"all {many} from {of}")
                if of == YOU:
                    return Clause("lose", many, shared="all your", merges="all")
            said, pattern = self.value(target).text, "level" * isinstance(value, v.Const)
            return Clause("set", said, merges=pattern, after=f"to {self.number(value)}")
        if isinstance(value, v.Const) and not value.value:
            if not target.of:
                return Clause(
                    "be", a(lexicon.shared(target.name)), THERE_IS, "no longer", "neither"
                )
            of = self._object(target.of, "chosen")
            whose = "its" if target.of.sort == v.CARD else "your" if of == YOU else "their"
            return Clause("lose", f"{whose} {spoken(target.name)}", of)
        if isinstance(value, v.Pick):
            verb = "choose" if value.chooser else "take"
            return Clause(verb, f"{self.pick(value)} to be {self.value(target)}")
        new = self.value(value)
        if target.sort == v.PLAYER:
            return Clause("become", self.value(target).text, new)
        if new.long:
            return Clause("change", f"{self.value(target)} to {new}")
        return Clause("make", f"{new} {self.value(target)}")

    def _move(self, deed: s.Move) -> Clause:
        if refilling := self._refilling(deed):
            return refilling
        to, lexicon = deed.to, self.lexicon
        starts = [self.material.piles[name].facing for name in pile_names(deed.card)]
        name = to.name if isinstance(to, v.Pile) else ""
        facing = self.material.piles[name].facing if name else ""
        own = isinstance(to, v.Pile) and (not to.owner or self.meant(to.owner) == self.actor)
        given_up = isinstance(to, v.Pile) and own and self._is_given_up(deed.card, to)
        verb = lexicon.verb_for(name) * (given_up and not deed.bottom)
        card = self._object(deed.card, done(verb or "move"), "from")
        self.moved(deed.card, to)
        if verb:
            return Clause(verb, card.text)
        dealt = isinstance(deed.card, v.Pick) and deed.card.how == "top" and starts == ["face down"]
        if deed.bottom:
            verb, way = "put", "at the bottom of"
        elif facing == "face down":
            verb, way = (
                ("put", "on top of") if lexicon.is_ordered(name) else ("move", "face down to")
            )
        elif dealt and facing in ("face up", "in play"):
            verb, way = "deal", "face up to"
        elif own and name.casefold() == "hand" and card.long:
            verb, way = "take", "into"
        else:
            verb, way = "move", "to"
        place = f"{way} {self.pile(to)}"
        # After a relative clause, the place would be read as part of it.
        fronted = is_heavy(card.text) and (own or isinstance(getattr(to, "owner", None), v.Var))
        return Clause(verb, f"{place} {card}" if fronted and verb != "put" else f"{card} {place}")

    def _refilling(self, deed: s.Move) -> Clause | None:
        """A deal of as many cards as a pile is short of."""
        match deed.card:
            case v.Pick(
                "top",
                v.Select(v.Cards((source,)), _, (), None),
                v.Arithmetic("minus", v.Const() as size, v.Count(v.Select(held, _, (), None))),
            ) if held == v.Cards((deed.to,)) and isinstance(deed.to, v.Pile) and not deed.bottom:
                full = self.lexicon.things(deed.to.name).counted(size.value)
                words = f"{self.pile(deed.to)} to {full} from {self.pile(source)}"
                self.moved(deed.card, deed.to)
                return Clause("refill", words)
        return None

    def _is_given_up(self, card: v.Value, to: v.Pile) -> bool:
        """Whether `discard` can mean only this: not a card gained, or another player's."""
        if not to.owner or self.meant(card) == v.THIS:
            return True
        if isinstance(card, v.Pick) and (whose := self.parts(card.among).owner):
            return self.meant(whose) == self.actor
        known = self.known.get(self.meant(card))
        piles = found_in(
            card.among.source if isinstance(card, v.Pick) else known and known.lies, v.Pile
        )
        return bool(piles) and all(p.owner and self.meant(p.owner) == self.actor for p in piles)

    def shuffle_in(self, deed: s.Move) -> Clause:
        """A move, and then a shuffle of the same pile."""
        card = self._object(deed.card, "moved", "from")
        self.moved(deed.card, deed.to)
        return Clause("shuffle", f"{card} into {self.pile(deed.to)}")

    def _draw(self, deed: s.Draw) -> Clause:
        piles = pile_names(deed.deck)
        things = self.lexicon.things(piles[0] if piles else "")
        usual = isinstance(deck := deed.deck, v.Pile) and deck.name.casefold() == "deck"
        usual = usual and getattr(deck, "owner", None) in (None, deed.player)
        source = "" if usual else f"from {self.pile(deed.deck)}"
        match deed.amount:
            case v.Arithmetic("minus", size, v.Count(v.Select(v.Cards(held), _, (), None))) if (
                held == (deed.hand,)
            ):
                hand, until = self.pile(deed.hand), self.amount(size, things)
                self.introduce(deed.var, f"the last {things.one} drawn", deed.hand)
                self.cloud(v.CARD)
                return Clause(
                    "draw", spaced(things.many, source, f"until {hand} {hand.does('hold')} {until}")
                )
        one = deed.amount == v.number(1)
        amount = a(things.one) if one else self.amount(deed.amount, things)
        self.introduce(deed.var, f"the {'' if one else 'last '}{things.one} drawn", deed.hand)
        if not one:
            self.cloud(v.CARD)
        return Clause("draw", spaced(amount, source))

    def _shuffle(self, deed: s.Shuffle) -> Clause:
        return Clause("shuffle", self.piles(deed.piles).text)

    def _swap(self, deed: s.Swap) -> Clause:
        one, other = self.pile(deed.one).text, self.pile(deed.other).text
        alike = one.startswith("your ") and other == f"their {one.removeprefix('your ')}"
        return Clause("swap", f"{one} with {'theirs' if alike else other}")

    def _pass(self, deed: s.Pass) -> Clause:
        side, pile = "left" if deed.left else "right", self.lexicon.pile(deed.pile)
        if deed.by == v.number(1):
            way = f"to the player on their {side}"
        elif isinstance(deed.by, v.Const):
            way = f"{Forms('seat', 'seats').counted(deed.by.value)} to the {side}"
        else:
            way = f"as many seats to the {side} as {self.value(deed.by)}"
        self.cloud(v.PLAYER)
        return Clause("pass", f"their {pile} {way}", Noun("everyone"))

    def _show(self, deed: s.Show) -> Clause:
        card = self._object(deed.card, "shown")
        self.shown |= set(pile_names(deed.card))
        if not deed.to:
            self.moved(deed.card, None)
            return Clause("reveal", card.text)
        if not isinstance(deed.to.source, v.Just):
            return Clause("show", f"{card} to {self.members(deed.to, 'each', many=False)}")
        viewer = deed.to.source.value
        if self.meant(viewer) == self.actor:
            return Clause("look", f"at {card}")
        return Clause("show", f"{card} to {self.value(viewer)}")

    def _roll(self, deed: s.Roll) -> Clause:
        return Clause("roll", self._object(deed.die, "rolled").text)

    def _choose(self, deed: s.Choose) -> Clause:
        second = deed.pick.sort == v.CARD and self.latest.get(v.CARD)
        said = self.pick(deed.pick)
        if deed.name:
            self.name(deed.pick.among.var, deed.name)
        verb = "choose" if deed.pick.chooser or deed.pick.how == "random" else "find"
        named = deed.name and f"to be {definite(deed.name)}"
        return Clause(
            verb,
            spaced(said, named),
            merges="pick" * (not (named or second or is_heavy(said.text))),
        )

    def _onlyif(self, deed: s.OnlyIf) -> Clause:
        return Clause("check", f"that {self.test(deed.test)}")

    def _do(self, deed: s.Do) -> Clause:
        self.spoken_of |= {self.meant(deed.card)}
        card = self._object(deed.card, "chosen")
        return Clause("carry", f"out {card.owning(self.lexicon.text(deed.column))}")

    def _act(self, deed: s.Act) -> Clause:
        name = self.lexicon.verb(deed.name)
        verb, _, rest = name.partition(" ")
        if self.actor != self.you:
            rest = re.sub(r"\byour\b", "their", rest)
        if not deed.card:
            return Clause(verb, rest)
        moves = self.lexicon.moves_it(deed.name)
        card = self._object(deed.card, done(name), "from" * moves)
        if moves:
            self.moved(deed.card, None)
        particle = card.text == "it" and rest in (
            "up",
            "down",
            "out",
            "off",
            "away",
            "back",
            "over",
        )
        return Clause(verb, spaced(card, rest) if particle else spaced(rest, card))

    def _miss(self, deed: s.Miss) -> Clause:
        one = deed.turns == v.number(1)
        return Clause("miss", "a turn" if one else self.amount(deed.turns, Forms("turn", "turns")))

    def _plain(self, deed: s.Plain) -> Clause:
        if deed.verb == "stop":
            return self.stop
        own = deed.verb in ("win", "drop out") and self.is_you(deed.player)
        said = _PLAIN[deed.verb]
        if deed.verb == "drop out" and "bring everyone back" in self.lexicon.verbs:
            said = Clause("drop", "out for now")
        return replace(said, subject=YOU if own else None)


def is_told(deed: s.Set) -> bool:
    """Whether it is worded as what comes about, and not as a command."""
    cleared = deed.value == v.Const(deed.value.sort, 0) and deed.value.sort != v.NUMBER
    return cleared or (deed.target.sort == v.PLAYER and not isinstance(deed.value, v.Pick))
