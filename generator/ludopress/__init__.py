"""Generate, playtest and print tabletop games from YAML and spreadsheets.

The names in ``__all__`` and in ``ludopress.kit`` are public. Everything else is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from ludopress.app.balance import balance
    from ludopress.app.build import build
    from ludopress.app.check import check
    from ludopress.app.deal import deal
    from ludopress.app.export import export
    from ludopress.app.load import generate, load
    from ludopress.app.new import new
    from ludopress.app.playtest import playtest
    from ludopress.base.problems import InputError, Problem
    from ludopress.game.playable import UnplayableError

__all__ = [
    "InputError",
    "Problem",
    "UnplayableError",
    "balance",
    "build",
    "check",
    "deal",
    "export",
    "generate",
    "load",
    "new",
    "playtest",
]

_MODULES = {
    "InputError": "base.problems",
    "Problem": "base.problems",
    "UnplayableError": "game.playable",
    "balance": "app.balance",
    "build": "app.build",
    "check": "app.check",
    "deal": "app.deal",
    "export": "app.export",
    "generate": "app.load",
    "load": "app.load",
    "new": "app.new",
    "playtest": "app.playtest",
}


def __getattr__(name: str) -> Any:
    # Loaded on first use, so that the command line starts quickly.
    if name not in _MODULES:
        raise AttributeError(f"module 'ludopress' has no attribute {name!r}")
    return getattr(import_module(f"ludopress.{_MODULES[name]}"), name)
