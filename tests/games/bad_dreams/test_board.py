from itertools import combinations

import pytest

import ludopress
from ludopress.games.bad_dreams import generate
from ludopress.games.bad_dreams.board import checks
from ludopress.games.bad_dreams.play.moves import find_moves
from ludopress.kit import InputError, Stream
from tests.games.bad_dreams.bedrooms import real_edition, spec_with

CHECKS = (*checks.WEB_CHECKS, *checks.PAPER_CHECKS)


def changed(board, **fields):
    return board.model_copy(update=fields)


def spot_at(board, steps, source):
    return next(s for s, far in board.steps_from(source).items() if far == steps)


def moved(board, spot, point):
    return changed(board, spots=(*board.spots[:spot], point, *board.spots[spot + 1 :]))


def joined(board, one, other):
    return changed(board, paths=(*board.paths, (one, other)))


def with_gateway(board, spot):
    return changed(board, gateways=(spot, *board.gateways[1:]))


def dead_end(board):
    return joined(changed(board, spots=(*board.spots, (0, 0))), board.start, len(board.spots))


FAULTS = {
    checks.is_connected: lambda b: changed(b, paths=tuple(b.roads())),
    checks.has_two_exits: dead_end,
    checks.has_loops: lambda b: joined(b, *b.gateways[:2]),
    checks.has_gateways: lambda b: with_gateway(b, b.gateways[1]),
    checks.gives_head_start: lambda b: with_gateway(b, spot_at(b, 23, b.start)),
    checks.guards_goal: lambda b: with_gateway(b, spot_at(b, 45, b.goal)),
    checks.has_far_goal: lambda b: changed(
        b, gateways=(spot_at(b, 17, b.start), spot_at(b, 18, b.goal))
    ),
    checks.has_wide_loops: lambda b: joined(b, b.start, spot_at(b, 6, b.start)),
    checks.spares_child: lambda b: with_gateway(b, spot_at(b, 10, b.start)),
    checks.lies_on_floor: lambda b: moved(b, 5, b.quilt().centre),
    checks.keeps_spots_apart: lambda b: moved(b, 5, (b.spots[9][0] + 12, b.spots[9][1])),
    checks.crosses_only_at_spots: lambda b: joined(b, b.goal, b.gateways[0]),
}


@pytest.mark.parametrize("check", CHECKS, ids=lambda check: check.passes.__name__)
def test_each_check_passes_the_real_board_and_fails_a_planted_fault(check):
    board, spec = real_edition().data.board, real_edition().spec.board
    assert check.passes(board, spec)
    assert not check.passes(FAULTS[check.passes](board), spec)


def test_a_spot_off_the_paper_fails():
    board, spec = real_edition().data.board, real_edition().spec.board
    assert not checks.lies_on_floor(moved(board, 5, (4, 200)), spec)


def test_the_goal_is_not_a_second_exit():
    board, spec = real_edition().data.board, real_edition().spec.board
    assert not checks.has_two_exits(joined(dead_end(board), len(board.spots), board.goal), spec)


@pytest.mark.parametrize(
    "spots",
    [((0, 0), (60, 60), (0, 60), (60, 0)), ((0, 0), (60, 0), (30, 10), (30, 60))],
    ids=["crossing", "brushing"],
)
def test_paths_neither_cross_nor_brush_a_spot(spots):
    board = changed(real_edition().data.board, spots=spots, paths=((0, 1), (2, 3)))
    assert not checks.crosses_only_at_spots(board, None)


def test_two_best_rolls_fall_short_of_the_goal_and_three_reach_it():
    board = real_edition().data.board
    stops, reached = find_moves(board, loose_finish=True).child, {board.start}
    for _ in range(3):
        assert board.goal not in reached
        reached |= {end for spot in reached for steps in range(13) for end in stops[steps][spot]}
    assert board.goal in reached


@pytest.mark.slow
def test_a_seed_keeps_its_board_whatever_the_options():
    other = ludopress.generate("bad-dreams", set={"apparitions_choose": True, "hours": 6})
    assert other.data.board == real_edition().data.board


def test_an_impossible_board_names_what_could_not_be_met(monkeypatch):
    monkeypatch.setattr(generate, "TRIES", 10)
    with pytest.raises(InputError, match=r"10 tries: .* lacked room for 10 loops"):
        ludopress.generate("bad-dreams", set={"board.loops": 10, "board.shortest_loop": 20})


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"board.home_run": 5}, "short cut"),
        ({"board.gateways": 7}, "at most 6"),
        ({"apparitions.imp.name": "Kikimora"}, "same name"),
        ({"extra_dice": "[{apparitions: 5, dice: 4}, {apparitions: 3, dice: 3}]"}, "out of order"),
    ],
)
def test_a_spec_at_odds_with_itself_is_refused(changes, message):
    with pytest.raises(InputError, match=message):
        spec_with(**changes)


@pytest.fixture(scope="module")
def boards():
    spec = spec_with().board
    return [generate.new_board(spec, Stream(seed)) for seed in range(100)]


@pytest.mark.slow
def test_a_hundred_seeds_pass_every_check(boards):
    spec = spec_with().board
    assert [checks.first_failure(board, spec, CHECKS) for board in boards] == [None] * 100
    assert len({board.spots for board in boards}) == 100


@pytest.mark.slow
@pytest.mark.xfail(strict=True, reason="two pairs share 61% and 62%: few ways home fit the floor")
def test_no_two_boards_share_three_fifths_of_their_spots_places(boards):
    patches = [{(x // 10, y // 10) for x, y in board.spots} for board in boards]
    assert max(len(a & b) / len(a) for a, b in combinations(patches, 2)) < 0.6


@pytest.mark.slow
@pytest.mark.parametrize("gateways", [5, 6])
def test_a_board_may_have_more_gateways(gateways):
    edition = ludopress.generate("bad-dreams", set={"board.gateways": gateways})
    assert len(edition.data.board.gateways) == gateways
