"""Takes a step of the typed tree; writes its flat code."""

from dataclasses import replace
from functools import cached_property

from ludopress.base.problems import InputError
from ludopress.rules import steps as s
from ludopress.rules import values as v
from ludopress.rules.compiler.code import HIDDEN, Address, Effect, Jump, Label, call
from ludopress.rules.compiler.expanding import AGAIN, MISS, NOBODY, Expander, Setting
from ludopress.rules.compiler.heads import Demand, Pay
from ludopress.rules.compiler.isolation import not_together
from ludopress.rules.reading.scope import picks_in
from ludopress.rules.runtime.codes import IN_PLACE
from ludopress.rules.tree import found_in
from ludopress.rules.values import CARD, IT, PLAYER, THIS, YOU, Value, number

_FOR_ALL = {"reverse": "reverse", "bring everyone back": "bring_back"}


def _is_demand(deed: s.Deed | None) -> bool:
    first = deed.changes[0] if isinstance(deed, s.Several) else deed
    return isinstance(deed, s.Choose | s.OnlyIf) or getattr(first, "verb", "") == "pay"


class StepExpander(Expander):
    @cached_property
    def _demanding(self) -> dict[str, bool]:
        """For each action, whether it only demands."""
        return {}

    def step(self, step: s.Step, setting: Setting) -> Setting:
        self.code.follows.setdefault(step.origin, set()).add(setting.after)
        end, deed, fail = self.label(), step.deed, self.fail
        demands = self._only_demands(step)

        def skip() -> int:
            """Within a pick of several, only that one is skipped."""
            return self.fail if demands or self.fail != fail else end

        with self.picked(picks_in(step.subject), setting, skip()) as inner:
            subject = step.subject and self.value(step.subject, inner)
            if anothers := subject and subject.sort == PLAYER and subject != setting.actor:
                if isinstance(step.subject, v.Var):
                    self.require(subject, skip())
                self.close()  # what another player can do is no demand
                inner = replace(inner, actor=subject)
            with self.picked(picks_in(deed), inner, skip()) as inner:
                inner = self._deed(step, replace(inner, after=step.origin), skip())
            if anothers:
                self.close()
        self.pass_by(end)
        if isinstance(deed, s.Plain) and deed.verb == "win":
            self.halt("finish_if_crowned")
        return replace(setting, names=inner.names, after=step.origin)

    def _only_demands(self, statement: s.Statement) -> bool:
        """Such a step fails its sentence if its card or player is missing. Another is skipped."""
        for part in found_in(statement, s.Placed):
            deed = getattr(part, "deed", None)
            if isinstance(deed, s.Act):
                if deed.name not in self._demanding:
                    self._demanding[deed.name] = False  # if it uses itself
                    body = self.program.actions[deed.name].body
                    self._demanding[deed.name] = self._only_demands(body)
                if not self._demanding[deed.name]:
                    return False
            elif not _is_demand(deed):
                return False
        return True

    def _deed(self, step: s.Step, setting: Setting, skip: int) -> Setting:
        deed = step.deed
        if isinstance(deed, s.Draw):
            setting = setting.binding(deed.var, self.var(CARD))
        # An action may use another action, or card text, though nobody acts.
        key = "player" if isinstance(deed, s.Draw) else "you"
        if getattr(deed, key, None) == YOU and YOU not in setting.names:
            deed = replace(deed, **{key: None})
        made = self.value(deed, setting)
        if isinstance(deed, s.Act) and deed.card and not isinstance(deed.card, v.Pick):
            if isinstance(made.card, v.Var):
                self.require(made.card, skip)
            else:
                self.sight.sources[card := self.var(CARD)] = made.card
                self.take(made.card, card, skip)
                made = replace(made, card=card)
        if isinstance(deed, s.Act) or _is_demand(deed):
            self.open()
        else:
            self.close()
        self.note("ran", self.line(step.origin))
        getattr(self, f"_{type(deed).__name__.lower()}")(made, setting)
        return setting

    def _address(self, stored: v.Stored, setting: Setting) -> Value:
        if setting.alone:
            setting.alone.check_stored(stored)
        return Address(stored)

    def _change(self, deed: s.Change, setting: Setting) -> None:
        at = self._address(deed.target, setting)
        if deed.verb == "pay":
            self.asks += 1
            self.add(Pay(deed.target, deed.amount, setting.actor))
        else:
            self.do(deed.verb.replace("add", "gain"), at, deed.amount)

    def _several(self, deed: s.Several, setting: Setting) -> None:
        for change in deed.changes:
            self._change(change, setting)

    def _steal(self, deed: s.Steal, setting: Setting) -> None:
        theirs = self._address(replace(deed.target, of=deed.victim), setting)
        self.do("steal", self._address(deed.target, setting), theirs, deed.amount)

    def _set(self, deed: s.Set, setting: Setting) -> None:
        if deed.value.sort == CARD:
            self.do("reveal", deed.value, self._how(deed.value))  # what is stored is public
        self.do("put", self._address(deed.target, setting), call("counted", deed.value))

    def _how(self, card: Value) -> Value:
        """Whether others can tell which card of its pile this is. If not, who chose it."""
        pick = self.picks.get(card)
        if isinstance(card, v.Var) and isinstance(source := self.sight.sources.get(card), v.Just):
            return self._how(source.value)
        if pick is None:
            return number(IN_PLACE) if isinstance(card, v.Var | v.Stored) else NOBODY
        if pick.chooser:
            return pick.chooser
        return NOBODY if pick.among.filters or pick.how == "random" else number(IN_PLACE)

    def _move(self, deed: s.Move, setting: Setting) -> None:
        if setting.alone:
            setting.alone.check_piles(deed.card, deed.to)
            setting.alone.check_refill(deed.card)
        self.do("move", deed.card, deed.to, int(deed.bottom), self._how(deed.card))
        self.sight.put(deed.card, deed.to)

    def _draw(self, deed: s.Draw, setting: Setting) -> None:
        if setting.alone:
            setting.alone.check_piles(deed.deck, deed.hand)
            setting.alone.check_refill(deed.deck)
        first = self.count_cards("drawn")
        drawn = call("draw", deed.deck, deed.hand, deed.amount, deed.player or NOBODY, first)
        self.keep(drawn, deed.var)
        self.sight.sources[deed.var] = deed.hand

    def count_cards(self, event: str) -> int:
        names, board = self.code.material.face_names(), self.code.material.board
        printed = board.cards if board and event == "drawn" else 0  # nobody draws a space
        return self.code.count(event, (*[None] * (1 + printed), *names[printed:]))

    def _shuffle(self, deed: s.Shuffle, setting: Setting) -> None:
        for pile in deed.piles:
            if setting.alone:
                setting.alone.check_piles(pile)
            var = self.var(v.PILE)
            source = v.Piles(pile) if isinstance(pile, v.Pile) else v.Just(pile)
            with self.through(self.gather(v.Select(source, var)), var, self.origin):
                self.do("shuffle", var)

    def _swap(self, deed: s.Swap, setting: Setting) -> None:
        if setting.alone:
            setting.alone.check_piles(deed.one, deed.other)
        self.do("swap_piles", deed.one, deed.other)

    def _pass(self, deed: s.Pass, setting: Setting) -> None:
        if setting.alone:
            raise not_together("pass piles")
        first = v.Pile(deed.pile, v.Const(PLAYER, 1))
        self.do("pass_piles", first, deed.by, 1 if deed.left else -1)

    def _show(self, deed: s.Show, setting: Setting) -> None:
        everyone: Value = number(-1)
        if deed.to:
            everyone = v.Aggregate("total", call("seat_bit", deed.to.var), deed.to)
        if setting.alone:
            setting.alone.check_piles(deed.card)
        self.do("show", deed.card, everyone, self._how(deed.card))

    def _roll(self, deed: s.Roll, setting: Setting) -> None:
        if setting.alone:
            setting.alone.check_piles(deed.die)
        self.do("throw", deed.die)

    def _choose(self, deed: s.Choose, setting: Setting) -> None:
        pass

    def _onlyif(self, deed: s.OnlyIf, setting: Setting) -> None:
        self.add(Demand(deed.test))

    def _do(self, deed: s.Do, setting: Setting) -> None:
        column, card = self.code.text_columns.index(deed.column), deed.card
        if not isinstance(card, v.Var):
            self.sight.sources[card := self.keep(card)] = deed.card
        self.asks += 1
        label = call("text_of", column, card, self._how(deed.card))
        self.run_text(label, card, card, deed.you or NOBODY)
        if (alone := setting.alone) and (name := HIDDEN + deed.column) not in setting.actions:
            # It is written out only to be checked.
            alone.check_piles(card)
            texts = tuple(action for action in setting.actions if action.startswith(HIDDEN))
            sites, inner = len(self.code.sites), self.enter(name, replace(setting, actions=texts))
            inner = replace(inner, names={YOU: alone.player, IT: card, THIS: card})
            for text in dict.fromkeys(self.program.texts[deed.column].cells.values()):
                with self.into(alone.texts):
                    self.body(text.body, inner)  # type: ignore[arg-type]
            del self.code.sites[sites:]

    def _act(self, deed: s.Act, setting: Setting) -> None:
        inner, head = self.enter(deed.name, setting), self.open()
        given = {YOU: deed.you, IT: deed.card}
        inner = replace(inner, names={var: value for var, value in given.items() if value})
        if deed.card:
            self.note("count_card", self.count_cards(deed.name), deed.card)
        piles = {pile.name for pile in self.sight.piles_of(deed.card)}
        atoms, columns = len(head.atoms), self.triggered_by(deed.name)
        if (sets_off := deed.card and columns != (-1, -1)) and setting.stop:
            inner = replace(inner, stop=self.label())
        self.run(self.program.actions[deed.name].body, inner)
        pick = self.picks.get(deed.card) if deed.card else None
        pays = any(isinstance(atom, Pay) for atom in head.atoms[atoms:])
        if pick and pick.chooser and (pays or deed.name.casefold().startswith("play ")):
            kinds = [test.faces for test in pick.among.filters if isinstance(test, v.IsKind)]
            faces = frozenset(self.code.material.faces).intersection(*kinds)
            self.code.plays.setdefault(self.program.actions[deed.name].origin, set()).update(
                (p, f) for p in piles for f in faces
            )
        if not (sets_off and deed.card):
            return
        trigger = Effect(call("trigger", *columns, deed.card, deed.you or NOBODY))
        self.emit(trigger)
        if inner.stop in self.stops:  # an action that ends so has ended too
            self.stops.add(setting.stop)
            self.emit(Jump(end := self.label()), Label(inner.stop), trigger, Jump(setting.stop))
            self.place(end)

    def triggered_by(self, action: str) -> tuple[int, int]:
        """The columns for the card itself, and for the others in play."""
        found = {
            column.another: number
            for number, column in enumerate(self.program.texts.values())
            if column.action == action
        }
        return found.get(False, -1), found.get(True, -1)

    def _miss(self, deed: s.Miss, setting: Setting) -> None:
        stored = self.code.material.stored(MISS, deed.player)
        self.do("gain", self._address(stored, setting), deed.turns)

    def _plain(self, deed: s.Plain, setting: Setting) -> None:
        verb, player = deed.verb, deed.player or NOBODY
        if verb == "play again":
            self.do("put", self._address(self.code.material.stored(AGAIN, player), setting), 1)
        elif verb == "stop":
            if not setting.stop:
                hint = "it leaves a `repeat` or `take turns` in the same text, outside `together`"
                raise InputError("there is no loop here for `stop` to leave", hint)
            self.stops.add(setting.stop)
            self.jump(setting.stop)
        elif verb != "nothing" and setting.alone:
            raise not_together(f"do `{verb}`")
        elif verb == "end the game":
            self.finish("ended early")
        elif verb in _FOR_ALL:
            self.do(_FOR_ALL[verb])
        elif verb != "nothing":
            self.do("crown" if verb == "win" else "drop_out", player)
