"""The search bot: information-set Monte Carlo tree search, with the learned bot in its rollouts.

Each world is a redeal of what the player does not know. The options at the root meet the same
worlds, and the worse half is dropped after each round. Below the root is a tree of the player's
own later choices, which grows by a node with each rollout. Nobody knows how well the rivals
play, so in half of the worlds they play at random.
"""

from ludopress.rules.runtime.codes import ASKING
from ludopress.rules.runtime.flow import resume
from ludopress.rules.runtime.generated import THINKS
from ludopress.rules.runtime.luck import GOLDEN, bots_luck, mixed, scaled
from ludopress.rules.runtime.players import are_allies
from ludopress.rules.runtime.policy import (
    SHARPNESS,
    V,
    learned_choice,
    look,
    reward,
    weigh_options,
    worth,
)
from ludopress.rules.runtime.primitives import Wide, array, at, copy, end, fill, sqrt, start
from ludopress.rules.runtime.redealing import redeal
from ludopress.rules.runtime.state import G, Q, R, S

NODES = 1 << 12
DEEPEST = 16
HORIZON = 160
"""Decisions, after which the position is valued as it stands."""
WIDEST = 16
EVIDENCE = 1.5
"""What a unit of reward in the rollouts counts for, against the learned bot's own scores."""
EXPLORATION = 1.5


class X:
    block: list[int] = array(THINKS * (end(Q) - start(G)) // 4)
    option: list[int] = array(WIDEST)
    merit: list[float] = array(WIDEST)
    path: list[int] = array(DEEPEST)


class Tree:
    key: list[Wide] = array(THINKS * NODES)
    visits: list[float] = array(THINKS * NODES)
    offered: list[float] = array(THINKS * NODES)
    total: list[float] = array(THINKS * NODES)


def key_after(key: int, option: int) -> int:
    """Options are alike in two worlds if they have the same row of weights."""
    return mixed(key + V.row[option] + 1)


def node_of(key: int) -> int:
    node = key & (NODES - 1)
    if Tree.key[node] != key:
        Tree.key[node] = key
        Tree.visits[node] = 0.0
        Tree.offered[node] = 0.0
        Tree.total[node] = 0.0
    return node


def tree_choice(key: int) -> int:
    """An option that has not been tried is taken to be as good as those that have."""
    weigh_options(1.0)
    visits = 0.0
    total = 0.0
    for option in range(Q.count):
        node = node_of(key_after(key, option))
        Tree.offered[node] += 1.0
        visits += Tree.visits[node]
        total += Tree.total[node]
    usual = total / max(visits, 1.0)
    best = 0
    most = -1e30
    for option in range(Q.count):
        node = node_of(key_after(key, option))
        mean = (Tree.total[node] + 4.0 * usual) / (Tree.visits[node] + 4.0)
        doubt = V.chance[option] * sqrt(Tree.offered[node]) / (1.0 + Tree.visits[node])
        if mean + EXPLORATION * doubt > most:
            most = mean + EXPLORATION * doubt
            best = option
    return best


def restore() -> None:
    copy(start(G), start(X), end(Q) - start(G))


def rollout(me: int, option: int, world: int) -> float:
    restore()
    S.luck = world
    S.bots_key = mixed(world)
    S.work = 0
    redeal(me)
    horizon = G.decisions + HORIZON
    key = mixed(option + 1)
    depth = 0
    growing = True
    resume(option)
    while G.status == ASKING and G.decisions < horizon + HORIZON * (S.asker != me):
        if growing and S.asker == me:
            option = tree_choice(key)
            key = key_after(key, option)
            X.path[depth] = node_of(key)
            growing = Tree.visits[X.path[depth]] > 0.0 and depth + 1 < DEEPEST
            depth += 1
        elif world & 1 != 0 and not are_allies(S.asker, me):
            option = scaled(bots_luck(S.asker), Q.count)
        else:
            option = learned_choice(SHARPNESS)
        resume(option)
    result = reward(me)
    if G.status == ASKING:
        look(S.asker)
        result = min(max(worth(), -1.0), 1.0) * (1.0 if are_allies(S.asker, me) else -1.0)
    for level in range(depth):
        Tree.visits[X.path[level]] += 1.0
        Tree.total[X.path[level]] += result
    return result


def rank_rivals(rivals: int) -> None:
    for rival in range(1, rivals):
        option = X.option[rival]
        merit = X.merit[rival]
        to = rival
        while to > 0 and X.merit[to - 1] < merit:
            X.option[to] = X.option[to - 1]
            X.merit[to] = X.merit[to - 1]
            to -= 1
        X.option[to] = option
        X.merit[to] = merit


def search_choice() -> int:
    me = S.asker
    weigh_options(1.0)
    rivals = 0
    for option in range(Q.count):
        rivals = min(rivals + 1, WIDEST)
        if option < WIDEST or V.score[option] > X.merit[rivals - 1]:
            X.option[rivals - 1] = option
            X.merit[rivals - 1] = max(V.score[option], -8.0)
            rank_rivals(rivals)

    settings = R.tracking | R.logging << 1 | R.counting << 3 | R.pausing << 4
    R.tracking = 0
    R.logging = 0
    R.counting = 0
    R.pausing = 0
    copy(start(X), start(G), end(Q) - start(G))
    fill(at(Tree.key[0]), 0, 8 * NODES)
    world = bots_luck(me)
    rounds = 1
    while 1 << rounds < rivals:
        rounds += 1
    while rivals > 1:
        for _ in range(max(R.rollouts // rounds // rivals, 1)):
            world = mixed(world + GOLDEN)
            for rival in range(rivals):
                X.merit[rival] += EVIDENCE * rollout(me, X.option[rival], world)
        rank_rivals(rivals)
        rivals = (rivals + 1) // 2
    restore()
    R.tracking = settings & 1
    R.logging = settings >> 1 & 3
    R.counting = settings >> 3 & 1
    R.pausing = settings >> 4
    return X.option[0]
