"""Snakes and ladders, with its Markov chain. Its spec can plant faults in the board."""

from dataclasses import dataclass

import numpy as np

from ludopress.generators.edition import new_edition
from ludopress.generators.streams import Stream
from ludopress.printing.layout.outlines import line, rect
from ludopress.printing.layout.scene import Page, Shape
from ludopress.reports.board_map import BoardMap
from ludopress.simulation.rules import Checklist, Count, Outcome, Rules
from ludopress.simulation.states import per_edition
from ludopress.spec.game import GameSpec
from ludopress.spec.models import Model

DIE = (1, 2, 3, 4, 5, 6)
LADDERS = {1: 38, 4: 14, 9: 31, 21: 42, 28: 84, 36: 44, 51: 67, 71: 91, 80: 100}
SNAKES = {16: 6, 47: 26, 49: 11, 56: 53, 62: 19, 64: 60, 87: 24, 93: 73, 95: 75, 98: 78}

# Six snakes in a row, which no roll can pass.
WALL = dict.fromkeys(range(90, 96), 50)
# A ladder to a stretch that is walled off, so that those who take it never leave.
PIT = {2: 53} | dict.fromkeys(range(47, 53), 70) | dict.fromkeys(range(56, 62), 53)


class SnakesSpec(GameSpec):
    length: int = 100
    jumps: dict[int, int] = LADDERS | SNAKES
    extra_snakes: int = 0
    """Placed by the seed."""


class Board(Model):
    stops: tuple[int, ...]
    """Where a move to each square ends."""


def generate(spec):
    stream = Stream(spec.seed)
    stops = [spec.jumps.get(square, square) for square in range(spec.length + 1)]
    for head in stream.sample(range(10, spec.length, 2), spec.extra_snakes):
        stops[head] = stream.below(head // 2) * 2 + 1
    return Board(stops=stops)


def edition(**settings):
    spec = SnakesSpec(**{"title": "Snakes and Ladders"} | settings)
    return new_edition("snakes", spec, generate(spec))


@dataclass(slots=True)
class Race:
    stops: tuple[int, ...]
    home: int
    places: list[int]
    player: int = -1


def setup(edition, table):
    return Race(edition.data.stops, edition.spec.length, [0] * table.players)


def turn(race, table):
    player = race.player = (race.player + 1) % table.players
    square = race.places[player] + table.chance("die", DIE)
    if square > race.home:
        return None
    square = race.places[player] = race.stops[square]
    table.note("landed", square, player=player)
    return Outcome([player]) if square == race.home else None


@per_edition
def still_going(edition):
    """The chance that a lone player has not finished after 0, 1, 2 … turns."""
    stops, home = edition.data.stops, edition.spec.length
    moves = np.zeros((home + 1, home + 1))
    for square in range(home):
        for roll in DIE:
            moves[square, stops[square + roll] if square + roll <= home else square] += 1 / 6
    spread, chances = np.eye(home + 1)[0], []
    for _ in range(2000):
        chances.append(spread[:home].sum())
        spread = spread @ moves
    return np.array(chances)


def exact(edition, players):
    """Players never meet, so the first home is the least of independent finishing times."""
    before, after = still_going(edition)[:-1], still_going(edition)[1:]
    answers = {"turns": 0.0}
    for seat in range(players):
        others = after**seat * before ** (players - seat - 1)
        answers["turns"] += float((before * others).sum())
        answers[f"wins_by_seat[seat {seat + 1}]"] = round(
            float(((before - after) * others).sum()), 9
        )
    return answers


def checklist(edition, players, bot):
    squares = sorted(set(edition.data.stops[1:]))
    return Checklist(
        counts=[Count("landed", squares, of="spaces")],
        exact=exact(edition, players) if still_going(edition)[-1] < 1e-9 else {},
        about={"landed": "Where moves end, after any snake or ladder."},
    )


def board_map(edition):
    def centre(square):
        row, column = divmod(square - 1, 10)
        return 10 + 20 * (9 - column if row % 2 else column), 190 - 20 * row

    squares = {square: centre(square) for square in range(1, edition.spec.length + 1)}
    scene = [
        Shape(rect(x - 10, y - 10, 20, 20), "#cfe3d4" if square % 2 else "#f4efe2")
        for square, (x, y) in squares.items()
    ]
    for square, stop in enumerate(edition.data.stops):
        if stop != square:
            colour = "#2a6f4e" if stop > square else "#b02a30"
            scene.append(Shape(line(centre(square), centre(stop)), stroke=colour, width=2))
    return BoardMap(Page(200, 200, scene), squares, radius=6)


RULES = Rules(setup=setup, turn=turn, players=range(1, 5), checklist=checklist, turn_limit=2000)
