"""Pawns on a board. It finds its own distances, by Floyd and Warshall's method."""

from functools import cache
from itertools import product

from ludopress.rules.board import EFFECT, LAPS, PASS
from ludopress.rules.program import MAX_QUEUE
from ludopress.rules.values import CARD
from tests.support.interpreter.deeds import Deeds
from tests.support.interpreter.table import OverLimit

PLACE, ARRIVED = "place:", "has arrived:"


@cache
def _distances(board):
    spaces = range(1, board.spaces + 1)
    found = {(a, b): 0 if a == b else float("inf") for a, b in product(spaces, spaces)}
    for a, b, length in board.links:
        found[a, b] = found[b, a] = min(found[a, b], length)
    for by, a, b in product(spaces, repeat=3):
        found[a, b] = min(found[a, b], found[a, by] + found[by, b])
    return found


class Pawns(Deeds):
    @property
    def board(self):
        return self.material.board

    def place(self, player):
        return player and (self.table.get(PLACE, player) or 1)

    def is_space(self, card):
        return bool(card) and card <= self.board.spaces

    def ends(self, card):
        links = dict(enumerate(self.board.link_cards, self.board.spaces + 1))
        return set(links[card][:2]) if card in links else set()

    def onward(self, space, way):
        """Each space in turn, round to this one again."""
        count = self.board.spaces
        return [(space - 1 + way * n) % count + 1 for n in range(1, count + 1)]

    def of_place(self, node, names):
        return self.place(self.value(node.player, names))

    def of_space(self, node, names):
        return node.number

    def of_named(self, node, names):
        word, spaces = self.value(node.word, names), range(1, self.board.spaces + 1)
        return next((space for space in spaces if word and self.cell("name", space) == word), None)

    def of_nearest(self, node, names):
        if not (origin := self.value(node.origin, names)):
            return None
        found = [space for space in self.members(node.among, names) if space != origin]
        if node.way == "nearest":
            return min(found, key=lambda s: _distances(self.board)[origin, s], default=None)
        ahead = self.onward(origin, 1 if node.way == "next" else -1)
        return next((space for space in ahead if space in found), None)

    def of_distance(self, node, names):
        ends = self.value(node.one, names), self.value(node.other, names)
        return _distances(self.board).get(ends)

    def of_adjacent(self, node, names):
        one, other = self.value(node.one, names), self.value(node.other, names)
        if self.is_space(one) and self.is_space(other):
            return any({a, b} == {one, other} for a, b, _ in self.board.links)
        meet = one != other and self.ends(one) & self.ends(other)
        return bool(meet) or one in self.ends(other) or other in self.ends(one)

    def of_die(self, node, names):
        return node.faces[self.table.luck.below(len(node.faces))]

    def arrive(self, player, space, *, own):
        if space != self.place(player):
            self.table.put(PLACE, player, space)
        if own and self.program.spaces_act:
            self.table.put(ARRIVED, player, 1)

    def passes(self, card, player):
        for column in self.program.texts.values():
            if column.action == PASS and (text := self._text(column, card)):
                self.queue.append((text, card, card, player))
                self.table.changed = True
                if len(self.queue) > MAX_QUEUE:
                    raise OverLimit("queue")

    def walk(self, deed, names, steps, way):
        if not (player := self.value(deed.player, names)) or (steps or 0) <= 0:
            return
        space = self.place(player)
        for _ in range(steps):
            self.tick()
            left, space = space, self.onward(space, way)[0]
            if self.board.counts_laps and (space if way > 0 else left) == 1:
                self.add((LAPS, player), way)
            if way > 0:
                self.passes(space, player)
        self.arrive(player, space, own=deed.own)

    def do_walk(self, deed, names):
        self.walk(deed, names, self.value(deed.steps, names), 1 if deed.forward else -1)

    def do_dash(self, deed, names):
        throws, here = [self.value(die, names) for die in deed.dice], self.of_place(deed, names)
        if not deed.chooser:
            self.walk(deed, names, sum(throws), 1)
        elif here:
            throws = list(dict.fromkeys(throws))
            spaces = [self.onward(here, 1)[(n - 1) % self.board.spaces] for n in throws]
            taken = self.ask_between(self.value(deed.chooser, names), CARD, spaces)
            self.walk(deed, names, throws[taken], 1)

    def do_go(self, deed, names):
        here, to = self.of_place(deed, names), self.value(deed.to, names)
        if not (here and self.is_space(to)):
            return
        if deed.how != "straight":
            way = 1 if deed.how == "forward" else -1
            self.walk(deed, names, self.onward(here, way).index(to) + 1, way)
        elif to != here:
            self.arrive(self.value(deed.player, names), to, own=deed.own)

    def do_cross(self, deed, names):
        player, link = self.value(deed.player, names), self.value(deed.link, names)
        if self.place(player) in self.ends(link):
            self.passes(link, player)
            (to,) = self.ends(link) - {self.place(player)}
            self.arrive(player, to, own=deed.own)

    def do_swapplaces(self, deed, names):
        one, other = self.value(deed.player, names), self.value(deed.other, names)
        if one and other and (here := self.place(one)) != self.place(other):
            self.arrive(one, self.place(other), own=deed.own)
            self.arrive(other, here, own=False)

    def do_turnup(self, deed, names):
        table, deck = self.table, self.value(deed.deck, names)
        table.need(deck, 1)
        if table.piles[deck]:
            table.move(card := table.piles[deck][-1], self.value(deed.discards, names))
            if text := self._text(self.program.texts[EFFECT], card):
                self.run_text(text, card, card, self.value(deed.you, names))

    def forget_arrivals(self):
        for player in self.table.seats:
            self.table.put(ARRIVED, player, 0)

    def act_on_arrivals(self):
        for player in [p for p in self.table.players() if self.table.get(ARRIVED, p)]:
            if player not in self.table.out:
                space = self.place(player)
                if text := self._text(self.program.texts[EFFECT], space):
                    self.run_text(text, space, space, player)
                self.table.put(ARRIVED, player, 0)
