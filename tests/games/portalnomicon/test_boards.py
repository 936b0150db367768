"""Boards have the shape that the spec asks for, and a spec that cannot be met says why."""

from itertools import islice

import pytest

import ludopress
from ludopress.games.portalnomicon.board import odds
from ludopress.games.portalnomicon.board.track import CELLS, PORTAL, ROWS
from ludopress.games.portalnomicon.generate import drafts
from ludopress.kit import InputError, Stream
from tests.support.scratch import first_quick, saved_edition, spec_with


def steps_out(board):
    steps = {board.portal: 0}
    for space in reversed(range(board.portal)):
        steps[space] = 1 + min(steps[ahead] for ahead in board.spaces[space].next)
    return steps


def branch(board, first):
    """The kinds of space from ``first`` up to the rejoin."""
    kinds = []
    while sum(first in space.next for space in board.spaces) == 1:
        kinds.append(board.spaces[first].kind)
        (first,) = board.spaces[first].next
    return kinds


@pytest.mark.parametrize("seeds", [2, pytest.param(100, marks=pytest.mark.slow)])
@pytest.mark.parametrize("difficulty", first_quick("normal", "easy", "hard"))
def test_boards_have_their_shape_and_differ(difficulty, seeds):
    spec = spec_with(difficulty=difficulty)
    level, boards = spec.level, [next(drafts(spec, Stream(seed))) for seed in range(seeds)]
    for board in boards:
        cells = [space.cell for space in board.spaces]
        assert len(set(cells)) == len(cells)
        assert set(cells[:-1]) <= set(CELLS)
        assert (cells[0][1], cells[-1]) == (ROWS, PORTAL)
        for (x, y), space in zip(cells, board.spaces, strict=True):
            assert all(abs(x - cells[n][0]) + abs(y - cells[n][1]) == 1 for n in space.next)
        assert steps_out(board)[0] == level.length
        counts = [len(board.ids(kind)) for kind in ("arrow", "medallion", "trap")]
        assert counts == [level.forks, level.medallions, level.traps]
        for fork in board.ids("arrow"):
            short, long = (branch(board, first) for first in board.spaces[fork].next)
            assert len(short) < len(long)
            assert (short.count("trap"), long.count("medallion")) == (2, 2)
    ways = [{(s.cell, b.spaces[n].cell) for s in b.spaces for n in s.next} for b in boards]
    assert all(len(a & b) < 0.6 * len(a) for n, a in enumerate(ways) for b in ways[:n])


@pytest.mark.parametrize(("forks", "length"), first_quick((4, 80), (3, 50), (3, 105)))
def test_other_shapes_can_be_laid(forks, length):
    spec = spec_with(levels__normal__forks=forks, levels__normal__length=length, boards=1)
    (board,) = islice(drafts(spec, Stream(1)), 1)
    assert (len(board.ids("arrow")), steps_out(board)[0]) == (forks, length)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"levels.normal.medallions": 11}, "needs 12 medallions, and the board has 11"),
        ({"tablet.copies": 6}, "the tablet adds up to 60"),
        ({"tablet.copies": 11}, "do not make whole blocks"),
        ({"tablet.copies": 30}, "a card holds 4 to 20"),
        ({"tablet.highest": 6, "tablet.copies": 9}, "too many mixes"),
        ({"spike_chance": "3/7"}, "cannot be rolled"),
        ({"spike_chance": "1/0"}, "is not a chance"),
        ({"levels.hard.grade.min": "90%"}, "min must be below max"),
        ({"ranks": "[{name: a, medallions: 3}, {name: b, medallions: 2}]"}, "ranks need 3 and 2"),
        pytest.param(
            {"levels.normal.grade": "{min: 98%, max: 99%}"},
            "no board has a grade from 98% to 99%",
            marks=pytest.mark.slow,
        ),
        pytest.param({"levels.normal.length": 110}, "no board allows", marks=pytest.mark.slow),
    ],
)
def test_a_spec_that_cannot_be_met_says_why(settings, message):
    with pytest.raises(InputError, match=message):
        ludopress.generate("portalnomicon", set=settings)


def test_the_cache_saves_work_but_is_never_needed(tmp_path, monkeypatch):
    edition, graded = saved_edition(), []

    class Counted:
        grade = 0.25

        def __init__(self, *_):
            graded.append(self)

    def grade(spec=edition.spec):
        return odds.Assessor(edition.data.boards[0], spec).grade()

    monkeypatch.setattr(odds, "BestPlay", Counted)
    monkeypatch.setenv("LUDOPRESS_CACHE", str(tmp_path))
    assert (grade(), grade(), len(graded)) == (0.25, 0.25, 1)
    (file,) = tmp_path.glob("portalnomicon/*")
    for damage in (b"", b"\xff\x00", file.read_bytes().replace(b"0.25", b"0.99")):
        file.write_bytes(damage)
        assert grade() == 0.25
    assert len(graded) == 4
    grade(spec_with(talismans=2))
    assert len(graded) == 5
    monkeypatch.setenv("LUDOPRESS_CACHE", str(file))
    assert grade() == 0.25
