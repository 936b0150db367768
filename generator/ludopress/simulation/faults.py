"""The ways in which one game can fail to end."""

import traceback
from pathlib import Path
from typing import Literal

from ludopress.base.problems import printable

FaultKind = Literal[
    "turn-limit", "stuck-turn", "hang", "empty-pile", "no-move", "illegal", "crash", "limit"
]


class Fault(BaseException):
    """Stops a game. It is not an Exception, so that a game's own handlers let it through."""

    def __init__(self, kind: FaultKind, cause: str) -> None:
        super().__init__(kind, cause)
        self.kind = kind
        self.cause = cause


def crash(error: Exception) -> Fault:
    """An exception from a game's code, with the last line of that code that ran."""
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [frame for frame in frames if Path(frame.filename).parent != Path(__file__).parent]
    last = (theirs or frames)[-1]
    said = f": {printable(str(error), 200)}" if str(error) else ""
    where = f"{Path(last.filename).name}:{last.lineno}"
    return Fault("crash", f"{type(error).__name__} at {where}{said}")
