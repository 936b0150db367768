"""Each planted fault is caught and named, and a sound game is left in peace."""

import pytest

from ludopress.simulation import watchdog
from ludopress.simulation.log import replay
from ludopress.simulation.match import find_game, new_match
from ludopress.simulation.playtest import playtest, reasons_not_to_print
from ludopress.simulation.rules import Checklist, Count, Outcome
from tests.support import snakes, tricks
from tests.support.toys import kinds, played, toy


def replayed(result, index=0):
    match = result.match
    return replay(*find_game(match.rules, match.edition, result.findings[index].seed))


def test_an_unreachable_finish():
    result = played(snakes, 10_000, jumps=snakes.WALL)
    assert result.verdict == "unplayable"
    assert kinds(result) == ["unreachable-finish", "space-never-reached"]
    assert "spaces 96, 97, 98, 99 and 100" in result.findings[1].message
    assert result.tally.games == result.tally.unfinished == 50
    log = replayed(result)
    assert not log.finished
    assert len(log.lines) < 300


def test_a_loop_with_no_way_out():
    result = played(snakes, 300, jumps=snakes.PIT)
    assert (result.verdict, kinds(result)[0]) == ("unplayable", "endless-loop")
    assert "keeps to spaces 53, 54 and 55." in result.findings[0].message
    assert not replayed(result).finished


def test_a_deck_that_runs_dry():
    result = played(tricks, 100, cards=13)
    assert (result.verdict, kinds(result)) == ("unplayable", ["deck-runs-dry"])
    last = 'Stopped in turn 4: "deck" is empty when the rules draw from it.'
    assert replayed(result).lines[-1] == last


def test_a_large_first_player_edge():
    result = played(snakes, 1000, length=4, jumps={1: 4, 2: 4})
    assert (result.verdict, kinds(result)) == ("playable", ["edge"])
    assert "seat 1 has an edge" in result.findings[0].message
    assert replayed(result).lines[-1] == "The end: won by seat 1."


@pytest.mark.parametrize(
    ("wins", "found"),
    [
        ((520, 500, 500, 480), []),
        ((575, 475, 475, 475), [("note", "edge-unclear")]),
        ((1050, 950), [("note", "edge-unclear")]),
        ((650, 450, 450, 450), [("warning", "edge")]),
    ],
)
def test_an_edge_of_five_points_in_2000_games_is_noted(wins, found):
    winners = iter([seat for seat, count in enumerate(wins) for _ in range(count)])
    match = toy(lambda state, table: Outcome([next(winners)]), players=len(wins))
    result = playtest(match, range(2000), thorough=False)
    assert [(finding.level, finding.kind) for finding in result.findings] == found


def test_a_better_bot_is_not_an_edge_for_its_seat():
    result = played(tricks, 300, bots=["thrifty", "random"])
    assert result.metrics["wins_by_seat[seat 1]"].mean().low > 0.6
    assert result.findings == ()


def test_a_card_that_can_never_be_drawn():
    result = played(tricks, 300, cards=16, left_in_box=[9])
    assert kinds(result) == ["card-never-drawn"]
    assert "card 9 " in result.findings[0].message
    assert "under 1.3% a game" in result.findings[0].message


def test_a_choice_that_never_matters():
    result = played(tricks, 150, hats=True)
    assert kinds(result) == ["idle-choice"]
    assert '"hat"' in result.findings[0].message


def test_a_long_wait():
    def turn(state, table):
        for player in [0] + [1] * table.chance("turns", (5, 40)):
            table.turn_of(player)
        return Outcome()

    result = playtest(toy(turn), range(100))
    assert kinds(result) == ["long-wait"]
    assert "  turns: 40" in replayed(result).lines


def test_a_wrong_exact_answer():
    def turn(state, table):
        table.measure("six", table.chance("die", range(1, 6)) == 5)
        return Outcome()

    match = toy(turn, checklist=lambda *_: Checklist(exact={"six": 1 / 6}))
    assert kinds(playtest(match, range(5000))) == ["disagrees"]


def test_a_fair_game_raises_no_alarm():
    def turn(state, table):
        table.draw("deck", list(range(20)))
        return Outcome([table.chance("die", range(4))])

    checklist = Checklist(
        counts=[Count("deck", range(20), of="cards")], exact={"wins_by_seat[seat 1]": 0.25}
    )
    for seed in range(30):
        match = toy(turn, players=4, seed=seed, checklist=lambda *_: checklist)
        result = playtest(match, range((3, 40, 400)[seed % 3]))
        assert {finding.level for finding in result.findings} <= {"note"}
    assert played(tricks, 500).findings == ()


def test_a_space_that_good_bots_avoid_is_not_out_of_reach():
    def turn(state, table):
        table.note("landed", table.choose(0, "way", ["road", "bog"]))
        return Outcome()

    checklist = Checklist(counts=[Count("landed", ["road", "bog"], of="spaces")])
    match = toy(turn, bots={"wary": lambda _: "road"}, checklist=lambda *_: checklist)
    assert playtest(match, range(50)).findings == ()


def test_random_bots_that_wander_do_not_condemn_a_game():
    def turn(state, table):
        return Outcome() if table.choose(0, "way", range(10**6)) == 0 else None

    result = playtest(toy(turn, bots={"sure": lambda _: 0}, turn_limit=20), range(5))
    assert (result.verdict, kinds(result)) == ("playable", ["aimless-bots"])


def rolls_for_ever(state, table):
    while True:
        try:
            table.chance("die", range(6))
        except Exception:
            continue


def spins_for_ever(state, table):
    while True:
        state.clear()


def recurses(state, table):
    return recurses(state, table)


@pytest.mark.parametrize(
    ("turn", "kind", "said"),
    [
        (rolls_for_ever, "endless-turn", '100,000 steps, at "die"'),
        (spins_for_ever, "endless-turn", "ran on without"),
        (recurses, "crash", "RecursionError"),
        (lambda state, table: state["gold"], "crash", "KeyError at test_findings.py:"),
        (lambda state, table: table.choose(0, "way", []), "no-move", '"way"'),
        (lambda state, table: table.choose(0, "way", "ab"), "illegal-move", '"z"'),
        (lambda state, table: table.choose(2, "way", "ab"), "crash", "no player 2"),
        (lambda state, table: table.chance("die", []), "deck-runs-dry", '"die"'),
        (lambda state, table: table.measure("x", float("nan")), "crash", "cannot be nan"),
        (lambda state, table: True, "crash", "not an Outcome"),
        (lambda state, table: Outcome([5]), "crash", "no player 5"),
    ],
)
def test_broken_rules_become_a_finding_that_replays(turn, kind, said, monkeypatch):
    monkeypatch.setattr(watchdog, "PATIENCE", 0.3)
    result = playtest(toy(turn, bots={"cheat": lambda _: "z"}, turn_limit=9), range(2))
    assert (result.verdict, kinds(result)[0]) == ("unplayable", kind)
    assert said in result.findings[0].message
    assert said in replayed(result).lines[-1]


def test_the_check_before_printing_tries_every_player_count():
    def turn(race, table):
        return None if table.players == 4 else snakes.turn(race, table)

    assert reasons_not_to_print(snakes.RULES, snakes.edition()) == []
    rules = type(snakes.RULES)(setup=snakes.setup, turn=turn, players=[2, 4])
    (reason,) = reasons_not_to_print(rules, snakes.edition())
    assert (reason.kind, reason.seed) == ("unreachable-finish", "4p-random-0")
    assert new_match(rules, snakes.edition()).players == 4
