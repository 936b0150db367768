"""Seats, teams and turns."""

from ludopress.rules.runtime.codes import ALL_BACK, DROPPED_OUT, PAUSED, REVERSED, TOO_LONG, TURN
from ludopress.rules.runtime.generated import CARDS, MOST_TURNS, SHOWS, TEAMS
from ludopress.rules.runtime.primitives import at, fill, popcount
from ludopress.rules.runtime.state import G, R, S, fail, has_failed, log


def seat_bit(player: int) -> int:
    return (1 << player) & ~1


def all_seats() -> int:
    return (2 << S.players) - 2


def in_the_game() -> int:
    return all_seats() & ~S.out


def players_in() -> int:
    return popcount(in_the_game())


def seat_number(player: int) -> int:
    return player


def sits_before(one: int, other: int) -> bool:
    return one != 0 and one < other


def turns_each() -> int:
    return min(G.turns // S.players, 1000)


def is_out(player: int) -> bool:
    return S.out >> player & 1 != 0


def anyone_in(player: int) -> bool:
    return player != 0 and in_the_game() != 0


def left_of(player: int) -> int:
    return 1 if player == S.players else player + 1


def onward(player: int, direction: int) -> int:
    return left_of(player) if direction > 0 else (player - 1 if player > 1 else S.players)


def next_seat(player: int) -> int:
    return onward(player, S.direction)


def next_in(player: int, direction: int) -> int:
    if not anyone_in(player):
        return 0
    player = onward(player, direction)
    while is_out(player):
        player = onward(player, direction)
    return player


def next_player(player: int) -> int:
    return next_in(player, S.direction)


def previous_player(player: int) -> int:
    return next_in(player, -S.direction)


def first_player() -> int:
    return next_in(S.players, 1)


def or_first(player: int) -> int:
    return max(player, 1)


def partner_player(player: int) -> int:
    partner = (player - 1 + TEAMS) % S.players + 1
    return partner if player != 0 and partner != player else 0


def are_allies(a: int, b: int) -> bool:
    return min(a, b) != 0 and (a % TEAMS == b % TEAMS if TEAMS else a == b)


def are_rivals(a: int, b: int) -> bool:
    return min(a, b) != 0 and not are_allies(a, b)


def with_allies(players: int) -> int:
    found = players
    if TEAMS:
        for a in range(1, S.players + 1):
            for b in range(1, S.players + 1):
                found |= seat_bit(b) * (players >> a & 1 != 0 and are_allies(a, b))
    return found


def drop_out(player: int) -> None:
    if player != 0 and not is_out(player):
        S.out |= seat_bit(player)
        S.dirty = 1
        if R.logging:
            log(DROPPED_OUT, player, 0, 0, 0)


def bring_back() -> None:
    if S.out:
        S.out = 0
        S.dirty = 1
        if R.logging:
            log(ALL_BACK, 0, 0, 0, 0)


def reverse() -> None:
    S.direction = -S.direction
    S.dirty = 1
    if R.logging:
        log(REVERSED, 0, 0, 0, 0)


def begin_turn(player: int) -> bool:
    """With no player, it is a turn that is missed. Returns whether to halt."""
    if has_failed():
        return True
    G.turns += 1
    S.steps = 0
    if player:
        S.current = player
        S.plays += 1
        G.longest_wait = max(G.longest_wait, S.plays - S.last_play[player] - 1)
        S.last_play[player] = S.plays
    if SHOWS:
        fill(at(S.shown[0]), 0, 4 * CARDS + 4)
    if G.turns > MOST_TURNS:
        fail(TOO_LONG)
        return True
    if R.logging:
        log(TURN, player, G.turns, 0, 0)
    if R.pausing:
        G.status = PAUSED
    return R.pausing != 0
