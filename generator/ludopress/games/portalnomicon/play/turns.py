"""The rules, for the playtest. It plays the first board, on shuffles that nobody has filtered.

The numbers not yet scratched are a face-down pile, and a trap's spikes are settled when it is
scratched. So the state holds no secret, and every bot is honest.
"""

from dataclasses import dataclass

from ludopress.games.portalnomicon.data import Board, Move, Temple
from ludopress.games.portalnomicon.spec import Spec
from ludopress.kit import Outcome, Table

END_TURN = "end the turn"


@dataclass
class Raid:
    spec: Spec
    board: Board
    hidden: list[int]
    hand: tuple[int, ...] = ()
    space: int = 0
    wounds: int = 0
    medallions: int = 0


def setup(edition: Temple, table: Table) -> Raid:
    return Raid(edition.spec, edition.data.boards[0], edition.spec.tablet.numbers)


def turn(raid: Raid, table: Table) -> Outcome | None:
    spec, board = raid.spec, raid.board

    # 1. Scratch the next block.
    raid.hand = tuple(table.draw("number", raid.hidden) for _ in range(spec.tablet.block))

    # 2. Spend its numbers in any order, or give up the rest.
    while raid.hand:
        numbers = sorted(set(raid.hand))
        moves = [Move(n, stop) for n in numbers for stop in board.stops(raid.space, n)]
        move = table.choose(0, "move", [*moves, END_TURN])
        if not isinstance(move, Move):
            break
        spent = raid.hand.index(move.number)
        raid.hand, raid.space = raid.hand[:spent] + raid.hand[spent + 1 :], move.to
        table.note("landed", move.to)

        # 3. Only the space where you stop acts.
        kind = board.spaces[move.to].kind
        raid.medallions += kind == "medallion"
        if kind == "portal":
            return _ended(raid, table, "escaped")
        if kind == "trap":
            spikes = spec.spikes
            raid.wounds += table.chance("spikes", range(spikes.denominator)) < spikes.numerator
            if raid.wounds == spec.talismans:
                return _ended(raid, table, "last talisman broken")

    # 4. If the tablet is spent, you are shut in.
    raid.hand = ()
    return None if raid.hidden else _ended(raid, table, "out of turns")


def _ended(raid: Raid, table: Table, ending: str) -> Outcome:
    escaped = ending == "escaped"
    table.measure("escaped", escaped)
    table.measure("top_rank", escaped and raid.medallions >= raid.spec.goal)
    table.measure("wounds", raid.wounds)
    if escaped:
        table.measure("medallions", raid.medallions)
        table.measure("rank", raid.spec.rank(raid.medallions).name)
    return Outcome([0] * escaped, scores=[escaped * (1 + raid.medallions)], ending=ending)
