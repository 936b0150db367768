"""What each step does, once its picks have been made."""

from typing import NamedTuple

from ludopress.rules import values as v
from ludopress.rules.program import MAX_DO_DEPTH, MAX_QUEUE
from ludopress.rules.values import CARD, IT, NUMBER, THIS, YOU
from tests.support.interpreter.agenda import Scope
from tests.support.interpreter.heads import Heads
from tests.support.interpreter.table import OverLimit

MISS, AGAIN = "turns to miss:", "plays again:"


class Stop(Exception):
    pass


class Over(NamedTuple):
    ending: str
    winners: list
    scores: list


class Ended(Exception):
    """Its argument is an `Over`."""


class Deeds(Heads):
    def __init__(self, program, table):
        super().__init__(program, table)
        self.queue, self.depth, self.current, self.crowned = [], 0, 1, set()

    def do(self, deed, names):
        """Returns what it names, if anything."""
        return getattr(self, f"do_{type(deed).__name__.lower()}")(deed, names)

    def add(self, slot, amount):
        if slot:
            self.table.put(*slot, self.table.get(*slot) + amount)

    def take(self, slot, amount):
        """It stops at 0, and returns how much there was to take."""
        taken = max(min(amount, self.table.get(*slot)), 0) if slot else 0
        self.add(slot, -taken)
        return taken

    def do_change(self, deed, names):
        slot, amount = self.slot(deed.target, names), self.value(deed.amount, names) or 0
        if deed.verb == "lose":
            self.take(slot, amount)
        else:
            self.add(slot, -amount if deed.verb == "subtract" else amount)

    def do_several(self, deed, names):
        for change in deed.changes:
            self.do_change(change, names)

    def do_steal(self, deed, names):
        slot, victim = self.slot(deed.target, names), self.value(deed.victim, names)
        amount = self.value(deed.amount, names) or 0
        if slot and victim:
            self.add(slot, self.take((deed.target.name, victim), amount))

    def do_set(self, deed, names):
        slot, value = self.slot(deed.target, names), self.value(deed.value, names)
        if value and deed.value.sort == CARD:
            self.table.glimpse(value, by_all=True)
        if slot:
            self.table.put(*slot, value or 0 if deed.value.sort == NUMBER else value)

    def do_move(self, deed, names):
        table, card, to = self.table, self.value(deed.card, names), self.value(deed.to, names)
        if card and to and not table.kind(table.cards[card].pile).fixed:
            table.hide(table.piles[table.cards[card].pile], but=self.tellers(deed.card, names))
            table.move(card, to, bottom=deed.bottom)

    def do_draw(self, deed, names):
        table, deck, hand = self.table, self.value(deed.deck, names), self.value(deed.hand, names)
        amount, card = self.value(deed.amount, names) or 0, None
        for _ in range(amount if deck and hand else 0):
            table.need(deck, 1)
            if not table.piles[deck]:
                break
            self.tick()
            table.move(card := table.piles[deck][-1], hand)
            self.set_off("draw", card, self.value(deed.player, names))
        return {deed.var: card}

    def do_shuffle(self, deed, names):
        for node in deed.piles:
            for pile in self.piles(node, names):
                self.table.shuffle(pile)

    def do_swap(self, deed, names):
        one, other = self.value(deed.one, names), self.value(deed.other, names)
        if one and other and one != other:
            self.table.exchange({one: other, other: one})

    def do_pass(self, deed, names):
        table, by = self.table, (self.value(deed.by, names) or 0) * (1 if deed.left else -1)
        piles = [pile for pile in table.piles_called(deed.pile) if pile.owner not in table.out]
        if piles and by % len(piles):
            table.exchange({pile: piles[(n + by) % len(piles)] for n, pile in enumerate(piles)})

    def do_show(self, deed, names):
        if card := self.value(deed.card, names):
            players = self.members(deed.to, names) if deed.to else self.table.seats
            self.table.alter(card, shown=self.table.cards[card].shown.union(players))

    def do_roll(self, deed, names):
        table, die = self.table, self.value(deed.die, names)
        if die and (sides := self.material.faces[table.cards[die].face].sides):
            table.alter(die, face=sides[table.luck.below(len(sides))], shown=frozenset())
            table.changed = True

    def do_miss(self, deed, names):
        if player := self.value(deed.player, names):
            self.add((MISS, player), self.value(deed.turns, names))

    def do_plain(self, deed, names):
        table, player = self.table, self.value(deed.player, names)
        before = table.out, table.direction
        match deed.verb:
            case "stop":
                raise Stop
            case "end the game":
                self.finish("ended early")
            case "reverse":
                table.direction *= -1
            case "bring everyone back":
                table.out = frozenset()
            case "drop out" if player:
                table.out |= {player}
            case "play again" if player:
                table.put(AGAIN, player, 1)
            case "win" if player:
                self.crowned.add(player)
        table.changed |= before != (table.out, table.direction)

    def do_do(self, deed, names):
        card = self.value(deed.card, names)
        if text := card and self._text(self.program.texts[deed.column], card):
            self.run_text(text, card, card, self.value(deed.you, names))

    def _text(self, column, card):
        """A card whose text is to run is seen by all."""
        if text := column.cells.get(self.table.cards[card].face):
            self.table.glimpse(card, by_all=True)
        return text

    def run_text(self, text, this, it, set_off_by):
        if self.depth == MAX_DO_DEPTH:
            raise OverLimit("depth")
        you = self.table.cards[this].pile.owner or set_off_by
        self.depth += 1
        self.body(text.body, Scope({YOU: you, IT: it, THIS: this}, (you,), in_turn=True))
        self.depth -= 1

    def set_off(self, action, card, you):
        """Its own text, then the others': by player from the current one, then the table's."""
        table, owners = self.table, [*self.table.clockwise(self.current), None]
        others = sorted(self.in_play(), key=lambda c: owners.index(table.cards[c].pile.owner))
        for column in sorted(self.columns_set_off(action), key=lambda column: column.another):
            for this in [c for c in others if c != card] if column.another else [card]:
                if text := self._text(column, this):
                    self.queue.append((text, this, card, you))
                    table.changed = True
                if len(self.queue) > MAX_QUEUE:
                    raise OverLimit("queue")

    def measures(self):
        goal = self.program.goal
        return [v.Best(True, goal.first_to[1]), *goal.measures] if goal.first_to else goal.measures

    def score(self, measure, player):
        team = [other for other in self.table.seats if self.table.are_allies(player, other)]
        return sum(self.value(measure.value, {YOU: other}) or 0 for other in team)

    def finish(self, ending, among=None, measures=None):
        """Unless they are named, those still in the game are ranked, if there is a way to."""
        table, every = self.table, self.measures()
        if among is None:
            among = (table.players() or table.seats) if every or self.program.goal.last_left else []
        winners = [p for p in table.seats if any(table.are_allies(p, other) for other in among)]
        for measure in every if measures is None else measures:
            scores = {player: self.score(measure, player) for player in winners}
            peak = (max if measure.most else min)(scores.values(), default=0)
            winners = [player for player in winners if scores[player] == peak]
        scores = [self.score(every[0], player) for player in table.seats] if every else []
        if any(abs(score) >= 2**31 for score in scores):
            raise OverLimit("number")
        raise Ended(Over(ending, winners, scores))
