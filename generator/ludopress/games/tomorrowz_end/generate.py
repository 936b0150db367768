"""Takes the spec and a stream; returns a board that passes every exact check, and the rules text.

What the squares are, where they lie and what stands around them each come from a fork of their own.
"""

from collections.abc import Mapping
from itertools import product

from ludopress.games.tomorrowz_end.board import checks
from ludopress.games.tomorrowz_end.board.scenery import with_scenery
from ludopress.games.tomorrowz_end.data import (
    COURT,
    LAND,
    SIDES,
    SQUARES,
    WIDTH,
    Board,
    Side,
    Square,
    TomorrowzData,
)
from ludopress.games.tomorrowz_end.spec import BoardSpec, TomorrowzSpec
from ludopress.kit import Folder, InputError, Point, Stream, blaming, winding_track

TRIES, DRAFTS = 25, 30
ROAD_TRIES = 40
STEP, ROAD_WIDTH = 31.0, 27.0

# The source's examples leave two ways to begin: each path's numbers, and which of them are black.
_OPENINGS: tuple[dict[Side, dict[int, bool | None]], ...] = (
    {"left": {1: False, 4: True, 5: None, 7: None, 10: None},
     "right": {2: False, 3: False, 6: True, 8: False, 9: True}},
    {"left": {1: False, 3: False, 6: True, 7: None, 10: None},
     "right": {2: False, 4: True, 5: False, 8: False, 9: True}},
)  # fmt: skip


def generate(spec: TomorrowzSpec, stream: Stream, folder: Folder) -> TomorrowzData:
    board = generate_board(spec.board, stream)
    with blaming("rulebook"):
        return TomorrowzData(board=board, rulebook=folder.text(spec.rulebook))


def generate_board(spec: BoardSpec, stream: Stream) -> Board:
    board = _laid_out(_squares(spec, stream.fork("squares")), spec, stream.fork("roads"))
    return with_scenery(board, stream.fork("scenery"))


def _squares(spec: BoardSpec, stream: Stream) -> Board:
    """Few paths are a match for each other, so each try drafts many and pairs them off."""
    fault = checks.unbalanced(spec)
    for attempt in range(TRIES):
        draft = stream.fork(attempt)
        opening = draft.choice(_OPENINGS)
        lefts, rights = (
            [_path(side, opening[side], spec, draft) for _ in range(DRAFTS)] for side in SIDES
        )
        offers = [[(path, checks.offer(path)) for path in paths] for paths in (lefts, rights)]
        for (left, left_offer), (right, right_offer) in product(*offers):
            if checks.level(left_offer, right_offer, spec):
                board = Board(left=left, right=right)
                found = next((f for check in checks.PLAY_CHECKS for f in check(board, spec)), None)
                if found is None:
                    return board
                fault = found
    raise InputError(
        f"no board was found among {TRIES * DRAFTS**2:,} pairs of paths: {fault}",
        "raise board.balance, or try another seed",
        key=("board", "balance"),
    )


def _path(
    side: Side, opening: Mapping[int, bool | None], spec: BoardSpec, stream: Stream
) -> tuple[Square, ...]:
    # From 11 on, odd numbers lie left and even ones right, so that Death's square is quickly found.
    numbers = [*opening, *range(11 if side == "left" else 12, SQUARES + 1, 2)]
    blacks: list[bool] = []
    for number in numbers[:-1]:
        black = opening.get(number)
        if black is None:
            must_change = blacks[-spec.longest_run :] == [blacks[-1]] * spec.longest_run
            black = blacks[-1] != (must_change or stream.below(4) > 0)
        blacks.append(black)
    blacks.append(False)
    # One Jester to each stretch of the path spreads them out. The nth is moved n on, to part them.
    room = len(numbers) - 3 - (spec.jesters - 1)
    jesters = {
        2 + n + stream.between(room * n // spec.jesters, room * (n + 1) // spec.jesters - 1)
        for n in range(spec.jesters)
    }
    return tuple(
        Square(number=number, black=black, jester=index in jesters)
        for index, (number, black) in enumerate(zip(numbers, blacks, strict=True))
    )


def _laid_out(board: Board, spec: BoardSpec, stream: Stream) -> Board:
    for attempt in range(ROAD_TRIES):
        (left, left_lane), (right, right_lane) = (
            _on_road(board.path(side), side, stream.fork(side, attempt)) for side in SIDES
        )
        draft = Board(left=left, right=right, lanes=(left_lane, right_lane))
        fault = next(checks.faults(draft, spec), None)
        if fault is None:
            return draft
    message = f"no board was found in {ROAD_TRIES} tries: {fault}"
    raise InputError(message, "try another seed", key=("seed",))


def _on_road(
    path: tuple[Square, ...], side: Side, stream: Stream
) -> tuple[tuple[Square, ...], tuple[Point, ...]]:
    """The squares in their places, and the lane that leads to them from under the start."""

    def across(x: float) -> float:
        return x if side == "left" else WIDTH - x

    track = winding_track(
        stream.fork("track"),
        len(path) + 1,
        start=(across(COURT.x + 10), COURT.y + 30),
        end=(across(round(stream.uniform(62, 108), 1)), LAND.y + 21),
        sides=(across(LAND.x + 17), across(124)),
        step=STEP,
    )
    squares = tuple(
        square.model_copy(
            update={"centre": track.centres[space], "outline": track.cell(space, ROAD_WIDTH)}
        )
        for space, square in enumerate(path, 1)
    )
    return squares, track.cell(0, ROAD_WIDTH)
