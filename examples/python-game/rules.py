"""The rules of Stepping Stones, and a bot."""

from dataclasses import dataclass

from ludopress.kit import Checklist, Count, Model, Outcome, Rules


@dataclass
class Crossing:
    river: Model
    places: list[int]
    player: int = -1


def setup(edition, table):
    return Crossing(edition.data, [0] * table.players)


def turn(crossing, table):
    player = crossing.player = (crossing.player + 1) % table.players
    river = crossing.river
    table.turn_of(player)

    # 1. Roll two dice, and hop by either.
    dice = [table.chance("die", range(1, 7)) for _ in range(2)]
    stones = sorted({min(crossing.places[player] + die, river.stones) for die in dice})
    stone = table.choose(player, "stone", stones)
    table.note("landed", stone, player=player)

    # 2. A slippery stone sends you back to the bank. The first across wins.
    crossing.places[player] = 0 if stone in river.slippery else stone
    return Outcome([player]) if stone == river.stones else None


def careful(decision):
    slippery = decision.view.river.slippery
    return max(decision.options, key=lambda stone: (stone not in slippery, stone))


def checklist(edition, players, bot):
    return Checklist(counts=[Count("landed", range(1, edition.data.stones + 1), of="spaces")])


RULES = Rules(
    setup=setup, turn=turn, players=range(2, 5), bots={"careful": careful}, checklist=checklist
)
