"""Takes a spec and a stream; returns a board that passes every exact check, and the rules text."""

from collections import Counter

from ludopress.games.bad_dreams.board.checks import (
    PAPER_CHECKS,
    ROOM_FOR_PATHS,
    WEB_CHECKS,
    Check,
    first_failure,
)
from ludopress.games.bad_dreams.board.maze import draft
from ludopress.games.bad_dreams.board.settle import settled, with_toys
from ludopress.games.bad_dreams.data import Board, Dream
from ludopress.games.bad_dreams.spec import BadDreamsSpec, BoardSpec
from ludopress.kit import Folder, InputError, Stream, blaming

TRIES = 500


def generate(spec: BadDreamsSpec, stream: Stream, folder: Folder) -> Dream:
    with blaming("rules"):
        rules = folder.text(spec.rules)
    return Dream(board=new_board(spec.board, stream), rules=rules)


def new_board(spec: BoardSpec, stream: Stream) -> Board:
    """It depends on no option, so that a seed's board can be tried with each of them."""
    failures: Counter[Check] = Counter()
    failed: Check | None
    for attempt in range(TRIES):
        board = draft(spec, stream.fork("web", attempt))
        if board is None:
            failed = ROOM_FOR_PATHS
        elif not (failed := first_failure(board, spec, WEB_CHECKS)):
            board = settled(board, stream.fork("spots", attempt))
            if not (failed := first_failure(board, spec, PAPER_CHECKS)):
                return with_toys(board, stream.fork("toys"))
        failures[failed] += 1
    [(check, count)] = failures.most_common(1)
    raise InputError(
        f"no board was found in {TRIES} tries: {count} lacked {check.wanted.format(**dict(spec))}",
        f"ease board.{check.key}, or try another seed" if check.key else "try another seed",
        key=("board", check.key) if check.key else ("board",),
    )
