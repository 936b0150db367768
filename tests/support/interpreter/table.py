"""The things on the table, and the few ways in which they change."""

from copy import copy
from typing import NamedTuple

from ludopress.rules.values import NUMBER

_64_BITS = 2**64 - 1


class OverLimit(Exception):
    """The game cannot go on. Its argument names the limit."""


class Luck:
    """SplitMix64, after Steele, Lea and Flood."""

    def __init__(self, seed):
        self.state = self._mixed(seed)

    @staticmethod
    def _mixed(bits):
        bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9 & _64_BITS
        bits = (bits ^ bits >> 27) * 0x94D049BB133111EB & _64_BITS
        return bits ^ bits >> 31

    def below(self, limit):
        self.state = self.state + 0x9E3779B97F4A7C15 & _64_BITS
        return (self._mixed(self.state) >> 32) * limit >> 32

    def shuffled(self, things):
        things = list(things)
        for at in range(len(things) - 1):
            other = at + self.below(len(things) - at)
            things[at], things[other] = things[other], things[at]
        return things


class Pile(NamedTuple):
    name: str
    owner: int | None = None
    index: int | None = None


class Card(NamedTuple):
    face: int
    pile: Pile
    holder: int | None
    moves: int = 0
    shown: frozenset = frozenset()


def constant(const):
    return const.value if const.sort == NUMBER else const.value or None


def checked(number):
    if abs(number) >= 2**31:
        raise OverLimit("number")
    return number


class Table:
    def __init__(self, material, players, seed):
        self.material, self.luck = material, Luck(seed)
        self.seats = range(1, players + 1)
        self.out, self.direction, self.changed = frozenset(), 1, True
        self.piles, self.cards, self.values = {}, {}, {}
        """Piles run from the bottom. Values are by name and by player or card, once set."""
        self.seen = set()
        """Each player and card that the player has ever seen."""
        for kind in material.piles.values():
            for pile in self.piles_called(kind.name):
                faces = [f for f in kind.holds for _ in range(material.faces[f].copies)]
                cards = dict(enumerate(faces, len(self.cards) + 1))
                self.cards |= {n: Card(face, pile, pile.owner) for n, face in cards.items()}
                self.piles[pile] = tuple(cards if kind.fixed else self.luck.shuffled(cards))
        for card in self.cards:
            self.glimpse(card)

    def piles_called(self, name):
        kind = self.material.piles[name]
        indices = range(1, kind.several + 1) if kind.several else [None]
        return [Pile(name, o, i) for o in (self.seats if kind.each else [None]) for i in indices]

    def kind(self, pile):
        return self.material.piles[pile.name]

    def copy(self):
        """It shares this one's luck, and what has been seen."""
        twin = copy(self)
        twin.piles, twin.cards, twin.values = dict(self.piles), dict(self.cards), dict(self.values)
        return twin

    def clockwise(self, first, direction=1):
        """Every seat, once."""
        return [(first - 1 + n * direction) % len(self.seats) + 1 for n in range(len(self.seats))]

    def players(self, first=None):
        return [player for player in self.clockwise(first or 1) if player not in self.out]

    def are_allies(self, a, b):
        teams = self.material.teams or len(self.seats)
        return bool(a and b) and a % teams == b % teams

    def sees_pile(self, player, pile):
        facing = self.kind(pile).facing
        return facing in ("face up", "in play") or (facing == "private" and pile.owner == player)

    def sees(self, player, card):
        return self.sees_pile(player, self.cards[card].pile) or player in self.cards[card].shown

    def glimpse(self, card, *, by_all=False):
        self.seen |= {(p, card) for p in self.seats if by_all or self.sees(p, card)}

    def get(self, name, of=None):
        store = self.material.stores.get(name)
        return self.values.get((name, of), constant(store.start) if store else 0)

    def put(self, name, of, value):
        self.changed |= self.get(name, of) != value
        self.values[name, of] = value and checked(value)

    def marks(self, card):
        stores = self.material.stores.values()
        return {store.name: self.get(store.name, card) for store in stores if store.kind == "mark"}

    def alter(self, card, **changes):
        self.cards[card] = self.cards[card]._replace(**changes)
        self.glimpse(card)

    def move(self, card, to, *, bottom=False):
        old = self.cards[card]
        self.piles[old.pile] = tuple(other for other in self.piles[old.pile] if other != card)
        self.piles[to] = (card, *self.piles[to]) if bottom else (*self.piles[to], card)
        holder = to.owner or old.holder
        self.alter(card, pile=to, holder=holder, moves=old.moves + 1, shown=frozenset())
        for mark in self.marks(card):
            self.values[mark, card] = constant(self.material.stores[mark].start)
        self.changed = True

    def hide(self, cards, but=()):
        """What was shown can no longer be told from the rest."""
        for card in cards:
            self.alter(card, shown=self.cards[card].shown.intersection(but))

    def shuffle(self, pile):
        if len(self.piles[pile]) > 1:
            self.hide(self.piles[pile])
            self.piles[pile] = tuple(self.luck.shuffled(self.piles[pile]))
            self.changed = True

    def _source(self, pile):
        name = self.kind(pile).refills
        return Pile(name, pile.owner if self.material.piles[name].each else None)

    def spare(self, pile):
        """The cards with which it could be refilled."""
        cards = self.piles[self._source(pile)] if self.kind(pile).refills else ()
        return cards[:-1] if self.kind(pile).keeps_top else cards

    def need(self, pile, amount):
        if len(self.piles[pile]) < amount and (spare := self.spare(pile)):
            self.hide(self.piles[self._source(pile)])
            for card in self.luck.shuffled(spare):
                self.move(card, pile, bottom=True)

    def exchange(self, goes_to):
        """Whole piles change places at once."""
        for card, to in [(card, to) for pile, to in goes_to.items() for card in self.piles[pile]]:
            self.move(card, to)

    def look_alike(self, player, a, b):
        def looks(card):
            face, pile, holder, *_ = self.cards[card]
            return pile, self.marks(card), self.sees(player, card) and (face, holder)

        return looks(a) == looks(b)
