"""Two honest players: one who plays perfectly for the top rank, and one who plays by eye."""

from collections.abc import Callable
from functools import lru_cache, partial

from ludopress.games.portalnomicon.data import Board, Move, Temple
from ludopress.games.portalnomicon.play.solver.grader import BestPlay, Hand
from ludopress.games.portalnomicon.play.turns import END_TURN, Raid
from ludopress.games.portalnomicon.spec import Spec
from ludopress.kit import Decision, per_edition

Player = Callable[[Raid], Move | str]

_MEDALLION = 6.0
"""What one is worth to the casual player, in steps."""
_HASTE = 1.12
"""That player hurries once the way out is longer than the numbers left, divided by this."""
_PLANS_KEPT = 1 << 15


def best(decision: Decision) -> Move | str:
    """Follows the grader. Once the top rank is out of reach, it saves what it can."""
    return _best(decision.edition)(decision.view)


def casual(decision: Decision) -> Move | str:
    """Looks no further than this turn: takes medallions, shuns traps, and hurries when late."""
    return _casual(decision.edition)(decision.view)


@per_edition
def _best(edition: Temple) -> Player:
    return best_player(BestPlay(edition.data.boards[0], edition.spec), _casual(edition))


@per_edition
def _casual(edition: Temple) -> Player:
    return casual_player(edition.data.boards[0], edition.spec)


def best_player(play: BestPlay, otherwise: Player) -> Player:
    """``otherwise`` takes over when no chance of the top rank is left."""
    return partial(_for_the_top_rank, play, otherwise)


def _for_the_top_rank(play: BestPlay, otherwise: Player, raid: Raid) -> Move | str:
    state = play.states.number((raid.space, raid.wounds, raid.medallions))
    chance, move = play.choice(state, raid.hand, raid.hidden)
    return (move or END_TURN) if chance else otherwise(raid)


def casual_player(board: Board, spec: Spec) -> Player:
    portal, steps_out = board.portal, [0] * len(board.spaces)
    for space in reversed(range(board.portal)):
        steps_out[space] = 1 + min(steps_out[ahead] for ahead in board.spaces[space].next)
    numbers = range(1, spec.tablet.highest + 1)
    moves = [
        {n: [Move(n, stop) for stop in board.stops(space, n)] for n in numbers}
        for space in range(board.portal)
    ]
    gains = [
        [_MEDALLION * (s.kind == "medallion") - wound * (s.kind == "trap") for s in board.spaces]
        for wound in (float(spec.spikes) * 6, float(spec.spikes) * 40)
    ]
    """What a stop on each space is worth: with talismans to spare, and with the last one."""

    @lru_cache(_PLANS_KEPT)
    def plan(space: int, hand: Hand, left: int, last: bool) -> tuple[float, Move | str]:
        late = max(0.0, steps_out[space] - left / _HASTE)
        best: tuple[float, Move | str] = -0.3 * steps_out[space] - 2.5 * late, END_TURN
        for place, number in enumerate(hand if space != portal else ()):
            rest = hand[:place] + hand[place + 1 :]
            for move in moves[space][number]:
                worth = plan(move.to, rest, left, last)[0] + gains[last][move.to]
                if worth > best[0]:
                    best = worth, move
        return best

    def choice(raid: Raid) -> Move | str:
        return plan(raid.space, raid.hand, sum(raid.hidden), raid.wounds + 1 >= spec.talismans)[1]

    return choice
