"""Legal options, by backtracking: try each pick, and see whether the head's end can be reached."""

from typing import NamedTuple

from ludopress.rules import steps as s
from ludopress.rules import values as v
from ludopress.rules.tree import found_in
from ludopress.rules.values import CARD, GROUP, IT, YOU
from tests.support.interpreter import agenda as a
from tests.support.interpreter.values import Values


class Picked(NamedTuple):
    value: object
    sort: str
    chooser: int | None
    words: str


class Way(NamedTuple):
    """A head that has been met so far, and what is left to do."""

    agenda: tuple
    scope: a.Scope
    strict: bool = False
    """Even a pick that nobody chooses is a demand: in an option, or after a choice or payment."""
    picks: tuple = ()
    due: tuple = ()
    """Each slot to pay from, and how much."""
    supposing: bool = False
    """Nothing is looked at and every demand is taken as met, to see what the head consists of."""


def told_by(var):
    """The name under which is kept who can tell which card of its pile was picked."""
    return "told by", var


class Heads(Values):
    def option_ways(self, option, scope, due=(), *, supposing=False):
        """An option that is one `if` demands its test."""
        while isinstance(option, s.Block) and len(option.items) == 1:
            option = option.items[0]
        first = option.steps[0] if isinstance(option, s.Sentence) else option
        if isinstance(first, s.If) and not (first.otherwise or found_in(first.test, v.Throw)):
            if not (supposing or self.value(first.test, scope.names)):
                return []
            option = first.then
        return list(self.ways(Way((option,), scope, True, due=due, supposing=supposing)))

    def all_pay(self, choice, scope):
        return bool(choice.chooser) and all(
            self.option_ways(option, scope, supposing=True)[0].due for option in choice.options
        )

    def ways(self, way, end=0):
        """The head ends, at the latest, when the agenda is down to ``end`` parts."""
        if len(way.agenda) <= end:
            yield way
            return
        item, scope = way.agenda[0], way.scope
        past = way._replace(agenda=way.agenda[1:])

        def holds(test):
            return way.supposing or test()

        onward = []
        match item:
            case s.Block() | s.Sentence() | s.Step():
                onward = [way._replace(agenda=a.opened(item, scope) + past.agenda)]
            case a.LineEnd() | a.SentenceEnd() | a.Doing(of=s.Step(deed=s.Choose())):
                onward = [past]
            case a.StepEnd() if not a.is_anothers(item.of):
                onward = [past]
            case a.Leaving() if not self.columns_set_off(item.name):
                onward = [past._replace(scope=item.scope)]
            case a.Doing(of=s.Step(deed=s.OnlyIf(test=test))):
                onward = [past] if holds(lambda: self.value(test, scope.names)) else []
            case a.Doing(of=s.Step(deed=s.Act() as deed)):
                onward = [self._entered(deed, past)]
            case a.Doing(of=s.Step(deed=deed)) if a.is_payment(deed):
                onward = self._paying(deed, past)
            case a.Needing() if way.strict:
                found = None if way.supposing else self.value(item.value, scope.names)
                if holds(lambda: found is not None):
                    onward = [past._replace(scope=scope.naming({item.var: found}))]
            case a.Picking(pick=pick) if pick.among.var.sort == GROUP:
                for chosen in self._chosen(item, past):
                    yield chosen._replace(agenda=(a.Gathering(*item), *past.agenda))
            case a.Picking(pick=pick) if pick.how == "a" and not self.is_blind(pick, scope.names):
                onward = self._chosen(item, past)
            case a.Picking(pick=pick) if self._is_read_off(pick, scope.names):
                needing = a.Needing(v.One(pick.how, pick.among), item.of, pick.among.var)
                onward = [Way((needing, *past.agenda), self.told(pick, scope), *way[2:])]
            case a.Picking(pick=pick):
                if holds(lambda: self._has_enough(pick, scope.names, way.strict)):
                    yield way._replace(agenda=(a.Gathering(*item), *past.agenda))
            case s.Choice() if way.strict and not way.supposing and not self.all_pay(item, scope):
                if any(self.option_ways(option, scope, way.due) for option in item.options):
                    yield way
            case _:
                yield way
        for further in onward:
            yield from self.ways(further, end)

    def columns_set_off(self, action):
        return [column for column in self.program.texts.values() if column.action == action]

    def _entered(self, deed, way):
        names = way.scope.names
        card, you = (None if way.supposing else self.value(x, names) for x in (deed.card, deed.you))
        given = {YOU: you, IT: card, told_by(IT): self.tellers(deed.card, names)}
        leaving = a.Leaving(deed.name, card, you, way.scope)
        agenda = (self.program.actions[deed.name].body, leaving, *way.agenda)
        return way._replace(agenda=agenda, scope=way.scope._replace(names=given))

    def _paying(self, deed, way):
        """Payments add up, and are made when the head is over."""
        due, names = way.due, way.scope.names
        for change in getattr(deed, "changes", [deed]):
            if way.supposing:
                due += (None,)
                continue
            slot = self.slot(change.target, names)
            due += ((slot, max(self.value(change.amount, names) or 0, 0)),)
            if not slot or sum(n for at, n in due if at == slot) > max(self.table.get(*slot), 0):
                return []
        return [way._replace(due=due, strict=True)]

    def _chosen(self, item, way):
        pick, scope = item.pick, self.told(item.pick, way.scope)
        var, chooser = pick.among.var, self.value(pick.chooser, scope.names)
        return [
            way._replace(
                scope=scope.naming({var: one}),
                strict=True,
                picks=(*way.picks, Picked(one, var.sort, chooser, item.of.origin.words)),
            )
            for one in ([None] if way.supposing else self.members(pick.among, scope.names))
        ]

    def told(self, pick, scope):
        """A card taken by its place is plain to all. One that is chosen, only to its chooser."""
        if isinstance(pick.among.source, v.Just):
            players = self.tellers(pick.among.source.value, scope.names)
        elif pick.chooser:
            players = [self.value(pick.chooser, scope.names)]
        else:
            players = [] if self.is_narrowed(pick) or pick.how == "random" else self.table.seats
        return scope.naming({told_by(pick.among.var): players})

    def tellers(self, card, names):
        card = card.among.var if isinstance(card, v.Pick) else card
        return names.get(
            told_by(card), self.table.seats if isinstance(card, v.Var | v.Stored) else []
        )

    def is_narrowed(self, pick):
        every = set(self.material.faces)
        tests = [test for test in pick.among.filters if getattr(test, "faces", None) != every]
        return bool(tests or pick.among.best)

    def is_blind(self, pick, names):
        """Whether it names a pile that may be hidden from its chooser."""
        chooser, player = pick.chooser, self.value(pick.chooser, names)
        for node in pick.among.source.piles if isinstance(pick.among.source, v.Cards) else ():
            if isinstance(node, v.Pile):
                facing = self.material.piles[node.name].facing
                owner = node.owner.among.var if isinstance(node.owner, v.Pick) else node.owner
                if facing == "face down" or (facing == "private" and owner != chooser):
                    return True
            elif (pile := self.value(node, names)) and not self.table.sees_pile(player, pile):
                return True
        return False

    def stock(self, pick, names):
        """The one pile from which it is dealt, if that is face down or refills."""
        source = pick.among.source
        if pick.how not in ("top", "bottom", "random") or len(getattr(source, "piles", ())) != 1:
            return None
        (node,) = source.piles
        if isinstance(node, v.Pile) and self.material.is_joined(node):
            return None
        pile = node if isinstance(node, v.Pile) else self.value(node, names)
        kind = pile and self.table.kind(pile)
        return node if kind and (kind.refills or kind.facing == "face down") else None

    def _is_read_off(self, pick, names):
        """One thing, for which nothing need be asked, drawn by lot or refilled."""
        return pick.single and pick.how in ("the", "top", "bottom") and not self.stock(pick, names)

    def candidates(self, pick, names):
        """A player can pick by its face only a card that they see."""
        found, among = self.members(pick.among, names), pick.among
        tests = (*among.filters, *[among.best] * bool(among.best))
        if pick.chooser and among.var.sort == CARD and a.reads_face(tests, among.var, self.program):
            return [
                card for card in found if self.table.sees(self.value(pick.chooser, names), card)
            ]
        return found

    def wanted(self, pick, names):
        return max(self.value(pick.amount, names) or 0, 0) if pick.amount else 1

    def _has_enough(self, pick, names, strict):
        if pick.how in ("each", "any", "up to") or not (strict or pick.chooser):
            return True
        wanted, there = self.wanted(pick, names), len(self.candidates(pick, names))
        pile = self.value(self.stock(pick, names), names)
        if pile and not self.is_narrowed(pick):
            there += len(self.table.spare(pile))
        return there >= (wanted if strict else min(wanted, 1))
