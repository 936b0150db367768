"""Words values: what is read from a card or a player, sums and counts, and amounts of things."""

from dataclasses import replace

from ludopress.rules import values as v
from ludopress.rules.wording.grammar import (
    THEY,
    Noun,
    a,
    is_heavy,
    is_plural,
    many_of,
    one_of,
    spaced,
    spoken,
)
from ludopress.rules.wording.lexicon import Forms, pile_names
from ludopress.rules.wording.sets import SetSpeaker

_SMALL = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


class ValueSpeaker(SetSpeaker):
    possessor: v.Value | None = None
    """The player who is being said to have something."""

    def test(self, test: v.Value, *, negated: bool = False) -> str:
        raise NotImplementedError

    def value(self, value: v.Value) -> Noun:
        if value == self.possessor:
            return THEY
        if isinstance(value, v.Test) or (isinstance(value, v.Term) and value.sort == v.TEST):
            return Noun(f"whether {self.test(value)}", long=True)
        said: Noun = getattr(self, f"_{type(value).__name__.lower()}")(value)
        return said

    def _var(self, var: v.Var) -> Noun:
        return self.mention(var)

    def _pick(self, pick: v.Pick) -> Noun:
        return self.pick(pick, acts=pick.sort == v.PLAYER)

    def _one(self, one: v.One) -> Noun:
        return self.one(one.how, one.among)

    def _pile(self, pile: v.Pile) -> Noun:
        return self.pile(pile)

    def _const(self, const: v.Const) -> Noun:
        if column := v.column_of(const.sort):
            return Noun(self.material.words[const.value] or f"no {self.lexicon.column(column)}")
        return Noun({v.PLAYER: "nobody", v.CARD: "no card"}.get(const.sort, f"{const.value:,}"))

    def _stored(self, stored: v.Stored) -> Noun:
        if not stored.of:
            said = Noun(f"the {self.lexicon.shared(stored.name)}")
        else:
            name = self.attribute(stored)
            said = self.value(stored.of).owning(name, many=is_plural(name))
        if stored.sort in (v.CARD, v.PLAYER):
            self.cloud(stored.sort)
        return said

    def number(self, value: v.Value) -> Noun:
        """Where `your coins` would be taken for the coins themselves."""
        if isinstance(value, v.Stored) and value.of and is_plural(name := self.attribute(value)):
            return Noun(f"the number of {name} {self._had_by(value.of)}", long=True)
        return self.value(value)

    def _had_by(self, of: v.Value) -> str:
        said = self.value(of)
        return f"on {said}" if of.sort == v.CARD else f"{said.subject} {said.does('have')}"

    def attribute(self, value: v.Stored | v.Column | v.Term) -> str:
        if isinstance(value, v.Stored) and self.lexicon.is_amount(value.name):
            return self.lexicon.unit(value.name).many
        return (
            self.lexicon.column(value.name) if isinstance(value, v.Column) else spoken(value.name)
        )

    def _column(self, column: v.Column) -> Noun:
        name = self.attribute(column)
        return self.value(column.of).owning(name, many=is_plural(name))

    def _term(self, term: v.Term) -> Noun:
        name, of = spoken(term.name), self.about(term)
        if of and not (self.is_you(of) and self.lexicon.wrote(f"the {name}")):
            return self.value(of).owning(name, many=is_plural(name))
        return Noun(f"the {name}", is_plural(name))

    def about(self, value: v.Value) -> v.Value | None:
        """Whose attribute it is, if it is one."""
        if isinstance(value, v.Term):
            about = self.lexicon.about(value.name)
            return value.you if about == "you" else value.it if about else None
        return value.of if isinstance(value, v.Stored | v.Column) else None

    def _holder(self, holder: v.Holder) -> Noun:
        card, piles = self.value(holder.card), pile_names(holder.card)
        self.cloud(v.PLAYER)
        if not isinstance(holder.card, v.One):
            return card.owning(self.lexicon.holder)
        past = self.lexicon.put_there(piles[0]) if len(piles) == 1 else ""
        table = len(piles) == 1 and not self.material.piles[piles[0]].each
        verb = past or ("last held" if table else "holds")
        return Noun(f"the player who {verb} {card}", long=True)

    def _seat(self, seat: v.Seat) -> Noun:
        if seat == v.Seat("next", v.Seat("first")):
            return Noun("the second player")
        if seat == v.Seat("previous", v.Seat("first")):
            return Noun("the last player in turn order", long=True)
        other = self.value(seat.of) if seat.of else None
        self.cloud(v.PLAYER)
        if other and seat.which == "partner":
            return other.owning("partner")
        if not other or self.is_you(seat.of):
            return Noun(f"the {seat.which} player")
        if "reverse" in self.lexicon.verbs:
            return Noun(
                f"the player {'after' if seat.which == 'next' else 'before'} {other}", long=True
            )
        side = "left" if seat.which == "next" else "right"
        return Noun(f"the player to {other.owning(side)}", long=True)

    def _count(self, count: v.Count) -> Noun:
        among = count.among
        still = isinstance(among.source, v.Players) and "drop out" in self.lexicon.verbs
        members = self.members(among, "", many=True, every="every")
        suffix = "still in the game" * (still and not members.long)
        return Noun(spaced("the number of", members, suffix), long=True)

    def _aggregate(self, found: v.Aggregate) -> Noun:
        among, how, name = found.among, found.how, self._measured(found.value)
        if how == "different":
            words = self.variety(found, "the number of")
        elif how == "run":
            words = f"the length of the longest run of {many_of(name)} {self._among(among)}"
        elif how == "total" and is_plural(name):
            words = f"the total number of {name} {self._among(among)}"
        elif how == "total":
            all_ = "all" if among.var.sort == v.PLAYER else "the"
            words = f"the total {name} of {self.members(among, all_, many=True, every='every')}"
        else:
            name = f"number of {name}" if is_plural(name) else name
            words = f"the {how} {name} {self._among(among)}"
        return Noun(words, long=True)

    def _measured(self, value: v.Value) -> str:
        if isinstance(value, v.Stored | v.Column | v.Term):
            return self.attribute(value)
        return self.lexicon.holder if isinstance(value, v.Holder) else value.sort

    def _among(self, among: v.Select) -> str:
        source = among.source
        if not (among.filters or among.best):
            if isinstance(source, v.Cards) and not source.implied:
                return self.inside(source.piles)
            if isinstance(source, v.Members):
                return "in the group"
        before = "all" if among.var.sort == v.PLAYER else "the"
        return f"among {self.members(among, before, many=True, every='every')}"

    def variety(self, found: v.Aggregate, before: str) -> str:
        """`3 different suits in your hand`."""
        names = many_of(self._measured(found.value))
        return f"{before} different {names} {self._among(found.among)}"

    def _throw(self, throw: v.Throw) -> Noun:
        if throw.dice == 1:
            return Noun(f"the roll of {a(f'{throw.sides}-sided die')}", long=True)
        count = _SMALL[throw.dice] if throw.dice < len(_SMALL) else throw.dice
        return Noun(f"the total rolled on {count} {throw.sides}-sided dice", long=True)

    def _scale(self, scale: v.Scale) -> Noun:
        return Noun(self._scaled(scale, ""), long=True)

    def _scaled(self, scale: v.Scale, unit: str) -> str:
        gives = spaced("/".join(map(str, scale.steps)), unit)
        counts = "/".join(str(n + 1) for n in range(len(scale.steps))) + "+"
        if isinstance(scale.by, v.Count):
            return f"{gives} for {self.members(scale.by.among, counts, many=True, every='every')}"
        if isinstance(by := scale.by, v.Aggregate) and by.how == "different":
            return f"{gives} for {self.variety(by, counts)}"
        by_words = self.value(scale.by)
        return f"{gives} if {by_words} {by_words.does('be')} {counts}"

    def _arithmetic(self, sum_: v.Arithmetic) -> Noun:
        if column := v.column_of(sum_.sort):
            way, places = "above" if sum_.op == "plus" else "below", self.value(sum_.right)
            words = f"the {self.lexicon.column(column)} {places} {way} {self.value(sum_.left)}"
            return Noun(words, long=True)
        left = self.value(sum_.left)
        if sum_.right == v.number(2) and not isinstance(sum_.left, v.Arithmetic):
            if sum_.op == "times":
                return Noun(f"twice {left}", long=True)
            if sum_.op == "divided by":
                return Noun(f"half of {left} (rounded down)", long=True)
        if sum_.op == "times" and isinstance(sum_.right, v.Const):
            return Noun(f"{sum_.right.value:,} times {left}", long=True)
        rounded = "(rounded down)" * (sum_.op == "divided by")
        comma = "," * (left.long and not isinstance(sum_.left, v.Arithmetic))
        return Noun(spaced(f"{left}{comma}", sum_.op, self.value(sum_.right), rounded), long=True)

    def _per(self, per: v.Per) -> Noun:
        return Noun(f"{per.amount:,} {self.for_each(per)}", long=True)

    def _cases(self, cases: v.Cases) -> Noun:
        topic, parts = dict(self.latest), []
        for value, test in cases.cases:
            parts.append(f"{self.value(value)} if {self.test(test)}")
            self.latest |= {sort: var for sort, var in topic.items() if var}
        last = self.value(cases.otherwise)
        if len(parts) > 1 and any(map(is_heavy, parts)):
            return Noun("; failing that, ".join(parts) + f"; and otherwise {last}", long=True)
        return Noun(f"{', '.join(parts)}, and otherwise {last}", long=True)

    def for_each(self, per: v.Per) -> str:
        count, many = per.count, per.every > 1
        each = f"every {per.every:,}" if many else "each"
        if isinstance(count, v.Count):
            return f"for {self.members(count.among, each, many=many)}"
        if isinstance(count, v.Aggregate) and count.how == "different":
            name = self._measured(count.value)
            name = many_of(name) if many else one_of(name)
            return f"for {each} different {name} {self._among(count.among)}"
        if isinstance(count, v.Stored) and count.of and self.lexicon.is_amount(count.name):
            return f"for {each} {self.lexicon.unit(count.name)[many]} {self._had_by(count.of)}"
        return f"for {each} {'points' if many else 'point'} of {self.value(count)}"

    def amount(self, amount: v.Value, unit: Forms) -> str:
        """`2 coins`, `1 coin for each Ship in play`, `coins equal to its cost`."""
        match amount:
            case v.Const():
                return unit.counted(amount.value)
            case v.Per():
                return f"{unit.counted(amount.amount)} {self.for_each(amount)}"
            case v.Count() | v.Aggregate(how="different"):
                return self.amount(v.Per(1, 1, amount), unit)
            case v.Stored(of=v.Value()) if self._is_countable(amount.name):
                return self.amount(v.Per(1, 1, amount), unit)
            case v.Scale():
                return self._scaled(amount, unit.many)
            case v.Var() if not self._is_named(amount):
                return f"that {'many' if unit.one != unit.many else 'much'} {unit.many}"
        return f"{unit.many} equal to {self.value(amount)}"

    def _is_countable(self, name: str) -> bool:
        counted = self.lexicon.is_amount(name) and is_plural(self.lexicon.unit(name).many)
        return counted and not self.lexicon.may_be_negative(name)

    def superlative(self, best: v.Best, var: v.Value) -> str:
        """`the most coins`, `the highest rank`."""
        value = best.value
        if isinstance(value, v.Count):
            among = self.held(value.among, var)
            sized = isinstance(among.source, v.Cards) and among.source.piles == (var,)
            with self.as_they(var):
                things = self.parts(among).head(many=True) if sized else None
                things = things or self.members(among, "", many=True).text
            return f"the {'most' if best.most else 'fewest'} {things}"
        if isinstance(value, v.Stored | v.Column | v.Term) and self.about(value) == var:
            name = self.attribute(value)
            is_amount = isinstance(value, v.Stored) and self.lexicon.is_amount(value.name)
            said = self.lexicon.wrote(*(f"{word} {name}" for word in ("most", "fewest", "least")))
            if is_plural(name) or is_amount or said:
                least = "fewest" if is_plural(name) else "least"
                return f"the {'most' if best.most else least} {name}"
            return f"the {'highest' if best.most else 'lowest'} {name}"
        with self.as_they(var):
            words = self.value(value).text
        extreme = "highest" if best.most else "lowest"
        if words.startswith("the total"):
            return f"the {extreme} {words.removeprefix('the ')}"
        return f"the {extreme} value for {words}"

    def held(self, among: v.Select, player: v.Value) -> v.Select:
        """Without the filter that `has` says already."""
        own = v.Side("your", among.var, player)
        return replace(among, filters=tuple(test for test in among.filters if test != own))
