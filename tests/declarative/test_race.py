"""Rules in YAML: what they print, how they play, and the faults that they are refused for."""

import random

import numpy as np
import pytest

import ludopress
from ludopress.declarative.playing import RACE_RULES as RULES
from ludopress.declarative.race.effects import Vocabulary
from ludopress.declarative.race.wording import sentence
from ludopress.rules.compiler.code import PLACE
from ludopress.simulation.exam import examine
from ludopress.simulation.match import new_match
from ludopress.simulation.playtest import reasons_not_to_print
from tests.support.compiled import Sitting
from tests.support.decks import write
from tests.support.matrices import quick
from tests.support.own_games import EXAMPLES, edition, faults
from tests.support.snakes import LADDERS, SNAKES

pytestmark = pytest.mark.usefixtures("here")

WORDS = Vocabulary(home=30, dice=["red"], decks=["omens"], counters=["coins"], specials=["Well"])


def expected_turns(finish):
    """Of one player on the classic board, from its Markov chain."""
    chain = np.zeros((101, 101))
    for square in range(100):
        for target in range(square + 1, square + 7):
            if target > 100:
                target = {"exact": square, "reach": 100, "bounce": 200 - target}[finish]
            chain[square, (LADDERS | SNAKES).get(target, target)] += 1 / 6
    return np.linalg.solve(np.eye(100) - chain[:100, :100], np.ones(100))[0]


@pytest.mark.parametrize(
    ("finish", "games"),
    [
        ("bounce", 1000),
        *(pytest.param(f, 40_000, marks=pytest.mark.slow) for f in ("exact", "reach", "bounce")),
    ],
)
def test_snakes_and_ladders_agrees_with_its_markov_chain(finish, games):
    source = EXAMPLES / "snakes-and-ladders"
    result = ludopress.playtest(source, players=1, games=games, set={"rules.finish": finish})
    turns = result.as_json()["metrics"]["turns"]
    error = (turns["ci95"][1] - turns["mean"]) / 1.96
    assert abs(turns["mean"] - expected_turns(finish)) < 3 * error < 3.3
    assert round(expected_turns("exact"), 1) == 39.2  # as the example's page says


@pytest.mark.parametrize(
    ("written", "printed"),
    [
        ("+3", "Move forward 3 spaces."),
        ("Move back 1 space.", "Move back 1 space."),
        ("go to start then gain 1 Coins", "Go back to Start, then gain 1 coin."),
        ("pay 2 coins: forward 4", "You may pay 2 coins to move forward 4 spaces."),
        (
            "draw omen or miss a turn",
            "Choose: draw from the omens deck and do what the card says, or miss a turn.",
        ),
        (
            "leader miss 2, forward 1",
            "Whoever is furthest ahead misses 2 turns, then you move forward 1 space.",
        ),
        ("roll red and d8", "Roll the red die and an 8-sided die and move by the total."),
        ("roll 2d6", "Roll a 6-sided die twice and move by the total."),
        ("", "Nothing happens."),
    ],
)
def test_effects_are_worded(written, printed):
    assert sentence(WORDS.effect(written)) == printed


def played(effect, *answers, places=(0, 3, 9), rules="", board=""):
    """Seat 1, with 2 coins, rolls onto space 5, which has the effect."""
    game = edition(
        f"board: {{spaces: 20, shape: grid, {board} special: "
        f'{{X: {{at: 5, effect: "{effect}"}}, Well: {{at: [2, 8], effect: gain 9 coins}}}}}}\n'
        f"rules: {{turn: forward 5 or forward 1, counters: {{coins: 2}}, {rules}}}"
    )
    play = Sitting(game, 3, pausing=True)
    for seat, place in enumerate(places):
        play.counter(PLACE)[seat] = place
    play.answer(0)
    for answer in (0, *answers):
        assert play.asking
        play.answer(answer)
    assert not play.asking
    return play


def places_in(play):
    return play.counter(PLACE).tolist()


