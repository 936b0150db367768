"""The generator's boards pass the exact checks, and each check fails on a planted fault."""

from itertools import combinations, product
from math import dist

import pytest

from ludopress.games.tomorrowz_end.board import checks
from ludopress.games.tomorrowz_end.data import TOWER, next_square
from ludopress.games.tomorrowz_end.generate import generate_board
from ludopress.games.tomorrowz_end.spec import BoardSpec
from ludopress.kit import Stream
from tests.support.matrices import quick

SPEC = BoardSpec(jesters=4, longest_run=2, balance=0.03)


def test_the_sound_boards_pass(edition, spell):
    assert list(checks.faults(edition.data.board, edition.spec.board)) == []
    assert [fault for check in checks.PLAY_CHECKS for fault in check(spell(), SPEC)] == []


@pytest.mark.parametrize(
    ("check", "changes", "words"),
    [
        (checks.numbering, [("15w", "16w")], "once each"),
        (checks.numbering, [("17b 19w", "19w 17b")], "rise along the left"),
        (checks.numbering, [("33w", "99w"), ("34w", "33w"), ("99w", "34w")], "end on 33 and 34"),
        (checks.source_facts, [("2w", "2b")], "first white"),
        (checks.source_facts, [("4b", "4w")], "first black"),
        (checks.source_facts, [("8wJ", "8bJ")], "second black"),
        (checks.source_facts, [("13bJ", "13b"), ("20bJ", "20b"), ("28bJ", "28b")], "must be black"),
        (checks.jesters, [("5wJ", "5w")], "left path must have 4"),
        (checks.jesters, [("6b 8wJ", "6bJ 8w")], "first move"),
        (checks.jesters, [("29wJ 31b 33w", "29w 31b 33wJ")], "path's end"),
        (checks.jesters, [("29wJ 31b", "29w 31bJ")], "where the trickster stops"),
        (checks.jesters, [("23wJ 25w 27b", "23w 25w 27bJ")], "neighbours"),
        (checks.runs, [("7b", "7w")], "in a row"),
        (checks.balance, [("5wJ 7b 10w", "5w 7b 10wJ")], "same number of rooms"),
    ],
)
def test_planted_faults(spell, check, changes, words):
    assert any(words in fault for fault in check(spell(*changes), SPEC))


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda board: {"outline": (TOWER.centre,)}, "square 1 must lie on open land"),
        (lambda board: {"outline": ((-1, 300),)}, "square 1 must lie on open land"),
        (lambda board: {"centre": board.right[0].centre}, "squares 1 and 2 must not overlap"),
    ],
)
def test_planted_faults_of_place(edition, change, words):
    board = edition.data.board
    moved = (board.left[0].model_copy(update=change(board)), *board.left[1:])
    assert list(checks.faults(board.model_copy(update={"left": moved}), SPEC)) == [words]


def test_expected_rooms_agrees_with_every_run_of_spins(spell):
    path = spell().left[:9]
    jesters, total = {square.number for square in path if square.jester}, 0.0
    for spins in product((False, True), repeat=len(path)):
        number = 0
        for move, black in enumerate(spins):
            number = next_square(path, number, black=black)
            total += (number in jesters) * (33 / 34) ** (3 * move)
    assert checks.expected_rooms(path, 3) == pytest.approx(total / 2 ** len(path))


@pytest.mark.parametrize(("jesters", "longest_run"), quick([(1, 2), (5, 2), (3, 5)], 1))
def test_the_ends_of_the_options(jesters, longest_run):
    spec = BoardSpec(jesters=jesters, longest_run=longest_run, balance=0.03)
    assert list(checks.faults(generate_board(spec, Stream("options")), spec)) == []


@pytest.mark.slow
def test_a_hundred_seeds_pass_and_differ(edition):
    spec = edition.spec.board
    boards = [generate_board(spec, Stream(seed)) for seed in range(100)]
    assert [fault for board in boards for fault in checks.faults(board, spec)] == []
    assert len({tuple((s.black, s.jester) for s in board.squares) for board in boards}) == 100
    for first, second in combinations(boards, 2):
        pairs = zip(first.squares, second.squares, strict=True)
        assert max(dist(a.centre, b.centre) for a, b in pairs) > 5
