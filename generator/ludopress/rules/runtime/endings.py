"""Scores, and the ways in which a game ends. Each `finish` returns whether to halt."""

from ludopress.rules.runtime.codes import MISSING, MOST_WORK, OVER, OVERWORKED
from ludopress.rules.runtime.generated import LAST_LEFT, MEASURES, TEAMS, T, measure
from ludopress.rules.runtime.numbers import checked, counted
from ludopress.rules.runtime.players import (
    all_seats,
    are_allies,
    are_rivals,
    in_the_game,
    is_out,
    seat_bit,
    with_allies,
)
from ludopress.rules.runtime.state import G, S, fail, has_failed

PLAYED_OUT = 0
WON_OUTRIGHT = 1
OUT_OF_ROUNDS = 2


def team_measure(key: int, player: int) -> int:
    if not TEAMS:
        return counted(measure(key, player))
    total = 0
    for other in range(1, S.players + 1):
        if are_allies(player, other):
            total += counted(measure(key, other))
    return total


def lead_of(player: int) -> int:
    """Over the best rival, by the first measure."""
    best = MISSING * 16
    for other in range(1, S.players + 1):
        if are_rivals(player, other):
            best = max(best, T.most[0] * team_measure(0, other))
    return T.most[0] * team_measure(0, player) - (best if best > MISSING * 16 else 0)


def best_of(players: int, key: int) -> int:
    best = 0
    found = 0
    for player in range(1, S.players + 1):
        if players >> player & 1:
            score = T.most[key] * team_measure(key, player)
            if found == 0 or score > best:
                best = score
                found = 0
            found |= seat_bit(player) * (score == best)
    return found


def finish(ending: int, among: int, first_measure: int) -> bool:
    """With nobody named, it is among those in the game; if there is no way to rank them, nobody."""
    if among == 0 and MEASURES + LAST_LEFT:
        among = in_the_game() if in_the_game() else all_seats()
    among = with_allies(among)
    for key in range(first_measure, MEASURES):
        among = best_of(among, key)
    for player in range(1, S.players + 1):
        G.scores[player] = checked(team_measure(0, player)) if MEASURES else 0
        G.longest_wait = max(G.longest_wait, S.plays - S.last_play[player])
    if S.plays == 0:
        G.longest_wait = -1
    if S.work > MOST_WORK:
        fail(OVERWORKED)
    if not has_failed():
        G.status = OVER
        G.ending = ending
        G.winners = among
    return True


def crown(player: int) -> None:
    S.crowned |= seat_bit(player)


def finish_if_crowned() -> bool:
    return S.crowned != 0 and finish(WON_OUTRIGHT, S.crowned, MEASURES)


def qualify(amount: int) -> None:
    for player in range(1, S.players + 1):
        if not is_out(player) and team_measure(0, player) >= amount:
            S.qualified |= seat_bit(player)


def finish_if_qualified() -> bool:
    return S.qualified != 0 and finish(PLAYED_OUT, S.qualified, 1)


def finish_if_last() -> bool:
    """If the last go out at once, they share the win."""
    left = in_the_game()
    if left:
        S.survivors = left
    one_side = left & ~with_allies(left & -left) == 0 and S.out != 0
    return one_side and finish(PLAYED_OUT, S.survivors, 0)


def end_seat(round_slot: int, last_round: int) -> bool:
    """The turn passes on. A round is over when it has passed every seat."""
    S.seats_passed += 1
    if S.seats_passed % S.players:
        return False
    if finish_if_qualified():
        return True
    if G.values[round_slot] == last_round:
        return finish(OUT_OF_ROUNDS, 0, 0)
    G.values[round_slot] += 1
    return False