@pytest.mark.parametrize(
    ("effect", "answers", "places", "coins"),
    [
        ("forward 3", [], [8, 3, 9], [2, 2, 2]),  # the Well that it leads to does not act
        ("back 9", [], [0, 3, 9], [2, 2, 2]),
        ("go to previous Well", [], [2, 3, 9], [2, 2, 2]),
        ("others go to next Well", [], [5, 8, 9], [2, 2, 2]),
        ("leader back 2, last forward 1", [], [5, 4, 7], [2, 2, 2]),
        ("everyone lose 3 coins, gain 1 coin", [], [5, 3, 9], [1, 0, 0]),
        ("steal 5 coins", [1], [5, 3, 9], [4, 2, 0]),
        ("swap", [1], [9, 3, 5], [2, 2, 2]),
        ("rival back 1", [0], [5, 2, 9], [2, 2, 2]),
        ("pay 2 coins, forward 6", [0], [11, 3, 9], [0, 2, 2]),
        ("pay 2 coins, forward 6", [1], [5, 3, 9], [2, 2, 2]),
        ("pay 3 coins, forward 6", [], [5, 3, 9], [2, 2, 2]),
    ],
)
def test_effects_do_what_they_say(effect, answers, places, coins):
    play = played(effect, *answers)
    assert (places_in(play), play.counter("coins").tolist()) == (places, coins)


def test_jumps_carry_everyone_and_lead_on_to_each_other():
    play = played("others forward 1", board="ladders: {4: 12}, snakes: {12: 7},")
    assert places_in(play) == [5, 7, 10]


def test_turns_are_missed_and_gained():
    assert played("play again").told()[-1] == "Turn 2: seat 1"
    play = played("others miss 1")
    play.told()
    assert play.answer(0, 0).told() == [
        *("Seat 2 misses a turn.", "Turn 3", "Seat 3 misses a turn.", "Turn 4: seat 1")
    ]


@pytest.mark.parametrize(("bump", "place"), [("none", 6), ("start", 0), ("swap", 1)])
def test_bumping(bump, place):
    assert places_in(played("nothing", places=(1, 6, 9), rules=f"bump: {bump}")) == [6, place, 9]


@pytest.mark.parametrize(
    ("effect", "rules", "winners", "place"),
    [
        ("go to finish", "", [0], 20),
        ("win, back 1", "", [0], 5),
        ("go to finish", "equal_turns: true", None, 20),
        ("go to finish, others gain 1 coin", "win: most coins", [1, 2], 20),
        ("gain 1 coin", "win: first to 3 coins", [0], 5),
        ("go to finish", "win: first home with 3 coins", None, 0),
        ("go to finish", "win: first home with 2 coins", [0], 20),
    ],
)
def test_ways_to_win(effect, rules, winners, place):
    play = played(effect, rules=rules)
    assert (play.outcome() and play.outcome().winners, places_in(play)[0]) == (winners, place)


def test_rounds_head_starts_and_equal_turns():
    spec = "board: {spaces: 9, shape: grid}\nrules: {turn: forward 3, head_start: [0, 1], %s}"
    for rules, shares, turns in (
        ("", [1, 0, 0], 7),
        ("equal_turns: true", [1, 1, 1], 9),
        ("rounds: 2", [0, 1, 1], 6),
    ):
        found = ludopress.playtest(edition(spec % rules), players=3, games=2).as_json()["metrics"]
        assert [found[f"wins_by_seat[seat {n}]"]["mean"] for n in (1, 2, 3)] == shares
        assert found["turns"]["mean"] == turns


def test_a_deck_is_dealt_out_before_it_is_shuffled():
    spec = (
        "board: {spaces: 30, shape: grid}\nrules: {players: 1, turn: draw d}\ndecks: {d: {cards: "
    )
    game = edition(spec + "[{name: A, effect: 1, count: 2}, {name: B, effect: 8}]}}")
    turns = ludopress.playtest(game, games=50).as_json()["metrics"]["turns"]
    assert turns["ci95"] == [9, 9]


def test_the_bot_beats_random_play_and_the_report_has_a_heat_map():
    game = edition(
        "board: {spaces: 40, shape: grid, snakes: 5, ladders: 3}\n"
        "rules: {turn: pick from d6 and d6}"
    )
    result = ludopress.playtest(game, bots="random,racer", games=200)
    assert result.as_json()["metrics"]["wins_by_seat[seat 2]"]["ci95"][0] > 0.7
    assert result.html().count(b"<circle") >= 40


