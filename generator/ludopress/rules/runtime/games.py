"""What the module exports, beside `begin`, `resume` and `learn_from`."""

from ludopress.rules.runtime.codes import ADVISED, ASKING, BATCH, LAST_OPTION, RANDOM, SEARCH
from ludopress.rules.runtime.flow import begin, resume
from ludopress.rules.runtime.generated import (
    CARDS,
    FIRST_MARK,
    MOST_TURNS,
    THINKS,
    TOGETHER,
    VALUES,
    advice,
)
from ludopress.rules.runtime.luck import bots_luck, mixed, scaled
from ludopress.rules.runtime.players import seat_bit
from ludopress.rules.runtime.policy import SHARPNESS, learned_choice
from ludopress.rules.runtime.primitives import array, at, copy, end, fill, start
from ludopress.rules.runtime.redealing import redeal
from ludopress.rules.runtime.search import search_choice
from ludopress.rules.runtime.state import G, K, Q, R, S, Twin, has_failed


class Records:
    rows: list[int] = array(BATCH * ((end(G) - start(G)) // 4 - VALUES + FIRST_MARK))


def advised_choice() -> int:
    best = 0
    least_cost = 0
    for option in range(Q.count):
        cost = advice(Q.site[option], Q.value[option], S.asker)
        if option == 0 or cost < least_cost:
            best = option
            least_cost = cost
    return best


def choice(bot: int) -> int:
    """The option that a bot takes at the open question. Its thinking is not the game's work."""
    if bot == RANDOM:
        return scaled(bots_luck(S.asker), Q.count)
    if bot == LAST_OPTION:
        return Q.count - 1
    work = S.work
    option = 0
    if bot == ADVISED:
        option = advised_choice()
    elif THINKS:
        option = search_choice() if bot == SEARCH else learned_choice(SHARPNESS)
    G.status = ASKING
    S.work = work
    return option


def play(players: int, seed: int, games: int, failures: int) -> int:
    """Plays games with seeds in a row, and stops early after so many fail. Returns how many."""
    width = at(G.values[FIRST_MARK]) - start(G)
    for game in range(games):
        begin(players, seed + game)
        while G.status == ASKING:
            meek = R.keen != 0 and R.keen != S.asker and 2 * G.turns > MOST_TURNS
            option = choice(R.meek_bot if meek else R.bots[S.asker])
            if G.decisions + 1 == R.swerve_at:
                option = (option + R.swerve_by) % Q.count
            resume(option)
        copy(start(Records) + game * width, start(G), width)
        failures -= has_failed()
        if failures == 0:
            return game + 1
    return games


def disguise(player: int, seed: int) -> None:
    """Leaves a game that the player cannot tell from the true one, and no trace of that."""
    S.luck = mixed(seed)
    work = S.work
    if THINKS:
        redeal(player)
        for observer in range(1, 9 + 8 * TOGETHER):
            if observer != player:
                K.count[observer] = 0
                fill(at(K.face[observer * CARDS]), 0, 4 * CARDS)
                fill(at(K.piles[observer * CARDS]), 0, 8 * CARDS)
        for card in range(1, CARDS + 1):
            K.known[card] |= ~seat_bit(player)
    if not S.alone:
        fill(start(Twin), 0, end(Twin) - start(Twin))
    S.work = work
