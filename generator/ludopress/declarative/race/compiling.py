"""Takes a race; returns its flat code, in the order of the rules that `wording.py` prints.

Each option also gets its cost to the bot `racer`, which `prospects.py` works out.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from typing import TYPE_CHECKING

from ludopress.declarative.race.effects import price
from ludopress.declarative.race.model import (
    MOVES,
    Course,
    Effect,
    Option,
    Race,
    Result,
    Special,
    Step,
)
from ludopress.declarative.race.moves import Moves
from ludopress.declarative.race.reading import MAX_CHAIN
from ludopress.declarative.race.wording import die_called, phrase, sentence, spoken
from ludopress.declarative.rules_spec import RulesSpec
from ludopress.rules import values as v
from ludopress.rules.compiler.code import (
    HIDDEN,
    LANDED,
    ME,
    PLACE,
    TEXT_YOU,
    Address,
    Code,
    Lookup,
    Site,
    Topic,
    call,
)
from ludopress.rules.compiler.expanding import AGAIN, MISS, NOBODY, ROUND
from ludopress.rules.compiler.flattening import with_turn_counters
from ludopress.rules.compiler.senses import add_plain_senses
from ludopress.rules.compiler.sight import Sight
from ludopress.rules.compiler.writer import Writer
from ludopress.rules.program import Face, Material, PileKind, Store
from ludopress.rules.runtime.codes import IN_PLACE
from ludopress.rules.tree import Origin
from ludopress.rules.values import CARD, NUMBER, PLAYER, TEST, Select, Value, number

if TYPE_CHECKING:
    from ludopress.declarative.race.prospects import Prospects

_ON_SPACE, _DONE = f"{HIDDEN}on space", f"{HIDDEN}done"
_TURN = Origin("a turn", "rules.turn")
_HELP = ("forward", "next", "gain")
_NO_CARD = v.Const(CARD, 0)


def _is(a: Value, b: Value | int) -> Value:
    return v.Compare("is", a, v.Const(a.sort, b) if isinstance(b, int) else b)


def _all(*tests: Value) -> Value:
    return v.Joined("and", tests)


def _by(table: Sequence[int], index: Value) -> Value:
    return Lookup(NUMBER, tuple(table), index)


def _material(race: Race, rules: RulesSpec) -> Material:
    faces: dict[int, Face] = {}
    piles = {}
    for name, cards in race.decks.items():
        numbers = range(len(faces) + 1, len(faces) + 1 + len(cards))
        faces |= {n: Face(c.name, name, 0, c.copies) for n, c in zip(numbers, cards, strict=True)}
        deck, discards = f"{spoken(name)} deck", f"{spoken(name)} discards"
        piles[deck] = PileKind(deck, "face down", holds=tuple(numbers), refills=discards)
        piles[discards] = PileKind(discards, "face up")
    starts = {PLACE: 0, _DONE: 0, **rules.counters}
    stores = {name: Store(name, "counter", number(int(n))) for name, n in starts.items()}
    stores[_ON_SPACE] = Store(_ON_SPACE, "shared", number(0))
    table = Material(players=rules.players, faces=faces, piles=piles, stores=stores)
    return with_turn_counters(table, rounds=True)


def race_code(race: Race, course: Course, rules: RulesSpec) -> Code:
    code = Code(_material(race, rules), depth=MAX_CHAIN + 1, is_race=True)
    code.measures = (v.Best(True, code.material.stored(race.goal.counter or PLACE, ME)),)
    _RaceWriter(code, race, course, rules).game()
    code.inputs.append(code.material.stored(PLACE, ME))
    add_plain_senses(code, Sight(code.material))
    return code


class _RaceWriter(Writer):
    def __init__(self, code: Code, race: Race, course: Course, rules: RulesSpec) -> None:
        super().__init__(code)
        self.race, self.course, self.rules = race, course, rules
        self.moves, self.home = Moves.on(course, rules.finish), course.home
        self._stored = code.material.stored
        spaces = (None, *range(1, self.home + 1))
        self._landed = code.count(LANDED, spaces, of="spaces", every=True)
        self._routines: dict[Effect, int] = {}

    @cached_property
    def prospects(self) -> Prospects:
        # Loaded late: it needs numpy, and many races offer no choice.
        from ludopress.declarative.race.prospects import Prospects

        return Prospects(self.race, self.course, self.rules.finish)

    def _place(self, player: Value) -> v.Stored:
        return self._stored(PLACE, player)

    def _say(self, player: Value, words: str, count: Value | int = 0) -> None:
        self.code.notes.append(words)
        self.do("note", len(self.code.notes) - 1, player, count)

    def _players(self, *tests: Value, var: v.Var) -> Select:
        return Select(v.Players(), var, tests)

    @contextmanager
    def _each(self, among: Select) -> Iterator[None]:
        with self.through(self.gather(among), among.var, _TURN):
            yield

    def game(self) -> None:
        rules, one = self.rules, self.var(PLAYER)
        starts = [0, *self.moves.starts(rules.head_start, rules.players[1])]
        with self._each(self._players(var=one)):
            self.do("put", Address(self._place(one)), _by(starts, one))
        player = self.keep(v.Const(PLAYER, 1))
        top, over, missing = self.loop(_TURN), self.label(), self.label()
        miss = self._stored(MISS, player)
        plays = _all(_is(miss, 0), v.Not(_is(self._place(player), self.home)))
        self.turn(v.Cases(((player, plays),), NOBODY))
        self.jump(missing, unless=plays)
        self._turn(player, self.keep(self._place(player)))
        self.jump(over)
        self.place(missing)
        with self.when(v.Not(_is(miss, 0))):
            self.do("miss_turn", Address(miss), player)
        self.place(over)
        self._pass_on(player)
        self.jump(top)

    def _turn(self, player: v.Var, began: Value) -> None:
        place, on_space = self._place(player), Address(self._stored(_ON_SPACE))

        # 1. Do what a turn is: most often, roll and move.
        self.do("put", on_space, 0)
        self._effect(self.race.turn, player)

        # 2. If you are on a new space, do what it says.
        if specials := {n: kind for kind in self.course.specials for n in kind.spaces}:
            spaces = [specials.get(n) for n in range(self.home + 1)]
            self.do("put", on_space, 1)
            with self.when(v.Not(_is(place, began))):
                self._run(spaces, place, "board.special", player)

        # 3. Bump anyone who is there.
        if self.rules.bump != "none":
            other, safe = self.var(PLAYER), (began, 0, self.home)
            there = _is(self._place(other), place), v.Side("other", other, player)
            with (
                self.when(_all(*(v.Not(_is(place, space)) for space in safe))),
                self._each(self._players(*there, var=other)),
            ):
                self._arrive(other, began if self.rules.bump == "swap" else number(0))

    def _pass_on(self, player: v.Var) -> None:
        goal, rules, one = self.race.goal, self.rules, self.var(PLAYER)
        done, home = self._stored(_DONE, one), _is(self._place(one), self.home)
        enough = (
            v.Const(TEST, 1)
            if not goal.amount
            else v.Compare("at least", self._stored(goal.counter, one), number(goal.amount))
        )
        due = self._players(
            _is(done, 0),
            v.Joined("or", (home, enough)) if goal.kind == "collect" else home,
            var=one,
        )
        with self.when(v.Has("at least", number(1), due)), self._each(due):
            self.do("put", Address(done), enough)
            with self.when(_is(done, 0)):
                self._arrive(one, number(0))

        again, round_ = self._stored(AGAIN, player), self._stored(ROUND)
        stays = self.keep(_all(_is(again, 1), _is(self._stored(_DONE, player), 0)))
        self.do("put", Address(again), 0)
        last = self.keep(_all(v.Not(stays), _is(call("left_of", player), 1)))
        finishers = v.Aggregate(
            "total", call("seat_bit", one), self._players(_is(done, 1), var=one)
        )
        with self.when(_all(*[last] * rules.equal_turns, v.Not(_is(finishers, 0)))):
            self.finish("played out", *((0, 0) if goal.kind == "most" else (finishers, 1)))
        with self.when(last):
            with self.when(_is(round_, rules.rounds or 0)):
                self.finish("out of rounds")
            self.do("gain", Address(round_), 1)
        self.keep(v.Cases(((player, stays),), call("left_of", player, sort=PLAYER)), player)

    def _run(
        self, things: Sequence[Special | Result | None], which: Value, within: str, player: Value
    ) -> None:
        """The effect of one of these spaces, faces or cards."""
        labels = [self._routine(thing.effect) if thing else 0 for thing in things]
        topics = {thing: len(self.code.topics) + n for n, thing in enumerate(dict.fromkeys(things))}
        self.code.topics += (
            Topic(t.name, "", Origin(sentence(t.effect), within)) if t else Topic("", "", _TURN)
            for t in topics
        )
        topic = self.keep(_by([topics[thing] for thing in things], which))
        self.do("attend", topic, 0, 1)
        self.run_text(_by(labels, which), _NO_CARD, _NO_CARD, player)
        self.do("attend", topic, 0, 0)

    def _routine(self, effect: Effect) -> int:
        if effect not in self._routines:
            with self.text() as label:
                self._effect(effect, TEXT_YOU)
            self._routines[effect] = label
        return self._routines[effect]

    def _effect(self, effect: Effect, player: Value) -> None:
        end, labels = self.label(), [self.label() for _ in effect]
        for option, label in zip(effect, labels, strict=True) if len(effect) > 1 else ():
            advice = self.var(), self._cost(option)
            site, cost = self.site(Site("option", phrase(option), "", label, advice)), price(option)
            held = self._stored(cost.names[0], player) if cost else number(0)
            with self.when(v.Compare("at least", held, number(cost.amount if cost else 0))):
                self.do("offer", site, 0)
        if len(effect) > 1:
            self.ask(player, end)
            self.jump(call("chosen_label"))
        for option, label in zip(effect, labels, strict=True):
            self.place(label)
            for step in option:
                self._step(step, player)
            self.jump(end)
        self.place(end)

    def _now(self, costs: Sequence[Sequence[int]], space: Value) -> Value:
        """The first costs are for before the turn's space has acted, and the second for after."""
        on_space = _is(self._stored(_ON_SPACE), 1)
        return v.Cases(((_by(costs[1], space), on_space),), _by(costs[0], space))

    def _cost(self, option: Option) -> Value:
        cost = self._now(self.prospects.option_costs(option), self._place(ME))
        if not any(step.verb == "swap" for step in option):
            return cost
        other, gains = self.var(PLAYER), self.prospects.swap_costs()
        racing = v.Side("other", other, ME), v.Not(_is(self._place(other), self.home))
        best = v.Aggregate(
            "lowest", _by(gains, self._place(other)), self._players(*racing, var=other)
        )
        change = call("counted", v.Arithmetic("minus", best, _by(gains, self._place(ME))))
        return v.Arithmetic("plus", cost, change)

    def _ahead(self, place: Value, spaces: Value) -> Value:
        """As `Moves.ahead`."""
        home, target = number(self.home), v.Arithmetic("plus", place, spaces)
        back = call("positive", v.Arithmetic("minus", number(2 * self.home), target))
        past = {"reach": home, "exact": place, "bounce": back}[self.rules.finish]
        return v.Cases(
            ((home, _is(place, home)), (target, v.Compare("at most", target, home))), past
        )

    def _result(self, results: Sequence[Result]) -> Value:
        """Which one comes up."""
        numbers = [n for n, result in enumerate(results) for _ in range(result.copies)]
        return _by(numbers, call("below", len(numbers)))

    def _step(self, step: Step, player: Value) -> None:
        verb = step.verb
        if verb in ("roll", "pick"):
            self._roll(step, player)
        elif verb in ("throw", "spin"):
            results = self.race.results(verb, step.names[0])
            shown = self.keep(self._result(results))
            for count, result in enumerate(results):
                with self.when(_is(shown, count)):
                    self._say(player, f"{'spins' if verb == 'spin' else 'rolls'} {result.name}")
            self._run(results, shown, step.names[0], player)
        elif verb == "draw":
            self._draw(step.names[0], player)
        elif verb == "again":
            self.do("put", Address(self._stored(AGAIN, player)), 1)
        elif verb == "win":
            self.finish("won outright", call("seat_bit", player), 1)
        elif verb in ("swap", "steal"):
            with self._picked("rival", step, player) as rival:
                self._meet(step, player, rival)
        elif verb != "nothing":
            with self._picked(step.who, step, player) as one:
                self._befall(step, one)

    def _roll(self, step: Step, player: Value) -> None:
        rolls = []
        for name in step.names:
            faces = self.race.dice[name]
            rolls.append(self.keep(_by([face.number for face in faces], self._result(faces))))
            self._say(player, f"rolls \0 on {die_called(name)}", rolls[-1])
        spaces: Value = rolls[0]
        for roll in rolls[1:] if step.verb == "roll" else ():
            spaces = v.Arithmetic("plus", spaces, roll)
        if step.verb == "pick":
            var = self.var()
            stop = _by(self.moves.stops, self._ahead(self._place(ME), var))
            advice = var, self._now(self.prospects.space_costs(), stop)
            site = self.site(Site("result", "move by", NUMBER, advice=advice))
            self.do("offer", site, call("least", *rolls))
            with self.when(v.Not(_is(*rolls))):
                self.do("offer", site, call("highest", *rolls))
            self.halt("ask", player)
            spaces = self.keep(self.answer(NUMBER))
        self._arrive(player, self._ahead(self._place(player), spaces))

    def _draw(self, name: str, player: Value) -> None:
        faces, cards = self.code.material.faces, self.race.decks[name]
        deck = v.Pile(f"{spoken(name)} deck")
        names = [None, *(face.name if face.deck == name else None for face in faces.values())]
        own = iter(cards)
        self.do("need", deck, 1)
        card = self.keep(v.One("top", Select(v.Cards((deck,)), self.var(CARD))))
        self.do("move", card, v.Pile(f"{spoken(name)} discards"), 0, IN_PLACE)
        self.do("count_card", self.code.count(name, tuple(names), every=True), card)
        by_face = [None if each is None else next(own) for each in names]
        self._run(by_face, call("face_of", card), name, player)

    @contextmanager
    def _picked(self, who: str, step: Step, player: Value) -> Iterator[Value]:
        if who == "you":
            yield player
            return
        one = self.var(PLAYER)
        tests: list[Value] = [v.Not(_is(self._place(one), self.home))]
        if who in ("leader", "last"):
            how = "highest" if who == "leader" else "lowest"
            end = v.Aggregate(how, self._place(one), self._players(*tests, var=one))  # type: ignore[arg-type]
            tests.append(_is(self._place(one), end))
        elif who != "everyone":
            tests.append(v.Side("other", one, player))
        if who != "rival":
            with self._each(self._players(*tests, var=one)):
                yield one
            return
        tests += [v.Not(_is(self._place(player), self.home))] * (step.verb == "swap")
        advice = one, self._rival_cost(step, one)
        site = self.site(Site("seat", phrase((step,)), PLAYER, advice=advice))
        self.offer_each(site, self._players(*tests, var=one))
        self.ask(player, none := self.label())
        yield self.keep(self.answer(PLAYER), one)
        self.place(none)

    def _rival_cost(self, step: Step, rival: Value) -> Value:
        """It robs the richest, hinders whoever is nearest the finish, and helps the furthest."""
        cost = _by(self.prospects.standings(), self._place(rival))
        if step.verb in ("steal", "lose"):
            purse = v.Arithmetic("times", self._stored(step.names[0], rival), number(self.home + 1))
            cost = v.Arithmetic("minus", cost, purse)
        return v.Arithmetic("minus", number(0), cost) if step.verb in _HELP else cost

    def _befall(self, step: Step, player: Value) -> None:
        if step.verb in MOVES:
            targets = [self.moves.target(place, step) for place in range(self.home + 1)]
            self._arrive(player, _by(targets, self._place(player)))
        else:
            counter = self._stored(MISS if step.verb == "miss" else step.names[0], player)
            self.do(
                "lose" if step.verb in ("lose", "pay") else "gain", Address(counter), step.amount
            )

    def _meet(self, step: Step, player: Value, rival: Value) -> None:
        if step.verb == "swap":
            mine = self.keep(self._place(player))
            self._arrive(player, self._place(rival))
            self._arrive(rival, mine)
        else:
            purses = (Address(self._stored(step.names[0], one)) for one in (player, rival))
            self.do("steal", *purses, step.amount)

    def _arrive(self, player: Value, target: Value) -> None:
        space, place = self.keep(target), self._place(player)
        with self.when(v.Not(_is(space, place))):
            self.do("count", v.Arithmetic("plus", number(self._landed), space))
            self._say(player, "moves to space \0", space)
            self.do("put", Address(place), _by(self.moves.stops, space))
            with self.when(v.Not(_is(space, place))):
                self.do("count", v.Arithmetic("plus", number(self._landed), place))
                self._say(player, "is carried to space \0", place)
