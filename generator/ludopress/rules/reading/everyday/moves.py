"""Steps on a board: `forward 3`, `roll d6`, `go to a neighbouring space`, `draw omens`."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from ludopress.base.problems import quoted
from ludopress.rules import board as b
from ludopress.rules import steps as s
from ludopress.rules import values as v
from ludopress.rules.board import Board
from ludopress.rules.reading.declarations import piles_for
from ludopress.rules.reading.everyday.places import lies_in, ring
from ludopress.rules.reading.faults import Objection
from ludopress.rules.reading.parsing import Context, Parser, Reading, on_board, terminal
from ludopress.rules.reading.scope import Scope
from ludopress.rules.reading.sorts import acting, of_sort
from ludopress.rules.reading.steps import times
from ludopress.rules.reading.tokens import spelling
from ludopress.rules.reading.values import thrown
from ludopress.rules.values import CARD, PLAYER, Pick, Select, Value

_MOST_DICE = 3


def _mover(c: Context) -> tuple[Value, bool]:
    """Who moves, and whether it is their own doing."""
    player = acting(c)
    return player, player == c.scope.you


@on_board("way", "[move|go~] (forward|forwards|back|backwards)", "(advance)~")
def _way(c: Context, word: str) -> str:
    return "back" if word.startswith("back") else "forward"


@on_board("paces", "<number:read> [space|spaces|step|steps]", "spaces equal to <number:read>")
def _paces(c: Context, steps: Value) -> Value:
    return steps


@on_board("paces", "<how many> space|spaces <per>")
def _paces_for_each(c: Context, count: int, per: v.Per) -> Value:
    return times(count, per)


@on_board("deed", "<board> <way> <paces>")
def _walk(c: Context, board: Board, way: str, steps: Value) -> s.Deed:
    ring(c, board)
    if isinstance(steps, v.Const) and steps.value < 0:
        raise Objection(f"{quoted(c.words)} has a minus sign", "write `forward` or `back`")
    return b.Walk(*_mover(c), steps, way == "forward")


@on_board("deed", "<board> move|go~ <paces>")
def _walk_on(c: Context, board: Board, steps: Value) -> s.Deed:
    return _walk(c, board, "forward", steps)


@terminal("own die")
def _own_die(parser: Parser, at: int, scope: Scope) -> Iterator[Reading]:
    board = parser.vocabulary.material.board
    for die in board.dice if board else ():
        if tuple(parser.words[at : (end := at + len(spelling(die.name)))]) == spelling(die.name):
            yield die, end


@on_board("a die", "[a] <dice>")
def _ordinary(c: Context, throw: v.Throw) -> Value | None:
    own = [die.name.casefold() for die in getattr(c.vocabulary.material.board, "dice", ())]
    return None if c.parser.words[c.end - 1] in own else thrown(c, throw)


@on_board("a die", "[the] <own die> [die]")
def _own(c: Context, die: Value) -> Value:
    return die


@on_board("some dice", "<a die> [and <some dice>]")
def _dice(c: Context, die: Value, rest: Any) -> tuple[Value, ...]:
    return (die, *(rest or ()))


@on_board("deed", "<board> roll~ <some dice>")
def _roll(c: Context, board: Board, dice: tuple[Value, ...]) -> s.Deed:
    ring(c, board)
    if len(dice) > _MOST_DICE:
        raise Objection(f"`roll` takes up to {_MOST_DICE} kinds of die", "write it like: roll 4d6")
    return b.Dash(*_mover(c), dice)


@on_board("deed", "<board> pick~ from <some dice>")
def _pick_from(c: Context, board: Board, dice: tuple[Value, ...]) -> s.Deed:
    ring(c, board)
    if len(dice) == 1 and isinstance(dice[0], v.Throw) and dice[0].dice == 2:
        dice = (replace(dice[0], dice=1),) * 2
    if len(dice) != 2 or any(isinstance(die, v.Throw) and die.dice > 1 for die in dice):
        raise Objection("`pick from` takes two dice", "write it like: pick from d6 and d6")
    return b.Dash(*_mover(c), dice, acting(c))


@on_board("deed", "<board> go|move|travel|return~ [straight|directly] to <spot>")
def _go(c: Context, board: Board, to: Value) -> s.Deed:
    among = getattr(to, "among", None)
    if among and among.var.sort == CARD and not lies_in(among, b.SPACES):
        hint = f"write it like: go to a neighbouring {board.noun}"
        raise Objection(f"{quoted(c.words)} leads to no {board.noun}", hint)
    return b.Go(*_mover(c), to)


@on_board("deed", "<board> <way> to <spot>")
def _walk_to(c: Context, board: Board, way: Any, to: Value) -> s.Deed:
    """Off a ring, `go back to start` is no more than `go to start`."""
    deed = _go(c, board, to)
    return replace(deed, how=way) if board.shape == "ring" else deed  # type: ignore[call-arg]


@on_board("deed", "<board> go|move|travel~ along <cards>", "<board> follow~ <cards>")
def _cross(c: Context, board: Board, link: Value) -> s.Deed | None:
    if board.shape != "routes":
        hint = "write it like: go to a neighbouring space"
        raise Objection("only a board of routes has links to go along", hint)
    if isinstance(link, Pick):
        among = link.among
        if not (link.single and lies_in(among, b.LINKS)):
            raise Objection(f"{quoted(c.words)} names no one link", "write: go along a link")
        here = b.Adjacent(among.var, b.Place(acting(c)))
        filters = (here, *(test for test in among.filters if test != here))
        link = replace(link, among=replace(among, filters=filters))
    return b.Cross(*_mover(c), link) if of_sort(c, link, CARD) else None


@on_board("deed", "<board> swap~ [place|places] [with <player>]")
def _swap(c: Context, board: Board, other: Value | None) -> s.Deed:
    var, player = c.var(PLAYER), acting(c)
    rivals = Select(v.Players(player), var, (v.Side("rival", var, player),), noun="rival")
    if isinstance(other, Pick) and not other.single:
        raise Objection("places are swapped with one player", "write: swap places with a rival")
    return b.SwapPlaces(*_mover(c), other or Pick("a", rivals, None, player))


@on_board("deed", "<board> draw~ [a|an|1] [card] [from] [the] <kind name> [card]")
def _turn_up(c: Context, board: Board, key: str) -> s.Deed | None:
    known = c.vocabulary
    deck, discards = piles_for(known.kinds[key].word)
    if not {deck, discards} <= known.material.piles.keys():
        return None
    if not known.names.called("text", b.EFFECT):
        hint = "give its list a column headed Effect, with cells like: gain 2 coins"
        raise Objection(f"no card of {quoted(known.kinds[key].word)} has an effect", hint)
    return b.TurnUp(v.Pile(deck), v.Pile(discards), acting(c))
