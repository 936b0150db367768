"""The odds of an option, for a hint on screen."""

from ludopress.rules.runtime.codes import ASKING, OVER
from ludopress.rules.runtime.flow import resume
from ludopress.rules.runtime.luck import GOLDEN, mixed
from ludopress.rules.runtime.policy import SHARPNESS, learned_choice
from ludopress.rules.runtime.primitives import copy, end, start
from ludopress.rules.runtime.redealing import redeal
from ludopress.rules.runtime.search import X, restore
from ludopress.rules.runtime.state import G, Q, R, S


def wins_with(option: int, first: int, games: int) -> int:
    """How many of these imagined games the asked player wins or shares, when the learned bot plays
    on for everyone. Each deals again what that player does not know, alike for every option."""
    me = S.asker
    R.tracking = 0
    R.logging = 0
    R.pausing = 0
    copy(start(X), start(G), end(Q) - start(G))
    wins = 0
    for game in range(first, first + games):
        S.luck = mixed(S.bots_key + (game + 1) * GOLDEN)
        S.bots_key = mixed(S.luck)
        S.work = 0
        redeal(me)
        resume(option)
        while G.status == ASKING:
            resume(learned_choice(SHARPNESS))
        wins += G.status == OVER and G.winners >> me & 1 != 0
        restore()
    return wins
