import pytest

from ludopress.games.bad_dreams.play.state import Figure, Score, invariant, setup
from ludopress.games.bad_dreams.play.turns import turn
from tests.games.bad_dreams.bedrooms import edition_on, ring
from tests.support.scripted import ScriptedTable

BOARD = ring(60, door=20, gateways=(30, 45))
GOAL = 60


def room_with(*apparitions, child=0, hour=1, scores=(), **options):
    room = setup(edition_on(BOARD, **options), ScriptedTable())
    room.child, room.hour, room.scores = child, hour, list(scores)
    room.apparitions = [Figure(*figure) for figure in apparitions]
    room.night = len(apparitions)
    return room


def at_bedtime(night, **options):
    room = room_with(hour=0, **options)
    room.night = night
    return room


def play(room, *answers):
    table = ScriptedTable(*answers)
    table.outcome = turn(room, table)
    assert not table.answers
    invariant(room)
    return table


def until_the_script_ends(room, *answers):
    table = ScriptedTable(*answers)
    with pytest.raises(AssertionError, match="the script has no answer"):
        turn(room, table)
    return table.asked[-1]


def test_night_one_begins_on_the_pillow_with_one_apparition_of_the_hunters_choice():
    room = setup(edition_on(BOARD), ScriptedTable())
    table = play(room, Figure("imp", 45), 2, 5, 7, 3, 48)
    kinds = ("imp", "frog", "kikimora")
    assert table.asked[0] == (1, "summon", [(kind, at) for kind in kinds for at in (30, 45)])
    assert table.asked[1] == (0, "run", [2, 5, 7, 53, 55, 58])
    assert (room.child, room.hour, room.apparitions) == (7, 1, [("imp", 48)])


@pytest.mark.parametrize(
    ("kind", "dice"), [("imp", [2]), ("frog", [2, 3]), ("kikimora", [1, 2, 3])]
)
def test_each_kind_moves_by_the_total_of_its_own_dice(kind, dice):
    table = play(room_with((kind, 10), child=56), 1, 1, 55, *dice, 10 + sum(dice))
    assert table.asked[-1] == (1, "hunt", [10 - sum(dice), 10 + sum(dice)])


def test_every_apparition_moves_in_order_and_they_may_share_a_spot():
    room = room_with(("imp", 10), ("frog", 15))
    play(room, 1, 1, 1, 2, 12, 1, 2, 12)
    assert room.apparitions == [("imp", 12), ("frog", 12)]


def test_figures_pass_through_each_other():
    room = room_with(("imp", 2))
    play(room, 1, 3, 4, 5, 7)
    assert (room.child, room.apparitions, room.scores) == (4, [("imp", 7)], [])


def test_a_catch_ends_the_round_at_once_and_the_players_change_roles():
    room = room_with(("imp", 10), ("frog", 40), hour=3)
    table = play(room, 3, 4, 7, 3, 7)
    assert table.samples["caught_by"] == ["imp"]
    assert table.samples["survival_by_night[2]"] == [False]
    assert ("caught", 7, {"by": "imp"}) in table.notes
    assert (room.scores, room.night, room.dreamer, room.hunter) == ([Score(1, 4)], 1, 1, 0)


def test_a_child_who_lands_on_an_apparition_is_caught():
    table = play(room_with(("frog", 7)), 3, 4, 7)
    assert (table.samples["night_1_survival"], table.samples["nights_survived"]) == ([False], [0])


def test_the_goal_ends_the_night_before_the_apparitions_move_and_the_next_starts_afresh():
    room = room_with(("imp", 19), child=18)
    table = play(room, 3, 6, GOAL)
    assert table.samples["won_by_reaching_bed"] == [True]
    assert (room.night, room.hour, room.child, room.apparitions) == (2, 0, 0, [])
    play(room, Figure("frog", 30), Figure("frog", 30), 1, 1, 1, 1, 1, 32, 1, 1, 28)
    assert room.apparitions == [("frog", 32), ("frog", 28)]


def test_dawn_comes_after_the_twelfth_hour_and_no_sooner():
    room = room_with(("imp", 10), hour=10)
    play(room, 1, 1, 1, 1, 11)
    assert (room.night, room.hour) == (1, 11)
    table = play(room, 1, 1, 2, 1, 12)
    assert (room.night, table.samples["won_by_reaching_bed"]) == (2, [False])


def test_the_apparitions_answer_the_twelfth_move():
    room = room_with(("imp", 4), hour=11)
    play(room, 1, 1, 2, 2, 2)
    assert room.scores == [Score(0, 12)]


@pytest.mark.parametrize(
    ("options", "most"), [({}, 6), ({"kikimora_cap": 2}, 2), ({"kikimora_cap": 0}, 0)]
)
def test_the_hunter_has_only_so_many_kikimoras(options, most):
    summoned = [Figure("kikimora", 30)] * most
    _, question, left = until_the_script_ends(at_bedtime(7, **options), *summoned)
    assert (question, {figure.kind for figure in left}) == ("summon", {"imp", "frog"})


@pytest.mark.parametrize(
    ("more_dice", "night", "dice"),
    [(False, 5, 2), (True, 2, 2), (True, 3, 3), (True, 4, 3), (True, 5, 4), (True, 6, 4)],
)
def test_the_child_may_roll_more_dice_against_a_crowd(more_dice, night, dice):
    room = room_with(*[("imp", 30)] * night, more_dice=more_dice)
    assert until_the_script_ends(room, *[2] * dice) == (0, "run", [2, 2 * dice, 60 - 2 * dice, 58])


def test_apparitions_may_choose_among_their_dice():
    room = room_with(("kikimora", 10), child=56, apparitions_choose=True)
    asked = until_the_script_ends(room, 1, 1, 55, 1, 2, 4)
    assert asked == (1, "hunt", [3, 6, 8, 9, 11, 12, 14, 17])


@pytest.mark.parametrize("loose", [False, True])
def test_only_a_loose_finish_lets_the_child_overshoot(loose):
    room = room_with(("imp", 40), child=18, loose_finish=loose)
    assert (GOAL in until_the_script_ends(room, 4, 5)[2]) == loose


@pytest.mark.parametrize(
    ("first", "winners", "ending"),
    [
        (Score(2, 1), [0], "more nights"),
        (Score(0, 12), [1], "more nights"),
        (Score(1, 6), [0], "more hours"),
        (Score(1, 4), [1], "more hours"),
        (Score(1, 5), [0, 1], "shared"),
    ],
)
def test_nights_win_the_match_and_hours_break_a_tie(first, winners, ending):
    room = room_with(("imp", 7), ("imp", 40), hour=4, scores=[first])
    outcome = play(room, 3, 4, 7).outcome
    assert (outcome.winners, outcome.ending) == (winners, ending)
    assert [seat for seat in (0, 1) if outcome.scores[seat] >= 0] == winners


def test_a_round_ends_when_the_child_has_outlasted_every_apparition():
    everyone = [(kind, 40) for kind in ("imp", "frog", "kikimora") for _ in range(6)]
    room = room_with(*everyone, child=18)
    assert play(room, 3, 6, GOAL).samples["nights_survived"] == [18]
    assert (room.dreamer, room.night) == (1, 1)
