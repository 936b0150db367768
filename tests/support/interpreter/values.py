"""What a value or a set is. ``names`` gives each variable; one that is not there is missing."""

import operator
from functools import cache

from ludopress.rules import values as v
from ludopress.rules.program import MAX_GROUP
from ludopress.rules.values import CARD, IT, NUMBER, THE_GROUP, THIS, YOU, column_of
from tests.support.interpreter.table import OverLimit, checked, constant

RELATIONS = {
    "is": operator.eq,
    "at least": operator.ge,
    "at most": operator.le,
    "more than": operator.gt,
    "less than": operator.lt,
}
OPERATIONS = {
    "plus": operator.add,
    "minus": operator.sub,
    "times": operator.mul,
    "divided by": lambda a, b: a // b if b else 0,
}


@cache
def _lastings(program, column):
    """Each face that changes the column, and how."""
    texts = [cell for phrases in program.texts.values() for cell in phrases.cells.items()]
    lasting = [(face, part) for face, t in texts if isinstance(t.body, tuple) for part in t.body]
    return [(face, part) for face, part in lasting if part.column == column]


class Values:
    def __init__(self, program, table):
        self.program, self.material, self.table = program, program.material, table

    def value(self, node, names):
        return node and getattr(self, f"of_{type(node).__name__.lower()}")(node, names)

    def of_const(self, node, names):
        return constant(node)

    def of_var(self, node, names):
        return names.get(node)

    def of_pick(self, node, names):
        return names.get(node.among.var)

    def slot(self, stored, names):
        """None if its player or card is missing."""
        of = self.value(stored.of, names)
        return (stored.name, of) if of or not stored.of else None

    def of_stored(self, node, names):
        slot = self.slot(node, names)
        return slot and self.table.get(*slot)

    def cell(self, column, card):
        return self.material.columns[column].cells[self.table.cards[card].face]

    def of_column(self, node, names):
        if not (card := self.value(node.of, names)):
            return None
        if node.sort != NUMBER:
            return self.cell(node.name, card)
        return checked((self.cell(node.name, card) or 0) + self._lasting(node.name, card))

    def in_play(self):
        table = self.table
        piles = [cards for p, cards in table.piles.items() if table.kind(p).facing == "in play"]
        return [card for cards in piles for card in cards]

    def _lasting(self, column, card):
        total = 0
        for face, lasting in _lastings(self.program, column):
            for bearer in self.in_play():
                found = self.table.cards[bearer]
                names = {YOU: found.holder, THIS: bearer, IT: bearer}
                if (
                    found.face == face
                    and card in self.members(lasting.cards, names)
                    and (not lasting.test or self.value(lasting.test, names))
                ):
                    total += self.value(lasting.amount, names) or 0
        return total

    def of_term(self, node, names):
        it = self.value(node.it, names)
        given = {YOU: self.value(node.you, names), IT: it, THE_GROUP: it}
        return self.value(self.program.terms[node.name].value, given)

    def of_holder(self, node, names):
        card = self.value(node.card, names)
        return card and self.table.cards[card].holder

    def of_seat(self, node, names):
        table, player = self.table, self.value(node.of, names)
        if node.which == "first":
            return next(iter(table.players()), None)
        if not player:
            return None
        if node.which == "partner":
            return next(
                (p for p in table.clockwise(player)[1:] if table.are_allies(p, player)), None
            )
        onward = table.clockwise(player, table.direction * (1 if node.which == "next" else -1))
        return next((p for p in [*onward[1:], player] if p not in table.out), None)

    def piles(self, node, names):
        """Those that it stands for: none if it is missing, and several if it is joined."""
        if not isinstance(node, v.Pile):
            return [pile] if (pile := self.value(node, names)) else []
        return [
            pile
            for pile in self.table.piles_called(node.name)
            if (not node.owner or pile.owner == self.value(node.owner, names))
            and (not node.index or pile.index == self.value(node.index, names))
        ]

    def of_pile(self, node, names):
        return next(iter(self.piles(node, names)), None)

    def cards_in(self, piles, names):
        joined = [pile for node in piles for pile in self.piles(node, names)]
        return [card for pile in joined for card in self.table.piles[pile]]

    def _source(self, source, names):
        match source:
            case v.Cards():
                return self.cards_in(source.piles, names)
            case v.Players():
                return self.table.players(self.value(source.first, names))
            case v.Piles():
                return self.piles(source.pile, names)
            case v.Members():
                return self.value(source.group, names)
            case v.Just():
                return [one] if (one := self.value(source.value, names)) else []
            case v.Numbers():
                low, high = self.value(source.low, names), self.value(source.high, names)
                if None not in (low, high) and high - low >= 1000:
                    raise OverLimit("many")
                return [] if None in (low, high) else range(low, high + 1)
            case v.Words():
                facts = self.material.columns[source.column]
                words = facts.order or sorted(set(facts.cells) - {None})
                if not source.cards:
                    return words
                had = {self.cell(source.column, c) or 0 for c in self.members(source.cards, names)}
                return [word for word in words if word in had]
            case v.Groups():
                cards, size = self.members(source.cards, names), self.value(source.size, names)
                if len(cards) > MAX_GROUP:
                    raise OverLimit("group")
                groups = [()]
                for card in cards:
                    groups += [(*group, card) for group in groups]
                return [group for group in groups[1:] if size in (None, len(group))]
        raise NotImplementedError(source)

    def members(self, among, names):
        found = [
            one
            for one in self._source(among.source, names)
            if all(self.value(test, names | {among.var: one}) for test in among.filters)
        ]
        if not among.best:
            return found
        ranks = [self._ranked(among.best.value, names | {among.var: one}) for one in found]
        peak = (max if among.best.most else min)(set(ranks) - {None}, default=None)
        return [one for one, n in zip(found, ranks, strict=True) if n == peak and n is not None]

    def _ranked(self, node, names, sort=None):
        """A word's place in its column. Any other value is itself."""
        found, column = self.value(node, names), column_of(sort or node.sort)
        if not column:
            return found
        order = self.material.columns[column].order
        return order.index(found) if found in order else None

    def _unranked(self, rank, sort):
        if not column_of(sort):
            return rank
        return dict(enumerate(self.material.columns[column_of(sort)].order)).get(rank)

    def of_one(self, node, names):
        found = self.members(node.among, names)
        return found[-1 if node.how == "top" else 0] if found else None

    def of_count(self, node, names):
        return len(self.members(node.among, names))

    def of_aggregate(self, node, names):
        each = [names | {node.among.var: one} for one in self.members(node.among, names)]
        found = [n for one in each if (n := self._ranked(node.value, one)) is not None]
        match node.how:
            case "total":
                return checked(sum(found))
            case "different":
                return len(set(found))
            case "run":
                runs = range(1, len(found) + 1)
                whole = (n for n in runs for at in found if set(range(at, at + n)) <= set(found))
                return max(whole, default=0)
        peak = (max if node.how == "highest" else min)(found, default=None)
        return self._unranked(peak, node.sort)

    def of_throw(self, node, names):
        return sum(1 + self.table.luck.below(node.sides) for _ in range(node.dice))

    def of_scale(self, node, names):
        by = self.value(node.by, names) or 0
        return node.steps[min(by, len(node.steps)) - 1] if by > 0 else 0

    def of_arithmetic(self, node, names):
        left, right = self._ranked(node.left, names), self.value(node.right, names)
        if None in (left, right):
            return None
        return self._unranked(checked(OPERATIONS[node.op](left, right)), node.sort)

    def of_per(self, node, names):
        return checked(max(self.value(node.count, names) or 0, 0) // node.every * node.amount)

    def of_cases(self, node, names):
        held = (value for value, test in node.cases if self.value(test, names))
        return self.value(next(held, node.otherwise), names)

    def of_compare(self, node, names):
        a, b = node.left, node.right
        if node.relation != "is":
            left, right = self._ranked(a, names), self._ranked(b, names, a.sort)
        elif isinstance(b, v.Const) and constant(b) is None:
            # `its holder is nobody` is a comparison with a missing card, if `it` is one.
            of = getattr(a, "of", getattr(a, "card", None))
            return self.value(a, names) is None and not (of and self.value(of, names) is None)
        elif self._is_blank(a, names) and self._is_blank(b, names):
            return False
        else:
            left, right = self.value(a, names), self.value(b, names)
        return None not in (left, right) and RELATIONS[node.relation](left, right)

    def _is_blank(self, node, names):
        if not isinstance(node, v.Column) or _lastings(self.program, node.name):
            return False
        return bool(card := self.value(node.of, names)) and self.cell(node.name, card) is None

    def of_not(self, node, names):
        return not self.value(node.test, names)

    def of_joined(self, node, names):
        return (all if node.op == "and" else any)(self.value(test, names) for test in node.tests)

    def of_iskind(self, node, names):
        card = self.value(node.card, names)
        return bool(card) and self.table.cards[card].face in node.faces

    def of_side(self, node, names):
        of, to = self.value(node.of, names), self.value(node.to, names)
        if node.which == "other":
            return of != to or of is None
        player = self.table.cards[of].holder if of and node.of.sort == CARD else of
        allied = self.table.are_allies(player, to)
        sides = {"your": player == to, "team": allied, "rival": not allied}
        return bool(player and to) and sides[node.which]

    def of_before(self, node, names):
        one, other = self.value(node.one, names), self.value(node.other, names)
        return bool(one and other) and one < other

    def of_isout(self, node, names):
        return self.value(node.player, names) in self.table.out

    def of_has(self, node, names):
        if node.player and not self.value(node.player, names):
            return False
        count = len(self.members(node.among, names))
        return RELATIONS[node.relation](count, self.value(node.amount, names) or 0)

    def of_empty(self, node, names):
        there = all(self.piles(pile, names) for pile in node.piles)
        return there and not self.cards_in(node.piles, names)

    def of_within(self, node, names):
        return self.value(node.card, names) in self.cards_in(node.piles, names)
