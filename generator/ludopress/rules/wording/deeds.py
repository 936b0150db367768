"""Words one step as clauses: a command to `you`, or a statement of what another does."""

from dataclasses import replace

from ludopress.rules import steps as s
from ludopress.rules import values as v
from ludopress.rules.tree import found_in
from ludopress.rules.wording.conditions import TestSpeaker
from ludopress.rules.wording.grammar import (
    THERE_IS,
    THEY,
    YOU,
    Clause,
    Noun,
    a,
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
        alike = isinstance(amount, v.Const | v.Per)
        return Clause(verb, self.amount(amount, unit), merges=type(amount).__name__ * alike)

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
        if target.sort == v.NUMBER:
            is_amount = lexicon.is_amount(target.name) and not lexicon.may_be_negative(target.name)
            if target.of and is_amount and value == v.number(0):
                of, many = self._object(target.of, "chosen"), lexicon.unit(target.name).many
                if target.of.sort == v.CARD:
                    return Clause("remove", f"all {many} from {of}")
                if of == YOU:
                    return Clause("lose", many, shared="all your", merges="all")
            return Clause("set", f"{self.value(target)} to {self.number(value)}")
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
        piles, to = self.material.piles, deed.to
        starts = [piles[name].facing for name in pile_names(deed.card)]
        card = self._object(deed.card, "moved", "from")
        self.moved(deed.card, to)
        facing = piles[to.name].facing if isinstance(to, v.Pile) else ""
        if deed.bottom:
            return Clause("put", f"{card} at the bottom of {self.pile(to)}")
        if facing == "face down" and not self.lexicon.is_ordered(pile_names(to)[0]):
            return Clause("move", f"{card} face down to {self.pile(to)}")
        if facing == "face down":
            return Clause("put", f"{card} on top of {self.pile(to)}")
        dealt = isinstance(deed.card, v.Pick) and deed.card.how == "top" and starts == ["face down"]
        if dealt and facing in ("face up", "in play"):
            return Clause("deal", f"{card} face up to {self.pile(to)}")
        return Clause("move", f"{card} to {self.pile(to)}")

    def shuffle_in(self, deed: s.Move) -> Clause:
        """A move, and then a shuffle of the same pile."""
        card = self._object(deed.card, "moved", "from")
        self.moved(deed.card, deed.to)
        return Clause("shuffle", f"{card} into {self.pile(deed.to)}")

    def _draw(self, deed: s.Draw) -> Clause:
        piles = pile_names(deed.deck)
        things = self.lexicon.things(piles[0] if piles else "")
        one = deed.amount == v.number(1)
        amount = a(things.one) if one else self.amount(deed.amount, things)
        usual = isinstance(deck := deed.deck, v.Pile) and deck.name.casefold() == "deck"
        usual = usual and getattr(deck, "owner", None) in (None, deed.player)
        source = "" if usual else f"from {self.pile(deed.deck)}"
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
            if isinstance(pick := deed.card, v.Pick) and pick.how in ("each", "top"):
                self.revealed |= set(pile_names(pick) if not pick.among.filters else ())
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
        said = self.pick(deed.pick)
        if deed.name:
            self.name(deed.pick.among.var, spoken(deed.name))
        verb = "choose" if deed.pick.chooser or deed.pick.how == "random" else "find"
        named = deed.name and f"to be the {spoken(deed.name)}"
        return Clause(
            verb, spaced(said, named), merges="pick" * (not (named or is_heavy(said.text)))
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
        return replace(_PLAIN[deed.verb], subject=YOU if own else None)


def is_told(deed: s.Set) -> bool:
    """Whether it is worded as what comes about, and not as a command."""
    cleared = deed.value == v.Const(deed.value.sort, 0) and deed.value.sort != v.NUMBER
    return cleared or (deed.target.sort == v.PLAYER and not isinstance(deed.value, v.Pick))