@pytest.mark.parametrize(
    ("lines", "fault"),
    quick(
        [
            ("  special:\n    Bog: forwrd 3", 'game.yaml:6: "forwrd 3" is not an effect'),
            ("  special:\n    Bog: go to 21", "game.yaml:6: space 21 is off the board"),
            ("  special:\n    Bog: gain 1 gem", 'game.yaml:6: there is no counter called "gem"'),
            (
                "  special:\n    Bog: {at: [20]}",
                'game.yaml:6: space 20 cannot be "Bog": it is the finish',
            ),
            (
                "  special:\n    Bog: {count: 30}",
                "game.yaml:6: 30 spaces are wanted, but only 19 are free",
            ),
            ("  ladders:\n    2: 8\n    3: 25", "game.yaml:7: space 25 is off the board"),
            ("  special: {A: {effect: back 1, miss 1}}", 'game.yaml:5: "miss 1" was cut off'),
            ("  snakes: {3: 8}", "game.yaml:5: the snake cannot lead from 3 to 8"),
            (
                "  ladders: {3: 8}\n  snakes: {8: 3}",
                "game.yaml:6: the snake from 8 to 3 leads back to 8, round and round",
            ),
            ("  snakes: 12", "game.yaml:5: 12 are wanted, but the free spaces have room for only"),
            (
                "  snakes: {10: 1, 11: 1, 12: 1, 13: 1, 14: 1, 15: 1}",
                "game.yaml:2: the finish cannot be reached: no player can stop beyond space 9",
            ),
            ("spinners:\n  w:\n  - 1\n  - spin w", 'game.yaml:8: "w" leads back to itself'),
            ("dice:\n  d: [1, 2, 3, 4, 5, hop]", 'game.yaml:6: "hop" is not an effect'),
            (
                "  special: {O: draw o}\ndecks: {o: {cards: o.csv}}",
                'o.csv:3: "2 + 2" is not an effect',
            ),
        ],
        0,
        5,
        10,
    ),
)
def test_a_fault_is_named_with_its_line(lines, fault):
    write("o.csv", "name,effect\nGood,forward 2\nBad,2 + 2\n")
    (found,) = faults(f"rules:\nboard:\n  spaces: 20\n  shape: grid\n{lines}\n")
    assert found.startswith(fault)


def test_exact_checks_see_parity_traps_and_counters():
    even = (
        "board: {spaces: 21, shape: grid, %s}\ndice: {d: [2, 2, 2, 4, 4, 6]}\n"
        "rules: {finish: exact}"
    )
    assert "cannot be reached" in faults(even % "")[0]
    (trapped,) = faults(even % "ladders: {2: 5}")
    assert "is unplayable. With 2 players: Play gets into a loop" in trapped
    assert "space 4, 6, 8," in faults(even % "ladders: {2: 5}", "warning")[0]
    (found,) = faults("board: {spaces: 9}\nrules: {counters: {keys: 0}, win: first to 2 keys}")
    assert found == "game.yaml:2: nobody can ever have 2 keys"


WINS = ["first home", "most coins", "first to 5 coins", "first home with 2 coins"]
EFFECTS = [
    *("back 3", "go to 2", "miss 1", "play again", "swap", "steal 1 coin", "others back 1", "5"),
    *("gain 2 coins or last forward 2", "pay 1 coin, roll d4", "rival miss 1", "go to next A"),
]


@pytest.mark.parametrize("seed", quick(range(60), 0, 1))
def test_any_mixture_of_rules_ends_and_passes_the_exam(seed):
    rng = random.Random(seed)
    game = edition(
        f"""
        seed: {seed}
        board:
          {{spaces: 30, shape: grid, snakes: 1, arrows: 2,
           special: {{A: draw d, B: spin w, C: "{rng.choice(EFFECTS)}", D: gain 3 coins}}}}
        spinners: {{w: {[{"name": "x", "effect": e} for e in rng.sample(EFFECTS, 3)]}}}
        decks: {{d: {{cards: {[{"name": "x", "effect": e} for e in rng.sample(EFFECTS, 5)]}}}}}
        rules:
          players: 1-3
          turn: {rng.choice(["roll d6", "pick from d4 and d6", "roll d4 or draw d, 1"])}
          counters: {{coins: 1}}
          finish: {rng.choice(["reach", "exact", "bounce"])}
          bump: {rng.choice(["none", "start", "swap"])}
          win: {rng.choice(WINS)}
          equal_turns: {rng.choice([True, False])}
          rounds: 200
        """
    )
    assert reasons_not_to_print(RULES, game) == []
    assert examine(new_match(RULES, game, 3), range(1)) == []
