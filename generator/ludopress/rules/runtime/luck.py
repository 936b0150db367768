"""Luck, from SplitMix64. The game has one stream; each bot has one that nothing else disturbs."""

from ludopress.rules.runtime.codes import TOTALLED
from ludopress.rules.runtime.state import R, S, log

GOLDEN = 0x9E3779B97F4A7C15


def mixed(bits: int) -> int:
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB
    return bits ^ (bits >> 31)


def scaled(bits: int, limit: int) -> int:
    return ((bits >> 32) * limit) >> 32


def below(limit: int) -> int:
    S.luck += GOLDEN
    return scaled(mixed(S.luck), limit)


def bots_luck(player: int) -> int:
    """It depends only on how many questions this player has answered."""
    return mixed(S.bots_key + (S.answers[player] * 16 + player) * GOLDEN)


def throw_total(dice: int, sides: int) -> int:
    total = 0
    for _ in range(dice):
        total += 1 + below(sides)
    S.work += dice
    if R.logging:
        log(TOTALLED, dice, sides, total, 0)
    return total
