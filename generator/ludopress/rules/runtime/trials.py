"""Games in which one side is on trial against the rest, with a short record of each."""

from ludopress.rules.runtime.codes import ASKING, BATCH, LEARNED, MOST_SWAPS, OVER, PAUSED, TRIAL
from ludopress.rules.runtime.endings import best_of
from ludopress.rules.runtime.flow import begin, resume
from ludopress.rules.runtime.games import choice
from ludopress.rules.runtime.generated import MEASURES, ROWS, TEAMS
from ludopress.rules.runtime.players import in_the_game, seat_bit, with_allies
from ludopress.rules.runtime.policy import V
from ludopress.rules.runtime.primitives import array, at, copy, fill, popcount
from ludopress.rules.runtime.state import G, Q, R, S
from ludopress.rules.runtime.swaps import Swaps


class Trial:
    own_bot: int
    rivals_bot: int
    early_turn: int
    """If play is paused before each turn, the lead is followed."""
    leader: int
    lead_changes: int
    early_leader: int
    offered: list[int] = array(ROWS)
    taken: list[int] = array(ROWS)
    rows: list[int] = array(BATCH * TRIAL)


def follow_lead() -> None:
    """Only when all have had as many turns, and only while one side is ahead."""
    if MEASURES and (G.turns - 1) % S.players == 0 and G.turns > 1:
        best = with_allies(best_of(in_the_game(), 0))
        if popcount(best) == (S.players // TEAMS if TEAMS else 1):
            Trial.lead_changes += Trial.leader != 0 and Trial.leader != best
            Trial.leader = best
            if Trial.early_leader == 0 and G.turns > Trial.early_turn:
                Trial.early_leader = best


def trial_choice(side: int) -> int:
    bot = Trial.own_bot if side >> S.asker & 1 else Trial.rivals_bot
    option = choice(bot)
    if bot == LEARNED:
        Trial.taken[V.row[option]] += 1
        for other in range(Q.count):
            Trial.offered[V.row[other]] += 1
    return option


def try_games(players: int, seed: int, games: int, seats: int) -> None:
    """Each deal is played ``seats`` times, with the side on trial in each seat in turn."""
    for game in range(games):
        fill(at(Trial.leader), 0, 12)
        begin(players, seed + game // seats)
        side = with_allies(seat_bit(1 + game % seats))
        R.others = ~side * (seats > 1)
        while G.status == ASKING or G.status == PAUSED:
            if G.status == PAUSED:
                follow_lead()
            resume(trial_choice(side) if G.status == ASKING else 0)
        row = game * TRIAL
        Trial.rows[row] = G.winners if G.status == OVER else -1
        Trial.rows[row + 1] = Trial.lead_changes + (Trial.leader & ~G.winners != 0)
        Trial.rows[row + 2] = Trial.early_leader
        copy(at(Trial.rows[row + 3]), at(Swaps.drawn[MOST_SWAPS]), 32 * MOST_SWAPS)
    R.others = 0
