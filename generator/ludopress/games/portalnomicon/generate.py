"""Takes the spec; returns boards with grades in their band, the rules text and sample cards."""

from collections.abc import Iterator

from ludopress.games.portalnomicon.board.odds import SAMPLE, Assessor
from ludopress.games.portalnomicon.board.placement import capacity, furnished
from ludopress.games.portalnomicon.board.track import draft_track
from ludopress.games.portalnomicon.data import Board, Data, Odds
from ludopress.games.portalnomicon.run.dealer import deal
from ludopress.games.portalnomicon.spec import Spec
from ludopress.games.portalnomicon.wording import rules_text
from ludopress.kit import Folder, InputError, Stream, counted

LEAST_ACCEPTED = 0.3
"""Below this share of shuffles, redealing would tell a player too much about the tablet."""
_BOARD_TRIES = 16
_TRACK_TRIES = 20_000


def generate(spec: Spec, stream: Stream, folder: Folder) -> Data:
    _refuse_the_impossible(spec)
    rules = rules_text(spec, folder)
    graded = [_graded(spec, stream.fork("board", spec.difficulty, n)) for n in range(spec.boards)]
    boards = tuple(board for board, _ in graded)
    samples = deal(boards, spec, stream.fork("samples"), range(1, 2 * spec.samples + 1))
    return Data(
        boards=boards, odds=tuple(odds for _, odds in graded), rules=rules, samples=tuple(samples)
    )


def drafts(spec: Spec, stream: Stream) -> Iterator[Board]:
    """Boards of the level's shape, not yet graded."""
    level, found = spec.level, False
    for attempt in range(_TRACK_TRIES):
        draft = stream.fork(attempt)
        track = draft_track(level.length, level.forks, draft.fork("track"))
        if track and (board := furnished(track, level, draft.fork("spaces"))):
            found = True
            yield board
    if not found:
        cause = f"no track of {level.length} steps with {level.forks} forks fits on the card"
        raise _fault(spec, "length", cause, "try a length from 50 to 105, or fewer forks")


def _refuse_the_impossible(spec: Spec) -> None:
    level, steps = spec.level, sum(spec.tablet.numbers)
    if level.medallions + level.traps > capacity(level):
        cause = (
            f"{counted(level.medallions, 'medallion')} and {counted(level.traps, 'trap')} do not "
            f"fit on a track of {level.length} steps, which has room for {capacity(level)}"
        )
        raise _fault(spec, "medallions", cause, "use fewer, or raise length")
    if level.medallions < spec.goal:
        cause = f"the top rank needs {spec.goal} medallions, and the board has {level.medallions}"
        raise _fault(spec, "medallions", cause, "add medallions, or lower the top rank")
    if level.length > steps:
        cause = f"the portal is {level.length} steps away, and the tablet adds up to {steps}"
        raise _fault(spec, "length", cause, "shorten the track, or enlarge the tablet")


def _graded(spec: Spec, stream: Stream) -> tuple[Board, Odds]:
    band, grades = spec.level.grade, []
    for _, board in zip(range(_BOARD_TRIES), drafts(spec, stream), strict=False):
        assessor = Assessor(board, spec)
        if assessor.accepted() >= LEAST_ACCEPTED:
            grades.append(assessor.grade())
            if band.min <= grades[-1] <= band.max:
                return board, assessor.odds()
    harder, easier = "lengthen the track or add traps", "shorten the track or add medallions"
    if not grades:
        cause = f"no board allows the top rank on {LEAST_ACCEPTED:.0%} of {SAMPLE:,} shuffles"
        raise _fault(spec, "length", cause, easier)
    cause = (
        f"no board has a grade from {band.min:.0%} to {band.max:.0%}: those that were tried ran "
        f"from {min(grades):.0%} to {max(grades):.0%}"
    )
    hint = f"move the band, or {harder if min(grades) > band.min else easier}"
    raise _fault(spec, "grade", cause, hint)


def _fault(spec: Spec, key: str, cause: str, hint: str) -> InputError:
    return InputError(cause, hint, key=("levels", spec.difficulty, key))
