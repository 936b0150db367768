"""Takes a step on a board; writes its flat code. Also what a space does to one who stops on it."""

from __future__ import annotations

from ludopress.base.problems import InputError
from ludopress.rules import board as b
from ludopress.rules import steps as s
from ludopress.rules import values as v
from ludopress.rules.compiler.code import ARRIVED, PLACE, Address, Site, Total, call
from ludopress.rules.compiler.deeds import StepExpander
from ludopress.rules.compiler.expanding import Setting
from ludopress.rules.runtime.codes import IN_PLACE
from ludopress.rules.tree import Origin
from ludopress.rules.values import CARD, PLAYER, Value, number

_ARRIVAL = Origin("what a space does", "the board")


class MoveExpander(StepExpander):
    def _pawn(self, player: Value, setting: Setting) -> Value:
        return self._address(self.code.material.stored(PLACE, player), setting)

    def _arrived(self, deed: b.Moving) -> Value:
        acts = deed.own and self.program.spaces_act
        return Address(self.code.material.stored(ARRIVED, deed.player)) if acts else number(0)

    def _round(self, deed: b.Moving, steps: Value, setting: Setting, *, forward: bool) -> None:
        material = self.code.material
        laps: Value = number(0)
        if material.board and material.board.counts_laps:
            laps = self._address(material.stored(b.LAPS, deed.player), setting)
        pawn, direction = self._pawn(deed.player, setting), 1 if forward else -1
        self.do("walk", pawn, steps, direction, self._arrived(deed), laps, deed.player)

    def _walk(self, deed: b.Walk, setting: Setting) -> None:
        self._round(deed, deed.steps, setting, forward=deed.forward)

    def _dash(self, deed: b.Dash, setting: Setting) -> None:
        throws = [self.keep(die) for die in deed.dice]
        if not deed.chooser:
            self._round(deed, Total(tuple(throws)), setting, forward=True)
            return
        # Each die is offered as the space that it leads to, which is what a bot can judge.
        here, end = self.code.material.stored(PLACE, deed.player), self.label()
        labels = [self.label(), self.label()]
        for throw, label in zip(throws, labels, strict=True):
            site = self.site(Site(str(self.origin), self.origin.words, CARD, label))
            differs = v.Not(v.Compare("is", throw, throws[0]))
            with self.when(v.Const(v.TEST, 1) if throw is throws[0] else differs):
                self.do("offer", site, call("space_after", here, throw))
        self.decide(deed.chooser, end)
        for throw, label in zip(throws, labels, strict=True):
            self.place(label)
            self._round(deed, throw, setting, forward=True)
            self.jump(end)
        self.place(end)

    def _go(self, deed: b.Go, setting: Setting) -> None:
        if deed.how == "straight":
            self.do("go_to", self._pawn(deed.player, setting), deed.to, self._arrived(deed))
            return
        ends = self.code.material.stored(PLACE, deed.player), deed.to
        forward = deed.how == "forward"
        self._round(deed, call("ahead", *ends[:: 1 if forward else -1]), setting, forward=forward)

    def _cross(self, deed: b.Cross, setting: Setting) -> None:
        pawn = self._pawn(deed.player, setting)
        self.do("cross", pawn, deed.link, self._arrived(deed), deed.player)

    def _swapplaces(self, deed: b.SwapPlaces, setting: Setting) -> None:
        pawns = (self._pawn(player, setting) for player in (deed.player, deed.other))
        self.do("swap_places", *pawns, self._arrived(deed))

    def _turnup(self, deed: b.TurnUp, setting: Setting) -> None:
        if setting.alone:
            setting.alone.check_piles(deed.deck)
        self.do("need", deed.deck, 1)
        card = self.keep(v.One("top", v.Select(v.Cards((deed.deck,)), self.var(CARD))))
        with self.when(call("present", card, sort=v.TEST)):
            self.do("move", card, deed.discards, 0, IN_PLACE)
            self.do("count_card", self.count_cards("drawn"), card)
            self._do(s.Do(b.EFFECT, card, deed.you), setting)

    def _move(self, deed: s.Move, setting: Setting) -> None:
        piles = self.code.material.piles
        if any(piles[pile.name].fixed for pile in self.sight.piles_of(deed.card)):
            hint = "to own one, add marks: {owner: nobody}, and write: set its owner to you"
            raise InputError("what is printed on the board cannot be moved", hint)
        super()._move(deed, setting)

    def forget_arrivals(self) -> None:
        """Those of the setup."""
        for seat in range(1, self.code.material.players[1] + 1):
            self.do("put", Address(self.code.material.stored(ARRIVED, v.Const(PLAYER, seat))), 0)

    def write_arrivals(self) -> None:
        """A space that moves a player on does not make the next one act."""
        player, stored = self.var(PLAYER), self.code.material.stored
        due = v.Select(v.Players(), player, (v.Compare("is", stored(ARRIVED, player), number(1)),))
        with self.through(self.gather(due), player, _ARRIVAL):
            space = self.keep(stored(PLACE, player))
            label = call("text_of", self.code.text_columns.index(b.EFFECT), space, IN_PLACE)
            self.run_text(label, space, space, player)
            self.do("put", Address(stored(ARRIVED, player)), 0)
