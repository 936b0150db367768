"""Plays a program from its setup to its end, and calls ``ask`` at each question."""

from contextlib import suppress
from itertools import count
from typing import NamedTuple

from ludopress.rules import steps as s
from ludopress.rules.tree import found_in
from ludopress.rules.values import CARD, GROUP, PLAYER
from tests.support.interpreter import agenda as a
from tests.support.interpreter.board import Pawns
from tests.support.interpreter.deeds import AGAIN, MISS, Ended, Stop
from tests.support.interpreter.heads import Way
from tests.support.interpreter.table import OverLimit, Table

PATIENCE = 3000
"""Steps without a question, after which it gives up. The module goes on far longer."""


class Option(NamedTuple):
    words: str
    sort: str = ""
    value: object = None
    ways: tuple = ()
    number: int = 0
    """Which option of a choice it belongs to."""


class Game(Pawns):
    def __init__(self, program, players, seed, ask):
        """``ask`` takes the game, a player and the options, and returns the index of one."""
        super().__init__(program, Table(program.material, players, seed))
        self._ask, self.steps, self.turns = ask, 0, 0
        self.survivors, self.qualified = list(self.table.seats), set()

    def play(self):
        try:
            self.body(self.program.setup, a.Scope({}))
            self.forget_arrivals()
            self.settle(playing := a.Scope({}, settles=True))
            self.body(self.program.play, playing)
            self.finish("played out")
        except Ended as ended:
            return ended.args[0]

    def tick(self):
        self.steps += 1
        if self.steps > PATIENCE:
            raise OverLimit("patience")

    # Questions.

    def ask(self, player, options):
        """Alike cards are offered once. A lone option is taken unasked; none gives None."""
        offered = []
        for option in options if player else ():
            twins = (other.value for other in offered if other.number == option.number)
            if option.sort != CARD or not any(
                self.table.look_alike(player, card, option.value) for card in twins
            ):
                offered.append(option)
        if len(offered) < 2:
            return next(iter(offered), None)
        self.steps = 0
        return offered[self._ask(self, player, offered)]

    def ask_between(self, player, sort, values):
        """Of values that need not differ. It gives the index of one."""
        return self.ask(
            player, [Option("", sort, x, number=n) for n, x in enumerate(values)]
        ).number

    def options(self, ways, words=None, at=0):
        """The ways, by their pick at that place."""
        if not ways or at == len(ways[0].picks):
            return [Option(words, ways=ways)] * bool(ways)
        by_value, first = {}, ways[0].picks[at]
        for way in ways:
            by_value.setdefault(way.picks[at].value, []).append(way)
        return [Option(words or first.words, first.sort, *found) for found in by_value.items()]

    def meet(self, ways, at=0):
        """Asks for each pick that is left, and pays. It gives the way that was taken, if any."""
        while ways and at < len(ways[0].picks):
            taken = self.ask(ways[0].picks[at].chooser, self.options(ways, at=at))
            ways, at = taken.ways if taken else (), at + 1
        for slot, amount in ways[0].due if ways else ():
            self.take(slot, amount)
        return ways[0] if ways else None

    # Sentences.

    def body(self, statement, scope):
        self.work((statement,), scope)
        self.settle(scope)

    def work(self, agenda, scope):
        try:
            while agenda:
                if isinstance(agenda[0], a.Picking | a.Doing):
                    agenda, scope = self._head(agenda, scope)
                if agenda:
                    item, agenda = agenda[0], agenda[1:]
                    agenda, scope = self._part(item, agenda, scope)
        except Stop:
            for item in agenda:
                if isinstance(item, a.Leaving) and item.card:
                    self.set_off(item.name, item.card, item.you)
            raise

    def _head(self, agenda, scope):
        """One that is no option. If it fails, so does the rest of its sentence."""
        sentence, after = a.up_to(agenda, a.SentenceEnd)
        ways = list(self.ways(Way(agenda, scope), len(after)))
        pays = next(self.ways(Way(agenda, scope, supposing=True), len(after))).due
        if pays and scope.actor and not after[0].forced:
            options = [*self.options(ways, agenda[0].of.origin.words), Option("nothing")]
            taken = self.ask(*scope.actor, options)
            way = taken and self.meet(taken.ways, at=1)
        else:
            way = self.meet(ways)
        return (way.agenda, way.scope) if way else self._skipped(sentence, after, scope)

    def _skipped(self, skipped, rest, scope):
        for item in skipped:
            if isinstance(item, a.StepEnd):
                scope = scope._replace(actor=item.actor)
        return rest, scope

    def _without(self, step, agenda, scope):
        """A step lacks its card or player. If it only demands, the sentence fails with it."""
        end = a.SentenceEnd if a.only_demands(step, self.program) else a.StepEnd
        return self._skipped(*a.up_to(agenda, end), scope)

    def _part(self, item, rest, scope):
        """Does one part that is in no head. Returns the agenda and the scope after it."""
        names = scope.names
        match item:
            case s.Block() | s.Sentence() | s.Step():
                rest = a.opened(item, scope) + rest
            case s.Placed():
                getattr(self, f"run_{type(item).__name__.lower()}")(item, scope)
            case a.LineEnd():
                self.settle(scope)
            case a.Handing():
                scope = scope._replace(actor=(self.value(item.of.subject, names),))
            case a.Needing():
                if (found := self.value(item.value, names)) is None:
                    return self._without(item.of, rest, scope)
                scope = scope.naming({item.var: found})
            case a.Gathering():
                return self._gathered(item, rest, scope)
            case a.Doing(of=s.ForEach() as loop):
                self._one_of(loop, scope)
            case a.Doing():
                scope = scope.naming(self.do(item.of.deed, names) or {})
            case a.Leaving():
                self.set_off(item.name, item.card, item.you)
                scope = item.scope
            case a.StepEnd():
                scope = scope._replace(actor=item.actor)
                if self.crowned and item.last:
                    self.finish("won outright", self.crowned, ())
        return rest, scope

    def _gathered(self, item, rest, scope):
        pick, var = item.pick, item.pick.among.var
        found = scope.names[var] if var.sort == GROUP else self._gather(item, scope.names)
        scope = self.told(pick, scope)
        if pick.single and found:
            return rest, scope.naming({var: found[0]})
        if pick.single and pick.chooser:
            return self._skipped(*a.up_to(rest, a.SentenceEnd), scope)
        if pick.single:
            return self._without(item.of, rest, scope)
        step, rest = a.up_to(rest, a.StepEnd)
        step += a.StepEnd(item.of, scope.actor, last=False), a.SentenceEnd(pick.sort == CARD)
        moves = [self.table.cards[card].moves if pick.sort == CARD else 0 for card in found]
        for one, before in zip(found, moves, strict=True):
            self.tick()
            moved = pick.sort == CARD and self.table.cards[one].moves != before
            if not (moved or (pick.sort == PLAYER and one in self.table.out)):
                self.work(step, scope.naming({var: one}))
        return rest, scope

    def _gather(self, item, names):
        pick, table = item.pick, self.table
        wanted = self.wanted(pick, names)
        if pile := self.value(self.stock(pick, names), names):
            table.need(pile, wanted)
        found = self.candidates(pick, names)
        match pick.how:
            case "each":
                return found
            case "top" | "bottom":
                return found[:: -1 if pick.how == "top" else 1][:wanted]
            case "random":
                return [found.pop(table.luck.below(len(found))) for _ in found[:wanted]]
        chooser, may_stop = self.value(pick.chooser, names), pick.how in ("any", "up to")
        wanted = len(found) if pick.how == "any" else wanted
        if chooser and not may_stop and wanted > 1 and wanted >= len(found):
            return found
        taken, words = [], item.of.origin.words
        while found and len(taken) < wanted:
            options = [Option(words, pick.sort, one) for one in found] + [Option("done")] * may_stop
            if not (option := self.ask(chooser, options)) or not option.sort:
                break
            one = option.value
            if pick.sort == CARD and not table.sees(chooser, one):
                alike = [card for card in found if table.look_alike(chooser, card, one)]
                one = alike[table.luck.below(len(alike))]
            found.remove(one)
            taken.append(one)
        return taken

    # Structures.

    def run_if(self, branch, scope):
        if taken := branch.then if self.value(branch.test, scope.names) else branch.otherwise:
            self.body(taken, scope)

    def run_choice(self, choice, scope):
        way = None
        if choice.chooser:
            options = [
                found._replace(number=number)
                for number, option in enumerate(choice.options)
                for found in self.options(self.option_ways(option, scope), _words(option, choice))
            ]
            options += [Option("nothing")] * self.all_pay(choice, scope)
            taken = self.ask(self.value(choice.chooser, scope.names), options)
            way = taken and self.meet(taken.ways, at=1)
        else:
            for option in choice.options:
                way = way or self.meet(self.option_ways(option, scope))
        if way:
            self.work(way.agenda, way.scope)
            self.settle(scope)

    def run_repeat(self, loop, scope):
        rounds = range(self.value(loop.times, scope.names) or 0) if loop.times else count()
        with suppress(Stop):
            for _ in rounds:
                self.tick()
                if self.value(loop.until, scope.names):
                    break
                self.body(loop.body, scope)

    def run_foreach(self, loop, scope):
        picks = [a.Picking(pick, loop) for pick in a.picks_of(loop.pick)]
        self.work((*picks, a.Doing(loop), a.StepEnd(loop, scope.actor), a.SentenceEnd()), scope)

    def _one_of(self, loop, scope):
        if loop.acting:
            scope = scope._replace(actor=(self.value(loop.pick, scope.names),))
        if a.takes_parts(loop) and not scope.in_turn and a.is_a_turn(loop.body, self.program):
            self.begin_turn(*scope.actor)
        self.body(loop.body, scope)

    def begin_turn(self, player):
        self.turns, self.current = self.turns + 1, player
        self.table.hide(self.table.cards)

    def run_together(self, block, scope):
        """Each plays on a copy of the table. Then all that they changed is put together."""
        start, after = self.table, self.table.copy()
        is_turn = not scope.in_turn and a.is_a_turn(block.body, self.program)
        if is_turn and start.players():
            start.hide(start.cards)
            after = start.copy()
        for player in start.players():
            self.table = own = start.copy()
            if is_turn:
                self.begin_turn(player)
            self.body(block.body, scope.acted_by(block.player, player)._replace(settles=False))
            for part in ("piles", "cards", "values"):
                changes = getattr(own, part).items() - getattr(start, part).items()
                getattr(after, part).update(changes)
            after.changed |= own.changed
        self.table = after

    def run_turns(self, turns, scope):
        program, goal = self.program, self.program.goal
        is_whole = program.by_turns and turns is program.play
        player, passed = self.value(turns.first, scope.names) or 1, 0
        with suppress(Stop):
            while not self.value(turns.until, scope.names) and self.table.players():
                self.tick()
                if player in self.table.out:
                    pass
                elif (misses := self.table.get(MISS, player)) > 0:
                    self.table.values[MISS, player] = misses - 1
                else:
                    self.begin_turn(player)
                    self.body(
                        turns.body, scope.acted_by(turns.player, player)._replace(in_turn=True)
                    )
                    if is_whole and goal.first_to:
                        self._qualify(at_once=not program.equal_turns)
                    if self.table.get(AGAIN, player):
                        self.table.put(AGAIN, player, 0)
                        continue
                rounds, seats = divmod(passed := passed + 1, len(self.table.seats))
                if is_whole and not seats:
                    self._finish_if_qualified()
                    if rounds == program.rounds:
                        self.finish("out of rounds")
                player = (self.table.clockwise(player, self.table.direction) * 2)[1]

    def _qualify(self, *, at_once):
        amount, measure = self.program.goal.first_to[0], self.measures()[0]
        self.qualified |= {p for p in self.table.players() if self.score(measure, p) >= amount}
        if at_once:
            self._finish_if_qualified()

    def _finish_if_qualified(self):
        if self.qualified:
            self.finish("played out", self.qualified, self.program.goal.measures)

    def settle(self, scope):
        """The queue, and then `always`, until nothing changes. Then the game may be over."""
        program, goal = self.program, self.program.goal
        if not (scope.settles and self.table.changed):
            return
        while self.table.changed:
            self.tick()
            self.table.changed = False
            while self.queue:
                self.tick()
                self.run_text(*self.queue.pop(0))
            self.act_on_arrivals()
            if program.always:
                self.body(program.always, a.Scope({}, in_turn=True))
        left = self.table.players()
        self.survivors = left or self.survivors
        if (
            goal.last_left
            and self.table.out
            and all(self.table.are_allies(left[0], p) for p in left)
        ):
            self.finish("played out", self.survivors)
        if goal.first_to and not program.by_turns:
            self._qualify(at_once=True)


def _words(option, choice):
    """Those of its first step."""
    return (found_in(option, s.Placed) or [choice])[0].origin.words
