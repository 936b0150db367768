"""Pawns on rings, grids and routes: against the plain interpreter, and against worked odds."""

import re
from itertools import product

import numpy as np
import pytest

import ludopress
from ludopress.rules import board
from ludopress.rules.tree import Node, walk
from ludopress.rules.wording import Wording, markdown
from tests.support.card_games import CARD_GAMES, ROOT, edition_of, read
from tests.support.compiled import Sitting, match_of
from tests.support.interpreter.compared import compare

BOARD_GAMES = ("harbour-ring", "whirl", "catacomb", "couriers")


@pytest.mark.parametrize("name", BOARD_GAMES)
def test_the_module_and_the_interpreter_agree(name):
    assert compare(*read(name), range(2), most=50)["questions"] > 20


def test_those_games_have_every_form():
    met = {type(node) for name in BOARD_GAMES for node in walk(read(name)[0].parts)}
    kinds = (kind for kind in vars(board).values() if isinstance(kind, type))
    own = [k for k in kinds if issubclass(k, Node) and k.__module__ == board.__name__]
    assert {kind for kind in own if not kind.__subclasses__()} - met == set()


CHAIN = """
board:
  shape: ring
  cards:
    - {Name: S0, When passed: gain 1 coin}
    - {Name: S1}
    - {Name: S2, Effect: forward 3}
    - {Name: S3}
    - {Name: S4, Effect: draw luck}
    - {Name: S5, Effect: go to S0}
    - {Name: S6}
    - {Name: S7, Effect: go to S3}
    - {Name: S8}
    - {Name: S9, Effect: back 2}
decks:
  luck: {cards: [{Name: Hurry, Effect: roll d4}]}
rules:
  players: 1
  counters: {coins: 0}
  turn: roll 2d6
  rounds: 12
  win: most laps
"""


def markov(rounds, *, jail=3):
    """The arrivals on each space, the coins and the laps to expect, by the chain of that game."""
    arrivals, coins, laps, chances = np.zeros(10), 0.0, 0.0, np.eye(10)[0]
    onward = {2: [5], 4: [5, 6, 7, 8], 5: [0], 7: [jail], 9: [7]}
    for _ in range(rounds):
        after = np.zeros(10)
        for space, one, other in product(range(10), range(1, 7), range(1, 7)):
            chance, (passes, stop) = chances[space] / 36, divmod(space + one + other, 10)
            arrivals[stop] += chance
            coins, laps = coins + chance * passes, laps + chance * passes
            for end in (ends := onward.get(stop, [stop])):
                after[end] += chance / len(ends)
                arrivals[end] += chance / len(ends) * (end != stop)
        chances = after
    return arrivals, coins, laps


def test_landings_on_a_ring_agree_with_its_markov_chain(here):
    (here / "game.yaml").write_text(CHAIN, "utf-8")
    games = 40_000
    found = ludopress.playtest(".", games=games, bots="random").as_json()
    landed = np.array([found["counts"]["landed"][f"S{n}"]["times"] for n in range(10)])

    def misses(expected):
        """In standard errors, as if the counts were Poisson's, which errs on the wide side."""
        return np.abs(landed - games * expected) / np.sqrt(games * expected)

    arrivals, coins, laps = markov(12)
    assert misses(arrivals).max() < 4 < misses(markov(12, jail=6)[0]).max()
    for name, mean in (("coins", coins), ("laps", laps)):
        assert found["metrics"][f"held_at_the_end[{name}]"]["mean"] == pytest.approx(mean, abs=0.02)


def test_a_replay_tells_each_move():
    game = Sitting(edition_of("couriers"), 2).answer(
        "go along a road, lose 1 coin: Bazaar–Old Fort"
    )
    assert "Seat 1 moves to Old Fort." in game.told()


@pytest.mark.parametrize(
    ("name", "sentences"),
    [
        (
            "harbour-ring",
            [
                "Each player takes a pawn, and puts it on Customs House.",
                "Roll two dice, then move forward by either.",
                "A space's toll is its rent plus its stalls plus its holding.",
                "To draw a tide card, discard the top one face up and do what it says.",
            ],
        ),
        ("catacomb", ["Move to a space next to your space.", "if they share an edge"]),
        ("couriers", ["a link from your place with no owner", "you are at its address"]),
        ("whirl", ["If you are on a Road", "You gain a lap each time"]),
    ],
)
def test_the_rulebook_speaks_of_the_board(name, sentences):
    book = " ".join(markdown(Wording(read(name)[0]).rulebook(), str)).casefold()
    assert [words for words in sentences if words.casefold().rstrip(".") not in book] == []


@pytest.mark.slow
def test_the_report_lays_a_heat_map_on_the_printed_board():
    page = ludopress.playtest(CARD_GAMES["harbour-ring"], games=200, bots="random").html().decode()
    assert all(f"<title>{name}" in page for name in ("Customs House", "Tide Bell (2)"))
    assert "each of the 5 cards" in page  # the tides that are drawn, without the spaces


@pytest.mark.slow
@pytest.mark.parametrize("name", ["harbour-ring", "catacomb", "couriers"])
def test_the_learned_bot_beats_a_random_one(name):
    found = ludopress.playtest(CARD_GAMES[name], players=2, bots="random,learned", games=400)
    assert found.as_json()["metrics"]["wins_by_seat[seat 2]"]["ci95"][0] > 0.7


MANUAL = """
board: {shape: SHAPE, cards: [{Name: Dover}, {Name: Inn, Qty: 2}, {Name: Moor, Qty: 6}]LINKS}
decks:
  omens: {cards: [{Name: Luck, Effect: gain 1 coin}]}
  letters: {cards: [{Name: Bill, Address: Dover}, {Name: Note, Address: Inn}]}
dice: {steady: [2, 2, 3, 3, 4, 4]}
rules:
  players: 2
  counters: {coins: 0}
  marks: {owner: nobody}
  piles: {tray: "face up, holds letters"}
  rounds: 2
  win: most coins
  turn:
    - choose a card in tray
"""
AS_A_STEP = {
    "^(your|a rival's) place$|^a (space|neighbour)": "go to {}",
    "^a (red )?link": "go along {}",
    "^you are": "if {}, gain 1 coin",
    "^the distance|^laps": "gain coins equal to {}",
    "^each rival": "{} loses 1 coin",
}


def test_every_phrase_in_the_manuals_tables_is_read_worded_and_played_alike(here):
    page = (ROOT / "docs/boards.md").read_text("utf-8").partition("## Rules on a board")[2]
    rows = re.findall(r"(?m)^\| (`.*?`) \| (.*)", page)
    for shape, links in (("ring", ""), ("routes", ", links: 12")):
        cells = (cell for cell, notes in rows if not (links and "on a ring" in notes))
        phrases = [p for p in re.findall("`(.*?)`", " ".join(cells)) if links or "link" not in p]
        steps = [
            next((step for form, step in AS_A_STEP.items() if re.search(form, p)), "{}").format(p)
            for p in phrases
            if p != "go along it"
        ]
        spec = MANUAL.replace("SHAPE", shape).replace("LINKS", links)
        (here / "game.yaml").write_text(spec + "".join(f"    - {s}\n" for s in steps), "utf-8")
        edition = ludopress.generate(".")
        program, game = edition.data.script.program, match_of(edition, 2, ["random"]).engine.game
        assert len(steps) > 18 and compare(program, game, range(2))["out of rounds"] == 2
        turn = next(s for s in Wording(program).rulebook() if s.heading == "How to play")
        assert len(turn.lines[0].under) >= len(steps)
