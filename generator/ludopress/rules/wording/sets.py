"""Words piles, sets and picks: `one of your Ships`, `the top 5 cards of the supply`."""

import re
from dataclasses import replace
from typing import NamedTuple

from ludopress.base.problems import listed
from ludopress.rules import values as v
from ludopress.rules.wording.grammar import (
    THEY,
    Noun,
    a,
    is_plural,
    many_of,
    one_of,
    spaced,
    spoken,
)
from ludopress.rules.wording.lexicon import Forms, pile_names
from ludopress.rules.wording.referents import Speaker


class Parts(NamedTuple):
    """A set's filters, by where they stand in its phrase."""

    adjectives: list[str]
    noun: Forms
    owner: v.Value | None
    clauses: list[v.Value]
    unique: bool = False

    def head(self, *, many: bool) -> str:
        return spaced(*self.adjectives, self.noun.many if many else self.noun.one)


class SetSpeaker(Speaker):
    spoken_of: frozenset[v.Value] = frozenset()
    """What the step that is being worded calls `it` or `they`."""
    actor: v.Value | None = None
    """Who does that step."""
    shown: frozenset[str] = frozenset()
    """The piles of which an earlier step has shown cards."""

    def value(self, value: v.Value) -> Noun:
        raise NotImplementedError

    def number(self, value: v.Value) -> Noun:
        raise NotImplementedError

    def relative(self, tests: list[v.Value], var: v.Var, *, many: bool) -> str:
        raise NotImplementedError

    def superlative(self, best: v.Best, var: v.Value) -> str:
        raise NotImplementedError

    def pile(self, pile: v.Value, every: str = "every") -> Noun:
        """``every`` is the word for a pile that stands for several: `every` or `any`."""
        if not isinstance(pile, v.Pile):
            return self.value(pile)
        kind, name = self.material.piles[pile.name], self.lexicon.pile(pile.name)
        owner = self.value(pile.owner) if pile.owner else None
        if kind.several and not pile.index:
            if owner:
                return Noun(f"{every.replace('every', 'each')} of {owner.owning(many_of(name))}")
            return Noun(f"{every} {one_of(name)}")
        if isinstance(pile.index, v.Const):
            name = f"{one_of(name)} {pile.index.value}"
        elif pile.index:
            name = f"{one_of(name)} whose number is {self.value(pile.index)}"
        many = not pile.index and is_plural(name)
        if owner or kind.each:
            return (owner or Noun(f"{every} player")).owning(name, many=many)
        return Noun(name if isinstance(pile.index, v.Const) else f"the {name}", many)

    def piles(self, piles: tuple[v.Value, ...], every: str = "every") -> Noun:
        if len(piles) == 1:
            return self.pile(piles[0], every)
        words = [self.pile(pile, every).text for pile in piles]
        return Noun(listed(words, "or" if every == "any" else "and"), every != "any", long=True)

    def inside(self, piles: tuple[v.Value, ...], every: str = "every", word: str = "") -> str:
        names = pile_names(v.Cards(piles))
        word = word or (self.lexicon.inside(names[0]) if names else "in")
        return f"{word} {self.piles(piles, every)}"

    def parts(self, among: v.Select) -> Parts:
        var, piles = among.var, pile_names(among)
        noun, owner, unique = self._plain_noun(among, piles[0] if piles else ""), None, False
        sides, adjectives, kinds, clauses = list[str](), list[str](), list[v.IsKind](), []
        for test in among.filters:
            if isinstance(test, v.Side) and test.of == var and test.which == "your":
                owner = test.to
            elif self._needs_its_other(test):
                clauses.append(test)
            elif isinstance(test, v.Side) and test.of == var and var.sort == v.CARD:
                sides.append({"team": "allied"}.get(test.which, test.which))
            elif isinstance(test, v.Side) and test.of == var and test.which != "team":
                opposed = test.which == "rival" and self.material.teams
                noun = Forms("opponent", "opponents") if opposed else noun
                sides = sides if opposed else ["other"]
            elif isinstance(test, v.IsKind) and test.card == var:
                kinds.append(test)
            elif isinstance(test, v.Term) and (test.it or test.you) == var and is_adjective(test):
                adjectives.append(spoken(test.name))
            elif test == v.Empty((var,)):
                adjectives.append("empty")
            else:
                clauses.append(test)
        if kinds and (forms := self.lexicon.kind(kinds[-1].word, kinds[-1].column)):
            noun, unique = forms, self.lexicon.is_unique(kinds.pop())
        words = [*(["other"] * ("other" in sides)), *adjectives]
        words += [*(side for side in sides if side != "other"), *(kind.word for kind in kinds)]
        return Parts(words, noun, owner, clauses, unique and not words)

    def _needs_its_other(self, test: v.Value) -> bool:
        """`another` would be taken for another than the card last mentioned."""
        if not (isinstance(test, v.Side) and test.which == "other" and test.of.sort == v.CARD):
            return False
        return self.latest.get(v.CARD) not in (None, self.meant(test.to), test.of)

    def _plain_noun(self, among: v.Select, pile: str) -> Forms:
        source = among.source
        if isinstance(source, v.Words):
            word = one_of(self.lexicon.column(source.column))
        elif isinstance(source, v.Piles):
            word = one_of(self.lexicon.pile(source.pile.name))
        elif among.var.sort == v.CARD:
            return self.lexicon.things(pile)
        else:
            word = among.var.sort
        return Forms(word, many_of(word))

    def members(
        self, among: v.Select, before: str, *, many: bool, word: str = "", every: str = "any"
    ) -> Noun:
        """``before`` is `a`, `each`, `the top 2` and so on; ``word`` comes before the pile."""
        parts, source = self.parts(among), among.source
        if isinstance(source, v.Groups) and before == "a" and (name := _shared_column(among)):
            size = self.value(source.size).text if source.size else "any number of"
            cards = self.members(source.cards, size, many=True, word=word, every="every")
            return Noun(f"{cards} that have the same {self.lexicon.column(name)}", True, long=True)
        head, best = parts.head(many=many), among.best
        if best and not parts.clauses and before == "the" and (word_for := _extreme(best, among)):
            head, best = f"{word_for} {head}", None
        if isinstance(source, v.Words) and source.cards and before == "each":
            head = f"different {head}"
        if parts.unique and before in ("a", "each", "the", "all the"):
            before, many, head = "the", False, parts.noun.one
        if not many:
            self.cloud(among.var.sort)
        if isinstance(source, v.Piles) and source.pile.owner:
            owned = self.value(source.pile.owner).owning(parts.head(many=True))
            lead = {"a": "one", "the": "the one", "all the": "all", "no": "none"}.get(
                before, before
            )
            text = spaced(lead.removesuffix(" of"), lead and "of", owned)
        else:
            text = a(head) if before == "a" else spaced(before, head)
        after = [f"with {self.superlative(best, among.var)}"] if best else []
        narrowed = bool(best and parts.clauses)  # the best is that of those which pass
        place = self._place(among, parts, "" if narrowed else word, every)
        clauses = (
            self.relative(parts.clauses, among.var, many=many or narrowed) if parts.clauses else ""
        )
        after += ["among those"] * narrowed
        if short := re.fullmatch(r"that (?:is|are) (of that \w+)", clauses):
            after += [short[1], place]
        else:
            after += [place, clauses]
        return Noun(spaced(text, *after), many, long=any(after))

    def _place(self, among: v.Select, parts: Parts, word: str, every: str) -> str:
        match source := among.source:
            case v.Cards(implied=True):
                piles = [self.material.piles[name] for name in pile_names(source)]
                in_play = all(pile.facing == "in play" for pile in piles)
                if parts.owner:
                    owner = self.value(parts.owner)
                    return spaced(owner.subject, owner.does("have"), in_play and "in play")
                rival = "rival" in parts.adjectives and parts.noun.one != "card"
                return "in play" * (in_play and not rival)
            case v.Cards():
                whose = parts.owner and self.value(parts.owner)
                mine = whose and ("of yours" if whose.text == "you" else f"belonging to {whose}")
                return spaced(mine, self.inside(source.piles, every, word))
            case v.Words(cards=v.Select() as cards):
                if isinstance(cards.source, v.Cards) and not (cards.filters or cards.best):
                    return self._place(cards, self.parts(cards), "", every)
                return f"among {self.members(cards, 'the', many=True)}"
            case v.Numbers():
                return f"from {self.number(source.low)} to {self.number(source.high)}"
            case v.Groups():
                size = self.value(source.size).text if source.size else ""
                said = self.members(source.cards, size, many=size != "1", word=word, every="every")
                return f"of {said}"
            case v.Members():
                return "in the group"
        return ""

    def sole_rival(self, among: v.Select) -> Noun | None:
        """In a game for two, any choice of the other players is the same one."""
        match among:
            case v.Select(v.Players(), _, (v.Side("rival" | "other", _, to),), None):
                return self.value(to).owning("opponent") if self.material.players[1] == 2 else None
        return None

    def pick(
        self, pick: v.Pick, past: str = "chosen", word: str = "", *, acts: bool = False
    ) -> Noun:
        """``past`` is what is done to it; with ``acts``, it is the subject of its step."""
        among, var = pick.among, pick.among.var
        if var in self.known or var in self.same:
            return self.mention(var)
        if isinstance(among.source, v.Just):
            if isinstance(value := among.source.value, v.Var):
                self.same[var] = self.meant(value)
                return self.mention(var)
            self.introduce(var, said := self.value(value))
            return said
        if rival := self.sole_rival(among):
            self.introduce(var, rival)
            return rival
        parts, source, is_subject = self.parts(among), among.source, var == self.actor
        said = self._picked(pick, word, acts=acts)
        if acts and pick.chooser and not self._is_blind(pick):
            third = self.meant(pick.chooser) == self.actor != self.you and not is_subject
            choice = f"of {(THEY if third else self.value(pick.chooser)).owning('choice')}"
            head = parts.head(many=said.many)
            bare = said.text.endswith(head)
            text = f"{said} {choice}" if bare else said.text.replace(head, f"{head} {choice}", 1)
            said = replace(said, text=text, long=True)
        called = f"the {past} {parts.noun.one}" if past else f"that {parts.noun.one}"
        if var.sort != v.CARD:
            called = f"that {parts.noun.one}"
        lies = source.piles[0] if isinstance(source, v.Cards) and source.piles else None
        self.introduce(var, said if parts.unique and not said.long else called, lies)
        if said.many:
            self.known[var] = replace(self.known[var], called=Noun("each one"), named=True)
        return said

    def _is_blind(self, pick: v.Pick) -> bool:
        """Whether the chooser cannot see the cards, so that luck picks."""
        source = pick.among.source
        if not (pick.chooser and isinstance(source, v.Cards)) or source.implied:
            return False
        shown = set(pile_names(source)) & (self.shown | self.lexicon.shown)
        return not shown and all(self.is_hidden(pile, pick.chooser) for pile in source.piles)

    def is_hidden(self, pile: v.Value, viewer: v.Value | None) -> bool:
        if not isinstance(pile, v.Pile):
            return False
        facing = self.material.piles[pile.name].facing
        own = pile.owner and viewer and self.meant(pile.owner) == self.meant(viewer)
        return facing == "face down" or (facing == "private" and not own)

    def _picked(self, pick: v.Pick, word: str, *, acts: bool) -> Noun:
        among, how, amount = pick.among, pick.how, pick.amount
        if how in ("the", "top", "bottom") and not amount:
            return self.one(how, among, word)
        if how == "each":
            return self._each(among, word, singly=acts or among.var in self.spoken_of)
        if how == "any":
            return self.members(among, "any number of", many=True, word=word)
        luck = "random" * (how == "random" or self._is_blind(pick))
        if not amount:
            return self.members(among, f"a {luck}".strip(), many=False, word=word)
        if not isinstance(amount, v.Const):
            lead = spaced("up to" * (how == "up to"), "as many", luck)
            word = f"from the {how} of" if how in ("top", "bottom") else word
            if amount.sort == v.NUMBER and isinstance(amount, v.Var) and not self._is_named(amount):
                return self.members(among, lead.replace("as", "that"), many=True, word=word)
            cards = self.members(among, lead, many=True, word=word)
            return Noun(f"{cards} as {self.value(amount)}", many=True, long=True)
        lead = {"top": "the top", "bottom": "the bottom", "up to": "up to"}.get(how, "")
        word = "of" if how in ("top", "bottom") and not among.filters else word
        count = spaced(lead, f"{amount.value:,}", luck)
        return self.members(among, count, many=amount.value != 1, word=word)

    def _is_named(self, var: v.Value) -> bool:
        return var in self.known and self.known[var].named

    def _each(self, among: v.Select, word: str, *, singly: bool) -> Noun:
        source = among.source
        if among.var.sort != v.CARD or singly or among.best:
            return self.members(among, "each", many=False, word=word)
        if isinstance(source, v.Cards) and not (among.filters or source.implied):
            if pile_names(source) == ["hand"]:
                return self.piles(source.piles)
            return self.members(among, "all the", many=True, word=word, every="every")
        return self.members(among, "every", many=False, word=word)

    def one(self, how: str, among: v.Select, word: str = "") -> Noun:
        if how == "the":
            return self.sole_rival(among) or self.members(among, "the", many=False, word=word)
        if among.filters:
            return self.members(among, f"the {how}most", many=False, word=word)
        return self.members(among, f"the {how}", many=False, word="of", every="every")


def _extreme(best: v.Best, among: v.Select) -> str:
    words = {"rank": ("lowest-ranked", "highest-ranked"), "cost": ("cheapest", "most expensive")}
    own = isinstance(best.value, v.Column) and best.value.of == among.var
    return words.get(getattr(best.value, "name", ""), ("", ""))[best.most] * own


def is_adjective(term: v.Term) -> bool:
    """`rich` is one; `can follow` is not."""
    first = spoken(term.name).split()[0].casefold()
    return term.sort == v.TEST and first not in ("can", "cannot", "may", "must", "has", "is")


def _shared_column(groups: v.Select) -> str:
    """If all that is asked of a group is that its cards are alike in that."""
    match groups.filters, groups.best:
        case (
            (v.Compare("is", v.Aggregate("different", v.Column(name=name), cards), v.Const(_, 1)),),
            None,
        ) if cards.source == v.Members(groups.var) and not (cards.filters or cards.best):
            return name
    return ""
