"""Two honest players: one who plays perfectly for the top rank, and one who plays by eye."""

from functools import lru_cache

from ludopress.games.portalnomicon.data import Board, Move, Temple
from ludopress.games.portalnomicon.rules import END_TURN, Raid
from ludopress.games.portalnomicon.solving.grader import BestPlay
from ludopress.kit import Decision, per_edition

_MEDALLION = 6.0
"""What one is worth to the casual player, in steps."""
_HASTE = 1.12
"""That player hurries once the way out is longer than the numbers left, divided by this."""


@per_edition
def _best_play(edition: Temple) -> BestPlay:
    return BestPlay(edition.data.boards[0], edition.spec)


def best(decision: Decision) -> Move | str:
    """Follows the grader. Once the top rank is out of reach, it saves what it can."""
    raid: Raid = decision.view
    play = _best_play(decision.edition)
    state = play.states.number((raid.space, raid.wounds, raid.medallions))
    chance, move = play.choice(state, raid.hand, raid.hidden)
    return (move or END_TURN) if chance else casual(decision)


def casual(decision: Decision) -> Move | str:
    """Looks no further than this turn: takes medallions, shuns traps, and hurries when late."""
    raid: Raid = decision.view
    steps_out, stops = _tables(decision.edition)
    spaces, left = raid.board.spaces, sum(raid.hidden)
    wound = float(raid.spec.spikes) * (40 if raid.wounds + 1 >= raid.spec.talismans else 6)

    @lru_cache
    def plan(space: int, hand: tuple[int, ...]) -> tuple[float, Move | str]:
        late = max(0.0, steps_out[space] - left / _HASTE)
        best: tuple[float, Move | str] = -0.3 * steps_out[space] - 2.5 * late, END_TURN
        for place, number in enumerate(hand if spaces[space].next else ()):
            for stop in stops[space][number - 1]:
                kind = spaces[stop].kind
                worth = plan(stop, hand[:place] + hand[place + 1 :])[0]
                worth += _MEDALLION * (kind == "medallion") - wound * (kind == "trap")
                if worth > best[0]:
                    best = worth, Move(number, stop)
        return best

    return plan(raid.space, raid.hand)[1]


@per_edition
def _tables(edition: Temple) -> tuple[list[int], list[list[list[int]]]]:
    """For each space: the fewest steps to the portal, and where each number leads."""
    board: Board = edition.data.boards[0]
    steps = [0] * len(board.spaces)
    for space in reversed(range(board.portal)):
        steps[space] = 1 + min(steps[ahead] for ahead in board.spaces[space].next)
    numbers = range(1, edition.spec.tablet.highest + 1)
    return steps, [[board.stops(space, n) for n in numbers] for space in range(len(steps))]
