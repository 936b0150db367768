"""Takes a game; returns it made safe to draw an edition that came from a file.

A file's hash catches an accident, but whoever edits the file can hash it again. Models then check
each value's type and range. They cannot check all that a generator promises, such as that a link
leads to a square, or that each power is dealt once: that would take a second copy of every game.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, ParamSpec, TypeVar

from ludopress.base.problems import InputError, Place
from ludopress.game.model import Game

P = ParamSpec("P")
R = TypeVar("R")

# How code that trusts its data fails on data that breaks a promise.
_DATA_ERRORS = (
    *(LookupError, ValueError, ArithmeticError, TypeError, AttributeError),
    *(StopIteration, RuntimeError, AssertionError),
)


def guarded(game: Game[Any, Any], place: Place | None) -> Game[Any, Any]:
    """``place`` is the edition's file, if it has one. The rules need no guard: a playtest reports
    a game that breaks as a finding."""
    if place is None:
        return game
    return replace(
        game,
        draw=guard(game.draw, place),
        board_map=game.board_map and guard(game.board_map, place),
        extras=game.extras and guard(game.extras, place),
    )


def guard(function: Callable[P, R], place: Place) -> Callable[P, R]:
    def call(*arguments: P.args, **keywords: P.kwargs) -> R:
        try:
            return function(*arguments, **keywords)
        except InputError:
            raise
        except _DATA_ERRORS as error:
            from ludopress.simulation.faults import crash

            raise InputError(
                f"the edition's data does not fit together ({crash(error).cause})",
                "if the file was edited, change the game's spec instead, and build that; "
                "if not, this is a fault in ludopress",
                place=place,
            ) from error

    return call
